// Each kind of zone, with its caption.
import { inWords } from "../../web/cards.js";
import { h, times } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";

/** @import { Attributes, Cards, Counter, Dice, Grid, Laid, Moves, Pile, Table, Track } from "./types.js" */
/** @typedef {{t: Table, moves: Moves, key: string, seat: number | null}} Place */

const MOST_BACKS = 8;
const MOST_SMALL_CARDS = 4;
const LONGEST_STEPPED_TRACK = 20;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Marks that players write on a grid, in the order of the seats whose colours they take. */
const MARKS = ["XO", "xo", "123456"];

/**
 * @param {Table} t
 * @param {Moves} moves
 * @param {Laid} laid
 */
export function drawZone(t, moves, { key, seat, zone }) {
  const place = { t, moves, key, seat };
  const caption = zone.type === "Pile" ? _("{name}: {value}", { name: zone.label, value: zone.size }) : zone.label;
  return h(
    "div.zone",
    { key, role: "group", "aria-label": zone.label, class: `of-${zone.type.toLowerCase()}` },
    body(place, zone),
    h("span.caption", { "aria-hidden": true }, caption),
    moves.choice(key),
  );
}

/**
 * @param {Place} place
 * @param {Laid["zone"]} zone
 */
function body(place, zone) {
  switch (zone.type) {
    case "Cards":
      return cards(place, zone);
    case "Pile":
      return place.seat !== null && zone.size && !zone.top.card ? fan(place, zone) : pile(place, zone);
    case "Counter":
      return counter(place, zone);
    case "Track":
      return track(place, zone);
    case "Dice":
      return dice(place, zone);
    case "Grid":
      return grid(place, zone);
    case "Note":
      return whole(place, "note", `${zone.label}: ${zone.text}`, {}, place.t.rich(zone.text));
  }
}

/**
 * A seat's figure.
 * @param {Table} t
 * @param {number} seat
 * @param {Attributes} [attributes]
 */
export function figure(t, seat, attributes = {}) {
  return h("span.figurine", { style: `--seat:var(--seat-${seat % 6})`, ...attributes }, t.motif(t.box.totems[seat]));
}

/**
 * @param {Moves} moves
 * @param {string} piece
 */
const beckon = (moves, piece) => moves.word(piece) && h("span.beckon", { "aria-hidden": true }, moves.word(piece));

/**
 * A zone that is one piece: a button if a move lies on it, and else a picture with these words.
 * @param {Place} place
 * @param {string} kind
 * @param {string} words
 * @param {Attributes} attributes
 * @param {unknown[]} content
 */
function whole({ moves, key }, kind, words, attributes, ...content) {
  const move = moves.on(key, words);
  const own = move ?? { role: "img", "aria-label": words };
  return h(`${move ? "button" : "div"}.${kind}`, { ...attributes, ...own }, content, beckon(moves, key));
}

/**
 * @param {Place} place
 * @param {string} piece
 * @param {string} name Empty for a card that lies face down.
 * @param {Attributes} attributes
 * @param {unknown[]} over
 */
function card({ t, moves }, piece, name, { label, ...attributes }, ...over) {
  const face = t.face(name);
  const words = [label, face ? inWords(t.kit, face) : name].filter(Boolean).join(". ") || String(_("A face-down card"));
  const move = moves.on(piece, words);
  const all = {
    ...attributes,
    "aria-label": words,
    ...(move && { tag: "button", ...move, class: [attributes.class, move.class] }),
  };
  return name ? t.card(name, all, over, beckon(moves, piece)) : t.back(all, over, beckon(moves, piece));
}

/**
 * @param {Place} place
 * @param {Cards} zone
 */
