"""A game's review, as a chart and in words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from html import escape

from stoneage_nb.analysis.hindsight import Hindsight, Moment
from stoneage_nb.analysis.report import Report
from stoneage_nb.charts import Axis, Chart, Line, Pin, line_chart
from stoneage_nb.core.console import fit_signs, printable
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.moves import Names
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.jobs import Run, Steps
from stoneage_nb.live.referee import Referee

CAVEAT = "Estimates, made with all hands open and as if basic bots played on."


@dataclass(frozen=True, repr=False)
class Review:
    """How the win chances went. As a cell's last line it shows its chart and moments."""

    chances: Mapping[int, Sequence[float]]
    """By move number, from 0 for the deal: each seat's win chance after that move."""
    moments: Sequence[Moment]
    """The moves that mattered most, in the order of play."""
    _title: str
    _names: Names
    _cooperative: bool

    def chart(self) -> Chart:
        lines = [
            Line(self._side(seat), [(move, row[seat]) for move, row in self.chances.items()])
            for seat in self._sides
        ]
        pins = [Pin(one.move, one.after, str(n)) for n, one in enumerate(self.moments, 1)]
        scale = Axis(low=0, high=1, percent=True)
        return Chart(line_chart("Chance of winning", lines, Axis("Move"), scale, pins=pins))

    @property
    def _sides(self) -> range:
        return range(1 if self._cooperative else len(self._names))

    def _side(self, seat: int) -> str:
        return "Everyone" if self._cooperative else self._names[seat]

    def _report(self) -> Report:
        calm = [] if self.moments else ["No single move changed much."]
        return Report(f"{self._title}: the moves that mattered", CAVEAT, calm)

    def __repr__(self) -> str:
        lines = [
            f"{number}. {headline(self, one)}. {one.story} {one.verdict}"
            for number, one in enumerate(self.moments, 1)
        ]
        return printable("\n".join([self._report().text(), *lines]))

    def _repr_html_(self) -> str:
        entries = "".join(
            f'<li style="margin-bottom:6px"><b>{escape(headline(self, one))}.</b> '
            f"{escape(one.story)} <i>{escape(one.verdict)}</i></li>"
            for one in self.moments
        )
        table = [
            ("Move", *map(self._side, self._sides)),
            *(
                (str(move), *(f"{row[seat]:.0%}" for seat in self._sides))
                for move, row in self.chances.items()
            ),
        ]
        listed = f'<ol style="margin:0;padding-left:2em">{entries}</ol>'
        return self._report()._replace(table=table).html([self.chart(), listed])


def headline(review: Review, moment: Moment) -> str:
    side = "" if review._cooperative else f" for {review._names[moment.seat]}"
    return f"Move {moment.move}: from {moment.before:.0%} to {moment.after:.0%}{side}"


def review_job(referee: Referee) -> Callable[[Run], Steps[Review]]:
    """The work of a review, which is safe from later moves."""
    steps = referee.steps[: referee.now + 1]
    return partial(_review, Hindsight(referee.box, referee.names, referee.seed, steps))


def _review(hindsight: Hindsight, run: Run) -> Steps[Review]:
    moments = yield from hindsight.moments(run)
    rules = hindsight.box.rules
    chances = {move: tuple(row) for move, row in sorted(hindsight.chances.items())}
    return Review(chances, moments, rules.title, hindsight.names, rules.cooperative)


def review(game: Game) -> Review:
    """A game's win chances move by move, and the moves that mattered most."""
    if not isinstance(game, Game):
        raise SetupError(
            f"review takes a game, from new_game, load or results.replay, not {shown(game)}."
        )
    made = Run().complete(review_job(referee_of(game)))
    moments = [
        one._replace(story=fit_signs(one.story), verdict=fit_signs(one.verdict))
        for one in made.moments
    ]
    return replace(made, moments=moments)
