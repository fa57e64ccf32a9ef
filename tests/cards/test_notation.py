"""What the manual and the cards print can be typed into a pack, and a slip gets good advice."""

import difflib
import re
from ast import literal_eval

import pytest
from msgspec.structs import replace

import stoneage_nb as sa
from stoneage_nb.cards.opening import read_draft
from stoneage_nb.cards.pack import file_of
from stoneage_nb.games import find
from stoneage_nb.games.jaeger_spaeher.cards.instructions import instructions
from stoneage_nb.games.paleo.cards.reading import OPTION_COLUMNS
from stoneage_nb.games.paleo.cards.wording import back_name, option_line, phrase

PALEO, JAEGER, GOMDA = map(find, ("paleo", "jaeger-spaeher", "gomda-dalen"))
CELLS = {
    "option_1": ("paleo", "Trees"),
    "traits": ("paleo", "Trees"),
    "effect": ("jaeger-spaeher", "Gatherer"),
    "fields": ("jaeger-spaeher", "Peat Bog"),
    "power": ("gomda-dalen", "Malus"),
}


def with_cell(column, text):
    game, card = CELLS[column]
    return sa.cards(game).replace(card, **{column: text})


def mistake(column, text):
    with pytest.raises(sa.CardError) as caught:
        with_cell(column, text).check()
    (problem,) = caught.value.problems
    return problem.message


def suggestions(message):
    return [*map(literal_eval, re.findall(r"'[^']+'", message.partition("did you mean")[2]))]


def repr_in(note):
    return note.values.get("mended") or note.values["back"]


def meaning(option):
    return option.title, option.timing, option.negative, option.script, set(option.said)


def paleo_option(text):
    return PALEO.box(2, with_cell("option_1", text).cards).specs["Trees"].options[0]


@pytest.mark.parametrize("symbols", [False, True], ids=["manual", "face"])
def test_every_paleo_card_reads_back_as_it_is_printed(symbols):
    ours = PALEO.box(2).specs
    printed = [
        replace(
            spec.row,
            back=spec.row.back and back_name(spec.back),
            traits=", ".join(phrase(s, symbols) for steps in spec.traits.values() for s in steps),
            **{OPTION_COLUMNS[one.index]: option_line(one, symbols) for one in spec.options},
        )
        for spec in ours.values()
    ]
    # A printed line that version 0.1 could read keeps that reading, and its note mends it.
    rows = {row.name: row for row in printed}
    for card, column, note in PALEO.card_notes(printed):
        rows[card] = replace(rows[card], **{column: literal_eval(repr_in(note))})
    assert not PALEO.card_notes([*rows.values()])
    for name, spec in PALEO.box(2, [*rows.values()]).specs.items():
        assert (spec.back, spec.traits) == (ours[name].back, ours[name].traits)
        assert [*map(meaning, spec.options)] == [*map(meaning, ours[name].options)]


def test_every_jaeger_card_reads_back_as_it_is_printed():
    box = JAEGER.box(2)
    faces, printed = JAEGER.faces(box), []
    for card in box.cards:
        design, lines = box.designs[card.name], faces[card.name].lines
        effect = "; or ".join(map(instructions, filter(None, (design.effect, design.otherwise))))
        fields = [good + "†" * (at in design.marked) for at, good in enumerate(design.fields)]
        cells = {"cost": card.cost and lines[0], "effect": effect, "fields": ", ".join(fields)}
        printed.append(replace(card, otherwise="", **cells))
    assert JAEGER.box(2, printed).designs == box.designs


def test_a_gomda_power_reads_back_as_it_is_printed():
    (powers,) = GOMDA.vocabularies
    for power in powers.phrases:
        box = GOMDA.box(2, with_cell("power", power.meaning.replace("'", "’")).cards)
        assert GOMDA.faces(box)["Malus"].lines == (power.meaning,)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("pay 1 card → gain 1 wood", "pay 1 card, gain 1 wood"),
        ("Cut：pay 1 card->gain 1 wood，gain 1 food.", "Cut: pay 1 card, gain 1 wood, gain 1 food"),
        ("“pay 1 card –> gain 2 people”", "pay 1 card, gain 2 persons"),
        ("pay 1 wood: 1 torch", "pay 1 wood, gain 1 torch"),
        ("3 strength, 2 dice → 4 food", "need 3 strength, roll 2 dice, gain 4 food"),
        ("Eggs: 1 food, 2 wounds", "Eggs: gain 1 food, suffer 2 wounds"),
        ("Run (fast) (negative): 1 skull", "Run (fast): negative, take 1 skull"),
        ("Run (negative): negative, 1 skull", "Run: negative, take 1 skull"),
        (
            "discard another group’s revealed hazard card",
            "discard another group's revealed hazard card",
        ),
    ],
)
def test_an_option_may_be_written_in_other_ways(typed, plain):
    assert meaning(paleo_option(typed)) == meaning(paleo_option(plain))


