"""Every word of a lesson is a message. Card faces and tables are tested with their games."""

import re
from html import unescape

import pytest

import stoneage_nb as sa
from stoneage_nb.core import languages
from stoneage_nb.core.messages import render, speaking
from stoneage_nb.teach.catalogue import Catalogue
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.lessons import paleo, valley
from stoneage_nb.teach.lessons.hunt import odds as hunt
from tests.messages.catalogue import accented, english_in, pseudo_language
from tests.teach.classroom.pupil import Pupil, nodes
from tests.ui.screens import frame, send

NAMES = (valley.TITLE, paleo.TITLE, hunt.TITLE, "Bo", "Cy")
SPOKEN = ("aria-label", "aria-valuetext", "title")
CLICKS = 6


def text_of(markup):
    markup = re.sub(r"(?s)<style.*?</style>", " ", markup)
    labels = re.findall(r'(?:aria-label|title)="([^"]*)"', markup)
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *labels]))


def texts_on(screen):
    for node in nodes(frame(screen)["blocks"]):
        given = node.get("with", {})
        yield from (child for child in node.get("in", ()) if isinstance(child, str))
        yield from (given.get(name, "") for name in SPOKEN)
        yield text_of(given.get("html", ""))


def english(texts):
    return sorted({text for text in texts if english_in(text, NAMES)})


@pytest.fixture
def pseudo():
    with speaking(pseudo_language()):
        yield


@pytest.mark.parametrize(
    ("number", "controls"),
    [*((number, {}) for number in range(1, 7)), (4, {"puzzle": "stone"}), (6, {"lots": True})],
)
def test_no_stage_shows_unmarked_english(pseudo, number, controls):
    demo, seen = sa.lesson(number), []
    for trials in (0, 30):
        for stage in demo.stages:
            demo.param.update(seed=2, trials=trials, **controls)
            pupil = Pupil(demo.show(stage.name))
            pressed = set(pupil.handles("press", "00"))
            seen += texts_on(pupil.screen)
            for _click in range(CLICKS if trials else 0):
                if new := [one for one in pupil.handles("press") if one not in pressed]:
                    pressed.add(new[-1])
                    send(pupil.screen, "press", handle=new[-1])
                    seen += texts_on(pupil.screen)
            pupil.screen.close()
    seen += texts_on(UnitScreen(demo))
    assert english(seen) == []


@pytest.mark.parametrize("number", range(1, 7))
def test_no_handout_or_reply_has_unmarked_english(pseudo, number):
    demo = sa.lesson(number)
    pages = [handouts.worksheet(demo), handouts.notes_page(demo)]
    assert all('<html lang="en-XA">' in page for page in pages)
    seen = [line for page in pages for line in text_of(page).splitlines()]
    for place, exercise in enumerate(demo.exercises(), 1):
        answers = exercise.options if exercise.options else (exercise.answer, 0, 77)
        seen += [render(demo.check(place, answer).words) for answer in (*answers, "?")]
    assert english(seen) == []


def test_an_option_is_known_in_both_languages(pseudo):
    demo = sa.lesson(1)
    assert demo.check(6, "the same as ever") and demo.check(6, accented("the same as ever"))
    assert not demo.check(6, accented("higher: it is due"))


def test_screens_in_two_languages_share_the_work_and_their_ids():
    demo = sa.lesson(5)
    with speaking(pseudo_language()):
        foreign = Pupil(UnitScreen(demo))
    home = Pupil(UnitScreen(demo))
    foreign.press(accented("Gathering"))
    foreign.press(accented("Lock it in"))
    assert "Locked in: Gathering" in home.text
    assert accented("Locked in: Gathering") in foreign.text

    def ids(pupil):
        given = [node.get("with", {}) for node in nodes(frame(pupil.screen)["blocks"])]
        return [(one.get("key"), one.get("press")) for one in given]

    assert ids(foreign) == ids(home)


def test_common_core_codes_are_shown_in_english_only():
    demo = sa.lesson(1)
    for code, expected in (("en", True), ("de", False)):
        with speaking(languages.find(code)):
            texts = [*texts_on(Catalogue()), *texts_on(UnitScreen(demo))], [handouts.notes(demo)]
        assert [any("7.SP" in text for text in some) for some in texts] == [expected] * 2
