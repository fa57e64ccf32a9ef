// Cards and symbols, from a kit that `card_kit` made.
import { h } from "./dom.js";
import { _ } from "./messages.js";
import "./cards.css";

const indexes = new WeakMap();

function indexOf(kit) {
  if (!indexes.has(kit)) indexes.set(kit, { faces: new Map(kit.faces), backs: new Map(kit.backs) });
  return indexes.get(kit);
}

export const faceOf = (kit, name) => indexOf(kit).faces.get(name);

// A motif or backdrop, as decoration.
export function motif(name, attributes = {}) {
  return h("svg.motif", { "aria-hidden": true, ...attributes }, h("use", { href: `#sa-${name}` }));
}

// A motif that means something, with its tooltip.
export function symbol(kit, name, label = kit.symbolNames?.[name] ?? name.replaceAll("-", " ")) {
  return h("span.symbol", { role: "img", "aria-label": label, title: kit.symbols[name] ?? label }, motif(name));
}

// Text in which [food] stands for that symbol.
export function rich(kit, text) {
  return text.split(/\[([a-z0-9-]+)\]/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return Object.hasOwn(kit.symbols, piece) ? symbol(kit, piece) : `[${piece}]`;
  });
}

// A line never breaks between a number and its symbol.
const withAmounts = (kit, line) =>
  line.split(/(\d+ \[[a-z0-9-]+\][,.]?)/).map((piece, index) => (index % 2 ? h("span.amount-of", rich(kit, piece)) : rich(kit, piece)));

export const inWords = (kit, face) =>
  [face.name, ...(face.number ? [face.kind, face.number].filter(Boolean) : []), ...face.lines].join(". ").replace(/([.!?])\. /g, "$1 ").replace(/\[([a-z0-9-]+)\]/g, (all, name) => ` ${kit.symbolNames?.[name] ?? name} `);

const longestWord = (text) => Math.max(1, ...text.split(/[\s-]/).map((word) => word.length));

// Sizes are large, normal, small (no rules text) and tiny (the picture alone).
export function cardFace(kit, face, { size = "normal", tag = "div", ...attributes } = {}, ...over) {
  const withText = size === "large" || size === "normal";
  return h(
    `${tag}.card`,
    {
      role: tag === "div" ? "img" : null,
      "aria-label": inWords(kit, face),
      ...attributes,
      class: [size, `tone-${face.tone}`, attributes.class],
    },
    h("span.picture", { html: face.picture }),
    withText && face.kind && h("span.kind", face.kind),
    face.number && h("span.numeral", face.number),
    size !== "tiny" && h("span.name", { class: face.name.length > 15 && "long", style: `--letters:${longestWord(face.name)}` }, face.name),
    size !== "tiny" && face.original && face.original !== face.name && h("span.original", { translate: "no" }, face.original),
    withText && h("span.lines", { "data-fit": true }, face.lines.map((line) => h("span.line", withAmounts(kit, line)))),
    over,
  );
}

export function card(kit, name, attributes = {}, ...over) {
  const face = faceOf(kit, name) ?? { name, tone: "bone", picture: "", lines: [] };
  return cardFace(kit, face, { "data-card": name, ...attributes }, ...over);
}

// `back` is a face's back, for a game whose backs differ.
export function cardBack(kit, { back, size = "normal", tag = "div", ...attributes } = {}, ...over) {
  const picture = back && indexOf(kit).backs.get(back);
  return h(
    `${tag}.card.back`,
    {
      role: tag === "div" ? "img" : null,
      "aria-label": _("A face-down card"),
      ...attributes,
      class: [size, attributes.class],
    },
    picture ? h("span.picture", { html: picture }) : motif("hand"),
    over,
  );
}
