// The tools above the board, and the history below it.
import { h } from "../web/dom.js";
import { _, pgettext } from "../web/messages.js";
import { PACES, pace, setPace } from "./pacing.js";

const ICONS = {
  undo: "M8 4 3 9l5 5M3 9h9a5 5 0 0 1 0 10H9",
  redo: "m14 4 5 5-5 5m5-5h-9a5 5 0 0 0 0 10h3",
  hint: "M8.5 19h5M8.5 15.5c0-3-3-3.5-3-7a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 7z",
  save: "M11 3v11m-5-5 5 5 5-5M4 19h14",
  new: "M11 4v14M4 11h14",
};

function tool(icon, label, attributes) {
  const drawing = h("svg.icon", { viewBox: "0 0 22 22", "aria-hidden": true }, h("path", { d: ICONS[icon] }));
  return h("button.tool", { key: icon, "data-tool": icon, title: label, "aria-label": label, ...attributes }, drawing, h("span", label));
}

export function toolbar(s, t) {
  const { tools, canUndo, canRedo, turn } = s.frame;
  const has = (name) => tools.includes(name);
  return h(
    "div.tools",
    { role: "group", "aria-label": pgettext("the buttons above the table", "Tools") },
    has("undo") && tool("undo", _("Undo"), { title: _("Undo (U)"), disabled: !canUndo, onclick: t.undo }),
    has("undo") && tool("redo", _("Redo"), { disabled: !canRedo, onclick: () => s.send("redo", { turn }) }),
    has("hint") && tool("hint", _("Hint"), { title: _("Hint (H)"), onclick: () => s.send("hint") }),
    has("save") && tool("save", _("Save"), { onclick: () => s.send("save") }),
    has("new") && tool("new", _("New game"), { onclick: () => s.send("set_up", { wanted: true }) }),
  );
}

export function historyBar(s, scene) {
  const { now, browsing, tools } = s.frame;
  if (!tools.includes("history")) return null;
  const go = (step) => s.send("browse", { step });
  const arrow = (label, text, step) =>
    h("button.arrow", { key: label, "aria-label": label, disabled: step < 0 || step > now, onclick: () => go(step) }, text);
  // While the slider is dragged, Python's answers lag behind it.
  const value = s.waiting() && s.local.dragged != null ? s.local.dragged : scene.step;
  const oninput = ({ target }) => go((s.local.dragged = Number(target.value)));
  if (!s.waiting()) s.local.dragged = null;
  return h(
    "div.history",
    arrow(_("One move back"), "‹", scene.step - 1),
    h("input", { type: "range", min: 0, max: now, value, "aria-label": _("History"), oninput }),
    arrow(_("One move on"), "›", scene.step + 1),
    h("span.count", browsing ? _("Move {move} of {moves}", { move: scene.step, moves: now }) : _("Move {move}", { move: scene.step })),
    browsing && h("button.button.primary", { onclick: () => go(now) }, _("Back to now")),
    !browsing && paceChooser(),
  );
}

function paceChooser() {
  const labels = { slow: pgettext("pace", "slow"), normal: pgettext("pace", "normal"), fast: pgettext("pace", "fast"), instant: pgettext("pace", "instant") };
  const options = Object.keys(PACES).map((name) => h("option", { value: name }, labels[name]));
  return h("label.pace", _("Pace"), " ", h("select", { value: pace(), onchange: ({ target }) => setPace(target.value) }, options));
}
