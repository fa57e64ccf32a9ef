"""Writes a pack as a workbook that explains itself."""

import io
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from stoneage_nb.cards import photos
from stoneage_nb.cards.columns import AnyRules, Column, columns_of
from stoneage_nb.cards.phrases import commonest_first
from stoneage_nb.cards.pictures import backdrops, motifs
from stoneage_nb.cards.sheets import MAX_CARDS, Title, cells_of, column_letters
from stoneage_nb.core.cards import Card
from stoneage_nb.core.messages import _, pgettext, render

_HEADING = Font(name="Calibri", bold=True, color="FFFFFF")
_HEADING_FILL = PatternFill("solid", fgColor="7A4A1E")
_WRAPPED = Alignment(wrap_text=True, vertical="top", horizontal="left")
_CLIPPED = Alignment(vertical="top", horizontal="fill")
_TEXT_FORMAT = "@"
_WIDEST = 60
_LINE_POINTS = 15
_TALLEST_ROW = 409
_LONGEST_PROMPT = 255
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")

Line = Sequence[str | int]


def write_workbook(title: Title, rules: AnyRules, cards: Sequence[Card]) -> bytes:
    book = Workbook()

    def new_sheet(name: str) -> Any:
        return book.create_sheet(render(name))

    book.properties.creator = None
    book.security = None  # An empty protection element, which Gnumeric warns about.
    _write_cards(book.active, title, columns_of(rules), cards)
    _write_table(
        new_sheet(pgettext("sheet", "How to")),
        [_("How to edit this pack")],
        _advice(title, rules),
        90,
    )
    faces = rules.faces(rules.box(rules.usual_seats))
    no_spoilers = [card for card in rules.cards() if not faces[card.name].spoiler]
    _write_table(
        new_sheet(pgettext("sheet", "Columns")),
        [_("Column"), _("What it means"), _("It holds"), _("If left empty"), _("For example")],
        (_explained(column, no_spoilers) for column in columns_of(rules)),
    )
    _write_table(
        new_sheet(pgettext("sheet", "Vocabulary")),
        [_("Kind"), _("You can write"), _("What it means"), _("For example")],
        _phrases(rules),
    )
    _write_table(
        new_sheet(pgettext("sheet", "Pictures")), [_("Kind"), _("Words")], _picture_words(), 110
    )
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _write_cards(
    sheet: Any, title: Title, columns: Sequence[Column], cards: Iterable[Card]
) -> None:
    sheet.title = render(pgettext("sheet", "Cards"))
    sheet["A1"] = str(title)
    sheet["A1"].font = Font(name="Calibri", italic=True, color="666666")
    rows = [cells_of(card, columns) for card in cards]
    _write_table(sheet, [column.name for column in columns], rows, 44, top=2)
    sheet.freeze_panes = "B3"
    sheet.sheet_properties.pageSetUpPr.fitToPage = False  # Too wide to read on one page.
    sheet.auto_filter.ref = f"A2:{column_letters(len(columns) - 1)}{len(rows) + 2}"
    for index, column in enumerate(columns):
        letter = column_letters(index)
        if column.numbers is None:  # Or the spreadsheet makes a date of "1-2" in a new row.
            sheet.column_dimensions[letter].number_format = _TEXT_FORMAT
        prompt = _prompt(column)
        prompt.add(f"{letter}3:{letter}{MAX_CARDS + 2}")
        sheet.add_data_validation(prompt)


def _prompt(column: Column) -> Any:
    """The note that a spreadsheet shows beside the selected cell."""
    doc = render(column.doc)
    if len(doc) > _LONGEST_PROMPT:
        more = render(_("(see the sheet Columns)"))
        doc = f"{doc[: _LONGEST_PROMPT - len(more) - 7]}… {more}"
    prompt = DataValidation(
        promptTitle=column.name[:32], prompt=doc, showInputMessage=True, allow_blank=True
    )
    if column.numbers is not None:
        prompt.type, prompt.operator = "whole", "between"
        prompt.formula1, prompt.formula2 = column.numbers[0], column.numbers[-1]
        advice = _(
            "Write a whole number from {low} to {high}.",
            low=column.numbers[0],
            high=column.numbers[-1],
        )
        prompt.error, prompt.showErrorMessage = render(advice), True
    return prompt


