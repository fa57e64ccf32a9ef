"""Lab 2: restricted play. Forbid one player a card, and measure the wins that it loses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

import param

from stoneage_nb.analysis.figures import WINS_LOST, difference_bar, rates_chart
from stoneage_nb.analysis.intervals import Estimate, paired_rate_difference
from stoneage_nb.analysis.restriction import restricted
from stoneage_nb.analysis.results import win_rate
from stoneage_nb.cards import cards
from stoneage_nb.charts import Mark, interval_chart
from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import _, card_text, formatted, joined, ngettext, pgettext, render
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.work import Controls
from stoneage_nb.teach.labs.cycle import DesignLab, is_highest
from stoneage_nb.teach.labs.readouts import change_figure, percentage_points
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import card_worth as words
from stoneage_nb.ui.printing.faces import faces_of

GAME = "gomda-dalen"
POWERS = ("fairy", "sand-troll", "halo")
CARDS = ("Malus", "Rex", "Rainbow", "Fairy", "Sand Troll", "Halo")
PILE = "Discard pile"
"""The one value of `forbidden` that is a move, and not a card."""
_NAMES = {name: card_text(name) for name in CARDS} | {PILE: _("Discard pile")}
_MOVE = Face(
    _NAMES[PILE],
    "",
    pgettext("noun", "move"),
    "bone",
    "cave card",
    (_("Draw from the discard pile."),),
)
_USUAL = {"players": 3, "hand_size": 5, "extra_copies": 0}


class Condition(NamedTuple):
    forbidden: str
    players: int
    hand_size: int
    extra_copies: int

    @property
    def label(self) -> str:
        parts: list[str] = [_NAMES[self.forbidden]]
        if self.extra_copies:
            parts = [joined([*parts, formatted(self.extra_copies, "+")])]
        if self.players != _USUAL["players"]:
            parts.append(ngettext("{n} player", "{n} players", self.players))
        if self.hand_size != _USUAL["hand_size"]:
            parts.append(_("hand {n}", n=self.hand_size))
        return joined(parts, ", ")


@cache
def _faces() -> dict[str, Face]:
    faces = {str(face.name): face for face in faces_of(cards(GAME), {"powers": POWERS})}
    return {name: faces[name] for name in CARDS} | {PILE: _MOVE}


def worth(measured: Sequence[Measured]) -> Estimate:
    free, banned = (one.results.won() for one in measured)
    return paired_rate_difference(free, banned)


class CardWorth(words.Words, DesignLab[Condition]):
    number, title, picture = 2, _("What is this card worth?"), "cave card trade"
    topic = _("Forbid one player a card, and count the wins that it loses.")
    game_titles = "Gömda dalen"
    hypothesis = Question(
        _("Which card would a player miss most?"), options=tuple(map(card_text, CARDS))
    )
    game_counts = (100, 500, 2000, 5000)

    games = param.Integer(500)
    forbidden: Any = param.Selector(
        objects={label: name for name, label in _NAMES.items()},
        label=_("Forbidden"),
        doc=_("What one player may not use."),
    )
    players = param.Integer(_USUAL["players"], bounds=(2, 5), label=_("Players"))
    hand_size = param.Integer(_USUAL["hand_size"], bounds=(4, 7), label=_("Cards in a hand"))
    extra_copies = param.Integer(
        0,
        bounds=(0, 6),
        label=_("Extra copies"),
        doc=_("Of the forbidden card, added to the deck."),
    )

    _followed: str | None = None
    """The hypothesis that the controls have been set to. After that the pupil is free."""

    def changed(self) -> None:
        guess = self.responses.guess(self.hypothesis)
        if guess != self._followed:
            self._followed = guess
            self.forbidden = str(guess or self.forbidden)
        super().changed()

    def _condition(self) -> Condition:
        return self._condition_of(self.forbidden)

    def _condition_of(self, name: str) -> Condition:
        return Condition(name, self.players, self.hand_size, self.extra_copies * (name in CARDS))

    def _controls_of(self, condition: Condition) -> Controls:
        return condition._asdict()

    def _setups(self, condition: Condition) -> Sequence[Setup]:
        name, pack = condition.forbidden, cards(GAME)
        if condition.extra_copies:
            pack = pack.replace(name, count=pack[name].count + condition.extra_copies)
        options = (("powers", POWERS), ("hand_size", condition.hand_size), ("cards", pack))
        banned = restricted(cards=name) if name in CARDS else restricted(actions="draw:discard")
        others = (BASIC,) * (condition.players - 1)
        return [Setup(GAME, (one, *others), options, rotate=True) for one in (BASIC, banned)]

    def _picker(self, size: str) -> b.Block:
        shown = [
            b.card(
                face,
                size,
                press=partial(setattr, self, "forbidden", name),
                lit=name == self.forbidden,
                aria_pressed=name == self.forbidden,
                key=name,
            )
            for name, face in _faces().items()
        ]
        return b.el("div.cards.picker", shown, role="group", aria_label=_("What to forbid"))

    def _house_rules(self) -> b.Block:
        return [control(self, name) for name in ("players", "hand_size", "extra_copies")]

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "You win Gömda dalen with three heroes and the Magic Stone in your hand. These "
                "cards help you to get there. But how much? A designer who does not know cannot "
                "be fair."
            )
        )
        yield b.cards([b.card(_faces()[name]) for name in CARDS])
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "Equal bots win equally often. Now **forbid** one of them a card: it may hold it "
                "and discard it, but never play it. The wins that it loses are what the card is "
                "worth. Choose what to forbid."
            )
        )
        yield self._picker("normal")
        yield b.row(self._house_rules())
        deck = dict(self._setups(self._condition())[0].options)["cards"]
        facts = [(formatted(1 / self.players, ".0%"), _("is a fair share of the wins"))]
        if self.forbidden in CARDS:
            copies, total = deck[self.forbidden].count, sum(card.count for card in deck)
            among = _("{copies} of {total}", copies=copies, total=total)
            facts.append((among, _("cards in the deck are {card}", card=_NAMES[self.forbidden])))
        yield b.figures(*facts)

    def draw_measure(self) -> Iterator[b.Block]:
        yield b.row(self._picker("small"))
        yield b.row(self._house_rules())
        yield self._bench(
            b.button(_("Run the games"), self.measure, primary=True),
            b.button(_("Run every card"), lambda: self._measure(map(self._condition_of, _faces()))),
            waiting=_("The bots play each deal twice: once freely, and once with the ban."),
        )
        if not (logbook := self._logbook()):
            return
        condition = self._on_show(logbook)
        free, banned = (win_rate(one.results) for one in logbook[condition])
        fair = [Mark(1 / condition.players, _("fair share"))]
        title = _("Wins: {setting}", setting=condition.label)
        rates = rates_chart(title, {_("allowed"): free, _("forbidden"): banned}, fair)
        sentence = _worth_in_words(condition.forbidden, worth(logbook[condition]))
        yield b.columns([b.chart(rates), sentence], b.chart(_ranking(logbook)))
        yield self._bots_line(_("Basic bots, one of them under the ban, with seats rotated"))

    def draw_play(self) -> Iterator[b.Block]:
        card = _NAMES[self.forbidden]
        yield b.text(
            _(
                "One of your rivals may not use **{card}**, but you may. Watch the log: does it "
                "throw good cards away? Then try a game in which you keep to the ban yourself.",
                card=card,
            )
        )
        yield self._own_game(control(self, "forbidden"))

    def _to_play(self) -> tuple[Setup, int]:
        setup = self._setups(self._condition())[1]
        banned, *others = setup.bots
        name = pgettext("player's name", "No {card}", card=_NAMES[self.forbidden])
        return replace(setup, bots=(replace(banned, name=render(name)), *others)), 1

    def _finding(self) -> b.Block:
        if not (logbook := self._logbook()):
            return None
        like = self._on_show(logbook)
        worths = {
            condition.forbidden: worth(measured)
            for condition, measured in logbook.items()
            if condition.forbidden in CARDS and condition[1:] == like[1:]
        }
        bots = self._bots_line(
            ngettext(
                "{n} basic bot, under the ban",
                "{n} basic bots, one of them under the ban",
                like.players,
            )
        )
        guess, to_do = self.responses.guess(self.hypothesis), []
        if guess and guess not in worths:
            to_do.append(_("You have not measured {guess} with these settings.", guess=guess))
        if len(worths) < len(CARDS):
            to_do.append(_("To rank all the cards, go to Measure and press Run every card."))
        held = self._held(lambda guess: is_highest(guess, worths, len(CARDS) - 1))
        rest = [held, b.text(joined(to_do)) if to_do else None, bots]
        if len(worths) < 2:
            return [_worth_in_words(like.forbidden, worth(logbook[like])), rest]
        ranked = sorted(worths, key=lambda name: -worths[name].value)
        sure = worths[ranked[0]].low > worths[ranked[1]].high
        doubt = (
            "" if sure else _("But the first two intervals overlap: more games could swap them.")
        )
        best = _(
            "Of the {count} that you measured, **{card}** is worth most.",
            count=len(worths),
            card=_NAMES[ranked[0]],
        )
        return [
            b.text(joined([best, doubt])),
            b.figures(
                *(change_figure(worths[name].in_percent(), _NAMES[name]) for name in ranked[:3])
            ),
            b.aside(_("These are percentage points: wins lost in a hundred games.")),
            rest,
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict(_("Go to Measure and run the games."))
        yield b.text(
            _(
                "A card has no worth of its own. It has a worth **in a deck, at a table, for a "
                "player**. A card that is worth nothing to these bots may be useless, or the bots "
                "may not know how to use it."
            )
        )
        yield self._discussion()


def _worth_in_words(name: str, loss: Estimate) -> b.Block:
    luck = _("That is more than luck.") if loss.clear else _("That may be luck: zero is in range.")
    said = _("{card} is worth **{points}**.", card=_NAMES[name], points=percentage_points(loss))
    return b.text(joined([said, luck]))


def _ranking(logbook: dict[Condition, list[Measured]]) -> str:
    bars = [
        difference_bar(condition.label, worth(measured)) for condition, measured in logbook.items()
    ]
    bars.sort(key=lambda bar: -bar.value)
    return interval_chart(_("What each is worth"), bars, WINS_LOST, [Mark(0)])
