"""Finds the cards among a file's cells, and says where each mistake is."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from stoneage_nb.cards.columns import AnyRules, card_from, columns_of
from stoneage_nb.cards.grid import Grid, Mistake
from stoneage_nb.cards.pack import Pack, cards_in_play
from stoneage_nb.cards.sheets import MAX_CARDS, VERSION, Row, Sheet, Title, too_many_rows
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import CardError, FileError, Problem, SetupError
from stoneage_nb.core.messages import Message, _, joined, listed, ngettext
from stoneage_nb.core.spelling import fold
from stoneage_nb.games import find, names


class PackError(CardError, FileError):
    """A pack's file with all of its mistakes, each by sheet, row and column."""

    def __init__(self, name: str, mistakes: Sequence[Mistake], notes: Sequence[str] = ()) -> None:
        super().__init__(mistake.problem for mistake in mistakes)
        self.args = (name, mistakes, notes)

    @property
    def message(self) -> str:
        name, mistakes, notes = self.args
        heading = ngettext(
            "{file} has {n} mistake:", "{file} has {n} mistakes:", len(mistakes), file=name
        )
        return _with_notes([heading, *_bullets(mistakes)], notes)


def _bullets(mistakes: Sequence[Mistake]) -> list[Message]:
    return [joined(["-", mistake.with_place()]) for mistake in mistakes]


def _with_notes(lines: Sequence[str], notes: Sequence[str]) -> Message:
    return joined([*lines, *(_("Note: {note}", note=note) for note in notes)], "\n")


class Draft(NamedTuple):
    """As much of a file as could be read."""

    pack: Pack
    mistakes: list[Mistake]
    typed: list[dict[str, str]]
    """Each card's cells as they were written, also those that the pack cannot hold."""
    name: str
    notes: list[str]
    """What was skipped, missing or guessed. Whoever opens the file must be told."""

    def playable(self) -> Pack:
        """The pack. Raises `PackError` if the file has mistakes."""
        if self.mistakes:
            raise PackError(self.name, self.mistakes, self.notes)
        return self.pack

    def check_editable(self) -> None:
        """Raises `FileError` if the file has mistakes that `typed` would hide."""
        if hidden := [mistake for mistake in self.mistakes if mistake.of_the_file]:
            advice = _(
                "{file} was not opened, and your cards are as they were. "
                "Mend the file in a spreadsheet, and open it again.",
                file=self.name,
            )
            raise FileError(joined([advice, *_bullets(hidden)], "\n"))

    def notice(self) -> tuple[str, str]:
        """What to tell someone who has opened the file, and in which of a screen's tones."""
        if self.mistakes:
            return PackError(self.name, self.mistakes, self.notes).message, "refusal"
        opened = _("Opened {file}.", file=self.name)
        return _with_notes([opened], self.notes), "hint" if self.notes else "good"


def read_sheets(sheets: Sequence[Sheet], name: str) -> Draft:
    title = _title(sheets, name)
    games = [_game_of(title, name)] if title else [*map(find, names())]
    grid = _grid(sheets, games, name, title.version if title else 1)
    if len(grid.rows) > MAX_CARDS:
        raise too_many_rows(name)
    if not grid.rows:
        raise FileError(
            _("{file} has no cards below its header; add a row for each card.", file=name)
        )
    cards, rows, mistakes = _cards(grid)
    is_module = title.is_module if title else _looks_like_module(grid.rules, cards)
    if is_module and grid.rules.module_template is None:
        raise FileError(
            _(
                "{game} has no modules; call {file} a card pack in row 1.",
                game=grid.rules.title,
                file=name,
            )
        )
    pack = Pack(grid.rules.name, tuple(cards), is_module)
    try:
        pack.check()
    except CardError as error:
        # A cell that could not be read stands at its default, which is no second mistake.
        told = {mistake.problem[:2] for mistake in mistakes}
        fresh = [problem for problem in error.problems if problem[:2] not in told]
        if len(cards) < len(grid.rows):  # Nor is the gap that a row without a name leaves.
            fresh = [problem for problem in fresh if problem.card]
        mistakes += [grid.located(problem, *rows[problem.card]) for problem in fresh]
    unsettled = grid.unsettled
    mistakes = [mistake for mistake in mistakes if mistake.problem.column not in unsettled]
    mistakes.sort(key=lambda mistake: mistake.row)
    typed = [grid.filled(row) for row in grid.rows]
    notes = [*grid.sheet.notes, *grid.notes]
    for note in grid.rules.card_notes(cards_in_play(pack)):
        notes.append(grid.located(note, *rows[note.card]).with_place())
    return Draft(pack, mistakes, typed, name, notes)


