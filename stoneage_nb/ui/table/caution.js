// The question before a move that the rules call a likely slip. `t.play` raises it.
import { h } from "../web/dom.js";
import { _ } from "../web/messages.js";
import "./caution.css";

/**
 * @typedef {object} Table
 * @property {{turn: number, cautions: Record<string, string>, pointed: string[], actions: {id: string}[]}} frame
 * @property {{asking?: {id: string, turn: number} | null, playedAt?: number}} local
 * @property {Element} root
 * @property {(type: string, args: object) => void} send
 * @property {(hook: () => unknown) => void} after
 * @property {() => void} redraw
 */

/**
 * Whether the move now waits for an answer. What the table points at is never questioned.
 * @param {Table} s
 * @param {string} id
 */
export function asksFirst({ frame, local, redraw }, id) {
  if (!Object.hasOwn(frame.cautions, id) || frame.pointed.includes(id)) return false;
  local.asking = { id, turn: frame.turn };
  redraw();
  return true;
}

/** @param {Table} s */
export function caution(s) {
  const { frame, local } = s;
  const action = local.asking?.turn === frame.turn && frame.actions.find(({ id }) => id === local.asking?.id);
  if (!action) return null;
  const dialog = () => /** @type {HTMLDialogElement} */ (s.root.querySelector("dialog.caution"));
  // Closing it, unlike removing it, gives the focus back to the piece.
  const answer = (/** @type {boolean} */ play) => {
    dialog().close();
    local.asking = null;
    if (play) {
      local.playedAt = frame.turn;
      s.send("play", { action: action.id, turn: frame.turn });
    }
    s.redraw();
  };
  // The second half of a double click on the piece is no answer.
  const click = (/** @type {boolean} */ play) => (/** @type {MouseEvent} */ event) => event.detail < 2 && answer(play);
  s.after(() => dialog().open || dialog().showModal());
  return h(
    "dialog.caution",
    {
      role: "alertdialog",
      "aria-labelledby": "caution-title",
      "aria-describedby": "caution-why",
      oncancel: () => answer(false),
      onclick: (/** @type {MouseEvent} */ event) => event.target === event.currentTarget && click(false)(event),
      onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
    },
    h(
      "div.plaque.sheet",
      h("h2", { id: "caution-title" }, _("Are you sure?")),
      h("p", { id: "caution-why" }, frame.cautions[action.id] ?? ""),
      h("button.button.primary.big", { onclick: click(false) }, _("No, go back")),
      h("button.button.anyway", { onclick: click(true) }, _("Do it anyway")),
    ),
  );
}
