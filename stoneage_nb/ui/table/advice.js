// The strong bot's part of a hint, and the review of a finished game.
import { h } from "../web/dom.js";
import { _, percent } from "../web/messages.js";
import "./advice.css";

// Under a hint: the button that asks for win chances, and then the answer.
export function chances(s, t, shown) {
  if (shown.searching) return s.frame.advising && working(s, _("Trying the moves out…"));
  if (!shown.weighable || !t.can(shown.action)) return null;
  if (!shown.ranking) {
    const { advising } = s.frame;
    return advising ? working(s, _("Trying the moves out…")) : h("button.button.weigh", { onclick: () => s.send("weigh") }, _("Show win chances"));
  }
  const row = ({ action, label, chance, low, high }) =>
    h(
      "button.rated",
      { key: action, class: action === shown.action && "advised", title: _("Play this move"), onclick: (event) => t.play(action, event) },
      h("span.what", label),
      h("span.gauge", h("span.level", { style: `width:${chance * 100}%` }), h("span.doubt", { style: `left:${low * 100}%;right:${100 - high * 100}%` })),
      h("b", percent(chance)),
      h("span.soft", `± ${Math.max(1, Math.round((high - low) * 50))}`),
    );
  return h(
    "div.ranking",
    { role: "group", "aria-label": _("Win chances") },
    shown.ranking.map(row),
    h("p.soft", _("Your chance of winning, as the strong bot guesses it. The ± is the luck of its tries.")),
  );
}

export function reviewButton(s) {
  const { tools, advising, review } = s.frame;
  if (!tools.includes("history") || review) return null;
  return advising ? working(s, _("Looking back…")) : h("button.button", { key: "review", onclick: () => s.send("review") }, _("Review"));
}

// The second click of a double click must not stop what the first has started.
function working(s, words) {
  const { done, total } = s.frame.advising;
  const onclick = (event) => event.detail < 2 && s.send("stop_advice");
  return h(
    "div.advising",
    { key: "advising" },
    h("label", words, h("progress", { max: total || 1, value: String(done) })),
    h("button.button", { onclick }, _("Stop")),
  );
}

export function review(s) {
  const { chart, moments, landmarks, caveat } = s.frame.review;
  const onclick = ({ target }) => {
    const pin = target.closest("[data-pin]");
    if (pin) visit(s, moments[pin.dataset.pin - 1]);
  };
  const entry = (moment, index) =>
    h(
      "button.moment",
      { key: moment.step, onclick: () => visit(s, moment) },
      h("span.number", index + 1),
      h("span", h("b", moment.title), h("span.story", moment.story), h(moment.mistake ? "span.better" : "span.cause", moment.verdict)),
    );
  const landmark = (one) => h("button.landmark", { key: `at ${one.step}`, onclick: () => visit(s, one) }, h("span", h("b", `${one.title}. `), one.story));
  const inOrder = [...moments.map((one, index) => [one.step, entry(one, index)]), ...landmarks.map((one) => [one.step, landmark(one)])].sort(([a], [b]) => a - b);
  return h(
    "div.review",
    h("div", h("div.curve", { html: chart, onclick }), h("p.soft", caveat)),
    h("div.moments", { role: "group", "aria-label": _("The moves that mattered most") }, !moments.length && h("p", _("No single move changed much.")), inOrder.map(([, drawn]) => drawn)),
  );
}

// While one of the review's moves is on the table, this says why it mattered.
export function momentBar(s, scene) {
  const { review: made, browsing, now, turn } = s.frame;
  const moment = (browsing || s.local.endingHidden === turn) && made && [...made.moments, ...made.landmarks].find(({ step }) => step === scene.step);
  if (!moment) return null;
  const back = () => {
    s.local.endingHidden = null;
    s.send("browse", { step: now });
  };
  return h(
    "div.moment-bar",
    { role: "status" },
    h("p", h("b", `${moment.title}. `), `${moment.story} ${moment.verdict}`),
    h("button.button", { onclick: back }, _("Back to the review")),
  );
}

// The last move is the table as it stands, so there the ending has to make way.
function visit(s, { step }) {
  if (step === s.frame.now) s.local.endingHidden = s.frame.turn;
  s.send("browse", { step });
}
