"""The steps are short, and explain each word and symbol before they lean on it."""

import re

from stoneage_nb.games import find
from tests.teach.tutorials.learner import COURSES, each_course, each_step, steps_of

TERMS = {
    "gomda-dalen": "hero, Magic Stone, Malus, Rex, Rainbow, Rodent, shuffle, special card",
    "jaeger-spaeher": "member, character, stack, item, wilderness, field, used up, Hunter, Scout, "
    "hunting ground, resource, cave painting, trade, hunger, reserve, Offspring, sunset, "
    "normal game, holy place, blessing, special character, survival",
    "paleo": "group, deck, action, base camp, abilit, wound, ignor, wilderness, destroy, "
    "graveyard, victory token, skull, hazard, negative, heart, tool, root, spear, "
    "workbench, idea, dream, talisman, secret, night, module, mission, waiting area, "
    "alternative action, extra action, variant",
}


def sentences(text):
    return len(re.findall(r"[.!?][”)*]*(?:\s+(?=[A-Z“(*\d])|$)", text))


def told(step):
    """What a step says, in the order in which a learner can meet it."""
    return [step.text, step.task, step.hint, *step.wrong.values(), step.after]


@each_step()
def test_a_step_says_three_sentences_at_most(step):
    assert 1 <= sentences(step.text) <= 3
    assert all(1 <= sentences(text) <= 3 for text in told(step))


@each_course
def test_a_step_brings_two_new_terms_at_most(course):
    """A card's name is no term: it is printed on the card."""
    known = {card.name.lower() for card in find(course.name).cards()}
    for step in steps_of(course):
        bold = {term.lower() for text in told(step) for term in text.split("**")[1::2]}
        assert len(bold - known) <= 2, step.title
        known |= bold


@each_course
def test_a_term_is_in_bold_where_it_is_first_used(course):
    texts = [text for step in steps_of(course) for text in told(step)]
    early = {}
    for term in TERMS[course.name].split(", "):
        word = re.compile(rf"(?<!\[)\b{term}", re.IGNORECASE)
        first = next(filter(word.search, texts))
        if not any(map(word.search, first.split("**")[1::2])):
            early[term] = first
    assert early == {}


@each_course
def test_a_symbol_exists_and_is_named_where_it_is_first_used(course):
    unexplained = set(find(course.name).symbols)
    known = set(unexplained)
    for text in [text for step in steps_of(course) for text in told(step)]:
        for symbol in re.findall(r"\[([a-z-]+)\]", text):
            assert symbol in known
            name = symbol.removesuffix("-cloud").replace("-", " ")
            if symbol in unexplained:
                assert name in re.sub(r"\[.*?\]", "", text).lower(), (symbol, text)
                unexplained.remove(symbol)


@each_course
def test_the_steps_fit_a_finger_as_well_as_a_mouse(course):
    texts = [text for step in steps_of(course) for text in told(step)]
    assert [text for text in texts if re.search(r"\b(click|tap)", text, re.IGNORECASE)] == []


def test_the_step_about_roots_gives_the_tokens_own_figure():
    course = next(one for one in COURSES if one.name == "paleo")
    step = next(one for one in steps_of(course) if one.key == "a-healing-root")
    healed = find("paleo").box(2).cures["root"]
    assert f"heals {['one', 'two', 'three'][healed - 1]} wound" in step.text
