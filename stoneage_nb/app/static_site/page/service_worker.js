// Keeps the first door for visits without a network.
// What to keep is in its address, so a newer site installs it anew only once that site has started.
/** @type {{build: string, app: string, files: string[]}} */
const site = JSON.parse(new URL(location.href).searchParams.get("site") ?? "");
const worker = /** @type {any} */ (self);

const PATIENCE = 3000;
const home = worker.registration.scope;
// Several sites can share a host, and so its caches. `worker.js` uses the same name.
const family = `stoneage ${home} `;
const shelf = () => caches.open(family + site.build);
const whole = (/** @type {string} */ path) => new URL(path, home).href;
const files = site.files.map(whole);

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(replaceOlder()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, mode, method } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate" && [home, whole("index.html")].includes(url.split(/[?#]/)[0])) {
    event.respondWith(newestPage());
  } else if (files.includes(url) || url.startsWith(whole(site.app))) {
    event.respondWith(kept(url));
  }
});

// All or nothing: until this has ended, the older site goes on working offline.
async function install() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(site.build)) throw new Error("The site is being replaced.");
  await Promise.all(files.map(kept));
  const cache = await shelf();
  if (!(await Promise.all(files.map((url) => cache.match(url)))).every(Boolean)) throw new Error("A file is missing.");
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function replaceOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + site.build);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
async function kept(url) {
  const cache = await shelf();
  const own = await cache.match(url);
  if (own) return own;
  const response = await fetch(url);
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

async function newestPage() {
  const old = await (await shelf()).match(home);
  const fresh = fetch(home, { cache: "no-cache", redirect: "manual" });
  if (!old) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const page = await Promise.race([fresh, late]).catch(() => null);
  // A redirect may lead to a school's sign-in page.
  return page instanceof Response && page.status < 400 ? page : old;
}
