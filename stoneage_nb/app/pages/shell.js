// The frame around every page: the top bar, the address, and saying hello.
import { busy } from "../../ui/web/busy.js";
import { motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { languageSwitch } from "../../ui/web/language.js";
import { _, pgettext } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { remembered } from "../../ui/web/remembered.js";
import { deviceKey } from "./device.js";
import { keepWork } from "./keeping.js";
import "./shell.css";

const sections = () => ({ "": pgettext("section", "Play"), learn: pgettext("section", "Learn"), lessons: _("Lessons"), cards: _("Card editor") });
const WAKING_PATIENCE = 4000;

// Unlike `s.local`, this outlasts a new connection. `build` tells whether the server was upgraded.
let lasting = {};

const searchFor = (query) => String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
const addressOf = (query) => location.pathname + (searchFor(query) && `?${searchFor(query)}`);

function queryHere() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(["page", "code", "game", "open"].map((name) => [name, (query.get(name) ?? "").slice(0, 40)]));
}

// `views` draw the part by its name. Each gets `link`, which makes the attributes for an <a>.
export function shell(s, views, section = "") {
  // The static site shows one section after another in the same page.
  if (lasting.root !== s.root) {
    lasting.leaving?.abort();
    lasting = { root: s.root, leaving: new AbortController() };
  }
  if (!lasting.build) s.after(() => begin(s, section));
  else if (lasting.build !== s.kit.build) location.reload();
  s.after(() => followAddress(s));
  if (lasting.kit !== s.kit) dispatchEvent(new CustomEvent("stoneage-words", { detail: (lasting.kit = s.kit).connection }));
  s.after(() => keepWork({ ...s, local: lasting }));
  const link = (query) => {
    const stays = !section && !(query.page && query.page in sections());
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      s.send("go", query);
    };
    return { href: addressOf(query), onclick: stays && onclick };
  };
  const { view } = s.frame;
  const warning = lasting.unreachableAt === s.serial ? _("The notebooks need a network. Try again when you are online.") : s.frame.warning;
  const tab = ([page, label]) => h("a", { ...link({ page }), "aria-current": page === section ? "page" : null }, label);
  return h(
    "div.app",
    { "data-view": view, onclick: (event) => leaveIfReachable(s, event) },
    h("header.masthead", h("a.brand", { ...link({}), translate: "no" }, motif("hand"), h("span", "Stone Age")), h("nav", { "aria-label": _("Sections") }, Object.entries(sections()).map(tab)), languageSwitch(s.language)),
    h("main.view", { tabindex: -1 }, section && h("h1.unseen", sections()[section]), notice(s), (lasting.unkept || s.frame.unkept) && h("p.not-stored", { role: "alert" }, _("This browser cannot store your work, so download it before you leave.")), warning && h("p.not-stored", { role: "alert" }, warning), view === "waiting" && busy(_("Getting ready…")), view && s.part("view", (part) => views[view](part, link))),
  );
}

// The notebooks are not kept for visits offline, and the browser's own error page would not say so.
async function leaveIfReachable(s, event) {
  const link = event.target.closest("a[data-needs-host]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  try {
    await fetch(link.href, { method: "HEAD", cache: "no-store", redirect: "manual" });
    location.assign(link.href);
  } catch {
    lasting.unreachableAt = s.serial;
    s.redraw();
    scrollTo(0, 0);
  }
}

// A key comes after the # of a link, and leaves the address bar at once.
function takeKey(section) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key")?.slice(0, 60);
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return section === "lessons" ? remembered("notes-key", key) : (key ?? "");
}

function begin(s, section) {
  if (lasting.build) return;
  lasting.build = s.kit.build;
  const hello = () => {
    lasting.fetched = null;
    s.send("hello", { key: deviceKey(), base: location.origin + (s.frame.inBrowser ? "/" : location.pathname), ...queryHere(), secret: takeKey(section) });
  };
  const listen = (type, listener) => addEventListener(type, listener, { signal: lasting.leaving.signal });
  hello();
  listen("stoneage-reopened", () => {
    lasting.shown = false;
    hello();
  });
  listen("popstate", () => (location.hash.startsWith("#key=") ? location.reload() : s.send("go", queryHere())));
  const check = () => {
    if (document.hidden || s.waiting()) return;
    const before = s.root.dataset.serial;
    s.send("ping");
    setTimeout(() => s.root.dataset.serial === before && dispatchEvent(new Event("stoneage-silence")), WAKING_PATIENCE);
  };
  listen("visibilitychange", check);
  listen("online", check);
}

function followAddress({ frame: { known, query, view, inBrowser }, notice: told, local, root }) {
  if (!lasting.shown && (known || told)) {
    lasting.shown = true;
    dispatchEvent(new Event("stoneage-shown"));
  }
  const address = addressOf(query);
  if (!known || address === local.address) return;
  // Going back from a new game leads home, not to its form.
  const replaces = !local.address || address === location.pathname + location.search || (local.view === "form" && query.code);
  history[replaces ? "replaceState" : "pushState"](null, "", address);
  // A static site's codes are no use to anybody else.
  document.title = query.code && !inBrowser ? `${query.code} · Stone Age` : "Stone Age";
  if (local.address) {
    root.querySelector("main.view").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  Object.assign(local, { address, view });
}
