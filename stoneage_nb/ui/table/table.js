// The table around every board.
import { boards } from "../boards/all.js";
import { draw as drawSetup } from "../setup/form.js";
import { card } from "../web/cards.js";
import { h } from "../web/dom.js";
import { notice } from "../web/notice.js";
import { preview } from "../web/preview.js";
import { chances, momentBar } from "./advice.js";
import { historyBar, toolbar } from "./bars.js";
import { curtain, ending } from "./overlays.js";
import { currentScene, skipAhead } from "./pacing.js";
import { pieces } from "./pieces.js";
import { plainBoard } from "./plain.js";
import { sidePanel } from "./side.js";
import "./table.css";

// `beside` may wrap the side panel in something of its own, such as a tutorial's coach.
export function draw(s, beside = (side) => side) {
  if (s.has("setup")) {
    const back = () => s.send("set_up", { wanted: false });
    return s.part("setup", (form) => drawSetup(form, back));
  }
  if (!s.local.scene && s.touched) s.after(() => bringIntoView(s.root));
  const { scene, settled } = currentScene(s);
  const t = pieces(s, scene, settled);
  const board = (Object.hasOwn(boards, s.kit.board) ? boards[s.kit.board] : plainBoard)(t);
  const overlay = settled && (curtain(s) || ending(s, scene));
  const [previewing, previewed] = preview(s);
  keepFocus(s, settled);
  return h(
    "section.table.sheet",
    {
      ...previewing,
      "aria-label": s.kit.title,
      "data-step": scene.step,
      "data-settled": settled,
      onkeydown: () => (s.local.byKeyboard = true),
      onmousedown: () => (s.local.byKeyboard = false),
    },
    h("div.top", statusLine(s, t, scene), toolbar(s, t)),
    momentBar(s, scene),
    h(
      "div.middle",
      h(
        "div.surface",
        { class: !settled && "passing", onclick: (event) => !settled && skipAhead(s, event) },
        h("div.board", { class: s.kit.board, inert: Boolean(overlay) }, board, otherMoves(t)),
        overlay,
      ),
      beside(sidePanel(s, scene, notice(s, (shown) => [besideNotice(t, shown), chances(s, t, shown)])), settled),
    ),
    historyBar(s, scene),
    previewed,
  );
}

// The button that started this game may have been far down a form.
function bringIntoView(root) {
  root.scrollIntoView({ block: root.offsetHeight > innerHeight ? "start" : "nearest" });
}

function statusLine(s, t, scene) {
  const { browsing, stalled } = s.frame;
  const text = stalled && !browsing ? "The bots reached the move limit: this game is unfinished." : scene.status;
  return h(
    "p.status",
    { role: "status", class: t.actions.length > 0 && "yours" },
    browsing && h("span.then", `Move ${scene.step}`),
    text,
  );
}

// Whatever a board has no piece for is still offered, so no game can get stuck.
function otherMoves(t) {
  const others = t.actions.filter((action) => !t.offered.has(action.id));
  const buttons = others.map((action) => t.button(action.id));
  return others.length > 0 && h("div.moves.row", { role: "group", "aria-label": "Moves" }, buttons);
}

function besideNotice(t, shown) {
  if (shown.card) return card(t.kit, shown.card, { size: "large", "data-card": null });
  if (!shown.action || !t.can(shown.action)) return null;
  return h("button.button.primary", { onclick: (event) => t.play(shown.action, event) }, "Do it");
}

// Somebody who plays by keyboard is never left focused on a piece that has gone.
function keepFocus(s, settled) {
  s.after(() => {
    const focused = s.root.getRootNode().activeElement;
    const lost = focused ? focused.closest("[inert], [aria-disabled=true]") : document.activeElement === document.body;
    if (!s.local.byKeyboard || !lost || !settled) return;
    s.root.querySelector(".overlay .primary, .board:not([inert]) .live")?.focus({ preventScroll: true });
  });
}
