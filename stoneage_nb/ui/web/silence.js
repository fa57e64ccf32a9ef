// Says, where the click was, that Python is slow to answer or cannot answer at all.
import { h, patch } from "./dom.js";
import { _ } from "./messages.js";
import "./silence.css";

const WIDTH = 300;
const GAP = 14;

/** @typedef {{x: number, y: number, below: boolean}} Spot */
/** @typedef {keyof typeof WORDS} Why */

const WORDS = {
  slow: () => _("Waiting for an answer…"),
  silent: () => _("No answer yet. Python may be busy; if it was restarted, run the cell or load the page again."),
  silentServer: () => _("No answer yet. Check this device's network; the page goes on when the server answers."),
  lost: () => _("The connection is lost. This goes on when it is back."),
  gone: () => _("The kernel has stopped. Run this cell again to carry on."),
};

/**
 * Where a pointer or a key was pressed, measured from the corner of `root`.
 * @param {{target: Element, clientX?: number, clientY?: number}} event
 * @param {Element} root
 * @returns {Spot}
 */
export function spotOf(event, root) {
  const [own, piece] = [root.getBoundingClientRect(), event.target.getBoundingClientRect()];
  const [x, y] = [event.clientX ?? piece.left + piece.width / 2, event.clientY ?? piece.top];
  return { x: x - own.left, y: y - own.top, below: Math.min(y, y - own.top) < 140 };
}

/**
 * Leaves the rest of the page alone.
 * @param {Element} root
 * @param {Why | false | undefined} why Nothing if all is well.
 * @param {Spot} [spot]
 */
export function showSilence(root, why, spot) {
  root.toggleAttribute("data-dead", Boolean(why) && why !== "slow");
  const holder = root.querySelector(":scope > .silence");
  if (holder) patch(holder, why && bubble(root, why, spot));
}

/**
 * @param {Element} root
 * @param {Why} why
 * @param {Spot} [spot]
 */
function bubble(root, why, spot) {
  const { width, height, top } = root.getBoundingClientRect();
  const { x, y, below } = spot ?? { x: width / 2, y: Math.min(Math.max(-top, 0) + 120, height / 2), below: true };
  const wide = Math.min(WIDTH, width);
  const left = Math.max(0, Math.min(x - wide / 2, width - wide));
  const style = `left:${left}px;width:${wide}px;top:${Math.min(y, height) + (below ? GAP : -GAP)}px`;
  const slow = why === "slow";
  return h(
    "p.bubble",
    { key: why, role: slow ? "status" : "alert", class: [!below && "above", !slow && "grave"], style },
    slow && h("progress", { "aria-hidden": true }),
    WORDS[why](),
  );
}
