// The open places, with their fields, covers and members.
import { h, times } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { cardName, design, effects, member, picture, resourceName } from "./parts.js";

// A click on a field begins calling home and then takes that field: two moves, one after the other.
const awaited = new WeakMap();

const ROW = 515;
const SCALES = [1, 0.92, 0.84];

// A twin of an open place has a number after its card's name.
const placeName = (t, { card, key }) => cardName(t, card) + key.slice(card.length);

function rowsAt(t, scale) {
  let [rows, used] = [1, 0];
  for (const { card } of t.view.places) {
    const width = Math.max(116, design(t, card).fields.length * 26) * scale + 7;
    [rows, used] = used + width > ROW ? [rows + 1, width] : [rows, used + width];
  }
  return rows;
}

export function places(t) {
  takeAwaitedField(t);
  const scale = rowsAt(t, 1.25) === 1 ? 1.25 : (SCALES.find((one) => rowsAt(t, one) <= 2) ?? SCALES.at(-1));
  return h("div.places", { class: rowsAt(t, scale) === 1 && "roomy", style: `--scale:${scale}`, ...t.part("places"), role: "group", "aria-label": _("Places") }, t.view.places.map((one) => place(t, one)));
}

function takeAwaitedField(t) {
  const id = awaited.get(t.kit);
  if (!id || t.extras.step === "turn") return;
  awaited.delete(t.kit);
  if (t.can(id)) setTimeout(() => t.play(id));
}

function fetching(t, place, id, label, free) {
  const click = t.click(id, t.can(id) ? null : label);
  if (!(free && t.can("recall") && place.members.includes(t.seat))) return click;
  const onclick = (event) => {
    // A finger may have hit the field beside the one that it meant: it chooses once they are large.
    if (event.pointerType !== "touch") awaited.set(t.kit, id);
    t.play("recall", event);
  };
  return { ...click, class: "within-reach", "aria-disabled": false, "aria-label": _("Call home: {field}", { field: label }), tabindex: 0, onclick };
}

function place(t, one) {
  const { card, key, covered, members } = one;
  const { fields, words, stay } = design(t, card);
  const { tone, kind } = t.face(card);
  const lose = `lose:place:${key}`;
  const whole = t.can(lose) ? lose : t.extras.step === "place" && t.actions.length > 0 && `place:${key}`;
  const free = fields.filter((_, index) => !covered.includes(index)).map((resource) => resourceName(t, resource));
  const standing = [0, 1].map((seat) => [seat, members.filter((other) => other === seat).length]).filter(([, count]) => count);
  const summary = [`${placeName(t, one)}, ${kind}`, free.join(", ") || words, ...standing.map(([seat, count]) => ngettext("{n} member of {who}", "{n} members of {who}", count, { who: t.players[seat].name }))].join(". ");
  const look = () => t.say(stay ? _("Play a character to send a member here. This place works for you for as long as the member stays.") : _("Play a character to send members here. On a later turn, call them home with what the place offers."), { card });
  const ground = h(
    "span.ground",
    { "data-card": card, ...(whole ? {} : { role: "img", "aria-label": summary, onclick: look }) },
    h("span.title", placeName(t, one)),
    picture(t, card),
    h("span.standing", times(t.box.room, (index) => (index < members.length ? placed(t, one, index) : h("span.vacancy")))),
  );
  const offer = fields.length ? fields.map((_, index) => field(t, one, index, whole)) : blessing(t, one, whole);
  const click = whole ? t.click(whole, summary) : {};
  return h(
    "div.site",
    { key, class: (hasFieldToChoose(t, key) || justEmptied(t, card)) && "at-hand", ...t.part(`site:${key}`), "data-flip": `place ${key}`, "data-anchor": `place-${card}`, style: `--fields:${fields.length}` },
    h(whole ? "button.place" : "div.place", { ...click, class: [`tone-${tone}`, click.class] }, ground, h("span.fields", offer)),
  );
}

const hasFieldToChoose = (t, key) => t.actions.some(({ verb, args }) => ["take", "bless", "cover"].includes(verb) && args[0] === key);

// On a phone such a place stays large, so that the other fields do not move under a finger.
function justEmptied(t, card) {
  if (t.extras.step !== "fetch" || !t.actions.some(({ verb }) => verb === "take" || verb === "bless")) return false;
  const began = t.recent.findLastIndex(({ kind }) => !["take", "bless", "leave", "bring", "build"].includes(kind));
  return t.recent.slice(began + 1).some(({ data }) => data.card === card);
}

function placed(t, { key, members }, index) {
  const seat = members[index];
  const rank = members.slice(0, index).filter((other) => other === seat).length;
  return member(t, seat, { key: `${seat} ${rank}`, "data-flip": `member ${seat} ${rank} ${key}`, "data-from": `camp-${seat}` });
}

function field(t, place, index, inert) {
  const resource = design(t, place.card).fields[index];
  const covered = place.covered.includes(index);
  const content = [t.motif(resource), covered && h("span.cover", { "data-flip": `cover ${index} ${place.key}` })];
  const values = { resource: resourceName(t, resource), place: placeName(t, place) };
  const title = covered ? _("Covered: {resource}", values) : t.kit.symbols[resource];
  if (inert) return h("span.field", { title }, content);
  const label = covered ? _("{resource} on {place}, covered", values) : _("{resource} on {place}", values);
  if (t.extras.step === "choose" && t.actions.length > 0) {
    const id = `cover:${place.key}:${index}`;
    return h("button.field", { title, ...t.click(id, t.can(id) ? null : label) }, content);
  }
  return h("button.field", { title, ...fetching(t, place, `take:${place.key}:${index}`, label, !covered) }, content);
}

function blessing(t, place, inert) {
  if (inert) return h("span.blessing", effects(t, place.card));
  const values = { place: placeName(t, place) };
  const label = design(t, place.card).stay ? _("the member on {place}", values) : _("the blessing of {place}", values);
  return h("button.blessing", fetching(t, place, `bless:${place.key}`, label, true), effects(t, place.card));
}
