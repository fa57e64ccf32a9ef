"""Finds the cards among a file's cells, and says where each mistake is."""

import difflib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import CardError, FileError, Problem, SetupError, shown
from stoneage_nb.core.spelling import counted, fold, listed
from stoneage_nb.games import find, names
from stoneage_nb.lab.packs.columns import AnyRules, as_text, card_from, columns_of
from stoneage_nb.lab.packs.pack import Pack
from stoneage_nb.lab.packs.sheets import (
    MAX_CARDS,
    VERSION,
    Row,
    Sheet,
    Title,
    column_letters,
    too_many_rows,
)

_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "totaal", "summa", "totalt")


class Mistake(NamedTuple):
    problem: Problem
    row: int = 0
    place: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.problem.message}"


class PackError(CardError, FileError):
    """A pack's file with all of its mistakes, each by sheet, row and column."""

    def __init__(self, name: str, mistakes: Sequence[Mistake]) -> None:
        super().__init__(mistake.problem for mistake in mistakes)
        self.args = (name, mistakes)

    def __str__(self) -> str:
        name, mistakes = self.args
        lines = "".join(f"\n- {mistake}" for mistake in mistakes)
        return f"{name} has {counted(len(mistakes), 'mistake')}:{lines}"


class Draft(NamedTuple):
    """As much of a file as could be read."""

    pack: Pack
    mistakes: list[Mistake]
    typed: list[dict[str, str]]
    """Each card's cells as they were written, also those that the pack cannot hold."""


class _Table:
    """The rows below a header, and where each column is."""

    def __init__(self, rules: AnyRules, sheet: Sheet, header: Row) -> None:
        self.rules, self.sheet, self.header = rules, sheet, header
        self.known = {fold(column.name): column.name for column in columns_of(rules)}
        self.headings = header.headings()
        self.places = {
            name: self.headings.index(key)
            for key, name in self.known.items()
            if key in self.headings
        }
        self.rows = [row for row in sheet.rows if row.number > header.number and self._is_card(row)]
        if self.rows and self._is_total(self.rows[-1]):
            self.rows.pop()

    def cells(self, row: Row) -> dict[str, object]:
        return {name: row.cells[at] for name, at in self.places.items() if at < len(row.cells)}

    def located(self, problem: Problem, *rows: int) -> Mistake:
        parts = [f"sheet {self.sheet.name}"] if self.sheet.name else []
        if rows:
            numbers = f"row{'s' * (len(rows) > 1)} {listed(map(str, rows))}"
            parts.append(f"{numbers} ({problem.card})" if problem.card else numbers)
        else:
            parts.append(problem.card or "all rows together")
        if problem.column in self.places:
            parts.append(f"column {column_letters(self.places[problem.column])} ({problem.column})")
        elif problem.column:
            parts.append(f"column {problem.column}")
        place = ", ".join(parts)
        return Mistake(problem, rows[0] if rows else 1 << 30, place[0].upper() + place[1:])

    def header_mistakes(self) -> Iterator[Mistake]:
        missing = [key for key, name in self.known.items() if name not in self.places]
        for at, heading in enumerate(self.headings):
            written = shown(as_text(self.header.cells[at]))
            if heading in self.known and self.headings.index(heading) < at:
                message = f"a second column is headed {written}; rename or delete one of them."
            elif heading not in self.known and (meant := _meant(heading, missing)):
                message = f"there is no column {written}; did you mean {self.known[meant]!r}?"
            else:
                continue
            yield self.located(Problem("", column_letters(at), message), self.header.number)

    def overlong(self) -> set[int]:
        """The rows of a CSV file whose cells have slipped, after a separator in a text."""
        width = len(self.header.cells)
        usual = Counter(len(row.cells) for row in [self.header, *self.rows]).most_common(1)[0][0]
        return {
            number
            for number, cells in self.rows
            if len(cells) > max(width, usual) or any(cells[width:])
        }

    def filled(self, row: Row) -> dict[str, str]:
        return {name: text for name, cell in self.cells(row).items() if (text := as_text(cell))}

    def _is_card(self, row: Row) -> bool:
        headings = [*filter(None, row.headings())]  # None in a ruled line, such as "---".
        repeats_header = headings == [*filter(None, self.headings)]
        return bool(headings and self.filled(row)) and not (repeats_header or row.title())

    def _is_total(self, row: Row) -> bool:
        """Whether a row holds only numbers, after the word "total" or with the sum of the rest."""
        texts = {column.name for column in columns_of(self.rules) if column.numbers is None}
        filled = self.filled(row)
        if words := [fold(text) for name, text in filled.items() if name in texts]:
            return len(words) == 1 and words[0] in _TOTALS
        above = sum(card_from(self.rules, self.cells(one))[0].count for one in self.rows[:-1])
        return filled.get("count") == str(above)


