// Draws the blocks that wire.py sends.
import { draw as editor } from "../../ui/editor/editor.js";
import { draw as table } from "../../ui/table/table.js";
import { cardFace, motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { ownWords } from "./own_words.js";

export function block(s, node) {
  if (typeof node === "string") return node;
  if (node.part) return h("div.embedded", { key: node.part }, s.part(node.part, { editor, table }[node.kind]));
  const { drawing, lit, ...attributes } = live(s, node.with);
  if (node.tag === "form.own-words") Object.assign(attributes, ownWords(s, node.with.submit));
  if (node.tag === "textarea") return h("textarea", { ...attributes, VALUE: null }, attributes.VALUE);
  if (node.tag) return h(node.tag, attributes, drawing && motif(drawing), node.in.map((inner) => block(s, inner)));
  const tag = attributes.onclick ? "button" : "div";
  const look = [attributes.class, lit && "lit"];
  if (node.face) return cardFace({ symbols: node.symbols, symbolNames: node.symbols }, node.face, { size: node.size, tag, ...attributes, class: look });
  const named = { role: tag === "div" ? "img" : null, "aria-label": _("A face-down card"), ...attributes };
  return h(`${tag}.card`, { ...named, class: ["back", node.size, look] }, node.back ? h("span.picture", { html: node.back }) : motif("hand"));
}

function live(s, { press, change, submit, typed, fullscreen, ...attributes }) {
  if (press) {
    attributes.onclick = ({ currentTarget }) => {
      s.root.pressed = { button: currentTarget, around: ancestors(currentTarget) };
      s.send("press", { handle: press });
    };
  }
  if (change) {
    attributes.oninput = ({ target }) => {
      s.root.dragged = { handle: change, value: target.value };
      s.send("change", { handle: change, value: target.value });
    };
    // An answer to an earlier position must not pull the slider out from under the finger.
    if (s.waiting() && s.root.dragged?.handle === change) attributes.value = s.root.dragged.value;
  }
  if (submit) {
    attributes.onsubmit = (event) => {
      event.preventDefault();
      s.send("submit", { handle: submit, value: event.currentTarget.querySelector("input, textarea").value });
    };
  }
  // As the field's default, this leaves alone whatever has been typed since.
  if (typed !== undefined) attributes.VALUE = typed;
  if (fullscreen) {
    attributes.hidden = !document.fullscreenEnabled;
    attributes.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : s.root.requestFullscreen());
  }
  return attributes;
}

const ancestors = (element) => (element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : []);
