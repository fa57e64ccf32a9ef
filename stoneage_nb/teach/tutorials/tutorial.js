import { bringIntoView, keepInSight } from "../../ui/table/attention.js";
import { draw as drawTable } from "../../ui/table/table.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { coach } from "./coach.js";
import { contents } from "./contents.js";
import { keepProgress } from "./progress.js";
import "./tutorial.css";

export function draw(s) {
  s.after(() => keepProgress(s));
  showFromTheTop(s);
  if (s.has("game")) return h("div", h("p.tutorial", h("button.link", { onclick: () => s.send("leave_game") }, _("Back to the tutorial"))), s.part("game", drawTable));
  const coached = (table) => drawTable(table, (side, settled) => h("div.beside", coach(s, table, settled), side));
  return h("div.tutorial", trouble(s), notice(s), s.frame.page ? s.part("table", coached) : contents(s));
}

// The button that led here may have been far below the new step's text.
function showFromTheTop({ frame: { page, served }, local, root, touched, after }) {
  const place = page?.id ?? "";
  if (touched && place !== local.place) after(() => bringIntoView(root));
  // The web app's own bar can push the last row of cards behind the coach's buttons.
  // This waits for the other hooks, as a new table scrolls to its top.
  if (served && page && place !== local.place) after(() => queueMicrotask(() => keepInSight(root)));
  local.place = place;
}

function trouble(s) {
  const dismiss = h("button.dismiss", { "aria-label": _("Close this message"), onclick: () => s.send("noted") }, "×");
  return s.frame.trouble && h("div.notice.refusal.trouble", { role: "alert" }, h("p.words", s.frame.trouble), dismiss);
}
