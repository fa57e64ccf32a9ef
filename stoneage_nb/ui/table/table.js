// The table around every board.
import { boards } from "../boards/all.js";
import { draw as drawSetup } from "../setup/form.js";
import { card } from "../web/cards.js";
import { h } from "../web/dom.js";
import { _ } from "../web/messages.js";
import { notice } from "../web/notice.js";
import { preview } from "../web/preview.js";
import { chances, momentBar } from "./advice.js";
import { attend, bringIntoView, shortcuts } from "./attention.js";
import { historyBar, toolbar } from "./bars.js";
import { caution } from "./caution.js";
import { highlight, skipHighlights } from "./highlights.js";
import { newsStrip } from "./news.js";
import { curtain, ending, passOnButton, resultButton } from "./overlays.js";
import { currentScene, PACES, pace, skipAhead } from "./pacing.js";
import { pieces } from "./pieces.js";
import { sidePanel, welcome } from "./side.js";
import { soundSwitch } from "./sounds.js";
import "./table.css";
import "./side.css";
import "./overlays.css";

// `beside` may wrap the side panel in something of its own, such as a tutorial's coach.
export function draw(s, beside) {
  if (s.has("setup")) {
    const back = () => s.send("set_up", { wanted: false });
    return s.part("setup", (form) => drawSetup(form, back));
  }
  if (!s.local.scene && s.touched) s.after(() => bringIntoView(s.root));
  const { scene, settled, reading } = currentScene(s);
  const t = pieces(s, scene, settled);
  const board = boards[s.kit.board](t);
  const overlay = settled && (curtain(s) || ending(s, scene));
  const [previewing, previewed] = preview(s);
  attend(s, settled || reading);
  const told = notice(s, (shown) => [besideNotice(s, t, shown), chances(s, t, shown)]);
  return h(
    "section.table.sheet",
    {
      ...previewing,
      "aria-label": s.kit.title,
      "data-step": scene.step,
      "data-settled": settled || reading,
      onclick(event) {
        if (event.detail < 2) skipHighlights(s);
      },
      onkeydown: (event) => (event.key === "Escape" ? skipHighlights(s) : shortcuts(event)),
    },
    h(
      "div.top",
      statusLine(s, t, scene, reading),
      toolbar(s, t),
      newsStrip(s, scene, [resultButton(s), soundSwitch(s)]),
      highlight(s, PACES[pace()] / PACES.normal),
      reading && passOnButton(s),
    ),
    momentBar(s, scene),
    settled && idleBot(s),
    h(
      "div.middle",
      h(
        "div.surface",
        { class: !settled && "passing", onclick: !settled && ((event) => skipAhead(s, event)) },
        h("div.scenery", { html: s.kit.scenery, "aria-hidden": true }),
        h("div.board", { class: s.kit.board, inert: Boolean(overlay) }, board, otherMoves(t)),
        overlay,
      ),
      beside ? beside(sidePanel(s, scene, told), settled) : sidePanel(s, scene, told, welcome(s, scene)),
    ),
    historyBar(s, scene),
    previewed,
    caution(s),
  );
}

function statusLine(s, t, scene, reading) {
  const { browsing, stalled } = s.frame;
  const now = reading ? _("{name}: read this before you pass the device", { name: s.frame.players[scene.seat].name }) : scene.status;
  const text = stalled && !browsing ? _("The bots reached the move limit: this game is unfinished.") : now;
  return h(
    "p.status",
    { role: "status", tabindex: -1, class: t.actions.length > 0 && "yours" },
    browsing && h("span.then", _("Move {move}", { move: scene.step })),
    h("span", text),
  );
}

function idleBot(s) {
  if (!s.frame.idleBot) return null;
  const { seat, trouble } = s.frame.idleBot;
  return h(
    "div.notice.refusal.idle-bot",
    { key: "idle-bot", role: "alert" },
    h("div.words", h("strong", _("{name} has not moved.", { name: h("bdi", s.frame.players[seat].name) })), trouble && h("p", trouble)),
    h("button.button.primary", { onclick: () => s.send("wake_bots") }, _("Ask the bot again")),
  );
}

// Whatever a board has no piece for is still offered, so no game can get stuck.
function otherMoves(t) {
  const others = t.actions.filter((action) => !t.offered.has(action.id));
  const buttons = others.map((action) => t.button(action.id));
  return others.length > 0 && h("div.moves.row", { role: "group", "aria-label": _("Moves") }, buttons);
}

function besideNotice(s, t, shown) {
  if (shown.kept) return h("button.button.primary", { onclick: () => s.send("carry_on", { kept: shown.kept }) }, _("Carry on"));
  if (shown.card) return card(t.kit, shown.card, { size: "large", "data-card": null });
  if (!shown.action || !t.can(shown.action)) return null;
  return h("button.button.primary", { onclick: (event) => t.play(shown.action, event) }, _("Do it"));
}
