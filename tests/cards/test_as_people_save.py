"""Files as spreadsheets and people write them: the same pack, or a message with the cause."""

import datetime
import pickle
import random
import struct
import tracemalloc

import pytest

import stoneage_nb as sa
from stoneage_nb.cards import read_pack
from stoneage_nb.cards.opening import read_draft
from tests.cards.files import (
    HEADER,
    PACK,
    ROWS,
    TABLE,
    TITLE,
    as_csv,
    as_ods,
    as_xlsx,
    changed,
    refusal,
    rezipped,
    with_counts,
)

LAYOUTS = {
    "other case": [
        [TITLE[0].upper()],
        [heading.title() for heading in HEADER],
        *([*row[:3], *(cell.upper() for cell in row[3:])] for row in ROWS),
    ],
    "stray spaces": [[f" {cell}\xa0 ".replace(" ", "  ") for cell in row] for row in TABLE],
    "2.0": with_counts("{}.0".format),
    "2,0": with_counts("{},0".format),
    "floats": with_counts(float),
    "empty rows": [line for row in TABLE for line in (row, [], [""] * 7)],
    "a title": [["My name, and my cards"], ["Name", "Ada"], [], *TABLE],
    "no title line": TABLE[1:],
    "title sorted to the end": [*TABLE[1:], TITLE],
    "columns reordered": [row[::-1] for row in TABLE],
    "columns added": [TITLE, ["", *HEADER, "my notes"], *(["7", *row, "good"] for row in ROWS)],
    "a total": [*TABLE, ["Total", "", 47]],
    "a bare sum": [*TABLE, ["", "", 47]],
    "the header again": [*TABLE[:8], HEADER, *TABLE[8:]],
    "a fence": [["```"], *TABLE, ["```"]],
}


@pytest.mark.parametrize("write", [as_csv, as_xlsx, as_ods])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_does_not_matter(layout, write):
    assert read_draft(write(LAYOUTS[layout]), "mine").playable() == PACK


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_separator_and_encoding_do_not_matter(separator, encoding):
    assert read_pack(as_csv(with_counts("{},0".format), separator, encoding), "mine") == PACK


@pytest.mark.parametrize("ending", ["\n", "\r"])
def test_line_endings_do_not_matter(ending):
    assert read_pack(as_csv(TABLE, ending=ending), "mine") == PACK


def test_commas_in_the_cards_do_not_hide_a_semicolon():
    pack = sa.cards("jaeger-spaeher")
    assert read_draft(pack.frame.to_csv(sep=";").encode(), "mine").playable() == pack


def test_the_cards_may_be_on_any_sheet():
    assert read_pack(as_xlsx(TABLE, Notes=[["name"], ["Ada"]]), "mine") == PACK


def test_a_formula_counts_as_what_the_spreadsheet_made_of_it():
    unworked = as_xlsx(changed(C4="=2+3"))
    assert "row 4 (Charles), column C (count)" in refusal(unworked)
    worked = rezipped(unworked, lambda xml: xml.replace(b"</f><v />", b"</f><v>5</v>"))
    assert read_pack(worked, "mine")["Charles"].count == 5


def test_all_mistakes_are_listed_at_once_with_their_places():
    table = changed(C4="many", E5="herro", F7="look and tak", A9="", A14="Halo")
    assert refusal(as_xlsx(table)).splitlines() == [
        "mine has 5 mistakes:",
        "- Sheet Cards, row 4 (Charles), column C (count): "
        "write a whole number from 0 to 99, not 'many'.",
        "- Sheet Cards, row 5 (Clara), column E (role): "
        "There is no role 'herro'; did you mean 'hero'?",
        "- Sheet Cards, row 7 (Malus), column F (power): "
        "'look and tak' is not in the vocabulary; did you mean 'look and take'?",
        "- Sheet Cards, row 9, column A (name): this must not be empty; fill it in.",
        "- Sheet Cards, rows 13 and 14 (Halo), column A (name): "
        "2 rows have this name; use count for copies.",
    ]


def test_the_mistakes_are_also_data():
    with pytest.raises(sa.CardError) as caught:
        read_pack(as_csv(changed(C4="2.5")), "mine")
    error = pickle.loads(pickle.dumps(caught.value))
    assert [problem[:2] for problem in error.problems] == [("Charles", "count")]
    assert str(error) == str(caught.value)


