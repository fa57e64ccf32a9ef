"""Lab 1: the three games, compared by how often a careful bot beats a careless one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

import param

from stoneage_nb.analysis.figures import rates_chart
from stoneage_nb.analysis.handicaps import Careless
from stoneage_nb.analysis.intervals import Estimate, wilson
from stoneage_nb.analysis.results import games_of
from stoneage_nb.charts import Axis, Line, Mark, line_chart
from stoneage_nb.core.messages import _, formatted, joined
from stoneage_nb.games import find
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.controls import control
from stoneage_nb.teach.classroom.work import Controls
from stoneage_nb.teach.labs.cycle import DesignLab, is_highest
from stoneage_nb.teach.labs.readouts import share_figure
from stoneage_nb.teach.labs.setups import BASIC, Measured, Setup
from stoneage_nb.teach.labs.words import luck_or_skill as words

GAMES = {find(name).title: name for name in ("gomda-dalen", "jaeger-spaeher", "paleo")}
CURVE = (5, 10, 20, 50, 100)
_PICTURES = ("valley magic-stone", "plain hunter", "snow mammoth")
_CHOICES_DRAWN = 20
_BOTS = _("The basic bot against a careless copy of itself")
_EVEN = [Mark(0.5, _("a coin toss"))]


def careless(percent: int) -> Careless:
    return Careless(BASIC.kind, percent=percent)


def careful_scores(measured: Sequence[Measured]) -> dict[str, Estimate]:
    """The careful side's share of the matches in each game. A draw counts as half."""
    *duels, careful_team, careless_team = (one.results for one in measured)
    marks = [(duel.won(0), duel.won(1)) for duel in duels]
    careful, sloppy = (
        [*zip(games["win_0"], games["victory"], (-n for n in games["skulls"]), strict=True)]
        for games in map(games_of, (careful_team, careless_team))
    )
    return dict(
        zip(GAMES, [*(_score(*one) for one in marks), _score(careful, sloppy)], strict=True)
    )


def _score(ours: Sequence[Any], theirs: Sequence[Any]) -> Estimate:
    pairs = zip(ours, theirs, strict=True)
    return wilson(sum((one > other) + (one == other) / 2 for one, other in pairs), len(ours))


