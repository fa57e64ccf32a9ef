// The night, step by step: while it lasts, and once more in the morning.
import { h, times } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { pending } from "./moves.js";
import { art, cardName, either, optionOf, terms } from "./parts.js";

export function nightSteps(t) {
  const { night, day, last_night: notes, players, face_up: up, face_down: down, outcome } = t.view;
  const morning = !night && !up.length && !down.length && !pending(t) && players.every((group) => !group.revealed.length);
  if (!night && !(morning && notes.length)) return null;
  const steps = notes.map((note) => (note.card ? settled(t, note) : meal(t, note)));
  const coming = night && !outcome ? toCome(t, notes) : [];
  const now = coming.find((step) => step.card === pending(t)?.card || pending(t)?.kind === "meal");
  if (now) Object.assign(now, { ahead: false, now: true, text: now.card ? _("Now") : now.text });
  steps.push(...coming);
  if (!outcome) steps.push({ picture: t.motif("sun"), title: _("Dawn"), text: _("A new deal"), ahead: night });
  const item = ({ picture, title, text, card, bad, ahead, now: current }, index) =>
    h("li.watch", { key: `${index} ${card}`, class: [bad && "bad", ahead && "ahead", current && "now"], style: `--n:${night ? 0 : index}`, "data-card": card }, picture, h("span.gist", h("b", `${index + 1}. ${title}`), h("span", text)));
  return h("div.nightfall", t.part("night"), h("p.hour", t.motif("moon"), night ? _("Night {day}", { day }) : _("Last night")), h("ol", steps.map(item)));
}

function meal(t, { eaten, hungry }) {
  const food = h("span.amount", eaten, t.symbol("food"));
  const skulls = times(Math.min(hungry, t.box.skullsToLose), () => t.symbol("skull"));
  const text = hungry > 0 ? ngettext("{food} eaten, {n} hungry: {skulls}", "{food} eaten, {n} hungry: {skulls}", hungry, { food, skulls }) : _("{food} eaten: all are fed.", { food });
  return { picture: t.motif(hungry ? "hunger" : "food"), title: _("The meal"), text, bad: hungry > 0 };
}

function settled(t, { card, option: index }) {
  const { title, terms: text, words, negative } = optionOf(t, card, index);
  return { picture: art(t, card), card, title: cardName(t, card), text: [title && `${title}: `, either(terms(t, text), words)], bad: negative };
}

function toCome(t, notes) {
  const cards = [...t.extras.moonCards];
  for (const { card } of notes) if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
  const supper = !notes.length && { picture: t.motif("food"), title: _("The meal"), text: ngettext("{n} person to feed", "{n} people to feed", t.extras.mouths) };
  return [supper, ...cards.map((card) => ({ picture: art(t, card), card, title: cardName(t, card), text: _("Still to come") }))].filter(Boolean).map((step) => ({ ...step, ahead: true }));
}
