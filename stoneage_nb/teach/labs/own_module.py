"""Lab 5: ten cards of one's own for Paleo. Write, check, simulate, play and print."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import param

from stoneage_nb.analysis.figures import rates_chart
from stoneage_nb.analysis.intervals import Estimate, paired_rate_difference, wilson
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.results import warnings, win_rate
from stoneage_nb.cards import Pack, module_template
from stoneage_nb.cards.opening import as_pack
from stoneage_nb.charts import Axis, Bar, interval_chart
from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.spelling import listed
from stoneage_nb.games import find
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.page import in_a_cell
from stoneage_nb.teach.classroom.questions import Prediction
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.unit import Stage
from stoneage_nb.teach.labs.cycle import DesignLab
from stoneage_nb.teach.labs.readouts import endings_chart, percentage_points
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import own_module as words
from stoneage_nb.ui.editor.desk import Desk
from stoneage_nb.ui.editor.editor import CardEditor
from stoneage_nb.ui.editor.opening import Opening
from stoneage_nb.ui.printing.faces import faces_of

GAME = "paleo"
TEMPLATE = module_template(GAME)
EASIER, ALIKE, HARDER = "Easier", "About as hard", "Harder"
_RARELY = 0.1
_CHARTED = 14


class Trial(NamedTuple):
    module: Pack
    groups: int


class _ModuleDesk(Desk):
    """Holds nothing but a Paleo module."""

    def take(self, opening: Opening) -> None:
        pack = opening.pack
        if (pack.game, pack.is_module) != (GAME, True):
            raise SetupError(
                f"This lab is for a Paleo module, not for a {pack}; open that in the card editor."
            )
        super().take(opening)


def games_used_in(rows: Sequence[Row]) -> Counter[str]:
    return Counter(card for row in rows for card in {card for _, card in row.uses or ()})


def _change(measured: Sequence[Measured]) -> Estimate:
    mine, template = (one.results.wins().tolist() for one in measured)
    return paired_rate_difference(mine, template)


@cache
def _template_cards() -> Sequence[b.Card]:
    return [b.card(face) for face in faces_of(TEMPLATE)]


class OwnModule(words.Words, DesignLab[Trial]):
    number, title, picture = 5, "Make your own module", "cave handprint idea"
    topic = "Write, check, simulate, play and print your own cards."
    game_titles = find(GAME).title
    stages = (
        Stage("hypothesis", "Hypothesis", 4),
        Stage("change", "Change", 14),
        Stage("measure", "Measure", 8),
        Stage("play", "Play", 9),
        Stage("conclude", "Conclude", 5),
        Stage("exercises", "Exercises", 5),
    )
    hypothesis = Prediction(
        "Plan your changes. Will your module be easier or harder than the template?",
        (EASIER, ALIKE, HARDER),
    )
    game_counts = (20, 50, 100, 400)

    games = param.Integer(50)
    groups = param.Integer(2, bounds=(1, 4), label="Players", doc="Each leads a group.")

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self._desk = _ModuleDesk(TEMPLATE, self.changed)
        self._versions = {TEMPLATE: "the template"}

    @property
    def module(self) -> Pack:
        """The cards as they stand in the editor. Assign a module, or its file, to replace them."""
        return self._desk.pack

    @module.setter
    def module(self, given: object) -> None:
        self._desk.open(as_pack(given))

    def measure(self) -> None:
        """Let the bots play the module and the template on the same deals."""
        if not (self._desk.reviewed or in_a_cell()):
            raise SetupError("Your cards are still being checked; try again in a moment.")
        module = self._desk.playable()
        self._setup(module, self.groups).plan(0)
        self._versions.setdefault(module, f"version {len(self._versions)}")
        super().measure()

    def forget(self) -> None:
        super().forget()
        self._versions = {TEMPLATE: self._versions[TEMPLATE]}
        self.module = TEMPLATE

    def _trial(self) -> Trial:
        return Trial(self.module, self.groups)

    def _setups(self, trial: Trial) -> Sequence[Setup]:
        return [self._setup(pack, trial.groups) for pack in (trial.module, TEMPLATE)]

    @staticmethod
    def _setup(module: Pack, groups: int) -> Setup:
        bots = (BASIC,) * groups
        return Setup(GAME, bots, (("cards", module),), count_uses=True, digest=games_used_in)

    def _editor(self, page: str) -> b.Block:
        make = partial(CardEditor, self._desk, only=page, file_executor=self.compute.file_executor)
        return b.Embedded("editor", make, self._desk, page)

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            f"A module is a little story in {len(TEMPLATE)} cards: a **mission** that asks "
            "something every night, places to **act** on, and **hazards**. This template is about "
            "a lake. Yours could be about a volcano, a long winter or a stolen egg."
        )
        yield b.cards(_template_cards())
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            "Rename the cards and rewrite their options, like this: `Climb: need 2 dexterity, "
            "gain 3 food`. Click a field for its phrases. Nothing is stored, so **download** it."
        )
        yield self._editor("Edit")

    def draw_measure(self) -> Iterator[b.Block]:
        yield self._bench(
            control(self, "groups"),
            b.button("Run the games", self.measure, primary=True),
            waiting="The bots play your module and the template, each beside module A.",
        )
        if not (logbook := self._logbook()):
            return
        trial = self._on_show(logbook)
        mine, template = logbook[trial]
        rates = {self._versions[TEMPLATE]: win_rate(template.results)} | {
            self._versions[one.module]: win_rate(measured[0].results)
            for one, measured in logbook.items()
            if one.groups == trial.groups
        }
        version = self._versions[trial.module]
        yield b.columns(
            [
                b.chart(rates_chart("How often the team wins", rates)),
                self._judged(trial, logbook[trial]),
                endings_chart(mine.results, version),
            ],
            _uses(trial.module, mine, version),
        )
        yield [b.aside(line) for line in warnings(mine.results)]
        yield self._bots_line(f"Basic bots in a team of {trial.groups}")

    def _judged(self, trial: Trial, measured: Sequence[Measured]) -> b.Block:
        if trial.module == TEMPLATE:
            return b.text("This is still the template. Change a card, and run the games again.")
        change = _change(measured)
        verdict = "and the template are **too close to call** in this many games"
        if change.clear:
            verdict = f"is **{(EASIER if change.value > 0 else HARDER).lower()}** than the template"
        version = self._versions[trial.module].capitalize()
        return b.text(f"{version} {verdict}: wins change by {percentage_points(change)}.")

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            "Bots cannot tell you whether it is fun. Play a day with your cards, then let a "
            "neighbour play, and say nothing. Where do they frown? **Hint** suggests a move."
        )
        if not self._desk.reviewed:
            yield b.text("Checking your cards…")
            return
        try:
            setup = self._setup(self._desk.playable(), self.groups)
        except StoneAgeError as error:
            yield b.el("p.reply.wrong", str(error))
        else:
            yield self._playtest.draw(setup, 0, control(self, "groups"))

    def _finding(self) -> b.Block:
        logbook = {one: found for one, found in self._logbook().items() if one.module != TEMPLATE}
        if not logbook:
            return None
        trial = self._on_show(logbook)
        return [
            self._judged(trial, logbook[trial]),
            self._bots_line(f"Basic bots in a team of {trial.groups}"),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict("run the games with a module that you have changed")
        yield b.text(
            "No first version is right. Change **one thing**, measure, play, and go round again. "
            "When you like it, print it and cut it out."
        )
        yield self._editor("Print")
        yield self._discussion()


def _uses(module: Pack, measured: Measured, version: str) -> Iterator[b.Block]:
    """A mission acts every night, so its uses say nothing."""
    games, used = len(measured.results), measured.digest
    names = [card.name for card in module if card.count and getattr(card, "kind", "") != "mission"]
    rates = {name: wilson(used[name], games) for name in sorted(names, key=lambda n: -used[n])}
    bars = [Bar(name, rate.value, rate.interval, colour=2) for name, rate in rates.items()]
    axis = Axis("share of games, with 95% interval", 0, 1, percent=True)
    yield b.chart(interval_chart(f"Cards acted on: {version}", bars[-_CHARTED:], axis))
    if rare := [name for name, rate in rates.items() if rate.value < _RARELY][-_CHARTED:]:
        yield b.el("p", f"Hardly ever used: {listed(rare)}. Too costly, or not worth it?")
