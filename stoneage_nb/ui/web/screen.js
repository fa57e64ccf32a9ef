// The browser's half of `Screen`: the same module under anywidget and under Panel.
import { openChannel } from "./channel.js";
import { h, patch } from "./dom.js";
import { download } from "./files.js";
import { fitText } from "./fit.js";
import { keepKeysFromJupyter, revealIfJustRun, submitOnEnter } from "./jupyter.js";
import { CHOSEN, chooseLanguage, languageSwitch, wantedLanguage } from "./language.js";
import { speak } from "./messages.js";
import { glide, measure } from "./motion.js";
import { showSilence, spotOf } from "./silence.js";
import "./base.css";

const NOTICED = 500;
const PATIENCE = 6000;

export function screen(draw, css) {
  return { render: ({ model, el }) => mount(model, el, draw, css) };
}

function mount(model, el, draw, css) {
  const host = el.appendChild(document.createElement("div"));
  const shadow = host.attachShadow({ mode: "open" });
  shadow.appendChild(document.createElement("style")).textContent = css;
  const root = shadow.appendChild(document.createElement("div"));
  root.className = "stoneage";
  const link = new Link(model, root, draw);
  const stopTheme = followTheme(root);
  const stopKeys = keepKeysFromJupyter(host);
  root.addEventListener("keydown", submitOnEnter);
  root.addEventListener("keydown", (event) => link.pressed(event), true);
  root.addEventListener("pointerdown", (event) => link.pressed(event), true);
  const followLanguage = () => link.followLanguage();
  addEventListener(CHOSEN, followLanguage);
  link.receive();
  revealIfJustRun(host);
  return () => {
    link.channel.close();
    stopTheme();
    stopKeys();
    removeEventListener(CHOSEN, followLanguage);
    link.stopped = true;
  };
}

class Link {
  constructor(model, root, draw) {
    Object.assign(this, { root, draw, sent: 0, connection: 0, locals: new Map(), downloaded: new Set(), waiting: null });
    this.channel = openChannel(
      model,
      () => this.receive(),
      () => this.reopened(),
    );
    this.name = Math.random().toString(36).slice(2, 10);
  }

  // What was sent to the old connection will never be answered.
  reopened() {
    this.connection += 1;
    this.queue = [];
    this.answered();
    if (this.language) this.askForLanguage();
    dispatchEvent(new Event("stoneage-reopened"));
  }

  // Only when the wish changes: two browsers that show one widget would never agree.
  followLanguage() {
    if (!this.frame) return;
    const [before, { preset }] = [this.language, this.frame];
    if (preset !== this.preset) Object.assign(this, { preset, picked: undefined });
    this.language = wantedLanguage(this.kit.languages, preset, this.picked);
    if (this.language !== before && (this.language !== this.kit.language.code || this.askedFor)) this.askForLanguage();
  }

  // Nothing waits for the answer, since a kernel may be busy with the next cell for long.
  askForLanguage() {
    const args = { code: this.language };
    this.askedFor = true;
    if (this.waiting) this.send([], "language", args);
    else if (this.channel.trouble() !== "gone") this.channel.send(JSON.stringify({ id: `${this.name}-${this.language}`, type: "language", args }));
  }

  languageChoice() {
    const choose = (code) => {
      Object.assign(this, { picked: code, language: undefined });
      chooseLanguage(code);
    };
    return { names: this.kit.languages.names, code: this.kit.language.code, choose };
  }

  pressed(event) {
    this.byKeyboard = event.type === "keydown";
    this.spot = spotOf(event, this.root);
    this.showSilence();
  }

  showSilence() {
    if (this.stopped) return;
    const silent = this.silent && (this.channel.toServer ? "silentServer" : "silent");
    showSilence(this.root, this.channel.trouble() || silent || (this.slow && this.spot && "slow"), this.spot);
  }

