import { h } from "./dom.js";
import { _ } from "./messages.js";
import "./busy.css";

/**
 * Says what Python is working on.
 * @param {string} doing Empty while nothing is under way.
 * @param {() => void} [stop] Gives the work up.
 */
export function busy(doing, stop) {
  const button = stop && h("button.button", { type: "button", onclick: stop }, _("Stop"));
  return (
    doing &&
    h("div.busy.notice", { role: "status" }, h("progress", { "aria-hidden": true }), h("p.words", doing), button)
  );
}
