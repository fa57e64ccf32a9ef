import { draw as drawSection } from "../../ui/editor/editor.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { shell } from "./shell.js";

const editor = (part) => [h("p.not-stored", _("Download your cards to keep them: this server does not store them.")), drawSection(part)];

export const draw = (s) => shell(s, { cards: editor }, "cards");