def _write_table(
    sheet: Any, header: Line, lines: Iterable[Line], widest: int = _WIDEST, top: int = 1
) -> None:
    table = [
        [render(one) if isinstance(one, str) else one for one in line] for line in (header, *lines)
    ]
    for row, line in enumerate(table, top):
        for index, value in enumerate(line, 1):
            if value != "":
                _write_cell(sheet.cell(row, index), value)
    for index, column in enumerate(zip(*table, strict=True)):
        heading = sheet.cell(top, index + 1)
        heading.font, heading.fill = _HEADING, _HEADING_FILL
        longest = max(len(photos.split(str(value))[0]) for value in column)
        sheet.column_dimensions[column_letters(index)].width = min(longest + 5, widest)
    # Not every spreadsheet makes a row taller by itself when it opens a file.
    for row, line in enumerate(table, top):
        if (wrapped := max(_lines_in(str(value), widest) for value in line)) > 1:
            sheet.row_dimensions[row].height = min(wrapped * _LINE_POINTS, _TALLEST_ROW)
    sheet.freeze_panes = f"A{top + 1}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True


def _lines_in(text: str, width: int) -> int:
    return sum(len(textwrap.wrap(line, width - 3)) for line in photos.split(text)[0].splitlines())


def _write_cell(cell: Any, value: str | int) -> None:
    cell.alignment = _WRAPPED
    if isinstance(value, int):
        cell.value = value
        return
    if photos.split(value)[1]:
        cell.alignment = _CLIPPED
    cell.value = _LOOKS_ESCAPED.sub("_x005F_", value)
    cell.data_type = "s"  # Or "=1+1" would be stored as a formula.
    if len(value) <= _LONGEST_PROMPT:  # Older Excel shows a longer text in this format as ###.
        cell.number_format = _TEXT_FORMAT


def _advice(title: Title, rules: AnyRules) -> Iterator[Line]:
    if title.is_module:
        holds = _(
            "The sheet Cards holds a module of your own for {game}. "
            "Its cards come on top of the game's own."
        )
    else:
        holds = _("The sheet Cards holds a whole set of cards for {game}.")
    for sentence in (
        holds.format(game=rules.title),
        _("Each row is a card. Change a cell, add a row for a new card, or delete a row."),
        _(
            "The sheet Columns says what each column means. Vocabulary lists all that a card can "
            "say, and Pictures all that it can show. Changes to these three sheets have no effect."
        ),
        _(
            "You may sort the rows, move the columns and add columns for your own notes. "
            "Keep the first row, which names the game, and the headings."
        ),
        _(
            "Save as .xlsx, .ods or .csv. To play, upload the file when you set up a game or in "
            "the card editor, or write: {code}",
            code=f'sa.new_game("{rules.name}", cards="my-cards.xlsx")',
        ),
        _(
            "Any mistakes are listed then, each with its row and column. "
            "This command lists them too: {command}",
            command="stoneage cards check my-cards.xlsx",
        ),
        rules.credit,
    ):
        yield [sentence]


def _explained(column: Column, models: Sequence[Card]) -> Line:
    empty = _("It must be filled in.") if column.required else str(column.default)
    said = {getattr(card, column.name) for card in models}
    texts = [text for text in column.usual if text in said]
    examples = texts[: 12 if all(len(text) < 20 for text in texts) else 3]
    return [column.name, column.doc, column.holds, empty, "\n".join(examples)]


def _phrases(rules: AnyRules) -> Iterator[Line]:
    phrases = [
        (book.title, phrase)
        for book in rules.vocabularies
        for phrase in commonest_first(rules, book)
    ]
    for kind, phrase in phrases:
        yield [kind, phrase.pattern, phrase.meaning, phrase.example]
    for slot, meaning in (
        ("{n}", _("A whole number.")),
        ("{text}", _("A name, as in the phrase's example.")),
    ):
        if any(slot in phrase.pattern for _kind, phrase in phrases):
            yield [_("Blanks"), slot, meaning, ""]
    slots = {(slot, *words) for book in rules.vocabularies for slot, words in book.words.items()}
    for slot, *words in sorted(slots):
        yield [_("Blanks"), f"{{{slot}}}", _("One of: {words}.", words=", ".join(words)), words[0]]


def _picture_words() -> Iterator[Line]:
    yield [_("A backdrop"), ", ".join(backdrops())]
    for start in range(0, len(motifs()), 12):
        yield ["" if start else _("Up to three motifs"), ", ".join(motifs()[start : start + 12])]
    yield [_("A photo"), _("Add it in the card editor. It is the long text at the cell's end.")]
    yield [_("No picture"), _("A card without one gets a picture that fits its name.")]
