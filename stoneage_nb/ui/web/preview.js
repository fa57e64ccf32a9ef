// Resting the pointer on a card shows it large.
import { card, faceOf } from "./cards.js";
import { h } from "./dom.js";

const DELAY = 450;
const [WIDTH, HEIGHT, GAP] = [190, 266, 8];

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
  const onpointerover = ({ target, pointerType, currentTarget: holder }) => {
    const element = pointerType === "mouse" ? target.closest("[data-card]") : null;
    if (element === local.hovered) return;
    hide();
    local.hovered = element;
    if (!element || element.matches(".large") || !faceOf(s.kit, element.dataset.card)) return;
    local.previewTimer = setTimeout(() => {
      local.preview = { element, name: element.dataset.card, style: beside(element, holder) };
      s.redraw();
    }, DELAY);
  };
  const shown = local.preview?.element.isConnected && local.preview;
  const large = shown && card(s.kit, shown.name, { size: "large", "data-card": null });
  return [
    { onpointerover, onpointerleave: hide, onpointerdown: hide },
    shown && h("div.preview", { style: shown.style, "aria-hidden": true }, large),
  ];
}

function unzoomed(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(...[x, y, width, height].map((length) => length / (element.currentCSSZoom ?? 1)));
}

function beside(element, holder) {
  const [near, all] = [element, holder].map(unzoomed);
  const fitsRight = near.right + GAP + WIDTH < all.right;
  const left = (fitsRight ? near.right + GAP : near.left - GAP - WIDTH) - all.left;
  const top = Math.min(near.top + near.height / 2 - HEIGHT / 2 - all.top, all.height - HEIGHT - GAP);
  return `left:${Math.max(0, left)}px;top:${Math.max(0, top)}px`;
}
