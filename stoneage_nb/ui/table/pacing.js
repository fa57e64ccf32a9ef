// Python answers a move and the bots' replies at once. They are shown one after another.

export const PACES = { slow: 1400, normal: 750, fast: 280, instant: 0 };
const STORED_AS = "stoneage-pace";
const SCENES_AT_FULL_PACE = 10;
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
  if (local.queue.length && !local.timer) {
    local.timer = setTimeout(() => {
      local.timer = null;
      if (local.queue.length) show(local, local.queue.shift());
      s.redraw();
    }, delayBefore(s));
  }
  return { scene: local.scene, settled: local.queue.length === 0 };
}

function takeScenes({ local, frame: { scenes } }) {
  const last = local.queue?.at(-1) ?? local.scene;
  const [first] = scenes;
  if (last && !first.still && first.step > last.step) {
    local.queue.push(...scenes);
    local.hurry = Math.min(1, SCENES_AT_FULL_PACE / local.queue.length);
  } else if (last && local.queue.length && first.step === last.step && first.seat === last.seat) {
    // Only a notice or a panel has changed.
  } else {
    clearTimeout(local.timer);
    Object.assign(local, { queue: [], timer: null });
    show(local, scenes.at(-1));
  }
}

function show(local, scene) {
  if (scene.step !== local.scene?.step) {
    const before = scene.step === local.scene?.step + 1 && !scene.still ? local.recent : [];
    Object.assign(local, { board: {}, recent: [...before, ...scene.events].slice(-RECENT_EVENTS) });
  }
  Object.assign(local, { scene, shownAt: performance.now() });
}

function delayBefore({ local }) {
  const [next] = local.queue;
  const full = PACES[pace()];
  const waited = performance.now() - local.shownAt;
  if (next.still) return next.seat === null ? Math.max(0, full * 1.2 - waited) : 0;
  if (next.cause !== "bot") return 0;
  return Math.max(0, full * Math.max(0.35, local.hurry) - waited);
}

export function skipAhead(s, event) {
  if (event.detail > 1 || event.played || !s.local.queue.length) return;
  s.local.queue.splice(0, Infinity).forEach((scene) => show(s.local, scene));
  s.redraw();
}
