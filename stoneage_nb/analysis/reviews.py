"""A game's review, as a chart and in words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from stoneage_nb.analysis.hindsight import Hindsight, Landmark, Moment
from stoneage_nb.analysis.report import Report
from stoneage_nb.charts import Axis, Chart, Line, Pin, line_chart
from stoneage_nb.core.console import fit_signs, printable
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, formatted, joined, pgettext
from stoneage_nb.core.moves import Names
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.templating import fill
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.jobs import Run
from stoneage_nb.live.referee import Referee

_BY_BASIC = _("Estimates, made with all hands open and as if basic bots played on.")
_BY_STRONG = _("Estimates, made with all hands open and as if strong bots played on.")


@dataclass(frozen=True, repr=False)
class Review:
    """How the win chances went. As a cell's last line it shows its chart and moments."""

    chances: Mapping[int, Sequence[float]]
    """By move number, from 0 for the deal: each seat's win chance after that move."""
    _moments: Sequence[Moment]
    _title: str
    _names: Names
    _cooperative: bool
    _caveat: str
    _landmarks: Sequence[Landmark]

    @property
    def moments(self) -> Sequence[Moment]:
        """The moves that mattered most, in the order of play."""
        return [
            one._replace(story=fit_signs(str(one.story)), verdict=fit_signs(str(one.verdict)))
            for one in self._moments
        ]

    def chart(self) -> Chart:
        lines = [
            Line(self._side(seat), [(move, row[seat]) for move, row in self.chances.items()])
            for seat in self._sides
        ]
        pins = [Pin(one.move, one.after, str(n)) for n, one in enumerate(self.moments, 1)]
        scale = Axis(low=0, high=1, percent=True)
        return Chart(
            line_chart(
                _("Chance of winning"), lines, Axis(pgettext("noun", "Move")), scale, pins=pins
            )
        )

    @property
    def _sides(self) -> range:
        return range(1 if self._cooperative else len(self._names))

    def _side(self, seat: int) -> str:
        return _("Everyone") if self._cooperative else self._names[seat]

    def _report(self) -> Report:
        calm = [] if self.moments else [_("No single move changed much.")]
        told = [joined([headline, one.story], ". ") for headline, one in landmarks_of(self)]
        return Report(
            _("{game}: the moves that mattered", game=self._title), self._caveat, [*calm, *told]
        )

    def __repr__(self) -> str:
        lines = [
            f"{number}. {headline}. {one.story} {one.verdict}"
            for number, (headline, one) in enumerate(headlined(self), 1)
        ]
        return printable("\n".join([self._report().text(), *lines]))

    def _repr_html_(self) -> str:
        table = [
            (pgettext("noun", "Move"), *map(self._side, self._sides)),
            *(
                (str(move), *(formatted(row[seat], ".0%") for seat in self._sides))
                for move, row in self.chances.items()
            ),
        ]
        moments = fill("analysis/moments.html", moments=headlined(self))
        return self._report()._replace(table=table).html([self.chart(), moments])

    def _repr_svg_(self) -> str:
        told = [joined([f"{n}.", one.story, one.verdict]) for n, one in enumerate(self._moments, 1)]
        report = self._report()
        return report._replace(findings=[*report.findings, *told]).svg([self.chart()])


def caveat_of(review: Review) -> str:
    return review._caveat


def landmarks_of(review: Review) -> list[tuple[str, Landmark]]:
    """Under their headlines, without those that a moment tells of."""
    told = {one.move: one.story for one in review._moments}
    return [
        (_("Move {move}", move=one.move), one)
        for one in review._landmarks
        if one.story not in told.get(one.move, "")
    ]


def headlined(review: Review) -> list[tuple[str, Moment]]:
    """Each moment under its headline, all in messages, for a screen."""
    if review._cooperative:
        headline = _("Move {move}: from {before:.0%} to {after:.0%}")
    else:
        headline = _("Move {move}: from {before:.0%} to {after:.0%} for {who}")
    return [
        (
            headline.format(
                move=one.move, before=one.before, after=one.after, who=review._side(one.seat)
            ),
            one,
        )
        for one in review._moments
    ]


def review_job(referee: Referee) -> Callable[[Run], Pausable[Review]]:
    """The work of a review, which is safe from later moves."""
    steps = referee.history[: referee.now + 1]
    return partial(_review, Hindsight(referee.box, referee.shown_names, referee.seed, steps))


def _review(hindsight: Hindsight, run: Run) -> Pausable[Review]:
    moments = yield from hindsight.moments(run)
    rules = hindsight.box.rules
    chances = {move: tuple(row) for move, row in sorted(hindsight.chances.items())}
    caveat = _BY_BASIC if rules.has_rules_of_thumb else _BY_STRONG
    return Review(
        chances,
        moments,
        rules.title,
        hindsight.names,
        rules.cooperative,
        caveat,
        hindsight.landmarks,
    )


def review(game: Game) -> Review:
    """A game's win chances move by move, and the moves that mattered most."""
    if not isinstance(game, Game):
        raise SetupError(
            f"review takes a game, from new_game, load or results.replay, not {shown(game)}."
        )
    return Run().complete(review_job(referee_of(game)))
