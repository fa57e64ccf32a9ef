import { busy } from "../web/busy.js";
import { h, times } from "../web/dom.js";
import { uploadButton } from "../web/files.js";
import { _, ngettext, pgettext } from "../web/messages.js";
import { notice } from "../web/notice.js";
import { carryOn } from "./carry_on.js";
import { lettersField, optionField } from "./options.js";
import "./form.css";

// `back` returns to a game under way, if there is one. `words` replace the form's own.
export function draw(s, back, words = {}) {
  const { kit, frame, local } = s;
  const gameNamed = (name) => kit.games.find((game) => game.name === name);
  const check = () => s.send("choose", { game: local.form.game, seats: local.form.seats.length, options: local.form.options });
  const change = (changes, option = null) => {
    local.changed = option;
    Object.assign(local.form, changes);
    check();
    s.redraw();
  };
  if (!local.form) {
    local.form = { seed: "", ...(structuredClone(kit.like) ?? usualFor(kit.games[0], [])) };
    s.after(check);
    if (s.byKeyboard()) s.after(() => s.root.querySelector(".cover[aria-pressed=true]")?.focus());
  }
  if (frame.uploadedFor && local.uploadSeen !== s.serial) {
    local.uploadSeen = s.serial;
    if (frame.uploadedFor !== local.form.game) Object.assign(local.form, usualFor(gameNamed(frame.uploadedFor), local.form.seats));
    s.after(check);
  }
  const { form } = local;
  const game = gameNamed(form.game);
  const presets = frame.presets[game.name] ?? [];
  const chosen = presets.find((one) => one.chosen)?.options;
  const choose = (options, option) => change({ options: { ...form.options, ...chosen, ...options } }, option);
  // A problem stands by the field that was changed last, or else above the button.
  const problem = frame.problem && !s.notice && h("p.notice.refusal", { key: "problem", role: "alert" }, h("span.words", frame.problem));
  const field = (option) => {
    const set = (value) => choose({ [option.name]: value }, option.name);
    const letters = frame.letters[game.name]?.[option.name];
    const input = letters ? lettersField(option, letters, { ...chosen, ...form.options }, set) : optionField(option, form.options, set);
    return [input, local.changed === option.name && problem];
  };
  const replaced = game.options.find((option) => option.name === Object.keys(presets[0]?.options ?? {})[0]);
  const onsubmit = (event) => {
    event.preventDefault();
    s.send("start", form);
  };
  return h(
    "form.setup.sheet",
    { onsubmit, novalidate: true, "aria-label": words.title ?? _("New game") },
    frame.note && h("p.notice.old-game", h("span.words", frame.note)),
    carryOn(s),
    h("h2", words.title ?? _("Choose a game")),
    h("div.covers", kit.games.map((one) => cover(one, one === game, () => one !== game && change(usualFor(one, form.seats))))),
    replaced && h("div.presets", { role: "group", "aria-label": replaced.label }, presets.map((one) => preset(one, () => choose(one.options)))),
    h("div.stories", frame.advice.filter((line) => line.picture).map(story)),
    h(
      "div.columns",
      h("div.choices", seatFields(s, game, change, words), frame.advice.filter((line) => !line.picture).map((line) => advice(line, () => choose(line.options)))),
      h("div.choices", game.options.filter((option) => !option.house_rule && option !== replaced).map(field)),
    ),
    h("details.more", h("summary", words.noSeed ? _("House rules and your own cards") : _("Seed, house rules and your own cards")), h("div.choices", !words.noSeed && seedField(form), game.options.filter((option) => option.house_rule).map(field), packField(s, game, check))),
    !local.changed && problem,
    busy(frame.busy, () => s.send("stop_waiting")),
    notice(s),
    h(
      "div.row.go",
      h("button.button.primary.big", { type: "submit", disabled: Boolean(frame.busy) }, words.start ?? _("Play {game}", { game: game.title })),
      back && h("button.button", { type: "button", onclick: back }, words.back ?? _("Back to the game")),
      !words.noSaves && uploadButton(s, _("Open a saved game"), ".json", "open_save"),
    ),
    h("p.credit.soft", game.credit),
  );
}

