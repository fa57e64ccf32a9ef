// A key on its holder's screen, covered until they ask, and the field that takes one.
import { h } from "../../ui/web/dom.js";
import { download } from "../../ui/web/files.js";
import { _ } from "../../ui/web/messages.js";
import { say } from "../../ui/web/notice.js";
import { copy } from "./invitation.js";
import "./keys.css";

/** @typedef {ReturnType<typeof _>} Words */
/**
 * @typedef {object} Screen
 * @property {{key: {code: string, letters: string, link: string, qr: string}}} frame
 * @property {{uncovered?: string | null, keySeen?: string}} local
 * @property {HTMLElement} root
 * @property {(request: string) => void} send
 * @property {(hook: () => void) => void} after
 * @property {() => void} redraw
 */

/** @param {Screen} s @param {Words} title @param {Words} words */
export function keyCard(s, title, words) {
  const { code, letters, link, qr } = s.frame.key;
  const shown = s.local.uncovered === letters;
  if (s.local.keySeen !== letters)
    s.after(() => s.root.querySelector(".key-card")?.scrollIntoView({ block: "nearest" }));
  s.local.keySeen = letters;
  const uncover = () => {
    s.local.uncovered = shown ? null : letters;
    s.redraw();
  };
  /** @param {MouseEvent} event */
  const copyLink = async ({ currentTarget }) => {
    const copied = await copy(link, currentTarget);
    say(s, copied ? _("The link is copied.") : _("This browser cannot copy it; save it or show it instead."), {
      tone: copied ? "good" : "refusal",
    });
  };
  const save = () => {
    const bytes = new TextEncoder().encode([title, letters, link, ""].join("\n"));
    download({ name: `key-${code}.txt`, data: btoa(String.fromCharCode(...bytes)) });
  };
  /** @param {Words} label @param {(event: MouseEvent) => void} onclick */
  const button = (label, onclick) => h("button.button", { onclick }, label);
  return h(
    "section.key-card.sheet",
    { "aria-label": title },
    h(
      "div.about",
      h("p", h("b", title), h("code", { translate: "no" }, shown ? letters : `${code}-•••••-•••••-•••••`)),
      h("p.soft", words),
      h(
        "div.row",
        button(_("Save as a file"), save),
        button(_("Copy its link"), copyLink),
        button(shown ? _("Cover it") : _("Show it"), uncover),
        button(_("Put it away"), () => s.send("put_key_away")),
      ),
    ),
    shown && h("div.qr", { html: qr, role: "img", "aria-label": _("QR code for the key") }),
  );
}

/** @param {Screen} s */
export const hostKeyButton = (s) =>
  h("button.link-like.moving", { onclick: () => s.send("new_key") }, _("Move to another device"));

/** @param {Screen} s */
export const hostKeyCard = (s) =>
  s.frame.key &&
  keyCard(
    s,
    _("Your host's key"),
    _(
      "Open its link on your other device, or type it on the home page there. Your seat moves too, so show it to nobody else.",
    ),
  );

/**
 * It shows dots, since it may be typed in front of a class.
 * @param {Words} label @param {Words} action @param {(key: string) => void} use
 */
export function keyForm(label, action, use) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    use(String(new FormData(event.target).get("secret")));
  };
  const input = h("input", { name: "secret", type: "password", required: true, maxlength: 60, autocomplete: "off" });
  return h("form.key-form", { onsubmit }, h("label", h("b", label), input), h("button.button", action));
}
