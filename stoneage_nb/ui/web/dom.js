// Describe the page with h(), and patch() changes only what differs, so that focus,
// scrolling and a half-made click all survive a redraw.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

// h("button.big", { onclick }, "Text"). Text is always text; only the `html` attribute is markup.
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const first = children[0];
  const hasAttributes = first?.constructor === Object && !first.isNode;
  const attributes = hasAttributes ? { ...children.shift() } : {};
  const names = [...classes, attributes.class].flat(Infinity).filter(Boolean).join(" ");
  attributes.class = names || null;
  return { isNode: true, tag: tag || "div", attributes, children };
}

export function patch(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [node.drawnAs, node]));
  const counts = new Map();
  const wanted = [children]
    .flat(Infinity)
    .filter((child) => child != null && typeof child !== "boolean" && child !== "")
    .map((child) => {
      const kind = child.isNode ? kindOf(child) : "#text";
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const identity = `${kind} ${counts.get(kind)}`;
      const node = old.get(identity) ?? create(child, parent);
      old.delete(identity);
      node.drawnAs = identity;
      if (child.isNode) update(node, child);
      else if (node.data !== String(child)) node.data = String(child);
      return node;
    });
  for (const node of old.values()) node.remove();
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index];
    if (there !== node) parent.insertBefore(node, there ?? null);
  });
}

function kindOf({ tag, attributes }) {
  return `${tag} ${attributes.key ?? attributes.class?.split(" ")[0] ?? ""} ${"html" in attributes}`;
}

function create(child, parent) {
  if (!child.isNode) return document.createTextNode("");
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function update(element, { attributes, children }) {
  const before = element.drawnWith ?? {};
  element.drawnWith = attributes;
  if (!("html" in attributes)) patch(element, children);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (PROPERTIES.has(name)) {
      // What somebody is typing is left alone, unless the value itself has changed.
      const typing = name === "value" && element.matches("input:focus, textarea:focus");
      if (value !== before[name] || !typing) element[name] = value ?? "";
    } else if (value !== before[name] && name !== "key") set(element, name, value);
  }
}

function set(element, name, value) {
  if (name === "html") element.innerHTML = value ?? "";
  else if (name.startsWith("on")) element[name] = value || null;
  else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

export const times = (count, make) =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
