import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from stoneage_nb.cards.pictures import FOLDER
from stoneage_nb.games import find
from stoneage_nb.ui import art

MANUAL = Path(__file__).parents[2] / "docs" / "designer" / "art.md"
OUR_GAMES = ("gomda-dalen", "jaeger-spaeher", "paleo")
SVG = "{http://www.w3.org/2000/svg}"
PLAIN_ATTRIBUTES = re.compile(
    r"d|fill|opacity|paint-order|stroke(-(width|opacity|linecap|linejoin|dasharray))?"
)


def layers(svg):
    return [(use.get("href"), int(use.get("width"))) for use in ElementTree.fromstring(svg)]


@pytest.mark.parametrize(
    ("folder", "view_box"), [("motifs", "0 0 100 100"), ("backdrops", "0 0 160 100")]
)
def test_drawings_are_small_and_plain_enough_to_share_a_sprite(folder, view_box):
    paths = list((FOLDER / folder).iterdir())
    assert paths
    for path in paths:
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*\.svg", path.name)
        assert path.stat().st_size < 3000, path.name
        root, *shapes = ElementTree.parse(path).iter()
        assert (root.tag, root.attrib) == (f"{SVG}svg", {"viewBox": view_box}), path.name
        assert shapes, path.name
        for shape in shapes:
            assert shape.tag in (f"{SVG}g", f"{SVG}path"), path.name
            assert not (shape.text or "").strip(), path.name
            for attribute, value in shape.attrib.items():
                assert PLAIN_ATTRIBUTES.fullmatch(attribute), path.name
                assert "url" not in value, path.name


def test_no_name_is_both_a_motif_and_a_backdrop():
    assert not set(art.motifs()) & set(art.backdrops())


@pytest.mark.parametrize("game", OUR_GAMES)
def test_every_word_that_a_game_uses_is_drawn(game):
    rules = find(game)
    faces = rules.faces(rules.box(rules.usual_seats)).values()
    specs = {card.picture for card in rules.cards()}
    specs |= {spec for face in faces for spec in (face.picture, face.back) if spec}
    assert {word for spec in specs for word in art.unknown_words(spec)} == set()
    for spec in specs:
        assert sorted(art.words_used(spec)) == sorted(spec.split())
    assert set(rules.symbols) <= set(art.motifs())


def test_the_manual_lists_exactly_the_words_that_are_drawn():
    rows = [line for line in MANUAL.read_text("utf-8").splitlines() if line.startswith("|")]
    assert sorted(re.findall(r"`(.+?)`", "".join(rows))) == sorted(art.motifs() + art.backdrops())


def test_the_backdrop_is_behind_and_the_subject_is_largest_and_in_front():
    backdrop, *companions, subject = layers(art.picture("mammoth River spear wolf"))
    assert backdrop == ("#sa-river", 160)
    assert {name for name, _ in companions} == {"#sa-spear", "#sa-wolf"}
    assert subject[0] == "#sa-mammoth"
    assert all(size < subject[1] for _, size in companions)


@pytest.mark.parametrize(
    ("spec", "name", "words"),
    [
        ("spear", "Wolf", ("spear",)),
        ("forest", "Wolf", ("forest",)),
        ("snow night wolf wolf bear hare", "", ("snow", "wolf", "wolf", "bear")),
        ("river dragon fish", "", ("river", "fish")),
        ("", "Wolves in the Snow", ("snow", "wolf")),
        ("dragon", "Two Hand Axes", ("cave", "hand-axe")),
        ("", "Sabre-toothed Tiger", ("cave", "sabre-toothed-tiger")),
        ("", "The Fairies' Torches", ("cave", "fairy", "torch")),
        ("", "Dark Forest", ("forest",)),
        ("", "Överraskning 3", ("cave", "talisman")),
        ("", "", ("cave", "hand")),
    ],
)
def test_a_picture_uses_its_own_words_or_else_those_of_the_name(spec, name, words):
    assert art.words_used(spec, name) == words
    assert sorted(href for href, _ in layers(art.picture(spec, name))) == sorted(
        f"#sa-{word}" for word in words
    )


def test_unknown_words_are_reported_once_as_written():
    assert art.unknown_words("River Dragon wolf Dragon wulf") == ("Dragon", "wulf")


@pytest.mark.parametrize("text", ['"><script>alert(1)</script>', "../backdrops/river", "\0"])
def test_a_users_text_never_reaches_the_svg(text):
    assert art.picture(f"wolf {text}", text) == art.picture("wolf")
    assert art.sprite(["wolf", text]) == art.sprite(["wolf"])


def test_a_sprite_holds_each_drawing_once_and_whole():
    sprite = ElementTree.fromstring(art.sprite(art.motifs() * 2 + art.backdrops()))
    assert sprite.get("display") == "none"
    assert len(sprite) == len(art.motifs()) + len(art.backdrops())
    for path in FOLDER.glob("*/*.svg"):
        symbol = sprite.find(f"symbol[@id='sa-{path.stem}']")
        drawing = ElementTree.parse(path).getroot()
        assert symbol.get("viewBox") == drawing.get("viewBox")
        assert [shape.attrib for shape in symbol.iter("path")] == [
            shape.attrib for shape in drawing.iter(f"{SVG}path")
        ]
