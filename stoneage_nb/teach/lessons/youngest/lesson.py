from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import sqrt

import param

from stoneage_nb.analysis.intervals import Z, wilson
from stoneage_nb.bots.bot import bot
from stoneage_nb.charts import Axis, Bar, Mark, column_chart, interval_chart
from stoneage_nb.core.messages import _, ngettext, pgettext, render
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import decimal, notation, percent
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND
from stoneage_nb.teach.lessons.illustrated import Illustrated
from stoneage_nb.teach.lessons.trials import SIZES, Source
from stoneage_nb.teach.lessons.valley import FACES, HEROES, PLAYERS, STONE, TITLE
from stoneage_nb.teach.lessons.youngest import odds, questions
from stoneage_nb.teach.lessons.youngest.odds import LEVEL, Ending
from stoneage_nb.ui.table.table import Table

_NAMES = (
    pgettext("by age", "Youngest"),
    pgettext("by age", "Second"),
    pgettext("by age", "Third"),
    pgettext("by age", "Fourth"),
)
_FIGURES = ("child", "woman", "man", "elder")
_PUPILS, _EACH = 30, 100
_ORANGE, _BLUE = 0, 1


def _person(age: int, *more: Block, won: bool = False) -> Block:
    figure = b.el("span.person", b.motif(_FIGURES[age]), class_="lit" if won else None)
    return b.el("div.labelled", figure, b.el("span", _NAMES[age]), *more)


