"""Estimates as a class reads them: short, and never without their intervals."""

from stoneage_nb.analysis.figures import kinds_chart
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.measures import value_title
from stoneage_nb.analysis.results import Results, games_of
from stoneage_nb.core.messages import _
from stoneage_nb.teach.classroom.blocks import Block, chart


def share(rate: Estimate) -> str:
    """A rate with its interval, as short as a projector needs."""
    return rate.as_rate(places=0)


def share_figure(rate: Estimate, what: str) -> tuple[str, str]:
    return _figure(rate, ".0%", what)


def change_figure(change: Estimate, what: str) -> tuple[str, str]:
    return _figure(change, "+z.1f", what)


def _figure(estimate: Estimate, spec: str, what: str) -> tuple[str, str]:
    value, low, high = estimate.written(spec).values()
    return value, _("{what} ({low}\xa0to\xa0{high})", what=what, low=low, high=high)


def percentage_points(difference: Estimate) -> str:
    numbers = difference.in_percent().written("+z.1f")
    return _("{value} percentage points ({low} to {high})", **numbers)


def endings_chart(results: Results, setting: str) -> Block:
    """Wins, and losses by the cause of the last skull."""
    title = _("How games end: {setting}", setting=setting)
    return chart(kinds_chart(title, games_of(results)["cause"], _ending))


def _ending(cause: str) -> str:
    name = value_title(cause)
    return name if cause in ("won", "unfinished") else _("lost: {cause}", cause=name)
