// The small pieces that the whole board shares.
import { h } from "../../web/dom.js";

const designs = new WeakMap();

export function design(t, name) {
  if (!designs.has(t.box)) designs.set(t.box, new Map(t.box.cards));
  return designs.get(t.box).get(name);
}

export const cardName = (t, name) => t.face(name).name;

export const resourceName = (t, resource) => t.kit.symbolNames[resource];

// The tribes differ in shape as well as in colour.
export const member = (t, seat, attributes = {}) => h("span.member", { "aria-hidden": true, ...attributes, class: [`tribe-${seat}`, attributes.class] }, t.motif("member"));

export const picture = (t, name) => h("span.art", { html: t.face(name).picture, "aria-hidden": true });

export const effects = (t, name) => h("span.effects", { title: design(t, name).words }, design(t, name).stay && h("span.stay", design(t, name).stay), design(t, name).effects.map((effect) => h("span", t.rich(effect))));

// Which copy of its name each card is, which keeps a card's identity as a list changes.
export const numbered = (names) => names.map((name, index) => [name, `${name} ${names.slice(0, index).filter((other) => other === name).length}`]);

const warning = (t, id) => (t.can(id) && new Map(t.extras.warnings).get(id)) || "";

export const warningSign = (t, id) => warning(t, id) && h("span.danger", { title: warning(t, id), "aria-hidden": true }, "!");
