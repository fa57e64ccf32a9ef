// Shows a screen in its place in a Panel layout, and its picture while there is no kernel.

const page = /** @type {any} */ (globalThis);

/** @param {{model: any, el: HTMLElement}} component */
export function render({ model, el }) {
  (page.PyViz?.comm_manager ? asWidget : overPanel)(model, el);
}

/**
 * @param {any} model
 * @param {HTMLElement} el
 */
function asWidget(model, el) {
  /** @type {any} */
  let view;
  let removed = false;
  const manager = () => page.stoneageLinks?.get(model.link_key);

  async function show() {
    if (!manager()) return;
    removeEventListener("stoneage-link", show);
    view = await manager().create_view(await manager().get_model(model.widget_id));
    if (removed) view.remove();
    else el.replaceChildren(view.el);
  }

  if (!manager()) el.append(model.get_child("still"));
  addEventListener("stoneage-link", show);
  show();
  model.on("remove", () => {
    removed = true;
    removeEventListener("stoneage-link", show);
    view?.remove();
  });
}

/**
 * On a page that the notebook has served or saved, which has no widgets.
 * @param {any} model
 * @param {HTMLElement} el
 */
function overPanel(model, el) {
  async function show() {
    const address = URL.createObjectURL(new Blob([model.code], { type: "text/javascript" }));
    const screen = await import(address);
    URL.revokeObjectURL(address);
    el.replaceChildren();
    screen.default.render({ model, el });
  }

  if (model.code) {
    show();
  } else {
    el.append(model.get_child("still"));
    model.on("code", show);
    model.wanted = true;
  }
}
