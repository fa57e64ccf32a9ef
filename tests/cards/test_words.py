"""What is said about a pack, and what is printed of it, is all messages."""

import io
import pickle
import re

import openpyxl
import pytest

import stoneage_nb as sa
from stoneage_nb.cards.opening import read_draft
from stoneage_nb.cards.pack import file_of
from stoneage_nb.core.messages import render, speaking
from stoneage_nb.games import find
from stoneage_nb.ui.printing import sheets_html
from tests.cards.files import HEADER, PACK, ROWS, TABLE, TITLE, as_csv, as_xlsx, changed
from tests.messages.catalogue import english_in, pseudo_language

NAMES = [*HEADER, *(card.name for card in PACK), "Gömda dalen", "Cards"]
FILES = {
    "empty": b"",
    "old workbook": b"\xd0\xcf\x11\xe0",
    "damaged": b"PK\x03\x04",
    "no pack": b"1,2",
    "not text": b"\x81\x82",
    "open quote": as_csv(TABLE) + b'"x',
    "no rows": as_csv([TITLE, HEADER]),
    "no names": as_csv(changed(A2="?")),
    "newer": as_csv(TABLE).replace(b"format 1", b"format 3"),
    "unknown game": as_csv(TABLE).replace(b"gomda-dalen", b"chess"),
    "cells": as_xlsx(changed(C4="many", C5="1.000", B6="#REF!", B7="=A4", B8="x" * 61, A9="")),
    "phrases": as_csv(changed(F4="swop", F5="7", E6="herro")),
    "headings": as_csv(changed(C2="copies", G2="")),
    "above the headings": as_csv([TITLE, ROWS[1], HEADER, ROWS[0], *ROWS[2:]]),
    "notes": as_xlsx([*changed(C7=""), ["Sum", "", 2]], merged=["E4:F4"]),
    "columns": as_csv([TITLE, [*HEADER[:2], "x", *HEADER[3:6]], *(row[:6] for row in ROWS)]),
    "encoding": as_csv(changed(B4="Björn’s café"), encoding="mac_roman"),
}


@pytest.mark.parametrize("case", FILES)
def test_a_files_mistakes_and_notes_are_messages(case):
    try:
        said, tone = read_draft(FILES[case], "1").notice()
        assert tone != "good"
    except sa.FileError as error:
        said = error.message
    with speaking(pseudo_language()):
        text = render(pickle.loads(pickle.dumps(said)))
    cells = re.sub(r"'[^']*'|`[^`]*`", "", text)
    formats = ["Mac Roman", "#REF!", "stoneage cards export"]
    assert not english_in(cells, [*NAMES, *formats]), text


@pytest.mark.parametrize("text", ["3 wod", "?"])
def test_advice_on_a_phrase_is_a_message(text):
    _, goods = find("jaeger-spaeher").vocabularies
    with pytest.raises(sa.SetupError) as caught:
        goods.read(text)
    with speaking(pseudo_language()):
        advice = render(caught.value.message)
    assert not english_in(advice, [text, "resource", *goods.words["resource"]]), advice


@pytest.mark.parametrize("draw", [sheets_html, sa.Pack._repr_html_])
def test_printed_cards_are_messages(draw):
    with speaking(pseudo_language()):
        html = draw(PACK)
    text = re.sub(
        r"<style>.*?</style>|<[^>]*>|&#?\w+;", " ", html.replace("&#39;", "'"), flags=re.DOTALL
    )
    originals = [card.original for card in PACK]
    assert not english_in(text, originals)


def test_a_workbook_explains_itself_in_its_language_and_opens_in_any_other():
    with speaking(pseudo_language()):
        data = file_of(PACK, "a.xlsx")
    book = openpyxl.load_workbook(io.BytesIO(data))
    headings = [cell.value for sheet in book.worksheets[1:] for cell in sheet[1]]
    assert not english_in(" ".join([*book.sheetnames, *headings]))
    assert read_draft(data, "a").playable() == PACK
