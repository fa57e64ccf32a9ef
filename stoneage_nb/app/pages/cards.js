import { draw as drawSection } from "../../ui/editor/editor.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { shell } from "./shell.js";

const editor = (part) => [h("p.not-stored", _("This browser keeps your cards. Download them to use them elsewhere.")), drawSection(part)];

export const draw = (s) => shell(s, { cards: editor }, "cards");
