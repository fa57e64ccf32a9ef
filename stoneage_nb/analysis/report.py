"""How an experiment shows itself: as charts in a notebook, and as lines of text elsewhere."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from stoneage_nb.core.console import printable

_ROWS_BESIDE = 8
_CELL = 'style="padding:4px 10px;text-align:left;border-bottom:1px solid #8884"'
_WARNING = "border-left:4px solid #c8561e;padding:2px 10px;font-weight:600"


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
        cells, below = list(charts), self._html_table() if self.table else ""
        if len(cells) % 2 and 0 < len(self.table) <= _ROWS_BESIDE and len(self.table[0]) <= 3:
            # A short table takes the place that an odd number of charts leaves empty.
            cells.insert(1, below)
            below = ""
        elif below:
            handle = '<summary style="cursor:pointer;display:list-item">The figures</summary>'
            below = f"<details>{handle}{below}</details>"
        # The classes keep Jupyter from reading a name with two dollar signs as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:1100px;line-height:1.45;'
            'font-family:system-ui,sans-serif">'
            f'<div style="font-size:1.35em;font-weight:700">{escape(self.title)}</div>'
            f'<div style="white-space:pre-line">{escape(self.caption)}</div>'
            + "".join(_paragraph(line, _WARNING) for line in self.warnings)
            + "".join(_paragraph(line, "font-size:1.1em") for line in self.findings)
            + '<div style="display:grid;gap:14px 28px;margin:14px 0;align-items:start;'
            'grid-template-columns:repeat(auto-fill,minmax(min(100%,380px),1fr))">'
            + "".join(f'<div style="overflow-x:auto">{cell}</div>' for cell in cells)
            + f"</div>{below}</div>"
        )

    def _html_table(self) -> str:
        rows = [_row(cells, "td" if number else "th") for number, cells in enumerate(self.table)]
        look = "margin:0;font-size:1em;color:inherit;table-layout:auto;border-collapse:collapse"
        return f'<table style="{look}">{"".join(rows)}</table>'


def _paragraph(words: str, style: str) -> str:
    return f'<div style="margin:6px 0;{style}">{escape(words)}</div>'


def _row(cells: Sequence[str], tag: str) -> str:
    return f"<tr>{''.join(f'<{tag} {_CELL}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def games_in_words(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"
