"""How the lead moves through games of Jäger und Späher."""

from collections.abc import Sequence
from typing import NamedTuple

from stoneage_nb.analysis.intervals import Estimate, mean, rate
from stoneage_nb.analysis.playing import Row

TRACED = ("turns", "score", "workers", "hunger")
TENTHS = range(11)
COMEBACK = 3
"""The points that a winner must have been behind."""


class Leads(NamedTuple):
    """Each gap is seat 0 minus seat 1, at every tenth of a game."""

    points: list[Estimate]
    members: list[Estimate]
    hunger: list[Estimate]
    leader_wins: list[Estimate]
    """At every tenth, among the games in which somebody leads then."""
    first_half: Estimate
    second_half: Estimate
    """How much the gap in points grows in each."""
    slowing: Estimate
    """The first of those less the second, game by game."""
    lead_changes: Estimate
    comebacks: Estimate


def leads_in(rows: Sequence[Row]) -> Leads:
    points, members, hunger = ([_gaps(row, name) for row in rows] for name in TRACED[1:])

    def course(games: list[list[int]]) -> list[Estimate]:
        return [mean([gaps[tenth] for gaps in games]) for tenth in TENTHS]

    def leader_wins(tenth: int) -> Estimate:
        led = [(gaps[tenth], row) for gaps, row in zip(points, rows, strict=True) if gaps[tenth]]
        return rate([int(gap < 0) in row.winners for gap, row in led])

    return Leads(
        course(points),
        course(members),
        course(hunger),
        [leader_wins(tenth) for tenth in TENTHS],
        mean([gaps[5] - gaps[0] for gaps in points]),
        mean([gaps[10] - gaps[5] for gaps in points]),
        mean([2 * gaps[5] - gaps[0] - gaps[10] for gaps in points]),
        mean([float(row.measures["lead_changes"]) for row in rows]),
        rate([float(row.measures["comeback"]) >= COMEBACK for row in rows]),
    )


def _gaps(row: Row, name: str) -> list[int]:
    at, last = TRACED.index(name), len(row.trail) - 1
    moments = (row.trail[round(last * tenth / 10)] for tenth in TENTHS)
    return [first[at] - second[at] for first, second in moments]
