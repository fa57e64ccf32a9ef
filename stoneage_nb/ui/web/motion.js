// An element with `data-flip` glides from where it was. A new one starts at the element whose
// `data-anchor` is its `data-from`, or else fades in.

const GLIDE = { duration: 320, easing: "cubic-bezier(.2,.7,.2,1)" };

export const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function measure(root) {
  const origin = root.getBoundingClientRect();
  const places = new Map();
  for (const element of root.querySelectorAll("[data-flip]")) {
    const place = placeOf(element, origin);
    if (place.width) places.set(element.dataset.flip, place);
  }
  return places;
}

function placeOf(element, origin) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2 - origin.left, y: top + height / 2 - origin.top, width };
}

// Nothing flies to or from a part of the board that a phone leaves out.
function anchor(root, name) {
  const named = name ? root.querySelectorAll(`[data-anchor="${CSS.escape(name)}"]`) : [];
  return [...named].find((element) => element.getClientRects().length);
}

function offset(from, to, zoom = 1) {
  const scale = Math.min(1.5, Math.max(0.4, from.width / (to.width || 1)));
  return { translate: `${(from.x - to.x) / zoom}px ${(from.y - to.y) / zoom}px`, scale };
}

export function glide(root, before) {
  if (stillness() || !before.size) return;
  const origin = root.getBoundingClientRect();
  const moves = [...root.querySelectorAll("[data-flip]")].map((element) => {
    const source = anchor(root, element.dataset.from);
    const from = before.get(element.dataset.flip) ?? (source && placeOf(source, origin));
    return [element, from, placeOf(element, origin)];
  });
  for (const [element, from, to] of moves) {
    if (!from) element.animate({ opacity: [0, 1], scale: [0.8, 1] }, GLIDE);
    else if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 6) {
      element.animate([offset(from, to, element.currentCSSZoom), { translate: "0 0", scale: 1 }], GLIDE);
    }
  }
}

// A copy of something crosses the table between two anchors, and is gone.
export function fly(root, ghost, fromName, toName, delay) {
  const [from, to] = [anchor(root, fromName), anchor(root, toName)];
  if (stillness() || !from || !to) return;
  const origin = root.getBoundingClientRect();
  const at = (element) => {
    const { x, y } = placeOf(element, origin);
    return `calc(${x}px - 50%) calc(${y}px - 50%)`;
  };
  root.querySelector(".flights").append(ghost);
  const path = { translate: [at(from), at(to)], opacity: [1, 1, 1, 0] };
  const timing = { ...GLIDE, duration: 520, delay, fill: "both" };
  ghost.animate(path, timing).onfinish = () => ghost.remove();
}
