// JupyterLite's kernel takes this for Pyodide. It gives the real one, with the site's wheels
// installed and a data folder that outlasts the page.
// It names the browser's database too, and one host may have several sites.
const DATA = `/stoneage${new URL("../../", import.meta.url).pathname.replace(/\W/g, "-")}data`;
const LOOK_MS = 100;

/** @param {URL} url */
async function json(url) {
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`Cannot load ${url} (${answer.status}); reload the page.`);
  return answer.json();
}

/** @param {object} options */
export async function loadPyodide(options) {
  const plan = await json(new URL("plan.json", import.meta.url));
  const home = new URL(plan.pyodide, import.meta.url);
  const [real, lock] = await Promise.all([import(`${home}pyodide.mjs`), json(new URL("pyodide-lock.json", home))]);
  for (const entry of Object.values(plan.packages)) entry.file_name = new URL(entry.file_name, import.meta.url).href;
  lock.packages = { ...(plan.hasMorePackages ? lock.packages : {}), ...plan.packages };
  const pyodide = await real.loadPyodide({
    ...options,
    indexURL: home.href,
    packageBaseUrl: home.href,
    lockFileContents: lock,
    env: { STONEAGE_DATA: DATA, PYTHONSTARTUP: plan.startup },
  });
  await keep(pyodide.FS);
  return pyodide;
}

/**
 * Each notebook's kernel has its own copy of the folder, and stores all of it after a change. So
 * it tells the others to read it again, or their next change would undo this one.
 * @param {any} FS Emscripten's file system
 */
async function keep(FS) {
  FS.mkdirTree(DATA);
  FS.mount(FS.filesystems.IDBFS, {}, DATA);
  const others = new BroadcastChannel(DATA);
  /** @param {boolean} reading */
  const sync = (reading) =>
    new Promise((done) => FS.syncfs(reading, (/** @type {unknown} */ error) => done(error && console.error(error))));
  /** @type {() => string} */
  const state = () =>
    FS.readdir(DATA)
      .filter((/** @type {string} */ name) => !name.startsWith("."))
      .map((/** @type {string} */ name) => `${name} ${+FS.stat(`${DATA}/${name}`).mtime}`)
      .join();

  await sync(true);
  let stored = state();
  let outdated = false;
  others.onmessage = () => {
    outdated = true;
  };
  const look = async () => {
    if (state() !== stored) {
      stored = state();
      await sync(false);
      others.postMessage("changed");
    } else if (outdated) {
      outdated = false;
      await sync(true);
      stored = state();
    }
    setTimeout(look, LOOK_MS);
  };
  look();
}
