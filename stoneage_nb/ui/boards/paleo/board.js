import { h } from "../../web/dom.js";
import { _ } from "../../web/messages.js";
import { commons } from "./commons.js";
import { mat } from "./groups.js";
import { missionsAndWaiting } from "./lasting.js";
import { CAMP, pending } from "./moves.js";
import { nightSteps } from "./night.js";
import { goodMotif } from "./parts.js";
import { secretsFound } from "./recap.js";
import { spread } from "./spread.js";
import { stage } from "./stage.js";
import { stepPanel } from "./step.js";
import { inFront, tabs } from "./tabs.js";
import "./board.css";
import "./groups.css";
import "./stage.css";
import "./step.css";
import "./phone.css";

const ON_A_MAT = /^(people|tools|abilities|deck)-/;

export function draw(t) {
  const busy = Boolean(pending(t)) && pending(t).kind !== "answer";
  const staged = !busy && !t.view.night;
  const front = inFront(t);
  const group = (player, seat) =>
    h("div.group", { ...t.part(`group-${seat}`), class: seat !== front && "behind", role: "group", "aria-label": _("{who}'s group", { who: t.players[seat].name }), style: `--seat:var(--seat-${seat})` }, mat(t, seat), staged && stage(t, seat, seat === front));
  flights(t, staged);
  return h(
    "div.land",
    { class: [t.view.night ? "nocturnal" : dawning(t) && "dawning", t.pointed.some((part) => ON_A_MAT.test(part)) && "mat-first"] },
    commons(t),
    missionsAndWaiting(t),
    spread(t),
    secretsFound(t),
    tabs(t, front),
    h("div.groups", { ...t.part("groups"), class: staged && "staged", "data-groups": t.players.length }, t.view.players.map(group)),
    nightSteps(t),
    busy && stepPanel(t, front),
  );
}

// A night that asks nothing of anybody passes within one move, and should still be seen.
function dawning(t) {
  const since = t.recent.findLastIndex(({ kind }) => kind === "night");
  return since >= 0 && !t.recent.slice(since).some(({ kind }) => kind === "reveal");
}

// Loot and payments cross the table, between the acting group and where they are kept.
function flights(t, staged) {
  const actor = t.recent.findLast(({ kind }) => kind === "option")?.seat ?? 0;
  const here = staged ? `stage-${actor}` : "step";
  const fly = (motif, from, to) => t.fly(t.motif(motif, { style: "font-size:26px" }), from, to);
  for (const { kind, seat, data } of t.events) {
    const home = seat === null ? data.good : `tools-${seat}`;
    if (kind === "gain") fly(goodMotif(t, data.good), here, home);
    else if (kind === "pay" || kind === "lose") fly(goodMotif(t, data.good), home, here);
    else if (kind === "pay-cards") fly("card", `deck-${seat}`, "face_down");
    else if (kind === "wound" || kind === "heal") fly(kind, here, `${seat ?? CAMP} ${data.card}`);
    else if (kind === "victory") fly(kind, here, "painting");
    else if (kind === "skull") fly(kind, here, "skulls");
    else if (kind === "idea") fly(kind, here, "workbench");
    else if (kind === "destroy" || kind === "death") fly("destroy", here, "graveyard");
  }
}
