// Beside the board, where they cover no piece: any notice, and the log, the odds, or the rules.
import { motif, rich } from "../web/cards.js";
import { h } from "../web/dom.js";
import { _, percent, pgettext } from "../web/messages.js";

const WELCOME_STEPS = 16;

export function sidePanel(s, scene, notice, below) {
  const titles = { log: pgettext("table", "Log"), odds: _("Odds"), rules: _("Rules") };
  const names = Object.keys(titles).filter((name) => name === "log" || s.frame.tools.includes(name));
  const open = s.local.panel ?? (s.frame.odds ? "odds" : "log");
  const tab = (name) => {
    const onclick = () => {
      s.local.panel = name;
      s.send("show", { panel: name });
      s.redraw();
    };
    return h("button.tab", { key: name, "aria-pressed": name === open, onclick }, titles[name]);
  };
  const content = { log, odds, rules }[open](s, scene);
  return h(
    "div.side",
    notice,
    h("div.tabs", names.map(tab)),
    h("div.leaf", { key: open, tabindex: 0, role: open === "log" ? "log" : "group", "aria-label": titles[open] }, content),
    below,
  );
}

const primer = (kit) => h("ol.primer", kit.primer.map((line) => h("li", rich(kit, line))));

// Whether somebody on this device has closed a game's primer, or has played with it in sight.
function knowsHow({ title }, learnt = false) {
  try {
    if (learnt) localStorage.setItem(`stoneage-knows-${title}`, "yes");
    return localStorage.getItem(`stoneage-knows-${title}`) !== null;
  } catch {
    return false;
  }
}

// For a newcomer's first few moves, the game in a few lines. Later they are among the rules.
export function welcome(s, scene) {
  const { kit, frame, local } = s;
  if (local.primer?.title !== kit.title) local.primer = { title: kit.title, wanted: !knowsHow(kit), begun: false };
  if (!kit.primer.length || !local.primer.wanted || frame.browsing || frame.ending || scene.step > WELCOME_STEPS || (local.panel ?? "log") !== "log") return null;
  if (!local.primer.begun && frame.scenes.some(({ still, cause, by }) => !still && cause === "human" && by === scene.seat)) {
    local.primer.begun = true;
    knowsHow(kit, true);
  }
  const dismiss = () => {
    local.primer.wanted = false;
    knowsHow(kit, true);
    s.redraw();
  };
  return h(
    "div.welcome",
    { role: "group", class: local.primer.begun && "begun", "aria-label": _("How to play") },
    h("p.heading", _("How to play"), h("button.dismiss", { "aria-label": _("Close how to play"), onclick: dismiss }, "×")),
    primer(kit),
  );
}

// The newest line comes first, so that it is in sight without scrolling.
function log(s, scene) {
  const lines = s.frame.log.filter((line) => line.step <= scene.step);
  const newest = lines.at(-1)?.step;
  const entry = ({ step, seat, text }) =>
    h("p.entry", { key: step, class: step === newest && "newest", style: seat === null ? null : `--seat:var(--seat-${seat})` }, text);
  return lines.length ? lines.map(entry).reverse() : h("p.soft", _("Nothing has happened yet."));
}

export function chanceText(chance) {
  if (chance > 0 && chance < 0.001) return `< ${percent(0.001, 1)}`;
  if (chance < 1 && chance > 0.999) return `> ${percent(0.999, 1)}`;
  return percent(chance, 1);
}

function odds(s) {
  const rows = s.frame.odds;
  if (!rows?.length) return h("p.soft", rows ? _("Nothing is left to chance just now.") : _("Counting…"));
  return rows.map(({ question, chance, detail, working }) =>
    h(
      "div.odds",
      { key: question },
      h("p", question),
      h("p.answer", h("b", chanceText(chance)), h("span.meter", h("span", { style: `width:${chance * 100}%` }))),
      h("details", h("summary", _("{answer}: why?", { answer: detail })), h("p", working)),
    ),
  );
}

function rules({ kit, frame }) {
  const now = frame.moment.map((key) => kit.rulebook.find((rule) => rule.key === key)).filter(Boolean);
  const others = kit.rulebook.filter((rule) => !now.includes(rule));
  const symbols = Object.entries(kit.symbols).map(([name, meaning]) => h("p.meaning", motif(name), meaning));
  return [
    kit.primer.length > 0 && h("details.law", h("summary.heading", _("How to play")), primer(kit)),
    symbols.length > 0 && h("details.law", h("summary.heading", _("The symbols")), symbols),
    now.length > 0 && h("p.heading", _("For this moment")),
    now.map(({ key, title, text }) => h("p.law", { key }, h("b", `${title}. `), text)),
    h("p.heading", now.length ? _("All other rules") : _("All rules")),
    others.map(({ key, title, text }) => h("details.law", { key }, h("summary", title), h("p", text))),
    h("p.credit.soft", kit.credit),
  ];
}
