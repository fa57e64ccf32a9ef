// Beside the table: where we are, the idea, the task, and what the coach says.
import { rich } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { _, pgettext } from "../../ui/web/messages.js";
import { finale } from "./finale.js";

export function coach(s, table, settled) {
  const { page } = s.frame;
  const words = (text) => marked(table.kit, text);
  const showsIdea = page.text && (page.kind !== "game" || !(page.underWay || page.solved));
  const ends = settled && page.finale;
  const unearned = settled && page.closed && !page.solved && !page.ticks[page.number];
  const showsRemark = page.remark && (settled || page.remark.tone === "refusal");
  focusOnward(s, page.closed && settled);
  return [
    h(
      "div.coach",
      { role: "group", "aria-label": _("Coach") },
      whereabouts(s, page),
      h("div.lesson", { "aria-live": "polite" }, h("h3", page.title), showsIdea && h("p.idea", words(page.text)), !(page.kind === "game" && page.solved) && h("p.task", { class: page.solved && settled && "done" }, words(page.task))),
    ),
    h(
      "div.reply",
      h(
        "div",
        { role: "status" },
        showsRemark && !(ends && page.kind === "game") && remark(table, page.remark, words),
        unearned && h("p.unearned", _("No tick yet: you earn it by making the move yourself.")),
        ends && finale(s, page.finale),
      ),
      buttons(s, page),
    ),
  ];
}

// Text with **bold words** and [symbols]. A symbol stays on the line of the word before it.
function marked(kit, text) {
  let bold = false;
  const styled = (piece, index) => {
    if (index > 0) bold = !bold;
    return bold ? h("b", rich(kit, piece)) : rich(kit, piece);
  };
  return text.split(/(\s(?!\[))/).map((word) => (word.includes("[") ? h("span.together", word.split("**").map(styled)) : word.split("**").map(styled)));
}

function whereabouts(s, { kind, underWay, solved, chapter, hasContents, number, titles, ticks }) {
  const spoken = (step, done) => (done ? _("Step {number}: {title}, done", step) : _("Step {number}: {title}", step));
  const dot = (title, index) =>
    h(
      "button.dot",
      { class: ticks[index] && "done", title, "aria-label": spoken({ number: index + 1, title }, ticks[index]), "aria-current": index === number ? "step" : null, onclick: () => s.send("go", { number: index }) },
      ticks[index] ? "✓" : index + 1,
    );
  return [
    h("p.where", h("span", chapter), kind === "game" && (underWay || solved) && h("button.link", { onclick: () => s.send("download") }, _("Download my work")), hasContents && h("button.link", { onclick: () => s.send("contents") }, _("Chapters"))),
    titles.length > 1 && h("div.dots", titles.map(dot)),
  ];
}

function remark(table, { tone, title, text, rule, code, anyway }, words) {
  const insist = () => table.send("play", { action: anyway, turn: table.frame.turn });
  const [, ruleTitle, ruleText] = rule ?? [];
  return h(
    "div.remark",
    { class: tone, key: `${title} ${text}` },
    h("strong", title),
    text && h("p", words(text)),
    rule && h("details", h("summary", _("The rule: {title}", { title: ruleTitle })), ruleText),
    code && h("pre", h("code", code)),
    anyway && h("button.button", { onclick: insist }, _("Play it anyway")),
  );
}

function buttons(s, { kind, number, solved, closed, hasBack, next }) {
  // The second half of a double click would land on the next step's button.
  const button = (label, type, args, look) => h("button.button", { key: label, class: look, onclick: (event) => event.detail < 2 && s.send(type, args) }, label);
  const finished = closed || (solved && kind === "game");
  const watched = closed && !solved;
  const again = kind === "game" ? _("Again, with the coach") : watched ? _("Try it myself") : _("Start again");
  return h(
    "div.buttons",
    hasBack && !(solved && kind === "game") && button(pgettext("go back", "Back"), "turn", { forward: false }),
    !finished && [button(_("Hint"), "hint"), button(_("Show me"), "show")],
    (finished || kind === "puzzle") && button(again, "go", { number }, watched && "primary"),
    finished && next && button(next === "chapter" ? _("Next chapter") : _("Next"), "turn", { forward: true }, !watched && "primary"),
  );
}

// Somebody who plays by keyboard goes from the last move to "Next", and on to the next move.
function focusOnward(s, closed) {
  const arrived = closed && !s.local.closed;
  s.local.closed = closed;
  if (arrived && s.byKeyboard()) s.after(() => setTimeout(() => s.root.querySelector(".reply .primary")?.focus({ preventScroll: true })));
}
