// The teacher's side of a poll: write it, count the votes, show them.
import { h } from "../../ui/web/dom.js";
import { _, ngettext } from "../../ui/web/messages.js";
import { bars } from "./bars.js";

export function pollPage(s, set) {
  const { poll, pupils } = s.frame;
  if (!poll) return writing(s, set);
  const advance = (stage, label) => h("button.button.primary.big", { onclick: () => s.send("advance_poll", { stage }) }, label);
  return h(
    "div.poll.sheet",
    h("h3", poll.question),
    poll.bars ? bars(poll.bars) : h("ul.offered", poll.choices.map((choice) => h("li", h("bdi", choice)))),
    h("div.row", h("p.tally", { role: "status" }, ngettext("{votes} of {total} have answered", "{votes} of {total} have answered", poll.votes, { votes: h("b", poll.votes), total: pupils.length })), poll.bars ? advance("over", _("Close the poll")) : advance("revealed", _("Show the votes"))),
  );
}

function writing(s, set) {
  const draft = (s.local.draft ??= { question: "", choices: "" });
  const typed = (name) => ({ value: draft[name], required: true, oninput: ({ target }) => (draft[name] = target.value) });
  const onsubmit = (event) => {
    event.preventDefault();
    s.send("ask", { question: draft.question, choices: draft.choices.split("\n").slice(0, 50) });
  };
  const idea = ({ question, choices }) => h("button.button", { type: "button", onclick: set({ draft: { question, choices: choices.join("\n") } }) }, question);
  return h(
    "form.poll.sheet.writing",
    { onsubmit },
    h("h3", _("Ask for a prediction")),
    h("div.row.ideas", s.kit.ideas.map(idea)),
    h("label", h("b", _("Question")), h("input", { maxlength: s.kit.most.question, ...typed("question") })),
    h("label", h("b", _("Answers, one on each line (2 to {most})", { most: s.kit.most.choices })), h("textarea", { rows: 4, ...typed("choices") })),
    h("div", h("button.button.primary.big", _("Ask the class"))),
  );
}
