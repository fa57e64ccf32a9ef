// Runs the web app's Python beside the page. `inside/door.py` is its other half.
import { download, gunzipped, imported, keeping, NotDownloaded, unpacked } from "./fetching.js";
import { Games } from "./games.js";

/**
 * @typedef {object} Site What `first_door.py` writes into the page.
 * @property {string} build
 * @property {string} runtime
 * @property {Record<string, string>} downloads
 * @property {number} bytes
 * @property {string} settings
 */

const START = `
import gc
gc.disable()  # Nothing that is imported now is garbage.
from stoneage_nb.app.static_site.inside.door import Door
gc.freeze()
gc.enable()
Door
`;

/** @type {Promise<any>} Python's `Door`. */
let started;
/** @type {Map<string, Promise<Uint8Array | undefined>>} */
const languages = new Map();
/** What has been asked of Python, and what it has answered, each in its order. */
let [inbox, outbox] = [Promise.resolve(), Promise.resolve()];
/** @type {Set<string>} The games that have changed since they were last written. */
const unwritten = new Set();
const games = new Games((code, record) => ask((door) => door.take(code, record)));

self.onmessage = ({ data, ports: [port] }) => {
  if (data.site) {
    started = start(data.site, data.base);
    words(data.language);
    started.catch(failToStart);
    return;
  }
  port.onmessage = (event) => ask((door) => receive(door, event.data));
  const send = (/** @type {string} */ message) => {
    outbox = outbox.then(() => port.postMessage(message));
  };
  ask(async (door) => {
    await learn(door, data.language);
    door.open(data.section, data.language, send);
  });
};

/**
 * @param {any} door
 * @param {string} text
 */
async function receive(door, text) {
  const { type, args } = text.length < 200 && JSON.parse(text);
  if (type === "language") await learn(door, args.code);
  door.receive(text);
}

/**
 * @param {any} door
 * @param {string} code
 */
async function learn(door, code) {
  const data = await words(code);
  if (data) door.learn(code, data);
  else languages.delete(code); // The network may be back by the next try.
}

/** @param {string} code */
function words(code) {
  if (code !== "en" && !languages.has(code)) {
    const bytes = download(new URL(`language-${code}.json`, location.href).href).then((one) => one.arrayBuffer());
    languages.set(
      code,
      bytes.then((buffer) => new Uint8Array(buffer)).catch(() => undefined),
    );
  }
  return languages.get(code);
}

/** @param {(door: any) => void | Promise<void>} question */
function ask(question) {
  inbox = inbox.then(() => started.then(question)).catch(fail);
}

/** @param {Error} error */
function failToStart(error) {
  // A download that breaks off gives a TypeError.
  if (error instanceof NotDownloaded || error instanceof TypeError) fail(error, "noDownload");
  else fail(error, error instanceof WebAssembly.CompileError ? "noWasm" : "broke");
}

/** @param {Error} error */
function fail(error, trouble = "broke") {
  console.warn(error);
  postMessage({ trouble, detail: String(error.message).trim().split("\n").at(-1) });
}

/**
 * @param {Site} site
 * @param {string} base
 */
async function start(site, base) {
  const whole = (/** @type {string} */ url) => new URL(url, base).href;
  let bytes = 0;
  const arrived = (/** @type {number} */ more) => {
    bytes += more;
    postMessage({ share: bytes / site.bytes });
  };
  const cache = self.caches && `stoneage ${whole(".")} ${site.build}`;
  const responses = Object.entries(site.downloads).map(([name, url]) => [name, download(whole(url), arrived, cache)]);
  const files = Object.fromEntries(responses);
  const [packages, kept] = [unpacked(files["packages.bin"]), games.all().catch(() => null)];
  if (files["stdlib.bin"]) files["python_stdlib.zip"] = gunzipped(files["stdlib.bin"]).then((zip) => new Response(zip));
  // Pyodide only logs a download that breaks off.
  for (const response of [...Object.values(files), packages]) response.catch(failToStart);

  // Pyodide takes what is already on its way.
  const indexURL = whole(site.runtime);
  const usualFetch = fetch;
  self.fetch = (url, options) => files[String(url).replace(indexURL, "")] ?? usualFetch(url, options);
  const [loader, module] = await Promise.all([imported(files["pyodide.mjs"]), imported(files["pyodide.asm.mjs"])]);
  // Pyodide only warns when its WebAssembly breaks off or is refused, and then waits for ever.
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const compiling = compile(...given);
    compiling.catch(failToStart);
    return compiling;
  };
  const pyodide = await loader.loadPyodide({ indexURL, createPyodideModule: module.default });
  self.fetch = usualFetch;

  const home = pyodide.runPython("import site; site.getsitepackages()[0]");
  const contents = await packages;
  const folders = new Set(contents.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const folder of folders) pyodide.FS.mkdirTree(`${home}/${folder}`);
  for (const [name, data] of contents) pyodide.FS.writeFile(`${home}/${name}`, data, { canOwn: true });

  const door = pyodide.runPython(START)(site.settings, (/** @type {string} */ code) => write(door, code));
  for (const [code, record] of (await kept) ?? []) door.take(code, record);
  door.stored((await kept) !== null);
  Promise.all(keeping).then(() => postMessage({ kept: true }));
  return door;
}

/**
 * Frames wait behind this, so a move that is shown has been stored.
 * @param {any} door
 * @param {string} code
 */
function write(door, code) {
  if (unwritten.has(code)) return;
  unwritten.add(code);
  outbox = outbox.then(async () => {
    unwritten.delete(code);
    const record = door.record_of(code);
    const written = games.put(code, record?.toJs());
    record?.destroy();
    door.stored(await written.then(() => true).catch(() => false));
  });
}