def _cards(grid: Grid) -> tuple[list[Card], dict[str, list[int]], list[Mistake]]:
    cards, rows = [], defaultdict(list)
    misread = [mistake._replace(of_the_file=True) for mistake in grid.layout_mistakes()]
    overlong = grid.overlong()
    for row in grid.rows:
        card, problems = card_from(grid.rules, grid.cells(row))
        if row.number in overlong:
            message = _(
                "this row has more cells than the header; put quotation marks round any text or "
                'number with the separator in it, as in "2,0".'
            )
            problems = [Problem(card.name, "", message)]
        elif [*grid.filled(row)] == ["name"]:
            message = _("this row has only a name; give it a count if it is a card, or delete it.")
            problems.append(Problem(card.name, "count", message))
        if problems:
            still_wrong = {one.column for one in card_from(grid.rules, grid.filled(row))[1]}
            misread += [
                grid.located(one, row.number)._replace(of_the_file=one.column not in still_wrong)
                for one in problems
            ]
        if card.name:
            cards.append(card)
            rows[card.name].append(row.number)
    return cards, rows, misread


def _title(sheets: Sequence[Sheet], name: str) -> Title | None:
    title = next((title for sheet in sheets for row in sheet.rows if (title := row.title())), None)
    if title and title.version > VERSION:
        raise FileError(
            _(
                "{file} is from a newer version (format {theirs}; this one reads up to "
                "{ours}); upgrade stoneage_nb to open it.",
                file=name,
                theirs=title.version,
                ours=VERSION,
            )
        )
    return title


def _game_of(title: Title, name: str) -> AnyRules:
    try:
        return find(title.game)
    except SetupError as error:
        said = _("{file} names a game that we do not have.", file=name)
        remedy = _("If it is a game or variant of your own, first run the code that defines it.")
        flag = _("On the command line, add `--load FILE`.")
        raise FileError(joined([said, error.message, remedy, flag])) from None


def _grid(sheets: Sequence[Sheet], games: Sequence[AnyRules], name: str, version: int) -> Grid:
    """The one sheet with a header, read as the game whose columns it has."""
    known = {rules: {fold(column.name) for column in columns_of(rules)} for rules in games}
    every = set().union(*known.values())
    headed = [(sheet, row) for sheet in sheets if (row := _header(sheet, every))]
    if not headed:
        for row in (row for sheet in sheets for row in sheet.rows):
            if len(every.intersection(row.headings())) >= 3:
                raise FileError(
                    _(
                        "{file}, row {row}: the column 'name' is missing; "
                        "give that heading to the column with the cards' names.",
                        file=name,
                        row=row.number,
                    )
                )
        raise FileError(
            _(
                "{file} is not a card pack: no row has the headings 'name', 'count' and so on. "
                "Start from a file that the card editor or `stoneage cards export` wrote.",
                file=name,
            )
        )
    if len(headed) > 1:
        both = listed(repr(sheet.name) for sheet, _row in headed)
        raise FileError(
            _(
                "The sheets {sheets} of {file} each hold cards; keep them on one sheet.",
                sheets=both,
                file=name,
            )
        )
    sheet, header = headed[0]
    shared = {rules: len(known[rules].intersection(header.headings())) for rules in games}
    best = [rules for rules in games if shared[rules] == max(shared.values())]
    if len(best) > 1:
        raise FileError(
            _(
                "{file} does not say which game it is for; put a line such as "
                "'{line}' above the header.",
                file=name,
                line=str(Title(best[0].name, False)),
            )
        )
    return Grid(best[0], sheet, header, version)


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
