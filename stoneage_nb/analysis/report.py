"""How an experiment shows itself: as charts in a notebook, and as lines of text elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from stoneage_nb.charts.sheet import sheet
from stoneage_nb.core.console import printable
from stoneage_nb.core.messages import Language, _, current_language, ngettext
from stoneage_nb.core.templating import fill

_ROWS_BESIDE = 8


class Report(NamedTuple):
    title: str
    caption: str
    """The bots, the number of games and the seed."""
    findings: Sequence[str] = ()
    warnings: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    """The figures, under a row of headings."""

    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.table, strict=True)]
        rows = ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in self.table]
        lines = [self.title, self.caption, *self.findings, *rows, *self.warnings]
        return printable("\n".join(lines))

    def html(self, charts: Sequence[str]) -> str:
        # A short table takes the place that an odd number of charts leaves empty.
        short = 0 < len(self.table) <= _ROWS_BESIDE and len(self.table[0]) <= 3
        return fill(
            "analysis/report.html",
            report=self,
            charts=charts,
            table_beside=short and len(charts) % 2,
            handle=_("The figures"),
        )

    def svg(self, charts: Sequence[str]) -> str:
        lines = [self.caption, *self.warnings, *self.findings]
        return sheet(charts, self.title, lines, self.table)


@dataclass
class Illustrated:
    """A report that is worked out in any process, and drawn later in its viewer's language."""

    report: Report
    charts: Sequence[Callable[[], str]] = ()
    _drawn: dict[Language, str] = field(default_factory=dict)

    def html(self) -> str:
        language = current_language()
        if language not in self._drawn:
            self._drawn[language] = self.report.html([draw() for draw in self.charts])
        return self._drawn[language]


def games_in_words(count: int) -> str:
    return ngettext("{n:,} game", "{n:,} games", count)


def labelled(name: str, value: str) -> str:
    return _("{name}: {value}", name=name, value=value)
