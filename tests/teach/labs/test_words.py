"""A lab that was opened in English can be shown in another language, on a screen and on paper."""

import html
import re

import pytest

from stoneage_nb.core.messages import render, speaking
from stoneage_nb.games import find
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.labs.knobs import VARIANTS
from tests.messages.catalogue import english_in, pseudo_language
from tests.teach.labs.pupil import Pupil, open_lab
from tests.ui.screens import frame
from tools.catalogues.extraction import OUR_GAMES

NOT_TRANSLATED = re.compile(r"`.*?`|Fish: [a-z0-9 ,]+")
"""What is written in the cards' own phrases."""
UNUSUAL = {
    1: {"game": "paleo"},
    2: {"forbidden": "Discard pile", "players": 2, "hand_size": 4},
    3: {"extra_points": 1},
    4: {"sweep_over": "dice"},
    5: {},
}


def shown(blocks):
    """Text, tooltips, and what is read aloud. Tables, editors and cards have their own tests."""
    for node in blocks:
        if isinstance(node, str):
            yield node
        elif not re.match("code", node.get("tag", "")):
            extras = node.get("with", {})
            yield from (
                extras.get(name) or "" for name in ("title", "aria-label", "aria-valuetext")
            )
            yield text_of(extras.get("html", ""))
            yield from shown(node.get("in", []))


def text_of(markup):
    labels = re.findall('aria-label="(.*?)"', markup)
    markup = re.sub("(?s)<(style|code)>.*?</(style|code)>", "", markup)
    return html.unescape(" ".join([re.sub("<[^>]*>", " ", markup), *labels]))


def english(texts):
    games = [words for name in OUR_GAMES for words in (find(name).title, find(name).tagline)]
    games += [variant.label for variant in VARIANTS.values()]
    return english_in(NOT_TRANSLATED.sub("", "\n".join(texts)), games)


@pytest.mark.parametrize("number", UNUSUAL)
def test_no_stage_of_a_lab_shows_unmarked_english(number):
    lab = open_lab(number, games=10)
    pupil = Pupil(lab)

    def every_stage():
        for stage in reversed(lab.stages):
            lab.stage = stage.name
            yield from shown(frame(pupil.screen)["blocks"])

    assert english(every_stage())
    with speaking(pseudo_language()):
        pupil = Pupil(lab)
        assert english(every_stage()) == []
        lab.responses.lock(lab.hypothesis, render([*lab.hypothesis.options, "50%"][0]))
        if number == 5:
            lab.module = lab.module.remove("Shell Beach")
        lab.measure()
        assert english(every_stage()) == []
        lab.param.update(**UNUSUAL[number])
        lab.measure()
        assert english(every_stage()) == []
    assert all(type(getattr(lab, name)) is type(value) for name, value in UNUSUAL[number].items())


@pytest.mark.parametrize("number", UNUSUAL)
def test_the_worksheet_and_the_notes_have_no_unmarked_english(number):
    lab = open_lab(number)
    with speaking(pseudo_language()):
        assert not english([text_of(handouts.worksheet(lab)), handouts.notes(lab)])
