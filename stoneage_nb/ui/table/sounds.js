// Quiet sounds, made in the browser from a few notes each.
import { h } from "../web/dom.js";
import { _ } from "../web/messages.js";

const STORED_AS = "stoneage-sound";
const VOLUME = 0.07;
const SPEAKER = "M3 8v6h3.5l4.5 4V4L6.5 8z";
const [WAVES, CROSS] = ["M14.5 8a4.5 4.5 0 0 1 0 6M17 5.5a8 8 0 0 1 0 11", "m15 8.5 5 5m0-5-5 5"];

/** @typedef {[start: number, length: number, pitch: number, slidesTo?: number]} Note Seconds and hertz. */

/** @type {Record<string, Note[]>} */
const TUNES = {
  plain: [
    [0, 0.2, 587],
    [0.12, 0.4, 784],
  ],
  good: [523, 659, 880].map((pitch, at) => [at * 0.1, 0.35, pitch]),
  bad: [
    [0, 0.3, 311, 262],
    [0.22, 0.6, 220, 147],
  ],
  alarm: [880, 698, 932, 740, 988].map((pitch, at) => [at * 0.07, 0.1, pitch]),
  dice: [0, 0.07, 0.16, 0.28, 0.43].map((start, at) => [start, 0.04, 1300 - at * 130, 300]),
  dusk: [440, 392, 294].map((pitch, at) => [at * 0.25, 0.7, pitch]),
  won: [392, 523, 659, 784, 1047].map((pitch, at) => [at * 0.13, at === 4 ? 0.9 : 0.3, pitch]),
  lost: [392, 349, 311, 262].map((pitch, at) => [at * 0.28, 0.6, pitch]),
};

/** @type {AudioContext | undefined} */
let audio;
/** The switch, where a browser lets nothing be stored. */
let unstored = true;

function switchedOn() {
  try {
    return (localStorage.getItem(STORED_AS) ?? (unstored ? "on" : "off")) === "on";
  } catch {
    return unstored;
  }
}

/** @typedef {{frame: {silent: boolean}, touched: boolean, redraw: () => void}} Table */

/**
 * A table that nobody has touched keeps quiet, as one among many in a notebook must.
 * @param {Table} s
 * @param {string} tune
 */
export function sound({ frame, touched }, tune) {
  if (touched && !frame.silent && switchedOn()) play(tune);
}

/** @param {string} tune */
function play(tune) {
  // Opening the sound device can take a while, so the picture goes first.
  setTimeout(() => {
    if (!window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state === "suspended") audio.resume();
    for (const note of TUNES[tune] ?? []) blow(audio, note);
  }, 50);
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function blow(context, [after, length, pitch, slidesTo = pitch]) {
  const [start, end] = [context.currentTime + after, context.currentTime + after + length];
  const voice = new OscillatorNode(context, { type: "triangle" });
  const breath = new GainNode(context, { gain: 0 });
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slidesTo, end);
  breath.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.012);
  breath.gain.exponentialRampToValueAtTime(0.001, end);
  voice.connect(breath).connect(context.destination);
  voice.start(start);
  voice.stop(end);
}

/** @param {Table} s */
export function soundSwitch(s) {
  if (s.frame.silent) return null;
  const on = switchedOn();
  const onclick = () => {
    unstored = !on;
    try {
      localStorage.setItem(STORED_AS, on ? "off" : "on");
    } catch {
      // It then holds until the page is closed.
    }
    if (!on) play("plain");
    s.redraw();
  };
  return h(
    "button.sound",
    { "aria-label": _("Sound"), title: on ? _("Sound is on") : _("Sound is off"), "aria-pressed": on, onclick },
    h("svg", { viewBox: "0 0 22 22", "aria-hidden": true }, h("path", { d: SPEAKER + (on ? WAVES : CROSS) })),
  );
}
