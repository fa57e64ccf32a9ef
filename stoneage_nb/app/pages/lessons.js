import { draw as drawSection } from "../../teach/classroom/classroom.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { remembered } from "../../ui/web/remembered.js";
import { keyForm } from "./keys.js";
import { shell } from "./shell.js";

export const draw = (s) => shell(s, { lessons: (part) => [!s.frame.query.open && forTeachers(s), drawSection(part)] }, "lessons");

function forTeachers({ frame: { notes, inBrowser }, after }) {
  if (notes === "refused") after(() => remembered("notes-key", ""));
  const begin = (key) => {
    remembered("notes-key", key);
    location.reload();
  };
  if (notes === "open") {
    return h("p.for-teachers", _("This browser can download the teacher's notes, with all answers."), h("button.link-like", { onclick: () => begin("") }, _("Lock them again")));
  }
  return h(
    "details.for-teachers",
    h("summary", _("For teachers: notes and answers")),
    h("p", inBrowser ? _("They have a key, which whoever made this site can give you. The command “stoneage site” prints it.") : _("They have a key, which whoever started this server can give you. The server prints it as a link when it starts, and keeps it in notes-key.json in its data folder.")),
    keyForm(_("Key to the notes"), _("Unlock"), begin),
  );
}