function usualFor(game, before) {
  const seats = times(game.usual, (seat) => before[seat] ?? { name: "", bot: seat ? "basic" : "" });
  return { game: game.name, seats, options: {} };
}

function cover(game, chosen, onclick) {
  const players = game.fewest === game.most ? ngettext("{n} player", "{n} players", game.most) : ngettext("{fewest} to {n} player", "{fewest} to {n} players", game.most, { fewest: game.fewest });
  return h(
    "button.cover",
    { key: game.name, type: "button", "aria-pressed": chosen, onclick },
    h("span.picture", { html: game.cover, "aria-hidden": true }),
    h("span.about", h("b", game.title), h("span", game.tagline), h("span.soft", players)),
  );
}

function seatFields(s, game, change, words) {
  const { seats } = s.local.form;
  const kinds = [["", words.person ?? _("A person")], ...Object.entries(s.kit.bots)];
  const row = (seat, index) =>
    h(
      "div.seat",
      { style: `--seat:var(--seat-${index})` },
      h(
        "select",
        { "aria-label": _("Seat {number}", { number: index + 1 }), value: seat.bot, onchange: ({ target }) => change({ seats: seats.with(index, { ...seat, bot: target.value }) }) },
        kinds.map(([value, label]) => h("option", { value }, label)),
      ),
      !seat.bot && !words.noNames &&
        h("input", { "aria-label": _("Name of player {number}", { number: index + 1 }), placeholder: _("Player {number}", { number: index + 1 }), maxlength: s.kit.maxName, value: seat.name, oninput: ({ target }) => (seat.name = target.value) }),
      seats.length > game.fewest &&
        h("button.remove", { type: "button", "aria-label": _("Remove seat {number}", { number: index + 1 }), onclick: () => change({ seats: seats.toSpliced(index, 1) }) }, "×"),
    );
  const add = () => change({ seats: [...seats, { name: "", bot: "basic" }] });
  return h("fieldset.seats", h("legend", words.seats ?? _("Who plays?")), seats.map(row), seats.length < game.most && h("button.button", { type: "button", onclick: add }, _("Add a player")));
}

function preset({ title, text, picture, chosen, won }, onclick) {
  return h(
    "button.preset",
    { key: title, type: "button", "aria-pressed": chosen, onclick },
    h("span.picture", { html: picture, "aria-hidden": true }),
    h("b", title),
    h("span.soft", text),
    won && h("span.won", _("★ Won")),
  );
}

function story({ picture, title, text }) {
  return h("div.story", h("span.picture", { html: picture, "aria-hidden": true }), h("p", h("b", title), text));
}

function advice({ text, button }, take) {
  return h("div.notice", h("p.words", text), button && h("button.button", { type: "button", onclick: take }, button));
}

function seedField(form) {
  const input = h("input", { inputmode: "numeric", placeholder: pgettext("seed", "any"), value: form.seed, oninput: ({ target }) => (form.seed = target.value) });
  return h("label.field", h("b", _("Seed")), input, h("span.soft", _("The same number gives the same shuffle and dice.")));
}

function packField(s, game, check) {
  const pack = s.frame.packs[game.name];
  const drop = () => {
    s.send("drop_pack", { game: game.name });
    check();
  };
  return h(
    "div.field",
    h("b", _("Cards")),
    h("div.row", uploadButton(s, _("Open a card pack"), ".xlsx,.ods,.csv,.tsv,.txt", "open_pack"), pack && h("button.button", { type: "button", onclick: drop }, _("Use the usual cards"))),
    h("span.soft", pack ?? _("A spreadsheet of your own cards, as .xlsx, .ods or .csv.")),
  );
}
