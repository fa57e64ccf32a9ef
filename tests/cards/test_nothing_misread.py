"""A file gives the cards that its author sees, or says what it has skipped, missed or guessed."""

import re

import pytest

import stoneage_nb as sa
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
)

COVERED = "<t:covered-table-cell><x:p>9</x:p></t:covered-table-cell>"


def read(data):
    draft = read_draft(data, "mine")
    return draft.playable(), draft.notes


def with_formula(cell):
    """A workbook with this XML as Charles's original name."""
    return rezipped(
        as_xlsx(changed(B4="=1")), lambda xml: re.sub(rb'<c r="B4".*?</c>', cell.encode(), xml)
    )


@pytest.mark.parametrize(
    "data",
    [
        as_xlsx(changed(C4=3), merged=["A1:G1", "C4:C5", "E4:E6"]),
        as_ods(
            changed(
                C4='<t:table-cell t:number-rows-spanned="2"><x:p>3</x:p></t:table-cell>', C5=COVERED
            )
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_a_cell_merged_over_two_cards_counts_for_both(data):
    assert read(data) == (PACK.replace("Charles", count=3).replace("Clara", count=3), [])


def test_the_gap_that_a_merged_count_leaves_in_a_csv_file_gets_a_note():
    assert read(as_csv(changed(C5=""))) == (
        PACK.replace("Clara", count=1),
        ["The count is empty, and so is 1, in these rows: 5."],
    )


def test_a_card_that_is_two_rows_high_is_one_card():
    table = [*TABLE[:4], [], *TABLE[4:]]
    assert read(as_xlsx(table, merged=[f"{at}4:{at}5" for at in "ABCDEFG"])) == (PACK, [])


def test_a_cell_merged_over_two_columns_counts_for_the_first():
    pack, (note,) = read(as_xlsx(TABLE, merged=["E4:F4"]))
    assert pack == PACK and note.endswith("only for the first of them: E4.")


def test_a_merge_over_the_whole_sheet_is_never_expanded():
    merge = b'</sheetData><mergeCells><mergeCell ref="H3:XFD1048576"/></mergeCells>'
    data = rezipped(as_xlsx(TABLE), lambda xml: xml.replace(b"</sheetData>", merge))
    assert read(data) == (PACK, [])


@pytest.mark.parametrize(
    ("data", "original"),
    [
        (with_formula('<c r="B4" t="str"><f>IF(1&gt;2,"x","")</f><v></v></c>'), ""),
        (with_formula('<c t="str"><f>"Ka"&amp;"rl"</f><v>Karl</v></c>'), "Karl"),
        (as_ods(changed(B4='<t:table-cell t:formula="of:=T(1)"><x:p/></t:table-cell>')), ""),
        (
            as_ods(
                changed(
                    B4="<t:table-cell><o:annotation><x:p>A comment</x:p></o:annotation>"
                    "<x:p>K<x:span>ar</x:span>l<x:s/>den</x:p><x:p>store</x:p></t:table-cell>"
                )
            ),
            "Karl den store",
        ),
    ],
    ids=["empty result", "text result", "empty result in ods", "rich text in ods"],
)
def test_a_cell_is_read_as_the_spreadsheet_shows_it(data, original):
    assert read(data) == (PACK.replace("Charles", original=original), [])


UNREADABLE = [
    ("no saved result", as_xlsx(changed(B4="=A4"))),
    ("no saved result", with_formula('<c r="B4" t="str"><f>A4</f></c>')),
    ("no saved result", with_formula('<c r="B4"><f>A4</f><v>0</v></c>')),
    ("no saved result", as_ods(changed(B4='<t:table-cell t:formula="of:=[.A4]"/>'))),
    ("spreadsheet's error", with_formula('<c r="B4" t="e"><f>A4</f><v>#BUSY!</v></c>')),
    (
        "spreadsheet's error",
        as_ods(changed(B4='<t:table-cell c:value-type="error"><x:p>#ARVO!</x:p></t:table-cell>')),
    ),
    ("#WERT! is a spreadsheet's error", as_csv(changed(B4="#WERT!"))),
    ("Err:502 is a spreadsheet's error", as_csv(changed(B4="Err:502"))),
    (
        "into a date",
        as_ods(changed(B4='<t:table-cell o:value-type="date" o:date-value="2026-02-01"/>')),
    ),
]


@pytest.mark.parametrize(("cause", "data"), UNREADABLE, ids=[cause for cause, _ in UNREADABLE])
def test_a_cell_without_a_value_never_becomes_text(cause, data):
    _, mistake = refusal(data).splitlines()
    assert "4 (Charles), column B (original)" in mistake and cause in mistake


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"C2": "copies"}, "no column 'copies'; did you mean 'count'?"),
        ({"C2": "Anzahl"}, "no column 'Anzahl'; did you mean 'count'?"),
        ({"F2": "ability"}, "no column 'ability'; did you mean 'power'?"),
        ({"G2": ""}, "column G: this has no heading; did you mean 'switch'?"),
        ({"A2": "card"}, "row 2: the column 'name' is missing"),
    ],
)
def test_a_misnamed_column_is_a_mistake(cells, message):
    assert message in refusal(as_csv(changed(**cells)))


