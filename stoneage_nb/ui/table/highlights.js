// The short scene that a theft, a skull or a sunset gets. It says nothing that the news does not.
import { card, motif } from "../web/cards.js";
import { h, times } from "../web/dom.js";
import { _ } from "../web/messages.js";
import { sound } from "./sounds.js";
import "./highlights.css";

/**
 * @typedef {object} Highlight As `core.news.Highlight`, with its picture.
 * @property {string} title
 * @property {string} mood
 * @property {string} picture
 * @property {string[]} cards
 * @property {[number, string][]} dice
 * @property {[number, number, string] | null} tally
 */

/** @typedef {import("./news.js").Line} Line */

/**
 * @typedef {object} Parts
 * @property {object} kit
 * @property {{highlights: Line[], showing?: Line, highlightTimer?: number}} local
 */

/** @typedef {Parts & import("./sounds.js").Table} Table */

/** Milliseconds at the normal pace: for the picture, and for reading each letter. */
const [GLANCE, PER_LETTER] = [1300, 24];

/**
 * @param {object} kit
 * @param {string[]} names
 */
export function fanned(kit, names) {
  const one = (/** @type {string} */ name, /** @type {number} */ at) =>
    card(kit, name, { size: "small", "data-card": null, style: `--n:${at}` });
  return names.length > 0 && h("div.fanned", names.map(one));
}

/** @param {Highlight} highlight */
function counters({ dice, tally }) {
  const pips = (/** @type {[number, string]} */ [count, name]) =>
    count > 2 ? [count, motif(name)] : times(count, () => motif(name));
  const thrown = dice.map((face, at) => h("span.thrown", { style: `--n:${at}` }, pips(face)));
  const [have, all, name] = tally ?? [0, 0, ""];
  const token = (/** @type {number} */ at) => motif(name, { class: at < have - 1 ? "had" : at < have ? "new" : "yet" });
  return thrown.length + all > 0 && h("div.counters", thrown, times(all, token));
}

/**
 * @param {Table} s
 * @param {number} count
 */
export function skipHighlights({ local, redraw }, count = Infinity) {
  if (local.highlights.splice(0, count).length) redraw();
}

/**
 * The first of those that wait. It ends by itself, or at a tap.
 * @param {Table} s
 * @param {number} slowness 1 at the normal pace.
 */
export function highlight(s, slowness) {
  const { local } = s;
  const [line] = local.highlights;
  if (line !== local.showing) {
    local.showing = line;
    clearTimeout(local.highlightTimer);
    if (line?.highlight) {
      const lasts = (GLANCE + PER_LETTER * line.text.length) * Math.sqrt(slowness);
      local.highlightTimer = window.setTimeout(() => skipHighlights(s, 1), lasts);
      sound(s, line.highlight.mood);
    }
  }
  if (!line?.highlight) return null;
  const { title, mood, picture, cards } = line.highlight;
  const onclick = (/** @type {MouseEvent} */ event) => {
    event.stopPropagation();
    if (event.detail < 2) skipHighlights(s, 1);
  };
  return h(
    "div.highlight.sheet",
    { key: `${line.step} ${line.text}`, "data-mood": mood, "aria-hidden": true, onclick },
    h("div.stage-set", h("div.backdrop", { html: picture }), fanned(s.kit, cards), counters(line.highlight)),
    title && h("p.cry", title),
    h("p.caption", line.text),
    h("p.soft.skip", _("Skip")),
  );
}
