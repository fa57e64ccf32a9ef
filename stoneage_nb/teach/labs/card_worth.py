"""Lab 2: restricted play. Forbid one player a card, and measure the wins that it loses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

import param

from stoneage_nb.analysis.figures import difference_bar, rates_chart
from stoneage_nb.analysis.intervals import Estimate, paired_rate_difference
from stoneage_nb.analysis.restriction import restricted
from stoneage_nb.analysis.results import win_rate
from stoneage_nb.cards import cards
from stoneage_nb.charts import Axis, Mark, interval_chart
from stoneage_nb.core.cards import Face
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.questions import Prediction
from stoneage_nb.teach.labs.cycle import DesignLab
from stoneage_nb.teach.labs.readouts import change_figure, in_percent, percentage_points
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import card_worth as words
from stoneage_nb.ui.printing.faces import faces_of

GAME = "gomda-dalen"
POWERS = ("fairy", "sand-troll", "halo")
CARDS = ("Malus", "Rex", "Rainbow", "Fairy", "Sand Troll", "Halo")
MOVE = Face("Discard pile", "", "move", "bone", "cave card", ("Draw from the discard pile.",))
_USUAL = {"players": 3, "hand_size": 5, "extra_copies": 0}


class Trial(NamedTuple):
    forbidden: str
    players: int
    hand_size: int
    extra_copies: int

    @property
    def label(self) -> str:
        name = self.forbidden + (f" +{self.extra_copies}" if self.extra_copies else "")
        unusual = [f"{self.players} players"] * (self.players != _USUAL["players"])
        unusual += [f"hand {self.hand_size}"] * (self.hand_size != _USUAL["hand_size"])
        return ", ".join([name, *unusual])


@cache
def _faces() -> dict[str, Face]:
    faces = {face.name: face for face in faces_of(cards(GAME), {"powers": POWERS})}
    return {name: faces[name] for name in CARDS} | {MOVE.name: MOVE}


def worth(measured: Sequence[Measured]) -> Estimate:
    free, banned = (one.results.wins().tolist() for one in measured)
    return paired_rate_difference(free, banned)


class CardWorth(words.Words, DesignLab[Trial]):
    number, title, picture = 2, "What is this card worth?", "cave card trade"
    topic = "Forbid one player a card, and count the wins that it loses."
    game_titles = "Gömda dalen"
    hypothesis = Prediction("Which card would a player miss most?", CARDS)
    game_counts = (100, 500, 2000, 5000)

    games = param.Integer(500)
    forbidden: Any = param.Selector(
        objects=[*CARDS, MOVE.name], label="Forbidden", doc="What one player may not use."
    )
    players = param.Integer(_USUAL["players"], bounds=(2, 5), label="Players")
    hand_size = param.Integer(_USUAL["hand_size"], bounds=(4, 7), label="Cards in a hand")
    extra_copies = param.Integer(
        0, bounds=(0, 6), label="Extra copies", doc="Of the forbidden card, added to the deck."
    )

    _followed: str | None = None
    """The hypothesis that the controls have been set to. After that the pupil is free."""

    def changed(self) -> None:
        guess = self.responses.guess(self.hypothesis)
        if guess != self._followed:
            self._followed = guess
            self.forbidden = guess or self.forbidden
        super().changed()

    def _trial(self) -> Trial:
        return self._trial_of(self.forbidden)

    def _trial_of(self, name: str) -> Trial:
        return Trial(name, self.players, self.hand_size, self.extra_copies * (name in CARDS))

    def _setups(self, trial: Trial) -> Sequence[Setup]:
        name, pack = trial.forbidden, cards(GAME)
        if trial.extra_copies:
            pack = pack.replace(name, count=pack[name].count + trial.extra_copies)
        options = (("powers", POWERS), ("hand_size", trial.hand_size), ("cards", pack))
        banned = restricted(cards=name) if name in CARDS else restricted(actions="draw:discard")
        others = (BASIC,) * (trial.players - 1)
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
        return b.el("div.cards.picker", shown, role="group", aria_label="What to forbid")

    def _house_rules(self) -> b.Block:
        return [control(self, name) for name in ("players", "hand_size", "extra_copies")]

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            "You win Gömda dalen with three heroes and the Magic Stone in your hand. These cards "
            "help you to get there. But how much? A designer who does not know cannot be fair."
        )
        yield b.cards([b.card(_faces()[name]) for name in CARDS])
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            "Equal bots win equally often. Now **forbid** one of them a card: it may hold it and "
            "discard it, but never play it. The wins that it loses are what the card is worth. "
            "Click what to forbid."
        )
        yield self._picker("normal")
        yield b.row(self._house_rules())
        deck = dict(self._setups(self._trial())[0].options)["cards"]
        facts = [(f"{1 / self.players:.0%}", "is a fair share of the wins")]
        if self.forbidden in CARDS:
            copies, total = deck[self.forbidden].count, sum(card.count for card in deck)
            facts.append((f"{copies} of {total}", f"cards in the deck are {self.forbidden}"))
        yield b.figures(*facts)

    def draw_measure(self) -> Iterator[b.Block]:
        yield b.row(self._picker("small"))
        yield b.row(self._house_rules())
        yield self._bench(
            b.button("Run the games", self.measure, primary=True),
            b.button("Run every card", lambda: self._measure(map(self._trial_of, _faces()))),
            waiting="The bots play each deal twice: once freely, and once with the ban.",
        )
        if not (logbook := self._logbook()):
            return
        trial = self._on_show(logbook)
        free, banned = (win_rate(one.results) for one in logbook[trial])
        fair = [Mark(1 / trial.players, "fair share")]
        rates = rates_chart(f"Wins: {trial.label}", {"allowed": free, "forbidden": banned}, fair)
        sentence = _worth_in_words(trial.forbidden, worth(logbook[trial]))
        yield b.columns([b.chart(rates), sentence], b.chart(_ranking(logbook)))
        yield self._bots_line("Basic bots, one of them under the ban, with seats rotated")

    def draw_play(self) -> Iterator[b.Block]:
        yield b.text(
            f"One of your rivals may not use **{self.forbidden}**, but you may. Watch the log: "
            "does it throw good cards away? Then try a game in which you keep to the ban yourself."
        )
        setup = self._setups(self._trial())[1]
        banned, *others = setup.bots
        setup = replace(setup, bots=(replace(banned, name=f"No {self.forbidden}"), *others))
        yield self._playtest.draw(setup, 1, control(self, "forbidden"))

    def _finding(self) -> b.Block:
        if not (logbook := self._logbook()):
            return None
        like = self._on_show(logbook)
        worths = {
            trial.forbidden: worth(measured)
            for trial, measured in logbook.items()
            if trial.forbidden in CARDS and trial[1:] == like[1:]
        }
        bots = self._bots_line(f"{like.players} basic bots, one of them under the ban")
        guess, to_do = self.responses.guess(self.hypothesis), []
        if guess and guess not in worths:
            to_do.append(f"You have not measured {guess} with these settings.")
        if len(worths) < len(CARDS):
            to_do.append("To rank all the cards, go to Measure and press Run every card.")
        rest = [b.text(" ".join(to_do)) if to_do else None, bots]
        if len(worths) < 2:
            return [_worth_in_words(like.forbidden, worth(logbook[like])), rest]
        ranked = sorted(worths, key=lambda name: -worths[name].value)
        sure = worths[ranked[0]].low > worths[ranked[1]].high
        doubt = "" if sure else " But the first two intervals overlap: more games could swap them."
        return [
            b.text(
                f"Of the {len(worths)} that you measured, **{ranked[0]}** is worth most.{doubt}"
            ),
            b.figures(*(change_figure(in_percent(worths[name]), name) for name in ranked[:3])),
            b.aside("These are percentage points: wins lost in a hundred games."),
            rest,
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict("run the games")
        yield b.text(
            "A card has no worth of its own. It has a worth **in a deck, at a table, for a "
            "player**. A card that is worth nothing to these bots may be useless, or the bots may "
            "not know how to use it."
        )
        yield self._discussion()


def _worth_in_words(name: str, loss: Estimate) -> b.Block:
    luck = "That is more than luck." if loss.clear else "That may be luck: zero is in range."
    return b.text(f"{name} is worth **{percentage_points(loss)}**. {luck}")


def _ranking(logbook: dict[Trial, list[Measured]]) -> str:
    bars = [difference_bar(trial.label, worth(measured)) for trial, measured in logbook.items()]
    bars.sort(key=lambda bar: -bar.value)
    axis = Axis("wins lost without it (grey: may be luck)", percent=True)
    return interval_chart("What each is worth", bars, axis, [Mark(0)])