def test_a_missing_column_that_every_card_needs_is_one_mistake():
    frame = sa.cards("jaeger-spaeher").frame.drop(columns="kind")
    assert refusal(frame.to_csv(index=False).encode()).splitlines()[1:] == [
        "- Row 1: the column 'kind' is missing; add it."
    ]


def test_python_warns_of_every_skipped_and_missing_column(tmp_path):
    rows = [TITLE, [*HEADER[:2], "stack", *HEADER[3:6]], *([*row[:6], "x"] for row in ROWS)]
    (path := tmp_path / "mine.xlsx").write_bytes(as_xlsx(rows))
    with pytest.warns(UserWarning) as caught:
        sa.new_game("gomda-dalen", players=2, hand_size=4, cards=path)
    (warning,) = caught
    assert warning.filename == __file__
    assert str(warning.message).splitlines() == [
        "Opened mine.xlsx.",
        "Note: Column C ('stack') was skipped: the game has no such column.",
        "Note: Column G was skipped: it has no heading.",
        "Note: The column 'count' is missing, so it is 1 for every card.",
        "Note: The column 'switch' is missing, so it is empty for every card.",
    ]


def test_a_card_that_was_sorted_above_the_headings_is_not_lost():
    table = [TITLE, ROWS[1], HEADER, ROWS[0], *ROWS[2:]]
    assert "Row 2 (Charles): this card stands above the headings" in refusal(as_csv(table))


def test_a_last_row_that_may_be_a_card_or_a_total_gets_a_note():
    assert read(as_csv([*TABLE, ["Sum", "", 2]])) == (
        PACK,
        ["Row 16 was skipped as a row of totals."],
    )


@pytest.mark.parametrize(
    ("encoding", "word", "read_as"),
    [
        ("cp1252", "Jäger und Späher", None),
        ("cp1252", "Þórður", "Windows-1252"),
        ("mac_roman", "Karl", "Mac Roman"),
        ("mac_roman", "Björn’s café", "Mac Roman"),
        ("cp850", "Jäger und Späher", "DOS code page 850"),
        ("cp1250", "Łowca żubrów", "Windows-1250"),
    ],
)
def test_an_old_encoding_is_recognised_and_named(encoding, word, read_as):
    pack, notes = read(as_csv(changed(B4=word), encoding=encoding))
    assert pack == PACK.replace("Charles", original=word)
    assert [re.search("read as (.*?),", note)[1] for note in notes] == [read_as] * bool(read_as)


def test_a_line_about_counts_above_the_header_does_not_choose_the_separator():
    table = as_csv(TABLE, encoding="utf-8")
    assert read(b"count; then shuffle\n" + table) == (PACK, [])


def test_bytes_that_make_words_in_two_encodings_get_a_note():
    rows = [[*row[:1], "", *row[2:]] for row in ROWS] + [["Bjørn", "", 1]]  # Or Czech Bjřrn.
    pack, (note,) = read(as_csv([TITLE, HEADER, *rows], encoding="cp1252"))
    assert "Bjørn" in pack and "Windows-1252, which gives 'Bjørn'" in note


def test_letters_that_another_program_has_garbled_get_a_note():
    _, (note,) = read(as_csv(TABLE).decode("cp1252").encode())
    assert "look garbled" in note


@pytest.mark.parametrize(
    ("column", "heading"), [("option_2", "Second choice"), ("count", "Copies")]
)
def test_a_misnamed_column_causes_no_false_mistakes_and_hides_no_others(column, heading):
    pack = sa.cards("paleo").replace("Lone Wolf", option_1="Hunt: gian 2 food")
    data = pack.frame.rename(columns={column: heading}).to_csv(index=False).encode()
    _, misnamed, mistyped = refusal(data).splitlines()
    assert f"no column '{heading}'; did you mean '{column}'?" in misnamed
    assert "(Lone Wolf)" in mistyped and "gian" in mistyped


def test_misnamed_columns_of_ones_own_cards_are_known_by_their_phrases():
    headings = {"option_1": "First choice", "option_2": "Second choice"}
    frame = sa.module_template("paleo").frame.rename(columns=headings)
    _, first, second = refusal(frame.to_csv(index=False).encode()).splitlines()
    assert "'First choice'; did you mean 'option_1'?" in first
    assert "'Second choice'; did you mean 'option_2'?" in second
