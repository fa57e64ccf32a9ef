// Which language a viewer wants, and the switch for it.
import { h } from "./dom.js";
import { _ } from "./messages.js";
import { remembered } from "./remembered.js";
import "./language.css";

export const CHOSEN = "stoneage-language";
const GLOBE = "M11 2a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M2.5 8h17M2.5 14h17";

// The app rewrites its address, so `?lang=` counts as a use of the switch.
let chosen = new URLSearchParams(location.search).get("lang") ?? "";
let kept = remembered("language");

/**
 * The code of the first wish that can be met.
 * @param {{names: Record<string, string>, wholePage: boolean}} offer
 * @param {string | undefined} preset A teacher's, or what a notebook's code has set.
 * @param {string | undefined} picked With this very screen's switch.
 */
export function wantedLanguage({ names, wholePage }, preset, picked) {
  const codes = Object.keys(names);
  /** @param {string} [wish] */
  const met = (wish) => {
    const tag = (wish ?? "").toLowerCase().replace("_", "-");
    return codes.find((code) => code.toLowerCase() === tag) ?? codes.find((code) => code === tag.split("-")[0]);
  };
  const asked = met(chosen);
  if (asked && asked !== kept) kept = remembered("language", asked);
  const own = met(kept);
  const first = wholePage ? (own ?? preset) : (picked ?? preset ?? own);
  return first ?? navigator.languages.map(met).find(Boolean) ?? "en";
}

/**
 * Every screen on the page follows, but for those whose language is set in code.
 * @param {string} code
 */
export function chooseLanguage(code) {
  dispatchEvent(new CustomEvent(CHOSEN, { detail: code }));
}

// Each widget has a copy of this module.
addEventListener(CHOSEN, (event) => {
  chosen = /** @type {CustomEvent<string>} */ (event).detail;
});

/** @param {{names: Record<string, string>, code: string, choose: (code: string) => void}} choice */
export function languageSwitch({ names, code, choose }) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(target.value);
  const options = Object.entries(names).map(([value, name]) => h("option", { value, lang: value }, name));
  if (options.length < 2) return null;
  return h(
    "label.language",
    { title: _("Language") },
    h("svg", { viewBox: "0 0 22 22", "aria-hidden": true }, h("path", { d: GLOBE })),
    h("span", { "aria-hidden": true, translate: "no" }, code.toUpperCase()),
    h("select", { value: code, "aria-label": _("Language"), translate: "no", onchange }, options),
  );
}
