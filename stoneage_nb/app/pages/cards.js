import { draw as drawSection } from "../../ui/editor/editor.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { shell } from "./shell.js";

function editor(part) {
  const download = h("button.link-like", { disabled: Boolean(part.frame.busy), onclick: () => part.send("download", { ending: "xlsx" }) }, _("Download my work"));
  return [h("p.not-stored", _("This browser keeps your cards. Download them to use them elsewhere."), " ", download), drawSection(part)];
}

export const draw = (s) => shell(s, { cards: editor }, "cards");
