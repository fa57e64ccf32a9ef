// Resting the pointer or a finger on a card shows it large. On any other move, a finger gets its words.
import { card, faceOf, motif } from "./cards.js";
import { h } from "./dom.js";

const DELAY = 450;
const [WIDTH, HEIGHT, GAP] = [190, 266, 8];
const WORDS_WIDTH = 300;

// The attributes for the positioned element that holds the cards, and what to draw inside it.
export function preview(s) {
  const { local } = s;
  const hide = () => {
    clearTimeout(local.previewTimer);
    local.hovered = null;
    if (!local.preview) return;
    local.preview = null;
    s.redraw();
  };
  const rest = ({ target, pointerType, currentTarget: holder }) => {
    const element = target.closest(pointerType === "mouse" ? "[data-card]" : "[data-card], [data-action]");
    if (element === local.hovered) return;
    hide();
    local.hovered = element;
    if (!element) return;
    const isCard = !element.matches(".large") && faceOf(s.kit, element.dataset.card);
    if (!isCard && (pointerType === "mouse" || !element.dataset.action)) return;
    local.previewTimer = setTimeout(() => {
      const content = isCard ? card(s.kit, element.dataset.card, { size: "large", "data-card": null }) : explained(s.kit, element);
      local.preview = { element, content, style: (isCard ? beside : above)(element, holder) };
      if (pointerType !== "mouse") holder.addEventListener("click", swallow, true);
      s.redraw();
    }, DELAY);
  };
  // Not on pointerover, which also fires when a card lands under a pointer that is at rest.
  const onpointermove = (event) => {
    if (event.pointerType === "mouse") rest(event);
  };
  const onpointerdown = (event) => {
    event.currentTarget.removeEventListener("click", swallow, true);
    hide();
    if (event.pointerType !== "mouse") rest(event);
  };
  const oncontextmenu = (event) => {
    if (event.pointerType === "touch" && local.hovered) event.preventDefault();
  };
  const shown = local.preview?.element.isConnected && local.preview;
  return [
    { onpointermove, onpointerdown, oncontextmenu, onpointerleave: hide },
    shown && h("div.preview", { style: shown.style, "aria-hidden": true }, shown.content),
  ];
}

// What a piece does, and what each of its symbols means.
function explained(kit, piece) {
  const drawn = [...piece.querySelectorAll(".motif > use")].map((use) => use.getAttribute("href").replace("#sa-", ""));
  const symbols = [...new Set(drawn)].filter((name) => Object.hasOwn(kit.symbols, name));
  return h("div.explained.sheet", h("b", piece.title || piece.ariaLabel || piece.innerText), symbols.map((name) => h("p", motif(name), kit.symbols[name])));
}

// A finger that rested on a piece only wanted to read it. A click by keyboard has no `detail`.
function swallow(event) {
  if (event.detail) event.stopPropagation();
}

function unzoomed(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(...[x, y, width, height].map((length) => length / (element.currentCSSZoom ?? 1)));
}

// Clear of the hand that holds it.
function above(element, holder) {
  const [near, all] = [element, holder].map(unzoomed);
  const left = Math.min(near.left - all.left, all.width - WORDS_WIDTH - GAP);
  return `left:${Math.max(0, left)}px;bottom:${all.bottom - near.top + GAP}px;width:${WORDS_WIDTH}px`;
}

function beside(element, holder) {
  const [near, all] = [element, holder].map(unzoomed);
  const fitsRight = near.right + GAP + WIDTH < all.right;
  const left = (fitsRight ? near.right + GAP : near.left - GAP - WIDTH) - all.left;
  const top = Math.min(near.top + near.height / 2 - HEIGHT / 2 - all.top, all.height - HEIGHT - GAP);
  return `left:${Math.max(0, left)}px;top:${Math.max(0, top)}px`;
}
