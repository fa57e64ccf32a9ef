"""Every word of the tutorials is a message, so it follows the learner's language."""

import re

import pytest

import stoneage_nb as sa
from stoneage_nb.core.messages import Message, card_text, render, speaking
from stoneage_nb.teach.tutorials.screen import Puzzle, for_a_visitor
from tests.messages.catalogue import accented, english_in, pseudo_language
from tests.teach.tutorials.learner import COURSES, click, each_course, page_of, press, showing
from tests.teach.tutorials.test_coach import BLUNDERS, coached
from tests.ui.screens import send


@pytest.fixture(autouse=True)
def in_pseudo_language():
    with speaking(pseudo_language()):
        yield


def english(texts, allowed=()):
    without_symbols = (re.sub(r"\[[a-z-]+\]", "", text) for text in texts)
    return [text for text in without_symbols if english_in(text, allowed)]


def words_of(page):
    remark = page["remark"] or {"title": "", "text": ""}
    return [page["chapter"], page["title"], page["task"], remark["title"], remark["text"]]


@each_course
def test_every_text_of_a_course(course):
    texts = [chapter.title for chapter in course.chapters]
    for page in [page for one in course.chapters for page in [*one.steps, one.puzzle]]:
        texts += [page.title, page.text, page.task, *getattr(page, "wrong", {}).values()]
        texts += [getattr(page, "hint", ""), getattr(page, "after", "")]
    assert len(texts) > 100 and english(map(render, texts)) == []


def test_the_practice_cards_are_in_the_catalogue():
    assert render(card_text("Tame Raven")) == accented("Tame Raven")


def test_what_the_coach_says_in_a_step():
    screen = sa.tutorial("gomda-dalen", chapter=1)
    labels = [action.label for action in screen.game.actions()]
    pages = [click(screen, "draw:discard"), press(screen, "hint"), press(screen, "hint")]
    pages += [press(screen, "show"), press(screen, "go", number=0), click(screen, "draw:pile")]
    assert pages[-1]["solved"]
    assert english([text for page in pages for text in words_of(page)], labels) == []


def test_what_a_puzzle_says(capsys):
    puzzle = Puzzle(COURSES[0].chapters[0].puzzle)
    puzzle.check()
    pages = [press(puzzle, "hint"), press(puzzle, "show")]
    exec(pages[-1]["remark"]["code"], {"game": puzzle.game})
    puzzle.check()
    assert page_of(puzzle)["solved"]
    texts = [text for page in [*pages, page_of(puzzle)] for text in words_of(page)]
    labels = [action.label for action in puzzle.game.actions()]
    assert english([*texts, *capsys.readouterr().out.splitlines()], labels) == []


def test_the_warnings_of_blunders():
    for folder, cases in BLUNDERS.items():
        for position, blunder, *_ in cases:
            screen = coached(folder.COURSE, position)
            remark = click(screen, blunder)["remark"]
            warning = screen.activity.remark.text
            assert all(isinstance(value, Message | int) for value in warning.values.values())
            values = [value for value in warning.values.values() if isinstance(value, str)]
            assert english([remark["title"], remark["text"]], values) == []


@pytest.mark.parametrize(
    "stored", ["{broken", '{"format": "stoneage-nb tutorial progress", "version": 99}']
)
def test_trouble_with_the_progress(stored):
    trouble = send(for_a_visitor(), "restore", text=stored)["trouble"]
    assert trouble and english([trouble]) == []


def test_a_teachers_own_words_stay_as_they_are():
    game = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=1)
    step = sa.Step("Hint", game, task="Draw {one}.", solution=["draw:pile"], after="{n} done")
    page = press(showing(step), "show")
    assert (page["title"], page["task"]) == ("Hint", "Draw {one}.")
    assert page["remark"]["title"] == accented("Like this")
    assert page["remark"]["text"].endswith(".\n{n} done")