@pytest.mark.parametrize(
    ("title", "mended"),
    [
        ("Hunt (at night)", "Hunt: at night, gain 1 food"),
        ("[moon] Hunt", "Hunt: at night, gain 1 food"),
        ("Hunt: pay 2 cards", "Hunt: pay 2 cards, gain 1 food"),
    ],
)
def test_before_plain_phrases_a_title_is_only_a_title_and_gets_a_note(title, mended):
    text = f"{title}: gain 1 food"
    assert meaning(paleo_option(text)) == (title, *meaning(paleo_option("gain 1 food"))[1:])
    (note,) = read_draft(file_of(with_cell("option_1", text), "a.csv"), "a.csv").notes
    assert "(Trees), column" in note and f"{title!r} was read as the option's title" in note
    assert note.endswith(f"write {mended!r}.")


@pytest.mark.parametrize(
    "name", ["Trees!", "!!!", "狼，大", "A->B", "F：G", "[moon]", "this card."]
)
def test_a_name_in_a_plain_phrase_keeps_its_punctuation(name):
    pack = with_cell("option_1", f"destroy {name}").add(
        name, like="Trees", traits=f"every {name} guards the camp"
    )
    specs = PALEO.box(2, pack.cards).specs
    assert specs["Trees"].options[0].said[0].card == specs[name].trait("guards").card == name


def test_tags_and_backs_are_read_as_they_always_were_with_a_note():
    cards = sa.cards("paleo").replace("Trees", tags="prey，big", back="river (mammoth)").cards
    spec = PALEO.box(2, cards).specs["Trees"]
    assert spec.back == "river (mammoth)" and "prey" not in spec.tags
    assert [note[:2] for note in PALEO.card_notes(cards)] == [("Trees", "back"), ("Trees", "tags")]


@pytest.mark.parametrize(
    ("column", "text", "advice"),
    [
        ("option_1", "1 wood → 1 spear", "'1 wood' is an effect"),
        ("option_1", "pay 1 card → pay 1 wood", "move it before the arrow"),
        ("option_1", "pay 1 card → 1 wood → 1 food", "one arrow at most"),
        ("option_1", "pay 1 card → lose 1 food, 1 wood", "did you mean 'lose 1 wood'?"),
        ("option_1", "1 wood, gain 1 spear", "'1 wood' is not in the vocabulary"),
        ("option_1", "make a nice cup of tea", "write words, such as"),
        ("traits", "flies", "write words, such as"),
        ("traits", "2 hearts", "put it in the column hearts"),
        ("traits", "Counts as prey", "put it in the column tags"),
    ],
)
def test_what_is_unclear_is_not_guessed(column, text, advice):
    assert advice in mistake(column, text)


@pytest.mark.parametrize(
    ("column", "text", "meant"),
    [
        ("option_1", "need 2 skill", ["need 2 strength", "need 2 perception", "need 2 dexterity"]),
        ("option_1", "gian 2 fod", ["gain 2 food"]),
        ("option_1", "pya 3 stone", ["pay 3 stone"]),
        ("option_1", "play 1 wood", ["pay 1 wood"]),
        ("option_1", "every person suffers 1 woud", ["every person suffers 1 wound"]),
        ("option_1", "gaiin 99 food", ["gain 2 food"]),
        ("option_1", "take two damage", ["suffer 2 wounds"]),
        ("option_1", "gain 1 food and 1 wood", ["gain 1 food, gain 1 wood"]),
        ("option_1", "pay 1 card ? gain 1 wood", ["pay 1 card, gain 1 wood"]),
        ("option_1", "destroy this crd", ["destroy this card"]),
        ("option_1", "dscard 1 card with a rd back", ["discard 1 card with a red back"]),
        ("option_1", "reveal secrt 77", ["reveal secret 1"]),
        ("effect", "draw 12 itms", ["draw 1 item"]),
        ("effect", "draw 1 item gain 2 points", ["draw 1 item, gain 2 points"]),
        ("fields", "2 berry", ["2 berries"]),
        ("power", "swap and skip", ["swap"]),
    ],
)
def test_a_suggestion_is_related_and_can_be_played(column, text, meant):
    assert suggestions(mistake(column, text)) == meant
    for suggestion in meant:
        with_cell(column, suggestion).check()


def test_hundreds_of_mistakes_need_few_comparisons(monkeypatch):
    compared, ratio = [], difflib.SequenceMatcher.ratio
    monkeypatch.setattr(difflib.SequenceMatcher, "ratio", lambda m: compared.append(1) or ratio(m))
    cards = [
        replace(one, option_1=f"gaain {n % 20 + 1} food") for n, one in enumerate(PALEO.cards())
    ]
    with pytest.raises(sa.CardError) as caught:
        sa.Pack("paleo", tuple(cards)).check()
    assert str(caught.value).count("did you mean 'gain ") == len(cards)
    assert len(compared) < 20
