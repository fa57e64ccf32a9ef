// The class's charts, as many at a time as fit the projector.
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { chart, legend } from "./bars.js";

/** @typedef {{title: string, count: string, bars: {name: string}[]}} Chart */

// Heights are in bars.
const COLUMN = 20;
const TITLE_LETTERS = 40;
const LABEL_LETTERS = 18;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {string} text @param {number} letters */
const linesOf = (text, letters) => Math.ceil(text.length / letters);
/** @param {Chart} chart */
const heightOf = ({ title, bars }) =>
  1.7 + 0.8 * linesOf(title, TITLE_LETTERS) + sum(bars.map(({ name }) => 0.3 + 0.7 * linesOf(name, LABEL_LETTERS)));
/** @param {Chart[]} charts */
const stacked = (charts) => sum(charts.map(heightOf));

/**
 * Each chart goes under the shorter of two columns.
 * @param {Chart[]} charts
 */
function columnsOf(charts) {
  /** @type {Chart[][]} */
  const both = [[], []];
  for (const one of charts) both[stacked(both[0]) <= stacked(both[1]) ? 0 : 1].push(one);
  return { columns: both.filter((column) => column.length), height: Math.max(...both.map(stacked)) };
}

/** @param {Chart[]} charts */
const fit = (charts) => columnsOf(charts).height <= Math.max(COLUMN, ...charts.map(heightOf));

/** @param {Chart[]} charts */
function pagesOf(charts) {
  /** @type {Chart[][]} */
  const pages = [];
  for (const one of charts) {
    const last = pages.at(-1);
    if (last && fit([...last, one])) last.push(one);
    else pages.push([one]);
  }
  return pages;
}

/**
 * @param {{frame: {charts: Chart[]}, local: {chartPage?: number}}} s
 * @param {(changes: object) => () => void} set
 */
export function resultsPage({ frame: { charts }, local }, set) {
  if (!charts.length)
    return h("p.nothing-yet", _("Once a round starts, every table's dice, deals and wins add up here."));
  const pages = pagesOf(charts);
  const at = Math.min(local.chartPage ?? 0, pages.length - 1);
  const { columns, height } = columnsOf(pages[at]);
  /** @param {number} step @param {ReturnType<typeof _>} label @param {string} sign */
  const turner = (step, label, sign) =>
    h(
      "button.button.turner",
      { "aria-label": label, onclick: set({ chartPage: (at + step + pages.length) % pages.length }) },
      sign,
    );
  const turning =
    pages.length > 1 &&
    h(
      "span.row.turning",
      turner(-1, _("Previous charts"), "‹"),
      h("span", { role: "status" }, _("Page {number} of {total}", { number: at + 1, total: pages.length })),
      turner(1, _("Next charts"), "›"),
    );
  return [
    h("div.row.keys", legend(), h("span.soft", _("Hidden cards count when their game ends.")), turning),
    h(
      "div.charts",
      h(
        "div.columns",
        { style: `--bars:${height.toFixed(1)}` },
        columns.map((column) => h("div", column.map(chart))),
      ),
    ),
  ];
}
