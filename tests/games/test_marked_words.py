"""All that Jäger und Späher and Gömda dalen say is a message, and what they store is not."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import CardError
from stoneage_nb.core.messages import render, speaking
from stoneage_nb.games import find
from stoneage_nb.games.jaeger_spaeher.cards.terms import place_name
from stoneage_nb.ui.boards import board_of
from stoneage_nb.ui.symbols import spelled_out
from tests.messages.catalogue import accented, english_in, pseudo_language

NAMES = ["Åþ", "Ƀö", "Çý"]
QUOTED_ID = re.compile(r"(^| )'")
SETUPS = [
    ("jaeger-spaeher", 2, {"mode": "intro"}),
    ("jaeger-spaeher", 2, {"mode": "normal"}),
    ("jaeger-spaeher", 2, {"mode": "survival"}),
    ("gomda-dalen", 2, {}),
    ("gomda-dalen", 3, {"powers": ["fairy", "sand-troll", "halo"]}),
]


def unmarked(texts, allowed=()):
    with speaking(pseudo_language()):
        return sorted({text for text in texts if english_in(spelled_out(text), allowed)})


def words_of_the_box(box):
    rules = box.rules
    yield from (rules.title, rules.tagline, rules.credit, rules.progress_title)
    yield from (*rules.symbols.values(), *board_of(rules).primer(box))
    for rule in rules.rulebook.values():
        yield from (rule.title, rule.text)
    for option in rules.options:
        for one in (option, *getattr(option, "choices", ())):
            yield from (one.label, one.doc)
    for vocabulary in rules.vocabularies:
        yield from (vocabulary.title, *(phrase.meaning for phrase in vocabulary.phrases))
    for face in rules.faces(box).values():
        yield from (face.name, face.kind, *face.lines)


def words_of_a_game(box, names):
    """The basic bot plays, with some moves at random to reach what it avoids."""
    rules, rng, log = box.rules, Random(1), []
    state, seen = rules.start(box, Chance(1), log), set()
    while movers := rules.to_move(state):
        seat = movers[0]
        view, moves = rules.view(state, seat), rules.actions(state, seat)
        msgspec.json.encode(view)  # This refuses a message.
        yield rules.status(box, view, names)
        yield from (rules.label(box, view, move, names) for move in moves)
        yield rules.reason(box, view, rng.choice(moves), names)
        for odds in rules.odds(box, view, names) if rng.random() < 0.2 else ():
            yield from (odds.question, odds.working)
        ids = {move.id for move in moves}
        for wanted in sorted(seen - ids)[:: rng.randint(5, 9)]:
            reason = rules.refusal(state, seat, wanted).reason
            if not QUOTED_ID.search(reason):
                yield reason
        seen |= ids
        move = rules.basic(box, view, moves, rng) if rng.random() < 0.8 else rng.choice(moves)
        rules.apply(state, move)
    msgspec.json.encode([log, box.freeze(state)])
    yield rules.status(box, rules.view(state, None), names)
    yield from (rules.sentence(one.seen_from(seat), names) for one in log for seat in (0, None))


@pytest.mark.parametrize(("name", "seats", "options"), SETUPS)
def test_all_that_a_game_says_is_a_message(name, seats, options):
    box = find(name).box(seats, **options)
    assert not unmarked([*words_of_the_box(box), *words_of_a_game(box, NAMES[:seats])])


@pytest.mark.parametrize(
    ("name", "card", "cells"),
    [
        ("jaeger-spaeher", "Hunter", {"count": 3, "cost": "wood", "effect": ""}),
        ("jaeger-spaeher", "Scree", {"fields": "9 marked wood"}),
        ("jaeger-spaeher", "Elder Shaman", {"count": 0, "effect": "draw 12 items"}),
        ("gomda-dalen", "Magic Stone", {"count": 4, "power": "swap"}),
        ("gomda-dalen", "Malus", {"role": "stone", "power": "swap, skip"}),
    ],
)
def test_a_mistake_in_a_card_is_a_message(name, card, cells):
    rules = find(name)
    cards = [replace(one, **cells) if one.name == card else one for one in rules.cards()]
    with pytest.raises(CardError) as caught:
        rules.box(2, cards)
    messages = [problem.message for problem in caught.value.problems]
    assert len(messages) > 1 and not unmarked(messages, allowed=["special shaman"])


def test_a_twin_place_keeps_its_number_in_any_language():
    with speaking(pseudo_language()):
        assert render(place_name("Scree #2")) == accented("Scree #2")