function cards(place, { label, pieces, detail }) {
  const { t, moves, key, seat } = place;
  // What players have laid out stays tiny, unless it can be clicked or there is room to spare.
  const clickable = moves.word(key) || pieces.some((piece) => moves.word(`${key}#${piece.card}`));
  const crowded = (t.players.length > 2 && seat !== t.seat) || pieces.length > MOST_SMALL_CARDS;
  const size = detail === "text" ? "normal" : crowded && !clickable ? "tiny" : "small";
  if (!pieces.length)
    return whole(place, `card.empty.${size}`, `${label}: ${ngettext("{n} card", "{n} cards", 0)}`, {});
  const seen = new Map();
  const drawn = pieces.map(({ card: name, copies, notes }) => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const identity = `${key} ${name} ${seen.get(name)}`;
    const piece = moves.word(`${key}#${name}`) || !moves.word(key) ? `${key}#${name}` : key;
    const more = [copies > 1 && `×${copies}`, ...notes].filter(Boolean);
    const from = seat === null && t.by !== null ? `seat-${t.by}` : "pile";
    return h(
      "div.held",
      { key: identity, "data-flip": identity, "data-from": from },
      card(place, piece, name, { size, label: more.join(". ") }, copies > 1 && h("span.copies", `×${copies}`)),
      notes.map((note) => h("span.remark", { "aria-hidden": true }, note)),
    );
  });
  return h("div.spread", { class: pieces.length > 6 && "full", style: `--cards:${pieces.length}` }, drawn);
}

/**
 * @param {Place} place
 * @param {Pile} zone
 */
function pile(place, { label, size, top }) {
  const { t, key, seat } = place;
  const words = `${label}: ${ngettext("{n} card", "{n} cards", size)}`;
  const scale =
    seat === null ? "normal" : t.box.secretHands && seat !== t.seat && !place.moves.word(key) ? "tiny" : "small";
  if (!size) return whole(place, `card.empty.${scale}`, words, {});
  const arrival = top.card
    ? { key: size, "data-flip": `${key} ${size} ${top.card}`, "data-from": `seat-${t.by}` }
    : { "data-anchor": "pile" };
  return h(
    "div.heap",
    { class: size > 1 && "thick" },
    card(place, key, top.card, { size: scale, label: words, ...arrival }),
  );
}

/**
 * Somebody's cards, from behind.
 * @param {Place} place
 * @param {Pile} zone
 */
function fan(place, { label, size }) {
  const back = () => place.t.back({ size: "tiny", tag: "span", "aria-label": null, onclick: null });
  return whole(
    place,
    "fan",
    `${label}: ${ngettext("{n} card", "{n} cards", size)}`,
    {},
    times(Math.min(size, MOST_BACKS), back),
  );
}

/**
 * @param {Place} place
 * @param {Counter} zone
 */
function counter(place, { label, value, symbol }) {
  const { t } = place;
  return whole(
    place,
    "counter",
    `${label}: ${value}`,
    {},
    t.box.drawn.includes(symbol) && symbol && t.motif(symbol),
    h("b", { key: value }, value),
  );
}

/**
 * @param {Place} place
 * @param {Track} zone
 */
function track(place, { label, last, positions, marked }) {
  const { t, key } = place;
  const stepped = last <= LONGEST_STEPPED_TRACK;
  const numbers = stepped
    ? times(last + 1, (/** @type {number} */ n) => n)
    : times(5, (/** @type {number} */ n) => Math.round((last * n) / 4));
  const at = (/** @type {number} */ field) => `--at:${Math.min(Math.max(field, 0), last) / last}`;
  const lane = (/** @type {number} */ field, /** @type {unknown} */ piece, colour = "accent") =>
    h("span.lane", { style: `${at(field)};--seat:var(--${colour})` }, h("span.runner", piece));
  const standing = [...positions.map((field, seat) => `${t.players[seat].name}: ${field}`), ...marked];
  return whole(
    place,
    "path",
    _("{name}, from 0 to {last}: {positions}", { name: label, last, positions: standing.join(", ") }).toString(),
    { key },
    h(
      "span.fields",
      numbers.map((n) => h("span", { style: at(n), class: stepped && last > 12 && n % 5 && n < last && "minor" }, n)),
    ),
    positions.map((field, seat) => lane(field, figure(t, seat), `seat-${seat % 6}`)),
    marked.map((field) => lane(field, h("span.figurine", h("b", field)))),
  );
}

