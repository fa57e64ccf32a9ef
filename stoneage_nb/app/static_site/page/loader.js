// Written into the page. Starts the worker, shows its progress, and then the section that is asked for.
(() => {
  const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const site = JSON.parse(element("#site").textContent);
  const bar = /** @type {HTMLProgressElement} */ (element("#loading progress"));
  const asked = (/** @type {string} */ name, search = location.search) => new URLSearchParams(search).get(name) || "";
  const sectionOf = (/** @type {string} */ search) =>
    Object.keys(site.scripts).find((section) => section === asked("page", search)) || "";

  // Once there is a screen, its switch keeps this up to date.
  const root = Object.assign(document.documentElement, { lang: chooseLanguage() });
  const say = (/** @type {string} */ key) => (element("#sentence").textContent = site.words[root.lang][key]);
  say("loading");
  if (location.protocol === "file:") return fail("noServer");
  if (!runsPyodide()) return fail("noWasm");

  const worker = new Worker(`${site.app}worker.js`, { type: "module" });
  worker.postMessage({ site, base: location.href, language: root.lang });
  worker.onerror = () => fail("noDownload");
  worker.onmessage = ({ data }) => {
    if (data.trouble) fail(data.trouble, data.detail);
    else if (data.kept) keepOffline();
    else if (data.share < 1) bar.value = data.share;
    else bar.removeAttribute("value"); // All is here, and Python is starting.
  };

  /** @type {Promise<{default: Record<string, () => {render: (given: object) => () => void}>}>} */
  const screens = import(`./${site.app}screens.js`);
  let section = "";
  let leave = () => {};
  show();
  addEventListener("click", followLink);
  addEventListener("popstate", (event) => {
    if (sectionOf(location.search) === section) return;
    event.stopImmediatePropagation();
    show();
  });
  addEventListener("stoneage-shown", () => (element("#loading").hidden = !bar.hidden));
  if (!navigator.serviceWorker?.controller) reloadIfOutdated();

  function chooseLanguage() {
    let chosen = "";
    try {
      chosen = localStorage.getItem("stoneage-language") || "";
    } catch {
      // Storage is switched off.
    }
    const codes = Object.keys(site.words);
    const wishes = [asked("lang"), chosen, ...navigator.languages].map((wish) => wish.toLowerCase().replace("_", "-"));
    const tags = wishes.flatMap((wish) => [wish, wish.split("-")[0]]);
    return tags.map((tag) => codes.find((code) => code.toLowerCase() === tag)).find(Boolean) || "en";
  }

  function runsPyodide() {
    const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
    try {
      return Boolean(new WebAssembly.Module(emptyModule) && Worker && DecompressionStream);
    } catch {
      return false;
    }
  }

  /** @param {string} why */
  function fail(why, detail = "") {
    if (bar.hidden) return;
    bar.hidden = true;
    element("#loading").hidden = false;
    element("#loading").setAttribute("role", "alert");
    say(why);
    element("#detail").textContent = detail;
  }

  async function show() {
    section = sectionOf(location.search);
    const all = await screens.catch(() => fail("noDownload"));
    if (!all || bar.hidden) return;
    say("loading");
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ section, language: root.lang }, [port2]);
    leave();
    const el = element("#screen");
    el.replaceChildren();
    element("#loading").hidden = false;
    leave = all.default[site.scripts[section]]().render({ model: { workerPort: port1 }, el });
  }

  /**
   * A link to another section would start Python again.
   * @param {MouseEvent} event
   */
  function followLink(event) {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.target || link.origin + link.pathname !== location.origin + location.pathname) return;
    if (link.hash) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    show();
  }

  // Browsers allow this only on https and on localhost.
  async function keepOffline() {
    const { build, app, downloads, others } = site;
    const files = [...Object.values(downloads), ...others, `${app}language-${root.lang}.json`];
    const search = new URLSearchParams({ site: JSON.stringify({ build, app, files }) });
    try {
      await navigator.serviceWorker.register(`service-worker.js?${search}`);
    } catch {
      // The site works as well, but only online.
    }
  }

  // The browser may show this page from its own cache long after a newer site has replaced it.
  async function reloadIfOutdated() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit.type === "reload" || visit.transferSize > 0) return;
    const page = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
    if (page?.ok && !(await page.text()).includes(element("#site").textContent)) location.reload();
  }
})();
