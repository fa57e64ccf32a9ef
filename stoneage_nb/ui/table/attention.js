// Keeps the next move at hand: focused for a keyboard, and in sight on a small screen.
import { stillness } from "../web/motion.js";

const PIECE = ".board:not([inert]) .live";
const LIKELIEST = [".overlay .primary", `.board:not([inert]) [data-first] .live.pointed`, `${PIECE}.pointed`, `.board:not([inert]) [data-first] .live:not(.quiet)`, `${PIECE}:not(.quiet)`, PIECE, ".tool:enabled"];
const KEYS = { h: "hint", u: "undo" };

// A board may draw a piece for a phone only, or keep it behind a tab there.
const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((piece) => piece.getClientRects().length);
const likeliest = (root) => LIKELIEST.flatMap((selector) => shown(root, selector))[0];

export function attend(s, settled) {
  s.after(() => {
    const { local, root, frame, notice } = s;
    // While bots move, or once a clicked piece is gone, keys must not fall through to the page.
    const adrift = s.byKeyboard() ? !settled : local.playedAt != null;
    if (adrift && focusLost(root)) root.querySelector(".status").focus({ preventScroll: true });
    if (!settled || s.waiting()) return;
    const hinted = notice?.tone === "hint" && local.hintSeen !== notice.id;
    const moved = local.playedAt != null && local.playedAt !== frame.turn;
    Object.assign(local, { hintSeen: notice?.id, playedAt: null });
    if (s.byKeyboard() && (focusLost(root) || hinted)) likeliest(root)?.focus();
    else if (moved) keepInSight(root);
    // A tutorial hints without a notice, by pointing at something else in the same position.
    const repointed = local.pointing?.turn === frame.turn && local.pointing.at !== String(frame.pointed);
    local.pointing = { turn: frame.turn, at: String(frame.pointed) };
    if (hinted || repointed) uncover(likeliest(root));
  });
}

function focusLost(root) {
  const focused = root.getRootNode().activeElement;
  return focused ? focused.closest("[inert], :disabled, .status, .board [tabindex='-1']") : document.activeElement === document.body;
}

function keepInSight(root) {
  const next = likeliest(root);
  const pieces = [next, ...shown(root, `${PIECE}:not(.quiet)`)];
  const under = Math.max(0, root.querySelector(".top").getBoundingClientRect().bottom);
  const inSight = (piece) => {
    const { top, bottom } = piece.getBoundingClientRect();
    return (top + bottom) / 2 > under && (top + bottom) / 2 < innerHeight;
  };
  if (next?.closest(".surface") && !pieces.some(inSight)) next.scrollIntoView({ block: "center", behavior: stillness() ? "instant" : "smooth" });
}

// A hinted move may lie below the fold, or behind the very notice that speaks of it.
function uncover(piece) {
  if (!piece?.matches(".pointed")) return;
  const { left, right, top, bottom } = piece.getBoundingClientRect();
  const clear = (y) => piece.contains(piece.getRootNode().elementFromPoint((left + right) / 2, y));
  if (!clear(top + 2) || !clear(bottom - 2)) piece.scrollIntoView({ block: "center", behavior: stillness() ? "instant" : "smooth" });
}

export function shortcuts({ key, target, currentTarget, ctrlKey, metaKey, altKey, repeat }) {
  if (ctrlKey || metaKey || altKey || repeat || target.matches("input, select, textarea") || !Object.hasOwn(KEYS, key)) return;
  currentTarget.querySelector(`.tool[data-tool="${KEYS[key]}"]`)?.click();
}

// The button that started this game may have been far down a form.
export function bringIntoView(root) {
  root.scrollIntoView({ block: root.offsetHeight > innerHeight ? "start" : "nearest" });
}