class Youngest(Illustrated):
    number = 6
    title = _("Does the youngest have an edge?")
    topic = _("Sampling error, intervals and tests")
    picture = "valley child elder magic-stone"
    game_titles = TITLE
    standard = "HSS-IC.A.2, B.4–5"
    goals = (
        _("See how far results stray by luck alone, and give an estimate its margin of error."),
        _("Test whether results fit the model of a fair game."),
        _("Use drawing lots as a control, and say what a result does and does not show."),
    )
    texts = questions.TEXTS
    settings = ("players", "lots")
    cost = 10

    players = param.Integer(
        PLAYERS, bounds=(2, 4), label=_("Players"), doc=_("All are basic bots.")
    )
    lots = param.Boolean(
        False, label=_("Draw lots for who starts"), doc=_("This makes the game exactly fair.")
    )

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        # A fair share is what the story starts from, so it gives nothing away.
        self.show_exact = self.param.show_exact.default = True
        self.param.show_exact.label = _("Show a fair share")
        self._watched: Ending | None = None

    def source(self) -> Source:
        return Source(odds.play, (self.players,), batch=100)

    def _winner(self, ending: Ending) -> int | None:
        return None if ending.winner is None else self._age(ending.winner, ending)

    def _age(self, seat: int, ending: Ending) -> int:
        """Who sat there, from 0 for the youngest."""
        return (seat - ending.lot) % self.players if self.lots else seat

    def score(self, outcome: Ending) -> int:
        return self._winner(outcome) == 0

    @property
    def exact(self) -> Fraction:
        """The youngest's chance in a fair game. Without lots, nobody knows the true one."""
        return Fraction(1, self.players)

    def title_with_exact(self, exact: float) -> str:
        if self.lots:
            return super().title_with_exact(exact)
        return _("The estimate, and the fair {value} (dashed)", value=percent(exact))

    def amount(self, count: int) -> str:
        return ngettext("{n:,} game", "{n:,} games", count)

    def counted(self, count: int) -> str:
        return ngettext("game", "games", count)

    def event(self) -> str:
        return _("won by the youngest")

    def controls(self) -> Block:
        return [control(self, "players", range(2, len(_NAMES) + 1)), control(self, "lots")]

    def story(self) -> Block:
        return props.cloth(
            b.cards(map(_person, range(PLAYERS))),
            b.el(
                "div.tale",
                b.text(
                    _(
                        "{game} is a race for these cards, and **the youngest goes first**. If the "
                        "game is fair, each of {players} equally good players wins **{fair}** of "
                        "the time.",
                        game=TITLE,
                        players=PLAYERS,
                        fair=percent(questions.FAIR),
                    )
                ),
                b.cards([b.card(FACES[name], "small") for name in (*HEROES, STONE)]),
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            ngettext(
                "Press the deck, and {n} copy of the basic bot plays a whole game. Play **{games} "
                "games**, and compare with your neighbour. Who has the edge?",
                "Press the deck, and {n} copies of the basic bot play a whole game. Play **{games} "
                "games**, and compare with your neighbour. Who has the edge?",
                self.players,
                games=BY_HAND,
            )
        )
        winners = list(map(self._winner, self.tried))
        hand: Block = b.aside(_("The winning hand will lie here."))
        told = props.news(_("Who will save the valley?"))
        if winners:
            number, turn = len(winners), self.tried[-1].turns
            if winners[-1] is None:
                words = _("Game {number}: Nobody wins in turn {turn}.", number=number, turn=turn)
            else:
                words = _(
                    "Game {number}: {who} wins in turn {turn}.",
                    number=number,
                    who=_NAMES[winners[-1]],
                    turn=turn,
                )
            told = props.news(words, winners[-1] == 0)
            hand = self._winning_hand(self.tried[-1])
        people = [
            _person(age, b.el("b.wins", str(winners.count(age))), won=winners[-1:] == [age])
            for age in range(self.players)
        ]
        yield props.cloth(
            props.deck(FACES[STONE], pgettext("button", "Play"), self.try_once),
            people,
            b.el("div.slot", hand),
            told,
        )
        yield self.record(self.event())
        if not winners:
            return
        last = self.tried[-1]
        if self._watched != last:
            watch = partial(setattr, self, "_watched", last)
            yield b.row(b.button(_("Look through this game"), watch))
        else:
            yield b.aside(
                _("Drag the slider under the table to go through the game, move by move.")
            )
            yield b.Embedded("table", partial(self._table, last), (last, self.lots))

    def _table(self, ending: Ending) -> Table:
        referee, executor = referee_of(self._replay(ending)), self.compute.executor
        return Table(referee, tools={"history", "rules"}, keeps_records=False, executor=executor)

    def _replay(self, ending: Ending) -> Game:
        names = list(map(render, _NAMES))  # A game's record holds plain text.
        bots = [bot("basic", name=names[self._age(seat, ending)]) for seat in range(self.players)]
        return new_game(TITLE, bots, seed=ending.seed)

    def _winning_hand(self, ending: Ending) -> Block:
        if ending.winner is None:
            return None
        names = self._replay(ending).view(ending.winner)["hand"]
        lit = [names.index(name) for name in (*HEROES, STONE)]
        hand = props.spread([FACES[name] for name in names], lit, len(self.tried), "small")
        return props.labelled(_("The winning hand"), hand)

    def beside_chart(self, outcomes: Sequence[Ending]) -> Block:
        wins = Counter(map(self._winner, outcomes))
        shares = [wilson(wins[age], len(outcomes)) for age in range(self.players)]
        bars = [
            Bar(name, share.value, share.interval, colour=_BLUE if age else _ORANGE)
            for age, (name, share) in enumerate(zip(_NAMES, shares, strict=False))
        ]
        title = ngettext(
            "{n:,} game between basic bots", "{n:,} games between basic bots", len(outcomes)
        )
        across = Axis(_("share of wins, with 95% interval"), percent=True)
        return b.chart(
            interval_chart(
                title, bars, across, [Mark(float(self.exact), pgettext("share", "fair"))]
            )
        )

    def draw_derive(self) -> Iterator[Block]:
        yield b.row(self.size_control(), self.controls())
        yield self.progress()
        if not (scores := self.scores(self.outcomes)):
            yield b.el(
                "div.blank", b.text(_("We need results to test. Choose a number of trials."))
            )
            return
        wins, games, players = int(sum(scores)), len(scores), self.players
        share, p = wins / games, odds.p_value(wins, games, players)
        margin = odds.margin(share, games)
        yield self.responses.unfold(
            "derive",
            b.columns(
                b.chart(self._fair_chart(wins, games)),
                [
                    b.heading(_("Suppose that the game is fair")),
                    b.text(
                        _(
                            "Then we expect {expected} wins in {games}, give or take some luck. "
                            "The chart has the exact chance of each count.",
                            expected=decimal(games / players, 1),
                            games=self.amount(games),
                        )
                    ),
                    b.text(
                        _(
                            "The youngest won **{wins:,}**. The orange bars are at least that far "
                            "off, on either side. Together they are the **p-value**:",
                            wins=wins,
                        )
                    ),
                    b.formula(_p_in_words(p)),
                    b.text(self._conclusion(wins, games)),
                ],
            ),
            [
                b.heading(_("How large could the edge be?")),
                b.formula(
                    _(
                        "Margin of error ≈ {z:.2f} × √({share:.3f} × {rest:.3f} ÷ {games:,}) ≈ "
                        "{margin} points",
                        z=Z,
                        share=share,
                        rest=1 - share,
                        games=games,
                        margin=decimal(100 * margin, 1),
                    )
                ),
                b.text(
                    _(
                        "So the youngest's true chance is about **{share} ± {margin} points**. "
                        "This rule is rough for fewer than {games} games; the charts use Wilson's "
                        "interval, which is not.",
                        share=percent(share),
                        margin=decimal(100 * margin, 1),
                        games=_EACH,
                    )
                ),
            ],
            self._coverage(),
        )

    def _fair_chart(self, wins: int, games: int) -> str:
        players, chances = self.players, odds.fair_wins(games, self.players)
        middle = games / players
        reach = max(3.6 * sqrt(middle * (1 - 1 / players)), abs(wins - middle) + 1)
        counts = range(max(round(middle - reach), 0), min(round(middle + reach), games) + 1)
        bars = [
            Bar(
                decimal(n),
                chances[n],
                colour=_ORANGE if odds.as_far(n, wins, games, players) else _BLUE,
            )
            for n in counts
        ]
        title = ngettext(
            "What luck does in {n:,} fair game", "What luck does in {n:,} fair games", games
        )
        return column_chart(title, bars, _("the youngest's wins"), Axis(_("chance"), percent=True))

    def _coverage(self) -> Block:
        samples = odds.fair_samples(self.seed, _PUPILS, _EACH, self.players)
        caught = [one.low <= self.exact <= one.high for one in samples]
        bars = [
            Bar(str(number), one.value, one.interval, colour=_BLUE if inside else _ORANGE)
            for number, (one, inside) in enumerate(zip(samples, caught, strict=True), 1)
        ]
        title = _("{pupils} pupils each try {games} fair games", pupils=_PUPILS, games=_EACH)
        share = Axis(_("youngest's share"), percent=True)
        return b.columns(
            b.chart(column_chart(title, bars, _("pupil"), share, [Mark(float(self.exact))])),
            [
                b.heading(_("What does 95% mean?")),
                b.text(
                    _(
                        "Here the winner is picked by pure luck, so we know the truth. **{caught} "
                        "of the {pupils}** intervals catch it. In the long run about 95% do; the "
                        "others are false alarms, although nobody made a mistake.",
                        caught=sum(caught),
                        pupils=_PUPILS,
                    )
                ),
            ],
        )

    def _conclusion(self, wins: int, games: int) -> str:
        if odds.p_value(wins, games, self.players) >= LEVEL:
            return _(
                "Luck does this often enough (p is {level} or more), so these games show **no "
                "clear edge**. A small one may still be hiding.",
                level=percent(LEVEL),
            )
        if self.lots:
            return _(
                "With lots the game is exactly fair, so this is a **false alarm**. They happen."
            )
        if wins * self.players > games:
            return _(
                "Luck seldom does this (p is under {level}), so these games are **evidence of an "
                "edge**, among these bots.",
                level=percent(LEVEL),
            )
        return _(
            "Luck seldom does this (p is under {level}), so these games are **evidence of a "
            "handicap**, among these bots.",
            level=percent(LEVEL),
        )

    def ideas(self) -> Iterator[Block]:
        guess, scores = self.responses.guess(questions.GUESS), self.scores(self.outcomes)
        yield b.text(_("You predicted: **{guess}**", guess=guess)) if guess else None
        if scores:
            found = self.experiment.measure(scores)
            low, high = map(percent, found.interval)
            caption = ngettext(
                "in {n:,} game between basic bots ({low} to {high})",
                "in {n:,} games between basic bots ({low} to {high})",
                len(scores),
                low=low,
                high=high,
            )
            yield b.figures(
                (percent(found.value), caption),
                (percent(self.exact), _("a fair share")),
            )
            yield b.text(self._conclusion(int(sum(scores)), len(scores)))
        else:
            yield b.text(_("Simulate {games:,} games to get your own answer.", games=SIZES[-1]))
        yield b.callout(
            _("Ask what luck alone would do"),
            b.text(
                _(
                    "A result is evidence only if a fair game would seldom give it. To halve the "
                    "margin of error, you need four times the games."
                )
            ),
        )


def _p_in_words(p: float) -> str:
    smallest = 0.001
    return (
        notation("p < {smallest}", smallest=percent(smallest))
        if p < smallest
        else notation("p ≈ {p}", p=percent(p))
    )
