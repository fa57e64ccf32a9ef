import { draw as drawSection } from "../../ui/editor/editor.js";
import { shell } from "./shell.js";

export const draw = (s) => shell(s, { cards: (part) => drawSection(part) }, "cards");
