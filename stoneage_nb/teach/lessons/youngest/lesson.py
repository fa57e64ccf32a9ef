from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import sqrt

import param

from stoneage_nb.analysis.intervals import Z, wilson
from stoneage_nb.bots.bot import bot
from stoneage_nb.charts import Axis, Bar, Mark, column_chart, interval_chart
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.base import BY_HAND, Lesson
from stoneage_nb.teach.lessons.trials import SIZES, Source
from stoneage_nb.teach.lessons.valley import FACES, HEROES, PLAYERS, STONE, TITLE
from stoneage_nb.teach.lessons.youngest import odds, questions
from stoneage_nb.teach.lessons.youngest.odds import LEVEL, Ending
from stoneage_nb.ui.table.table import Table

_PEOPLE = {"Youngest": "child", "Second": "woman", "Third": "man", "Fourth": "elder"}
_PUPILS, _EACH = 30, 100
_ORANGE, _BLUE = 0, 1


def _person(name: str, *more: Block, won: bool = False) -> Block:
    figure = b.el("span.person", b.motif(_PEOPLE[name]), class_="lit" if won else None)
    return b.el("div.labelled", figure, b.el("span", name), *more)


class Youngest(Lesson):
    number = 6
    title = "Does the youngest have an edge?"
    topic = "Sampling error, intervals and tests"
    picture = "valley child elder magic-stone"
    game_titles = TITLE
    standard = "HSS-IC.A.2, B.4–5"
    goals = (
        "See how far results stray by luck alone, and give an estimate its margin of error.",
        "Test whether results fit the model of a fair game.",
        "Use drawing lots as a control, and say what a result does and does not show.",
    )
    texts = questions.TEXTS
    settings = ("players", "lots")
    noun = "games"
    cost = 10

    players = param.Integer(PLAYERS, bounds=(2, 4), label="Players", doc="All are basic bots.")
    lots = param.Boolean(
        False, label="Draw lots for who starts", doc="This makes the game exactly fair."
    )

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self.param.show_exact.label = "Show a fair share"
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

    def exact_label(self) -> str:
        return f"the {'exact' if self.lots else 'fair'} {percent(self.exact)}"

    def event(self) -> str:
        return "won by the youngest"

    def controls(self) -> Block:
        return [control(self, "players", range(2, len(_PEOPLE) + 1)), control(self, "lots")]

    def story(self) -> Block:
        return props.cloth(
            b.cards([_person(name) for name in list(_PEOPLE)[:PLAYERS]]),
            b.el(
                "div.tale",
                b.text(
                    f"{TITLE} is a race for these cards, and **the youngest goes first**. "
                    f"If the game is fair, each of {PLAYERS} equally good players wins "
                    f"**{percent(questions.FAIR)}** of the time."
                ),
                b.cards([b.card(FACES[name], "small") for name in (*HEROES, STONE)]),
            ),
        )

    def draw_play(self) -> Iterator[Block]:
        yield b.text(
            f"Click the deck, and {self.players} copies of the basic bot play a whole game. "
            f"Play **{BY_HAND} games**, and compare with your neighbour. Who has the edge?"
        )
        winners, names = list(map(self._winner, self.tried)), list(_PEOPLE)[: self.players]
        hand: Block = b.aside("The winning hand will lie here.")
        told = props.news("Who will save the valley?")
        if winners:
            name = "Nobody" if winners[-1] is None else names[winners[-1]]
            words = f"Game {len(winners)}: {name} wins in turn {self.tried[-1].turns}."
            told = props.news(words, winners[-1] == 0)
            hand = self._winning_hand(self.tried[-1])
        people = [
            _person(name, b.el("b.wins", str(winners.count(age))), won=winners[-1:] == [age])
            for age, name in enumerate(names)
        ]
        yield props.cloth(
            props.deck(FACES[STONE], "Play", self.try_once), people, b.el("div.slot", hand), told
        )
        yield self.record(self.event())
        if not winners:
            return
        last = self.tried[-1]
        if self._watched != last:
            watch = partial(setattr, self, "_watched", last)
            yield b.row(b.button("Look through this game", watch))
        else:
            yield b.aside("Drag the slider under the table to go through the game, move by move.")
            yield b.Embedded("table", partial(self._table, last), (last, self.lots))

    def _table(self, ending: Ending) -> Table:
        referee, executor = referee_of(self._replay(ending)), self.compute.executor
        return Table(referee, tools={"history", "rules"}, keeps_records=False, executor=executor)

    def _replay(self, ending: Ending) -> Game:
        names = list(_PEOPLE)
        bots = [bot("basic", name=names[self._age(seat, ending)]) for seat in range(self.players)]
        return new_game(TITLE, bots, seed=ending.seed)

    def _winning_hand(self, ending: Ending) -> Block:
        if ending.winner is None:
            return None
        names = self._replay(ending).view(ending.winner)["hand"]
        lit = [names.index(name) for name in (*HEROES, STONE)]
        hand = props.spread([FACES[name] for name in names], lit, len(self.tried), "small")
        return props.labelled("The winning hand", hand)

    def beside_chart(self, outcomes: Sequence[Ending]) -> Block:
        wins = Counter(map(self._winner, outcomes))
        shares = [wilson(wins[age], len(outcomes)) for age in range(self.players)]
        bars = [
            Bar(name, share.value, share.interval, colour=_BLUE if age else _ORANGE)
            for age, (name, share) in enumerate(zip(_PEOPLE, shares, strict=False))
        ]
        title = f"{len(outcomes):,} games between basic bots"
        across = Axis("share of wins, with 95% interval", percent=True)
        return b.chart(interval_chart(title, bars, across, [Mark(float(self.exact), "fair")]))

    def draw_derive(self) -> Iterator[Block]:
        yield b.row(self.size_control(), self.controls())
        yield self.progress()
        if not (scores := self.scores(self.outcomes)):
            yield b.el("div.blank", b.text("We need results to test. Choose a number of trials."))
            return
        wins, games, players = sum(scores), len(scores), self.players
        share, p = wins / games, odds.p_value(wins, games, players)
        margin = odds.margin(share, games)
        yield self.responses.unfold(
            "derive",
            b.columns(
                b.chart(self._fair_chart(wins, games)),
                [
                    b.heading("Suppose that the game is fair"),
                    b.text(
                        f"Then we expect {decimal(games / players, 1)} wins in {games:,} games, "
                        "give or take some luck. The chart has the exact chance of each count."
                    ),
                    b.text(
                        f"The youngest won **{wins:,}**. The orange bars are at least that far "
                        "off, on either side. Together they are the **p-value**:"
                    ),
                    b.formula(f"p {_p_in_words(p)}"),
                    b.text(self._conclusion(wins, games)),
                ],
            ),
            [
                b.heading("How large could the edge be?"),
                b.formula(
                    f"Margin of error ≈ {Z:.2f} × √({share:.3f} × {1 - share:.3f} ÷ {games:,}) "
                    f"≈ {decimal(100 * margin, 1)} points"
                ),
                b.text(
                    f"So the youngest's true chance is about **{percent(share)} ± "
                    f"{decimal(100 * margin, 1)} points**. This rule is rough for fewer than "
                    f"{_EACH} games; the charts use Wilson's interval, which is not."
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
                f"{n:,}",
                chances[n],
                colour=_ORANGE if odds.as_far(n, wins, games, players) else _BLUE,
            )
            for n in counts
        ]
        title = f"What luck does in {games:,} fair games"
        return column_chart(title, bars, "the youngest's wins", Axis("chance", percent=True))

    def _coverage(self) -> Block:
        samples = odds.fair_samples(self.seed, _PUPILS, _EACH, self.players)
        caught = [one.low <= self.exact <= one.high for one in samples]
        bars = [
            Bar(str(number), one.value, one.interval, colour=_BLUE if inside else _ORANGE)
            for number, (one, inside) in enumerate(zip(samples, caught, strict=True), 1)
        ]
        title = f"{_PUPILS} pupils each try {_EACH} fair games"
        share = Axis("youngest's share", percent=True)
        return b.columns(
            b.chart(column_chart(title, bars, "pupil", share, [Mark(float(self.exact))])),
            [
                b.heading("What does 95% mean?"),
                b.text(
                    f"Here the winner is picked by pure luck, so we know the truth. **{sum(caught)}"
                    f" of the {_PUPILS}** intervals catch it. In the long run about 95% do; the "
                    "others are false alarms, although nobody made a mistake."
                ),
            ],
        )

    def _conclusion(self, wins: int, games: int) -> str:
        if odds.p_value(wins, games, self.players) >= LEVEL:
            return (
                f"Luck does this often enough (p is {percent(LEVEL)} or more), so these games show "
                "**no clear edge**. A small one may still be hiding."
            )
        if self.lots:
            return "With lots the game is exactly fair, so this is a **false alarm**. They happen."
        way = "an edge" if wins * self.players > games else "a handicap"
        return (
            f"Luck seldom does this (p is under {percent(LEVEL)}), so these games are "
            f"**evidence of {way}**, among these bots."
        )

    def ideas(self) -> Iterator[Block]:
        guess, scores = self.responses.guess(questions.GUESS), self.scores(self.outcomes)
        yield b.el("p", "You predicted: ", b.el("b", guess)) if guess else None
        if scores:
            found = self.measure(scores)
            within = " to ".join(map(percent, found.interval))
            yield b.figures(
                (percent(found.value), f"in {len(scores):,} games between basic bots ({within})"),
                (percent(self.exact), "a fair share"),
            )
            yield b.text(self._conclusion(sum(scores), len(scores)))
        else:
            yield b.text(f"Simulate {SIZES[-1]:,} games to get your own answer.")
        yield b.callout(
            "Ask what luck alone would do",
            b.text(
                "A result is evidence only if a fair game would seldom give it. To halve the "
                "margin of error, you need four times the games."
            ),
        )


def _p_in_words(p: float) -> str:
    smallest = 0.001
    return f"< {percent(smallest)}" if p < smallest else f"≈ {percent(p)}"
