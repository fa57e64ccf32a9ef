import { draw as drawSection } from "../../teach/classroom/classroom.js";
import { shell } from "./shell.js";

export const draw = (s) => shell(s, { lessons: (part) => drawSection(part) }, "lessons");
