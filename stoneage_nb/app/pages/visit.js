import { home } from "./home.js";
import { pupil } from "./pupil.js";
import { room } from "./room.js";
import { formPage } from "./setting_up.js";
import { shell } from "./shell.js";
import { teacher } from "./teacher.js";

export function draw(s) {
  const form = (part) => formPage(part, s.frame.query.page, () => s.send("go"));
  return shell(s, { home: (part, link) => home(part, link, s.frame.notebooks), form, room, pupil, teacher });
}
