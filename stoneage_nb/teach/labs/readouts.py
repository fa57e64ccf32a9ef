"""Estimates as a class reads them: short, and never without their intervals."""

from stoneage_nb.analysis.figures import kinds_chart
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.results import Results, games_of
from stoneage_nb.teach.classroom.blocks import Block, chart


def share(rate: Estimate) -> str:
    """A rate with its interval, as short as a projector needs."""
    return f"{rate.value:.0%} ({rate.low:.0%} to {rate.high:.0%})"


def share_figure(rate: Estimate, what: str) -> tuple[str, str]:
    return f"{rate.value:.0%}", f"{what} ({rate.low:.0%}\xa0to\xa0{rate.high:.0%})"


def change_figure(change: Estimate, what: str) -> tuple[str, str]:
    return f"{change.value:+z.1f}", f"{what} ({change.low:+z.1f}\xa0to\xa0{change.high:+z.1f})"


def in_percent(rate: Estimate) -> Estimate:
    return Estimate(*(100 * number for number in rate))


def percentage_points(difference: Estimate) -> str:
    return difference.as_points().replace("points", "percentage points")


def endings_chart(results: Results, of_what: str) -> Block:
    """Wins, and losses by the cause of the last skull."""
    causes = games_of(results)["cause"].tolist()
    endings = [cause if cause in ("won", "unfinished") else f"lost: {cause}" for cause in causes]
    return chart(kinds_chart(f"How games end: {of_what}", endings))
