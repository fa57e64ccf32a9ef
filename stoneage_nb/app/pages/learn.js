import { draw as drawSection } from "../../teach/tutorials/tutorial.js";
import { shell } from "./shell.js";

export const draw = (s) => shell(s, { learn: (part) => drawSection(part) }, "learn");
