// The games and their chapters, with what is done.
import { h } from "../../ui/web/dom.js";
import { _, ngettext } from "../../ui/web/messages.js";
import { realGame } from "./finale.js";

export function contents(s) {
  const courses = s.frame.contents;
  const begun = courses.some(({ chapters }) => chapters.some(({ ticks }) => ticks.includes(true)));
  return h(
    "section.contents.sheet",
    { "aria-label": _("Tutorials") },
    h("div.sprite", { html: s.kit.art }),
    h("h2", _("Learn by playing")),
    h("p.soft", _("Short steps on the real table, then a whole game with a coach. You need no rulebook.")),
    h("div.courses", courses.map((course, index) => chaptersOf(s, course, index))),
    begun && forgetting(s),
  );
}

function chaptersOf(s, { name, title, chapters }, course) {
  const cover = s.kit.covers[course];
  const next = chapters.findIndex(({ ticks }) => ticks.includes(false));
  const entry = ({ title: heading, ticks }, chapter) => {
    const done = ticks.filter(Boolean).length;
    const finished = done === ticks.length;
    return h(
      "li",
      h(
        "button.chapter",
        { class: [finished && "finished", chapter === next && "next"], onclick: () => s.send("open", { course, chapter }) },
        h("span.badge", finished ? "✓" : chapter + 1),
        h("span.name", heading),
        h("span.count", { "aria-hidden": true }, _("{done} of {total}", { done, total: ticks.length })),
        h("span.unseen", ngettext("{done} of {n} step done", "{done} of {n} steps done", ticks.length, { done })),
      ),
    );
  };
  return h(
    "div.course",
    { role: "group", "aria-label": title },
    cover && h("div.cover", { html: cover.picture, "aria-hidden": true }),
    h("h3", title),
    cover && h("p.soft", cover.tagline),
    h("ol", chapters.map(entry)),
    next < 0 && name && realGame(s, name),
  );
}

function forgetting(s) {
  const ask = (sure) => () => {
    s.local.forgetting = sure;
    s.redraw();
  };
  const forget = () => {
    s.local.forgetting = false;
    s.send("forget");
  };
  if (!s.local.forgetting) return h("p.row", h("button.link", { onclick: ask(true) }, _("Forget my progress")));
  return h("p.row", _("Start every game afresh?"), h("button.button", { onclick: forget }, _("Yes, forget it")), h("button.button.primary", { onclick: ask(false) }, _("Keep it")));
}
