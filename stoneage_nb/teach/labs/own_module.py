"""Lab 5: ten cards of one's own for Paleo. Write, check, simulate, play and print."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import param

from stoneage_nb.analysis.figures import SHARE_OF_GAMES, rates_chart
from stoneage_nb.analysis.intervals import Estimate, paired_rate_difference, wilson
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.results import warnings, win_rate
from stoneage_nb.cards import Pack, module_template
from stoneage_nb.cards.opening import as_pack
from stoneage_nb.charts import Bar, interval_chart
from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.messages import _, card_text, listed
from stoneage_nb.games import find
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.page import in_a_cell
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.work import Controls, Deal, Work
from stoneage_nb.teach.labs.cycle import DesignLab, stages_of
from stoneage_nb.teach.labs.readouts import endings_chart, percentage_points
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import own_module as words
from stoneage_nb.ui.editor.desk import Desk
from stoneage_nb.ui.editor.editor import CardEditor
from stoneage_nb.ui.editor.opening import Opening, open_typed
from stoneage_nb.ui.printing.faces import faces_of

GAME = "paleo"
TEMPLATE = module_template(GAME)
EASIER, ALIKE, HARDER = _("Easier"), _("About as hard"), _("Harder")
_RARELY = 0.1
_CHARTED = 14


class Condition(NamedTuple):
    module: Pack
    groups: int


class _ModuleDesk(Desk):
    """Holds nothing but a Paleo module."""

    def take(self, opening: Opening) -> None:
        pack = opening.pack
        if (pack.game, pack.is_module) != (GAME, True):
            raise SetupError(
                _(
                    "This lab is for a Paleo module, not for a pack of {game} cards; open that in "
                    "the card editor.",
                    game=find(pack.game).title,
                )
            )
        super().take(opening)


def games_used_in(rows: Sequence[Row]) -> Counter[str]:
    return Counter(card for row in rows for card in {card for _seat, card in row.uses or ()})


def _change(measured: Sequence[Measured]) -> Estimate:
    mine, template = (one.results.won() for one in measured)
    return paired_rate_difference(mine, template)


@cache
def _template_cards() -> Sequence[b.Card]:
    return [b.card(face) for face in faces_of(TEMPLATE)]


class OwnModule(words.Words, DesignLab[Condition]):
    number, title, picture = 5, _("Make your own module"), "cave handprint idea"
    topic = _("Write, check, simulate, play and print your own cards.")
    game_titles = find(GAME).title
    stages = stages_of(4, 14, 8, 9, 5, 5)
    hypothesis = Question(
        _("Plan your changes. Will your module be easier or harder than the template?"),
        options=(EASIER, ALIKE, HARDER),
    )
    game_counts = (20, 50, 100, 400)

    games = param.Integer(50)
    groups = param.Integer(2, bounds=(1, 4), label=_("Players"), doc=_("Each leads a group."))

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self._desk = _ModuleDesk(TEMPLATE, self.changed)
        self._versions = {TEMPLATE: 0}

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
            raise SetupError(_("Your cards are still being checked; try again in a moment."))
        module = self._desk.playable()
        self._setup(module, self.groups).plan(0)
        self._versions.setdefault(module, len(self._versions))
        super().measure()

    def forget(self) -> None:
        super().forget()
        self._versions = {TEMPLATE: 0}
        self.module = TEMPLATE

    def _add_to(self, work: Work) -> None:
        super()._add_to(work)
        if self.module != TEMPLATE or any(row.misread for row in self._desk.rows):
            work.cards = self._desk.typed

    def _carry_on(self, work: Work) -> None:
        if work.cards:
            self._desk.take(open_typed(GAME, True, work.cards))
        if work.logbook:
            self._versions.setdefault(self._desk.playable(), len(self._versions))
        super()._carry_on(work)

    def _condition(self) -> Condition:
        return Condition(self.module, self.groups)

    def _controls_of(self, condition: Condition) -> Controls | None:
        sound = not any(row.misread for row in self._desk.rows)
        return {"groups": condition.groups} if condition.module == self.module and sound else None

    def _setups(self, condition: Condition) -> Sequence[Setup]:
        return [self._setup(pack, condition.groups) for pack in (condition.module, TEMPLATE)]

    @staticmethod
    def _setup(module: Pack, groups: int) -> Setup:
        bots = (BASIC,) * groups
        return Setup(GAME, bots, (("cards", module),), count_uses=True, digest=games_used_in)

    def _name_of(self, module: Pack) -> str:
        number = self._versions[module]
        return _("version {n}", n=number) if number else _("the template")

    def _editor(self, page: str) -> b.Block:
        make = partial(CardEditor, self._desk, only=page, file_executor=self.compute.file_executor)
        return b.Embedded("editor", make, self._desk, page)

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "A module is a little story in {cards} cards: a **mission** that asks something "
                "every night, places to **act** on, and **hazards**. This template is about a "
                "lake. Yours could be about a volcano, a long winter or a stolen egg.",
                cards=len(TEMPLATE),
            )
        )
        yield b.cards(_template_cards())
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "Rename the cards and rewrite their options, like this: `Climb: need 2 dexterity, "
                "gain 3 food`. Choose a field for its phrases. **Download** the module to use it "
                "elsewhere."
            )
        )
        yield self._editor("Edit")

    def draw_measure(self) -> Iterator[b.Block]:
        run = b.button(_("Run the games"), self.measure, primary=True)
        yield self._bench(
            control(self, "groups"),
            run if self._desk.reviewed else b.text(_("Checking your cards…")),
            waiting=_("The bots play your module and the template, each beside module A."),
        )
        if not (logbook := self._logbook()):
            return
        condition = self._on_show(logbook)
        mine, template = logbook[condition]
        rates = {self._name_of(TEMPLATE): win_rate(template.results)} | {
            self._name_of(one.module): win_rate(measured[0].results)
            for one, measured in logbook.items()
            if one.groups == condition.groups
        }
        version = self._name_of(condition.module)
        yield b.columns(
            [
                b.chart(rates_chart(_("How often the team wins"), rates)),
                self._judged(condition, logbook[condition]),
                endings_chart(mine.results, version),
            ],
            _uses(condition.module, mine, version),
        )
        yield [b.aside(line) for line in warnings(mine.results)]
        yield self._bots_line(_("Basic bots in a team of {groups}", groups=condition.groups))

    def _judged(self, condition: Condition, measured: Sequence[Measured]) -> b.Block:
        if condition.module == TEMPLATE:
            return b.text(_("This is still the template. Change a card, and run the games again."))
        change = _change(measured)
        if not change.clear:
            verdict = _(
                "Version {n} and the template are **too close to call** in this many games: wins "
                "change by {points}."
            )
        elif change.value > 0:
            verdict = _("Version {n} is **easier** than the template: wins change by {points}.")
        else:
            verdict = _("Version {n} is **harder** than the template: wins change by {points}.")
        version = self._versions[condition.module]
        return b.text(verdict.format(n=version, points=percentage_points(change)))

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "Bots cannot tell you whether it is fun. Play a day with your cards, then let a "
                "neighbour play, and say nothing. Where do they frown? **Hint** suggests a move."
            )
        )
        if not self._desk.reviewed:
            yield b.text(_("Checking your cards…"))
            return
        try:
            game = self._own_game(control(self, "groups"))
        except StoneAgeError as error:
            yield b.el("p.reply.wrong", error.message)
        else:
            yield game

    def _to_play(self) -> tuple[Setup, int]:
        return self._setup(self._desk.playable(), self.groups), 0

    def _deal(self) -> Deal:
        return Deal({"groups": self.groups}, self._desk.typed)

    def _dealt_for(self, deal: Deal) -> tuple[Setup, int]:
        self._set_controls(deal.controls)
        module = self.module
        if deal.cards != self._desk.typed:
            module = open_typed(GAME, True, deal.cards).pack
        return self._setup(module, self.groups), 0

    def _finding(self) -> b.Block:
        """Only about the cards that are in the editor now."""
        logbook, condition = self._logbook(), self._condition()
        if condition.module == TEMPLATE or not logbook:
            return None
        if condition not in logbook:
            return b.text(
                _(
                    "You have changed the cards or the players since you measured. Go to Measure "
                    "and run the games again."
                )
            )
        change = _change(logbook[condition])
        found = EASIER if change.value > 0 else HARDER
        return [
            self._judged(condition, logbook[condition]),
            self._held(lambda guess: guess == found if change.clear else None),
            self._bots_line(_("Basic bots in a team of {groups}", groups=condition.groups)),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict(
            _("Go to Measure and run the games with a module that you have changed.")
        )
        yield b.text(
            _(
                "No first version is right. Change **one thing**, measure, play, and go round "
                "again. When you like it, print it and cut it out."
            )
        )
        yield self._editor("Print")
        yield self._discussion()


def _uses(module: Pack, measured: Measured, version: str) -> Iterator[b.Block]:
    """A mission acts every night, so its uses say nothing."""
    games, used = len(measured.results), measured.digest
    names = [card.name for card in module if card.count and getattr(card, "kind", "") != "mission"]
    rates = {
        card_text(name): wilson(used[name], games) for name in sorted(names, key=lambda n: -used[n])
    }
    bars = [Bar(name, rate.value, rate.interval, colour=2) for name, rate in rates.items()]
    axis = SHARE_OF_GAMES._replace(low=0, high=1)
    yield b.chart(
        interval_chart(_("Cards acted on: {version}", version=version), bars[-_CHARTED:], axis)
    )
    if rare := [name for name, rate in rates.items() if rate.value < _RARELY][-_CHARTED:]:
        yield b.el(
            "p", _("Hardly ever used: {cards}. Too costly, or not worth it?", cards=listed(rare))
        )