def _meant(heading: str, missing: Sequence[str]) -> str | None:
    close = difflib.get_close_matches(heading, missing, n=1, cutoff=0.7)
    return next(iter(close or [key for key in missing if heading.startswith(key)]), None)


def read_sheets(sheets: Sequence[Sheet], name: str) -> Draft:
    title = _title(sheets, name)
    table = _table(sheets, [_game_of(title, name)] if title else [*map(find, names())], name)
    if len(table.rows) > MAX_CARDS:
        raise too_many_rows(name)
    if not table.rows:
        raise FileError(f"{name} has no cards below its header; add a row for each card.")
    cards, rows, mistakes = _cards(table)
    is_module = title.is_module if title else _looks_like_module(table.rules, cards)
    if is_module and table.rules.module_template is None:
        raise FileError(f"{table.rules.title} has no modules; call {name} a card pack in row 1.")
    pack = Pack(table.rules.name, tuple(cards), is_module)
    try:
        pack.check()
    except CardError as error:
        # A cell that could not be read stands at its default, which is no second mistake.
        told = {mistake.problem[:2] for mistake in mistakes}
        fresh = [problem for problem in error.problems if problem[:2] not in told]
        if len(cards) < len(table.rows):  # Nor is the gap that a row without a name leaves.
            fresh = [problem for problem in fresh if problem.card]
        mistakes += [table.located(problem, *rows[problem.card]) for problem in fresh]
    mistakes.sort(key=lambda mistake: mistake.row)
    return Draft(pack, mistakes, [table.filled(row) for row in table.rows])


def _cards(table: _Table) -> tuple[list[Card], dict[str, list[int]], list[Mistake]]:
    cards, rows, misread = [], defaultdict(list), list(table.header_mistakes())
    overlong = table.overlong()
    for row in table.rows:
        card, problems = card_from(table.rules, table.cells(row))
        if row.number in overlong:
            message = (
                "this row has more cells than the header; put quotation marks round any text or "
                'number with the separator in it, as in "2,0".'
            )
            problems = [Problem(card.name, "", message)]
        elif [*table.filled(row)] == ["name"]:
            message = "this row has only a name; give it a count if it is a card, or delete it."
            problems.append(Problem(card.name, "count", message))
        misread += [table.located(problem, row.number) for problem in problems]
        if card.name:
            cards.append(card)
            rows[card.name].append(row.number)
    return cards, rows, misread


def _title(sheets: Sequence[Sheet], name: str) -> Title | None:
    title = next((title for sheet in sheets for row in sheet.rows if (title := row.title())), None)
    if title and title.version > VERSION:
        raise FileError(
            f"{name} is from a newer version (format {title.version}; this one reads up to "
            f"{VERSION}); upgrade stoneage_nb to open it."
        )
    return title


def _game_of(title: Title, name: str) -> AnyRules:
    try:
        return find(title.game)
    except SetupError as error:
        raise FileError(f"{name} names a game that we do not have. {error}") from None


def _table(sheets: Sequence[Sheet], games: Sequence[AnyRules], name: str) -> _Table:
    """The one sheet with a header, read as the game whose columns it has."""
    known = {rules: {fold(column.name) for column in columns_of(rules)} for rules in games}
    every = set().union(*known.values())
    headed = [(sheet, row) for sheet in sheets if (row := _header(sheet, every))]
    if not headed:
        raise FileError(
            f"{name} is not a card pack: no row has the headings 'name', 'count' and so on. "
            "Start from a file that pack.save() or `stoneage cards export` wrote."
        )
    if len(headed) > 1:
        both = listed(repr(sheet.name) for sheet, _ in headed)
        raise FileError(f"The sheets {both} of {name} each hold cards; keep them on one sheet.")
    sheet, header = headed[0]
    shared = {rules: len(known[rules].intersection(header.headings())) for rules in games}
    best = [rules for rules in games if shared[rules] == max(shared.values())]
    if len(best) > 1:
        raise FileError(
            f"{name} does not say which game it is for; put a line such as "
            f"'{Title(best[0].name, False)}' above the header."
        )
    return _Table(best[0], sheet, header)


def _header(sheet: Sheet, known: set[str]) -> Row | None:
    for row in sheet.rows:
        headings = [*filter(None, row.headings())]
        found = known.intersection(headings)
        # Two among other words are chance, as in the row that explains the column "name".
        if "name" in found and len(found) >= (2 if len(headings) < 4 else 3):
            return row
    return None


def _looks_like_module(rules: AnyRules, cards: Sequence[Card]) -> bool:
    """For a file that has lost its title: a few cards, none of them ours."""
    ours = {card.name for card in rules.cards()}
    few = len(cards) < len(ours) / 3
    return bool(rules.module_template) and few and ours.isdisjoint(card.name for card in cards)
