// Runs once for each kernel, and again when the page is reloaded.

const PATIENCE = 60_000;

const pause = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));
const page = /** @type {any} */ (globalThis);

/** @param {string} code */
function run(code) {
  const script = Object.assign(document.createElement("script"), { textContent: code });
  document.head.appendChild(script).remove();
}

/** @param {string} markup */
function addStyles(markup) {
  const template = Object.assign(document.createElement("template"), { innerHTML: markup });
  document.head.append(...template.content.querySelectorAll("style, script[type=esms-options]"));
}

// An output waits five seconds for Panel's scripts, which a busy kernel may take longer to send.
async function drawThoseThatGaveUp() {
  const end = Date.now() + PATIENCE;
  while (!page.Bokeh?.Panel) {
    if (Date.now() > end) return;
    await pause(100);
  }
  await pause(500);
  for (const root of document.querySelectorAll(".jp-OutputArea-output [data-root-id]:empty")) {
    const id = root.getAttribute("data-root-id");
    if (page.Bokeh.documents.some((/** @type {any} */ one) => one.get_model_by_id(id))) continue;
    const script = root.parentElement?.nextElementSibling;
    if (script instanceof HTMLScriptElement) run(script.text);
  }
}

/**
 * @param {string} markup
 * @param {string[]} scripts
 */
async function loadPanel(markup, scripts) {
  // Widgets first: anywidget gives each two seconds to start, and these scripts hold up the page.
  await pause(500);
  addStyles(markup);
  for (const code of scripts) run(code);
  await drawThoseThatGaveUp();
}

export default {
  /** @param {{model: any}} widget */
  initialize({ model }) {
    page.stoneageLinks ??= new Map();
    page.stoneageLinks.set(model.get("key"), model.widget_manager);
    dispatchEvent(new Event("stoneage-link"));
    if (model.get("scripts").length) loadPanel(model.get("markup"), model.get("scripts"));
  },
};