class LuckOrSkill(words.Words, DesignLab[int]):
    number, title, picture = 1, _("Luck or skill?"), "valley die idea"
    topic = _("How often does the better player win?")
    game_titles = _("All three games")
    hypothesis = Question(
        _("In which game does a careless player win most often?"), options=tuple(GAMES)
    )

    carelessness = param.Integer(
        20,
        bounds=(0, 100),
        step=5,
        label=_("Careless choices"),
        doc=_("The percentage of its choices that the worse bot makes at random."),
    )
    game: Any = param.Selector(
        objects=GAMES, label=_("Game"), doc=_("The game that you play yourself.")
    )

    def _condition(self) -> int:
        return int(self.carelessness)

    def _controls_of(self, condition: int) -> Controls:
        return {"carelessness": condition}

    def _setups(self, condition: int) -> Sequence[Setup]:
        *duels, team_game = GAMES.values()
        worse = careless(condition)
        return [
            *(Setup(name, (BASIC, worse), rotate=True) for name in duels),
            Setup(team_game, (BASIC, BASIC)),
            Setup(team_game, (worse, worse)),
        ]

    def _slider(self) -> b.Block:
        return control(self, "carelessness", words=lambda n: formatted(n / 100, ".0%"))

    def draw_hypothesis(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "In snakes and ladders the better player wins half of the games, because nobody "
                "is better. In chess a beginner never beats a champion. Most games lie in "
                "between, and a designer chooses where."
            )
        )
        tiles = [
            b.el("div", b.picture(picture), b.el("b", title), b.aside(find(name).tagline))
            for (title, name), picture in zip(GAMES.items(), _PICTURES, strict=True)
        ]
        yield b.el("div.showcase", tiles)
        yield self.responses.predict(self.hypothesis)

    def draw_change(self) -> Iterator[b.Block]:
        yield b.text(
            _(
                "To measure skill we need a better and a worse player. Take two copies of the "
                "basic bot, and make one of them **careless**: now and then it picks any move at "
                "all."
            )
        )
        yield b.row(self._slider())
        slips = round(_CHOICES_DRAWN * self.carelessness / 100)
        # A die wherever the running count of slips goes up, which spreads them evenly.
        steps = [n * slips // _CHOICES_DRAWN for n in range(_CHOICES_DRAWN + 1)]
        mixed = ["die" if after > before else "idea" for before, after in pairwise(steps)]
        for name, choices in (
            (_("Careful bot"), ["idea"] * _CHOICES_DRAWN),
            (_("Careless bot"), mixed),
        ):
            yield b.el("div.tokens", b.el("b", name), b.el("span", map(b.motif, choices)))
        yield b.aside(
            _(
                "Of every {choices} choices, about {slips} are made at random [die] and the rest "
                "with thought [idea].",
                choices=_CHOICES_DRAWN,
                slips=slips,
            )
        )
        yield b.callout(
            _("A fair match"),
            b.bullets(
                [
                    _("The bots change seats after every game, so that going first helps neither."),
                    _(
                        "In Paleo all play together, so a careful and a careless team get the "
                        "same deal. A win beats a loss; then more victory tokens count, then "
                        "fewer skulls."
                    ),
                    _("A draw counts as half a win."),
                ]
            ),
        )

    def draw_measure(self) -> Iterator[b.Block]:
        yield self._bench(
            self._slider(),
            b.button(_("Run the games"), self.measure, primary=True),
            b.button(_("Whole curve"), lambda: self._measure(CURVE)),
            waiting=_("Run the games. Then move the slider and run again, to draw a curve."),
        )
        if not (logbook := self._logbook()):
            return
        scores = {condition: careful_scores(logbook[condition]) for condition in sorted(logbook)}
        condition = self._on_show(logbook)
        title = _("The careful bot's wins against {share:.0%} careless", share=condition / 100)
        yield b.columns(
            b.chart(rates_chart(title, scores[condition], _EVEN)), b.chart(_curve(scores))
        )
        yield self._bots_line(_BOTS)

    def draw_play(self) -> Iterator[b.Block]:
        if find(self.game).cooperative:
            role = _("Now you are the careful one, beside the careless bot.")
        else:
            role = _("Now you are the careful one, against the careless bot.")
        task = _("Can you spot its mistakes, and do they matter? **Hint** suggests a move.")
        yield b.text(joined([role, task]))
        yield self._own_game([control(self, "game"), self._slider()])

    def _to_play(self) -> tuple[Setup, int]:
        return Setup(self.game, (BASIC, careless(self.carelessness))), 0

    def _finding(self) -> b.Block:
        logbook = {
            condition: measured for condition, measured in self._logbook().items() if condition
        }
        if not logbook:
            return None
        condition = self._on_show(logbook)
        scores = careful_scores(logbook[condition])
        careless_scores = {
            title: Estimate(1 - one.value, 1 - one.high, 1 - one.low)
            for title, one in scores.items()
        }
        luckiest, second, _third = sorted(scores, key=lambda title: scores[title].value)
        worst = _(
            "Against {share:.0%} careless, the careful bot did worst in **{game}**.",
            share=condition / 100,
            game=luckiest,
        )
        if scores[luckiest].high < scores[second].low:
            luck = _("Its interval lies below the others, so that is more than luck.")
        else:
            luck = _(
                "But its interval overlaps that of {game}: run more games to be sure.", game=second
            )
        return [
            b.text(joined([worst, luck])),
            self._held(lambda guess: is_highest(guess, careless_scores, len(scores) - 1)),
            b.figures(*(share_figure(score, title) for title, score in scores.items())),
            self._bots_line(_BOTS),
        ]

    def draw_conclude(self) -> Iterator[b.Block]:
        yield self._verdict(_("Go to Measure and run the games with a careless bot."))
        yield b.text(
            _(
                "Neither end is better. **Luck** gives a younger or newer player a chance, and "
                "**skill** rewards practice. A game with many choices punishes carelessness more, "
                "because the slips add up."
            )
        )
        yield self._discussion()


def _curve(scores: Mapping[int, Mapping[str, Estimate]]) -> str:
    lines = [
        Line(
            title,
            [(percent / 100, row[title].value) for percent, row in scores.items()],
            [(percent / 100, *row[title].interval) for percent, row in scores.items()],
        )
        for title in GAMES
    ]
    across = Axis(_("careless choices"), 0, 1, percent=True)
    up = Axis(_("careful bot wins"), 0, 1, percent=True)
    return line_chart(_("The skill curve"), lines, across, up, _EVEN)
