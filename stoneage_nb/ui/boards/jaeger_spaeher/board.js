import { h, times } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { hand, ownCamp, rivalCamp } from "./camps.js";
import { member } from "./parts.js";
import { places } from "./places.js";
import { prompt } from "./prompt.js";
import { inFront, stacks, switcher } from "./stacks.js";
import "./board.css";
import "./phone.css";

export function draw(t) {
  const near = t.seat ?? 0;
  flights(t, near);
  return h("div.valley", { "data-front": inFront(t) }, track(t), rivalCamp(t, 1 - near), stacks(t), places(t), prompt(t), ownCamp(t, near), switcher(t), hand(t, near));
}

function track(t) {
  const { target, bonusFields, fitToFinish } = t.box;
  const scores = t.view.players.map((player) => player.score);
  const field = (number) => {
    const painted = bonusFields.includes(number);
    const help = painted ? _("A cave painting: on climbing to or past {number} you may trade two built items for a point.", { number }) : number === target && ngettext("The goal. It can be entered only with {n} hunger or fewer.", "The goal. It can be entered only with {n} hunger or fewer.", fitToFinish);
    const here = [0, 1].filter((seat) => Math.min(scores[seat], target) === number);
    return h(
      "span.step",
      { class: [painted && "painted", number === target && "goal"], title: help, onclick: help && (() => t.say(help)) },
      painted && t.motif("cave-painting"),
      number === target && t.motif("point"),
      h("span.number", number),
      h("span.markers", here.map((seat) => member(t, seat, { key: seat, "data-flip": `score ${seat}` }))),
    );
  };
  const course = bonusFields.length ? _("Score track to {target}, with cave paintings at {fields}.", { target, fields: bonusFields.join(", ") }) : _("Score track to {target}, with no cave paintings.", { target });
  const label = [course, ...t.players.map(({ name }, seat) => _("{who} is on {score}.", { who: name, score: scores[seat] }))].join(" ");
  const rows = Math.ceil((target + 1) / 31);
  return h("div.track", { ...t.part("track"), role: "img", "aria-label": label, style: `--columns:${Math.ceil((target + 1) / rows)}` }, times(target + 1, field));
}

// What leaves the table, or moves among the far player's pieces, is seen crossing it.
function flights(t, near) {
  for (const { kind, seat, data } of t.events) {
    if (kind === "take" || kind === "bless" || kind === "leave") t.fly(h("div.jaeger_spaeher", member(t, seat)), `place-${data.card}`, `camp-${seat}`);
    if (kind === "build") t.fly(t.card(data.card), `items-${seat}`, "haul");
    if (seat === near) continue;
    if (kind === "draft") t.fly(t.card(data.card, { size: "small" }), `stack-${data.stack}`, `hand-${seat}`);
    if (kind === "draw") t.fly(t.back({ size: "tiny" }), "decks", `items-${seat}`);
  }
}
