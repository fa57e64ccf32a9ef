// Keeps the next move at hand: focused for a keyboard, and in sight on a small screen.
import { stillness } from "../web/motion.js";

const PIECE = ".board:not([inert]) .live";
const LIKELIEST = [".pass-on", ".overlay .primary", `.board:not([inert]) [data-first] .live.pointed`, `${PIECE}.pointed`, `.board:not([inert]) [data-first] .live:not(.quiet)`, `${PIECE}:not(.quiet)`, PIECE, ".tool:enabled"];
const MARGIN = 22;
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
    if (hinted || repointed) uncover(root);
  });
}

function focusLost(root) {
  const focused = root.getRootNode().activeElement;
  return focused ? focused.closest("[inert], :disabled, .status, .board [tabindex='-1']") : document.activeElement === document.body;
}

// The part of the window that no bar covers. On a phone, notices and the coach stick to its foot.
function clearing(root) {
  const bars = [...root.querySelectorAll(".side > .notices, .reply")].filter((bar) => bar.offsetHeight && getComputedStyle(bar).position === "sticky");
  const top = root.querySelector(".top");
  const sticks = getComputedStyle(top).position === "sticky";
  return { sticks, from: Math.max(0, top.getBoundingClientRect().bottom), to: Math.min(innerHeight, ...bars.map((bar) => bar.getBoundingClientRect().top)) };
}

// Scrolls no further than it takes to show all of these pieces. False if they cannot all be shown.
function reveal(root, pieces) {
  const { from, to } = clearing(root);
  const boxes = pieces.map((piece) => piece.getBoundingClientRect());
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  if (top >= from && bottom <= to) return true;
  const spare = Math.min(MARGIN, to - from - (bottom - top));
  if (spare < 0) return false;
  const piece = pieces[boxes.findIndex((box) => (top < from ? box.top === top : box.bottom === bottom))];
  piece.style.scrollMargin = `${from + spare}px 0 ${innerHeight - to + spare}px`;
  piece.scrollIntoView({ block: top < from ? "start" : "end", behavior: stillness() ? "instant" : "smooth" });
  return true;
}

const centre = (piece) => piece.scrollIntoView({ block: "center", behavior: stillness() ? "instant" : "smooth" });

// A phone shows every glowing piece if it can. A notebook scrolls only when it shows none.
export function keepInSight(root) {
  const next = likeliest(root);
  if (!next?.closest(".surface")) return;
  const pieces = [next, ...shown(root, `${PIECE}:not(.quiet)`)];
  const { sticks, from, to } = clearing(root);
  if (sticks && (reveal(root, pieces) || reveal(root, [next]))) return;
  const inSight = (piece) => {
    const { top, bottom } = piece.getBoundingClientRect();
    return (top + bottom) / 2 > from && (top + bottom) / 2 < to;
  };
  if (!pieces.some(inSight)) centre(next);
}

// A hinted move may lie below the fold, or behind the very notice that speaks of it.
function uncover(root) {
  const piece = likeliest(root);
  if (!piece?.matches(".pointed")) return;
  const { left, right, top, bottom } = piece.getBoundingClientRect();
  const clear = (y) => piece.contains(piece.getRootNode().elementFromPoint((left + right) / 2, y));
  if (clear(top + 2) && clear(bottom - 2)) return;
  const { sticks, from, to } = clearing(root);
  if (!(sticks && (top < from || bottom > to) && reveal(root, [piece]))) centre(piece);
}

export function shortcuts({ key, target, currentTarget, ctrlKey, metaKey, altKey, repeat }) {
  if (ctrlKey || metaKey || altKey || repeat || target.matches("input, select, textarea") || !Object.hasOwn(KEYS, key)) return;
  currentTarget.querySelector(`.tool[data-tool="${KEYS[key]}"]`)?.click();
}

// The button that started this game may have been far down a form.
export function bringIntoView(root) {
  root.scrollIntoView({ block: root.offsetHeight > innerHeight ? "start" : "nearest" });
}