/**
 * @param {Place} place
 * @param {Dice} zone
 */
function dice(place, { label, faces, sides }) {
  const { t } = place;
  const die = (/** @type {string} */ face, /** @type {number} */ index) => {
    const pips = sides === 6 && face && PIPS[Number(face)];
    const shown = pips
      ? pips.map((at) => h("i", { style: `grid-area:${Math.floor(at / 3) + 1}/${(at % 3) + 1}` }))
      : h("b", face || "?");
    // A new key sets it tumbling, even if the same number has come up again.
    return h("span.die", { key: `${index} ${face} ${t.rolledAt}`, class: !face && "unrolled" }, shown);
  };
  const numbers = faces.filter(Boolean).join(", ");
  return whole(
    place,
    "dice",
    numbers ? `${label}: ${numbers}` : _("Not rolled yet").toString(),
    {},
    (faces.length ? faces : [""]).map(die),
  );
}

/**
 * @param {Place} place
 * @param {Grid} zone
 */
function grid({ t, moves, key }, { rows }) {
  const columns = Math.max(...rows.map((row) => row.length));
  let index = 0;
  const cell = (/** @type {string | number} */ value, /** @type {number} */ y, /** @type {number} */ x) => {
    const content = typeof value === "number" ? t.players[value].name : (t.face(value)?.name ?? value) || _("empty");
    const words = _("Row {row}, column {column}: {content}", { row: y + 1, column: x + 1, content }).toString();
    const move = moves.on(`${key}#${index++}`, words);
    const own = move ?? { role: "img", "aria-label": words };
    return h(
      `${move ? "button" : "div"}.cell`,
      { key: `${y} ${x}`, style: `grid-area:${y + 1}/${x + 1}`, ...own },
      mark(t, value, rows.length > 1),
    );
  };
  const cells = rows.map((row, y) => row.map((value, x) => cell(value, y, x)));
  return h("div.slab", { style: `--columns:${columns};--rows:${rows.length}`, onkeydown: stepByArrows }, cells);
}

/**
 * @param {Table} t
 * @param {string | number} value
 * @param {boolean} onBoard In a single row, a 1 is a count and nobody's mark.
 */
function mark(t, value, onBoard) {
  if (typeof value === "number") return figure(t, value, { key: value });
  const face = t.face(value);
  if (face) return h("span.tile", { key: value, html: face.picture, "data-card": value });
  if (t.box.figures.includes(value.toLowerCase())) return t.motif(value.toLowerCase());
  const seat = onBoard && value.length === 1 ? Math.max(...MARKS.map((marks) => marks.indexOf(value))) : -1;
  const colour = seat >= 0 && seat < t.players.length ? `var(--seat-${seat})` : "inherit";
  return value && h("b.sign", { key: value, style: `color:${colour};--letters:${[...value].length}` }, value);
}

/**
 * The arrow keys go to the nearest cell in that direction that has a move.
 * @param {KeyboardEvent & {target: HTMLElement, currentTarget: HTMLElement}} event
 */
function stepByArrows(event) {
  const [dx, dy] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [0, 0];
  if (!dx && !dy) return;
  event.preventDefault();
  event.stopPropagation();
  const from = event.target;
  const cost = (/** @type {HTMLElement} */ { offsetLeft, offsetTop }) => {
    const [x, y] = [offsetLeft - from.offsetLeft, offsetTop - from.offsetTop];
    const ahead = x * dx + y * dy;
    return ahead > 0 ? ahead + 100 * Math.abs(x * dy + y * dx) : Infinity;
  };
  const ahead = [...event.currentTarget.querySelectorAll("button")].filter((cell) => cost(cell) < Infinity);
  ahead.sort((a, b) => cost(a) - cost(b))[0]?.focus();
}
