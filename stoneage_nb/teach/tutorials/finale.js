// The end of a course: a small celebration, and the way to a real game.
import { motif } from "../../ui/web/cards.js";
import { h, times } from "../../ui/web/dom.js";
import { _, ngettext } from "../../ui/web/messages.js";

/**
 * @typedef {object} Screen
 * @property {{served: boolean}} frame
 * @property {(request: string, args: object) => void} send
 */

/**
 * @param {Screen} s
 * @param {{name: string, title: string, done: number, steps: number}} course A teacher's own has no name.
 */
export function finale(s, { name, title, done, steps }) {
  return h(
    "div.finale",
    { key: "finale" },
    h(
      "div.stars",
      { "aria-hidden": true },
      times(5, (/** @type {number} */ index) => motif("star", { style: `--n:${index}` })),
    ),
    h("strong", name ? _("You can play {game}!", { game: title }) : _("You have done every step!")),
    name && h("p", ngettext("{done} of {n} step done", "{done} of {n} steps done", steps, { done })),
    name && realGame(s, name),
  );
}

/**
 * @param {Screen} s
 * @param {string} name
 */
export function realGame(s, name) {
  const label = _("Play a real game");
  if (s.frame.served)
    return h("a.button.primary.real-game", { href: `?${new URLSearchParams({ page: "play", game: name })}` }, label);
  return h("button.button.primary.real-game", { onclick: () => s.send("start_game", { name }) }, label);
}
