// Resting the pointer or a finger on a card shows it large.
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
  const rest = ({ target, pointerType, currentTarget: holder }) => {
    const element = target.closest("[data-card]");
    if (element === local.hovered) return;
    hide();
    local.hovered = element;
    if (!element || element.matches(".large") || !faceOf(s.kit, element.dataset.card)) return;
    local.previewTimer = setTimeout(() => {
      local.preview = { element, name: element.dataset.card, style: beside(element, holder) };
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
  const large = shown && card(s.kit, shown.name, { size: "large", "data-card": null });
  return [
    { onpointermove, onpointerdown, oncontextmenu, onpointerleave: hide },
    shown && h("div.preview", { style: shown.style, "aria-hidden": true }, large),
  ];
}

// A finger that rested on a card only wanted to read it. A click by keyboard has no `detail`.
function swallow(event) {
  if (event.detail) event.stopPropagation();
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