  receive() {
    this.showSilence();
    const [kitText, frameText] = this.channel.read();
    if (frameText === this.frameText && kitText === this.kitText) return;
    const kit = kitText === this.kitText ? this.kit : JSON.parse(kitText);
    const frame = JSON.parse(frameText);
    if (!fits(kit, frame)) return;
    Object.assign(this, { kit, frame, kitText, frameText, silent: false });
    for (const file of downloads(frame)) {
      if (!file.request.startsWith(`${this.name}-`) || this.downloaded.has(file.request)) continue;
      this.downloaded.add(file.request);
      download(file);
    }
    if (this.waiting && frame.answers === this.waiting) {
      this.answered();
    } else if (this.waiting && !frame.answers.startsWith(this.name)) {
      // Another view of this widget may have been answered in our place.
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.giveUp(), 1000);
    }
    // A new connection's first frames do not know the class yet.
    if (!this.waiting) this.followLanguage();
    this.redraw();
  }

  // One request is under way at a time. Of those that follow, the last of each type is kept.
  send(to, type, args = {}) {
    if (this.channel.trouble() === "gone") return;
    // A request that was held back may be for a part that has gone meanwhile.
    if (to.length && !to.reduce((frame, name) => frame?.parts[name], this.frame)) return;
    if (this.waiting) {
      const others = (this.queue ?? []).filter((held) => held[1] !== type);
      this.queue = [...others, [to, type, args]];
      return;
    }
    this.waiting = `${this.name}-${(this.sent += 1)}`;
    this.root.dataset.waiting = "";
    this.timer = setTimeout(() => this.giveUp(true), PATIENCE);
    this.slowTimer = setTimeout(() => {
      this.slow = true;
      this.showSilence();
    }, NOTICED);
    this.channel.send(JSON.stringify({ id: this.waiting, to, type, args }));
  }

  answered() {
    clearTimeout(this.timer);
    clearTimeout(this.slowTimer);
    this.slow = false;
    this.waiting = null;
    delete this.root.dataset.waiting;
    while (!this.waiting && this.queue?.length) this.send(...this.queue.shift());
  }

  giveUp(silent = false) {
    this.silent = silent;
    this.answered();
    this.redraw();
  }

  redraw() {
    if (this.stopped || !this.frame) return;
    this.hooks = [];
    speak(this.kit.language);
    // Setting it, even to the same value, makes the browser restyle every element.
    const [{ code }, { wholePage }] = [this.kit.language, this.kit.languages];
    for (const marked of wholePage ? [this.root, document.documentElement] : [this.root]) if (marked.lang !== code) marked.lang = code;
    const before = measure(this.root);
    const page = this.page([], this.kit, this.frame, this.draw);
    patch(this.root, [page, !wholePage && languageSwitch(this.languageChoice()), h("div.flights", { html: "", "aria-hidden": true }), h("div.silence", { html: "" })]);
    this.showSilence();
    this.root.dataset.serial = this.frame.serial;
    fitText(this.root);
    glide(this.root, before);
    for (const hook of this.hooks) hook();
  }

  page(path, kit, frame, draw) {
    const place = path.join("/");
    if (this.locals.get(place)?.kit !== kit.id) this.locals.set(place, { kit: kit.id, local: {} });
    const s = {
      kit: kit.data,
      frame: frame.data,
      serial: frame.serial,
      notice: frame.notice,
      local: this.locals.get(place).local,
      root: this.root,
      language: this.languageChoice(),
      touched: this.sent > 0,
      byKeyboard: () => Boolean(this.byKeyboard),
      waiting: () => Boolean(this.waiting),
      connection: () => this.connection,
      send: (type, args) => this.send(path, type, args),
      redraw: () => this.redraw(),
      after: (hook) => this.hooks.push(hook),
      has: (name) => name in frame.parts,
      part: (name, drawPart) =>
        name in frame.parts &&
        this.page([...path, name], kit.parts[name], frame.parts[name], drawPart),
    };
    return [s.kit.sprite && h("div.sprite", { html: s.kit.sprite }), draw(s)];
  }
}

// The kit and the frame may arrive one after the other.
function fits(kit, frame) {
  const parts = Object.entries(frame.parts ?? {});
  return kit?.id === frame.kit && parts.every(([name, part]) => fits(kit.parts[name], part));
}

function downloads(frame) {
  return [frame.download ?? [], Object.values(frame.parts).map(downloads)].flat(Infinity);
}

function followTheme(root) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    const hostTheme = jpThemeLight ?? (vscodeThemeKind && String(/light/.test(vscodeThemeKind)));
    root.dataset.theme = (hostTheme ? hostTheme === "false" : system.matches) ? "dark" : "light";
  };
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributes: true });
  system.addEventListener("change", apply);
  apply();
  return () => {
    observer.disconnect();
    system.removeEventListener("change", apply);
  };
}
