import { h } from "../../ui/web/dom.js";
import { _, pgettext } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { assigned, pausable } from "./activity.js";
import { bars } from "./bars.js";
import { banner, nicknameForm, totem } from "./invitation.js";
import { keyForm } from "./keys.js";
import { room } from "./room.js";
import "./pupil.css";

export function pupil(s) {
  const { me, poll } = s.frame;
  const seated = s.has("room");
  if (poll && s.local.polled !== `${poll.number} ${Boolean(poll.bars)}`) {
    s.local.polled = `${poll.number} ${Boolean(poll.bars)}`;
    s.after(() => scrollTo(0, 0));
  }
  if (!me) return h("div.pupil", joining(s));
  return h("div.pupil", poll && ballot(s, poll), notice(s), pausable(s.frame.paused, assigned(s) || (seated ? s.part("room", room) : waiting(s, me))));
}

function joining(s) {
  return h(
    "section.arrival.sheet",
    banner(s.kit, _("Class {code}", { code: s.frame.code })),
    s.frame.barred ? h("p", { role: "status" }, _("You were removed from this class; ask your teacher to let you back.")) : nicknameForm(s, _("Join"), (name) => s.send("join", { name })),
    notice(s),
    !s.frame.barred && h("p.soft", _("Your nickname and your work are kept. Your teacher can see both.")),
    h("details.for-teachers", h("summary", _("I am the teacher")), keyForm(_("Teacher's key"), _("Open the class"), (key) => s.send("use_key", { key }))),
  );
}

function waiting(s, me) {
  return h(
    "section.arrival.sheet.waiting",
    h("span.disc", totem(s.kit, me.totem)),
    h("h1", _("You are in, {name}!", { name: h("bdi", me.name) })),
    h("p", { role: "status" }, s.frame.assigned ? _("Getting ready…") : _("{game} begins here when your teacher starts it.", { game: s.kit.title })),
    h("p.soft", s.kit.tagline),
  );
}

function ballot(s, { number, question, choices, mine, bars: votes }) {
  // The pressed button goes away, so the keyboard moves to what takes its place.
  const unfold = (wanted) => {
    s.local.unfolded = wanted ? number : null;
    s.local.ballotFocus = wanted ? ".ballot .primary" : ".ballot.answered";
    s.redraw();
  };
  s.after(() => {
    const next = s.local.ballotFocus && s.root.querySelector(s.local.ballotFocus);
    if (!next) return;
    s.local.ballotFocus = null;
    next.focus({ preventScroll: true });
  });
  if (!votes && mine != null && s.local.unfolded !== number) {
    return h("button.ballot.answered.sheet", { onclick: () => unfold(true) }, h("span.mine", "✓ ", _("You answered {answer}", { answer: h("b", h("bdi", choices[mine])) })), h("span.change", pgettext("my answer", "Change")));
  }
  const vote = (index) => {
    s.send("vote", { poll: number, choice: index });
    unfold(false);
  };
  const choice = (text, index) =>
    h("button.button.big", { class: index === mine && "primary", "aria-pressed": index === mine, onclick: () => vote(index) }, index === mine && "✓ ", h("bdi", text));
  return h(
    "section.ballot.sheet",
    { "aria-label": _("Poll") },
    h("p.eyebrow", votes ? _("What the class said") : _("What do you predict?")),
    h("div", { role: "status" }, h("h2", question)),
    votes ? bars(votes) : h("div.options", choices.map(choice)),
  );
}
