// The strip under the status: what has happened since the viewer's last move.
import { h } from "../web/dom.js";
import { _, ngettext } from "../web/messages.js";
import "./news.css";

/**
 * @typedef {object} Line
 * @property {number} step
 * @property {number | null} seat
 * @property {string} text
 * @property {number} weight As `core.news.Weight`.
 * @property {import("./highlights.js").Highlight | null} highlight
 */

/**
 * @typedef {object} Scene
 * @property {number} step
 * @property {number | null} seat
 * @property {boolean} [still]
 * @property {Line[]} [news] Only the last scene of a batch has it, for the whole batch.
 */

/**
 * @typedef {object} Table
 * @property {{queue: Scene[], unfolded?: Scene | null}} local
 * @property {HTMLElement} root
 * @property {() => void} redraw
 */

export const [DETAIL, NOTABLE, PERSONAL] = [0, 2, 3];
/** Pixels: a letter's mean width, with some to spare for the ends of lines; and the switch's. */
const [LETTER, BESIDE] = [7.1, 70];
/** The widths up to which the strip has three lines and two, as in news.css. */
const [NARROW, MIDDLING] = [720, 900];
const ROOM_FOR_MORE = 9;

/**
 * @param {Scene} scene
 * @param {Scene[]} queue The scenes that follow it.
 */
export function newsAt(scene, queue) {
  const lines = [scene, ...queue].find(({ news }) => news)?.news ?? [];
  return lines.filter(({ step }) => step <= scene.step);
}

/**
 * The heaviest and latest lines that fit in so many letters: the reader's first, then in order.
 * Each seat that did something gets a line before any gets a second, but for the reader's own.
 * @param {Line[]} lines
 * @param {number} letters
 */
function leading(lines, letters) {
  const weighty = lines.filter(({ weight }) => weight > DETAIL);
  const allFit = lines.reduce((sum, { text }) => sum + text.length + 2, ROOM_FOR_MORE) <= letters;
  const rank = (/** @type {Line} */ line) => line.weight + (line.highlight ? 0.5 : 0);
  const ranked = (allFit || !weighty.length ? lines : weighty).toReversed().sort((a, b) => rank(b) - rank(a));
  const leads = (/** @type {Line} */ line) =>
    line.weight === PERSONAL || line === ranked.find(({ seat }) => seat === line.seat);
  const chosen = new Set();
  let left = letters - ROOM_FOR_MORE;
  for (const line of new Set([...ranked.filter(leads), ...ranked])) {
    if (line.text.length + 2 > left && chosen.size) {
      if (line.weight === PERSONAL || !leads(line)) break;
      continue;
    }
    left -= line.text.length + 2;
    chosen.add(line);
  }
  const first = (/** @type {Line} */ line) => Number(line.weight === PERSONAL);
  return lines.filter((line) => chosen.has(line)).sort((a, b) => first(b) - first(a));
}

/** @param {HTMLElement} root */
function room(root) {
  const width = root.clientWidth || innerWidth;
  const rows = width <= NARROW ? 3 : width <= MIDDLING ? 2 : 1;
  const zoom = root.querySelector(".table")?.currentCSSZoom ?? 1;
  return (rows * (width / zoom - BESIDE)) / LETTER;
}

/**
 * @param {string} tag
 * @param {Line} line
 */
function told(tag, { seat, text, weight }) {
  const style = seat === null ? null : `--seat:var(--seat-${seat})`;
  return h(`${tag}.told`, { key: text, class: weight === PERSONAL && "personal", style }, text);
}

/**
 * @param {Table} s
 * @param {Scene} scene
 * @param {unknown} beside Buttons at the strip's end.
 */
export function newsStrip(s, scene, beside) {
  const { local } = s;
  const lines = newsAt(scene, local.queue);
  const shown = leading(lines, room(s.root));
  const more = lines.length - shown.length;
  const open = local.unfolded === scene && lines.length > 0;
  const toggle = () => {
    local.unfolded = open ? null : scene;
    s.redraw();
  };
  const words = shown.length ? shown.map((line) => [told("span", line), " "]) : h("span.soft", _("Nothing new."));
  return h(
    "div.news",
    { role: "group", "aria-label": _("What has happened") },
    h(
      "div.latest",
      h("p.clamped", words, more > 0 && h("span.more", ngettext("+{n} more", "+{n} more", more))),
      h("button.unfold", { "aria-label": _("All that has happened"), "aria-expanded": open, onclick: toggle }),
    ),
    beside,
    open &&
      h(
        "ol.all-news.sheet",
        { tabindex: 0, onclick: toggle },
        lines.map((line) => told("li", line)),
      ),
  );
}
