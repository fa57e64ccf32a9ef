// Python answers a move and the bots' replies at once. They are shown one after another.
import { NOTABLE, newsAt, PERSONAL } from "./news.js";

export const PACES = { slow: 1400, normal: 750, fast: 280, instant: 0 };
const STORED_AS = "stoneage-pace";
const SCENES_AT_FULL_PACE = 10;
const HIGHLIGHTS_AT_MOST = 4;
const RECENT_EVENTS = 120;

export function pace() {
  try {
    const stored = localStorage.getItem(STORED_AS);
    return Object.hasOwn(PACES, stored) ? stored : "normal";
  } catch {
    return "normal";
  }
}

export const setPace = (name) => localStorage.setItem(STORED_AS, name);

export function currentScene(s) {
  const { local } = s;
  if (local.serial !== s.serial) {
    local.serial = s.serial;
    takeScenes(s);
  }
  while (local.queue.length && delayBefore(s) === 0) show(local, local.queue.shift());
  clearTimeout(local.timer);
  const delay = local.queue.length ? delayBefore(s) : Infinity;
  if (delay < Infinity) local.timer = setTimeout(s.redraw, Math.ceil(delay));
  const busy = local.highlights.length > 0;
  return { scene: local.scene, settled: !local.queue.length && !(busy && s.frame.ending), reading: !busy && curtainWaits(s) };
}

// On a shared device, whoever has just moved first reads what came of it.
function curtainWaits({ local: { scene, queue }, frame }) {
  if (frame.curtain === null || scene.seat === null || queue[0]?.seat !== null) return false;
  return newsAt(scene, []).some(({ weight, seat }) => weight === PERSONAL || (weight === NOTABLE && seat === scene.seat));
}

export function passOn({ local, redraw }) {
  if (local.queue.length) show(local, local.queue.shift());
  redraw();
}

function takeScenes({ local, language, frame: { scenes } }) {
  // What waits to be shown is worded in the language that it came in.
  if (local.language !== language.code) Object.assign(local, { language: language.code, queue: [], highlights: [] });
  const last = local.queue?.at(-1) ?? local.scene;
  const [first] = scenes;
  if (last && !first.still && first.step > last.step) {
    local.queue.push(...scenes);
    local.hurry = Math.min(1, SCENES_AT_FULL_PACE / local.queue.length);
  } else if (last && local.queue.length && first.step === last.step && first.seat === last.seat) {
    // Only a notice or a panel has changed.
  } else {
    const scene = scenes.at(-1);
    const same = last?.step === scene.step;
    const highlights = same && last.seat === scene.seat ? local.highlights : [];
    Object.assign(local, { queue: [], highlights });
    show(local, scene);
    // Behind the curtain, a player has missed what the others did to them.
    if (same && last.seat === null && scene.seat !== null) {
      const news = newsAt(scene, []);
      stage(local, news.filter(({ weight, step }) => weight === PERSONAL && step > news[0].step));
    }
  }
}

function show(local, scene) {
  if (scene.step !== local.scene?.step) {
    const before = scene.step === local.scene?.step + 1 && !scene.still ? local.recent : [];
    Object.assign(local, { board: {}, recent: [...before, ...scene.events].slice(-RECENT_EVENTS) });
  }
  if (!scene.still) stage(local, newsAt(scene, local.queue).filter(({ step }) => step === scene.step));
  else if (scene.seat === null && local.scene?.seat !== null) local.highlights = [];
  Object.assign(local, { scene, shownAt: performance.now() });
}

function stage(local, lines) {
  const wanted = PACES[pace()] ? lines.filter(({ highlight }) => highlight && highlight.mood !== "final") : [];
  local.highlights = [...local.highlights, ...wanted].slice(-HIGHLIGHTS_AT_MOST);
}

function delayBefore(s) {
  const { local } = s;
  const [next] = local.queue;
  // A person's move is never kept waiting.
  const patient = next.still ? next.seat === null : next.cause === "bot";
  if (patient && (local.highlights.length || curtainWaits(s))) return Infinity;
  const full = PACES[pace()];
  const waited = performance.now() - local.shownAt;
  if (next.still) return next.seat === null ? Math.max(0, full * 1.2 - waited) : 0;
  if (next.cause !== "bot") return 0;
  return Math.max(0, full * Math.max(0.35, local.hurry) - waited);
}

export function skipAhead(s, event) {
  if (event.detail > 1 || event.played || !s.local.queue.length) return;
  while (s.local.queue.length && !curtainWaits(s)) show(s.local, s.local.queue.shift());
  s.local.highlights = [];
  s.redraw();
}