REFUSED = {
    "could be thousands or decimals": as_csv(changed(C4="1.000")),
    "turned this into a date": as_xlsx(changed(C4=datetime.date(2026, 2, 1))),
    "#NAME? is a spreadsheet's error": as_csv(changed(A4="#NAME?")),
    "no column 'cuont'; did you mean 'count'?": as_csv(changed(C2="cuont")),
    "a second column is headed 'count'": as_csv(changed(B2="count")),
    "Row 4 (Charles): this row has more cells": as_csv(TABLE).replace(b",4,", b",4,0,", 1),
    'row 5: a quotation mark (") is never closed': as_csv(TABLE).replace(b"Clara", b'"Clara'),
    "Row 16 (Made by Ada), column C (count): this row has only a name": as_csv(
        [*TABLE, ["Made by Ada"]]
    ),
    "'Copy' and 'Cards' of mine each hold cards": as_xlsx(TABLE, Copy=TABLE),
    "does not say which game": as_csv([["name", "count"], ["Wolf", 2]]),
    "newer version (format 3": as_csv(changed(A1=TITLE[0].replace("1", "3"))),
    "a game that we do not have": as_csv(changed(A1=TITLE[0].replace("gomda-dalen", "chess"))),
    "has no modules": as_csv(changed(A1=TITLE[0].replace("card pack", "module"))),
    "need at least 15 cards": as_csv(TABLE[:5]),
    "no cards below its header": as_csv(TABLE[:2]),
    "is not a card pack": b'{"format": "stoneage-nb game"}',
    "is empty": b"",
    "is not text": b"\x89PNG\x81\x8d",
    "old .xls workbook": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "too many cells": rezipped(as_xlsx(TABLE), lambda xml: xml + b"<c/>" * 300_000),
    "is damaged": as_xlsx(TABLE)[:900],
    "over the limit of 5 MB": b"x" * 5_000_001,
    "1,000 cards at most": as_csv([*TABLE, *([f"Card {n}", "", 1] for n in range(1000))]),
    "2,000 filled rows at most": b"x\n" * 900_000,
    "a cell of over 100,000 characters": as_csv(changed(A4="x" * 200_000)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    assert cause in refusal(REFUSED[cause])


@pytest.mark.parametrize("write", [as_xlsx, as_ods])
def test_a_workbook_with_too_many_rows_is_refused(write):
    assert "too many rows" in refusal(write([[1]] * 2001))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x", "too many rows"), ("x" * 9999, "too many cells")],
    ids=["short", "long"],
)
def test_a_billion_repeats_of_a_cell_are_never_made(text, cause):
    row = f"""<t:table-row t:number-rows-repeated="1000000000">
        <t:table-cell t:number-columns-repeated="1000000000"><x:p>{text}</x:p></t:table-cell>
    </t:table-row>"""
    assert cause in refusal(as_ods(row))


@pytest.mark.parametrize("write", [as_xlsx, as_ods])
def test_a_workbook_with_xml_entities_is_refused(write):
    entities = b'<!DOCTYPE w [<!ENTITY a "aaaa">]>'
    assert "is damaged" in refusal(rezipped(write(TABLE), lambda xml: entities + xml))


@pytest.mark.parametrize("write", [as_xlsx, as_ods])
def test_a_zip_bomb_is_never_unpacked_even_if_it_lies_about_its_size(write):
    size = 40_000_000
    bomb = rezipped(write(TABLE), lambda xml: xml.ljust(size))
    liar = bomb.replace(struct.pack("<I", size), struct.pack("<I", 5000))
    tracemalloc.start()
    try:
        assert "unpacks to over the limit of 8 MB" in refusal(bomb)
        assert "is damaged" in refusal(liar)
        assert tracemalloc.get_traced_memory()[1] < size / 4
    finally:
        tracemalloc.stop()


@pytest.mark.filterwarnings("ignore:Opened mine")
@pytest.mark.parametrize("write", [as_csv, as_xlsx, as_ods])
def test_random_damage_raises_only_our_error(write):
    whole, rng, refused = write(TABLE), random.Random(1), 0
    for _ in range(60):
        data = bytearray(whole)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.choice(b'\0\n\r",;\xff=9')
        try:
            read_pack(bytes(data), "mine")
        except sa.FileError:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize("typed", ["Hero.", "ｈｅｒｏ"])
def test_a_keyword_is_known_with_a_full_stop_or_in_wide_letters(typed):
    assert read_pack(as_csv(changed(E4=typed)), "mine") == PACK


def test_a_row_without_a_name_is_one_mistake_and_not_also_a_missing_card():
    assert refusal(as_csv(changed(A3=""))).startswith("mine has 1 mistake:\n- Row 3, column A")
