"""All that Paleo says is a message, and none is built while bots play."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from stoneage_nb.core.errors import BrokenInvariant, CardError, SetupError
from stoneage_nb.core.messages import Language, Message, render, speaking
from stoneage_nb.core.moves import Event
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.options import EASIER, HARDER, LEVELS, NUMERALS
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.cards.wording import goods, one_tool, phrase
from stoneage_nb.games.paleo.words.sentences import SENTENCES
from stoneage_nb.games.paleo.words.status import step_question
from tests.games.paleo.positions import NAMES, bot_move, box_with, card, hazard, table
from tests.messages.catalogue import english_in, pseudo_language

_SYMBOL_OR_TYPED_TEXT = re.compile(r"""\[[a-z-]+\]|(?<!\w)'[ -&(-~]+'|"[ !#-~]+\"""")


def unmarked(texts, allowed=NAMES):
    with speaking(pseudo_language()):
        shown = {_SYMBOL_OR_TYPED_TEXT.sub("", render(text)) for text in texts}
    return sorted(text for text in shown if english_in(text, allowed))


def words_at(state, seat, rng, earlier):
    box, view, moves = state.box, RULES.view(state, seat), RULES.actions(state, seat)
    yield RULES.status(box, view, NAMES)
    yield from (RULES.label(box, view, move, NAMES) for move in moves)
    yield RULES.reason(box, view, rng.choice(moves), NAMES)
    if rng.random() < 0.2:
        for odds in RULES.odds(box, view, NAMES):
            yield from (odds.question, odds.working)
    legal = {move.id for move in moves}
    for wanted in {*rng.choices(earlier, k=3), f"act:{seat}:{rng.randrange(3)}", "dance"} - legal:
        yield RULES.refusal(state, seat, wanted).reason
    earlier += sorted(legal - {*earlier})


@pytest.mark.parametrize("level", LEVELS)
def test_whole_games_are_told_in_messages(level):
    for seats in RULES.seats:
        rng, said, earlier = Random(10 * level + seats), [], ["dance"]
        variants = [rng.choice(EASIER).value, rng.choice(HARDER).value][: rng.randrange(3)]
        state = RULES.box(seats, level=level, variants=variants).start(level, [])
        while movers := RULES.to_move(state):
            seat = rng.choice(movers)
            said += words_at(state, seat, rng, earlier)
            at_random = rng.choice(RULES.actions(state, seat))
            RULES.apply(state, at_random if rng.random() < 0.1 else bot_move(state, seat))
        said += [RULES.sentence(event, NAMES) for event in state.log]
        said += [RULES.status(state.box, RULES.view(state, None), NAMES)]
        for trial in RULES.trials(state, state.log):
            wording = RULES.trial_wording(trial.question)
            said += [wording.question, *map(wording.outcome, trial.chances)]
        assert not unmarked([*said, *RULES.progress(state, NAMES)])


@pytest.mark.parametrize("kind", SENTENCES)
def test_every_event_is_told_in_a_message(kind):
    data = {"card": "Trees", "title": "", "timing": "turn", "helpers": [1], "other": 1}
    data |= {"good": "torch", "goods": ["wood"], "tool": "bow", "back": "river mammoth"}
    data |= {"modules": ["Trees"], "faces": ["3 strength", "blank"], "pile": "claw"}
    data |= {"place": "pile", "cause": "Trees" if kind == "won" else "edit"}
    data |= dict.fromkeys(("n", "red", "total", "number", "day", "eaten", "hungry"), 2)
    assert not unmarked([RULES.sentence(Event(kind, 0, data), NAMES)])


def test_the_cards_rules_and_options_are_messages():
    faces = RULES.faces(RULES.box(3, level=7)).values()
    choices = [choice for option in RULES.options for choice in getattr(option, "choices", ())]
    said = [RULES.title, RULES.tagline, RULES.credit, RULES.progress_title]
    said += [text for face in faces for text in (face.name, face.kind, face.mark, *face.lines)]
    said += [text for rule in RULES.rulebook.values() for text in (rule.title, rule.text)]
    said += [text for one in (*RULES.options, *choices) for text in (one.label, one.doc)]
    for vocabulary in RULES.vocabularies:
        said += [vocabulary.title, *(one.meaning for one in vocabulary.phrases)]
    assert not unmarked([*said, *RULES.symbols.values()], NUMERALS)


@pytest.mark.parametrize("n", [1, 7])
def test_every_phrase_and_question_is_a_message_whatever_its_number(n):
    steps = [Clause(key, n, "hide", "Trees") for key in TERMS if ":" not in key]
    said = [phrase(step, signs) for step in steps if TERMS[step.kind].pattern for signs in (0, 1)]
    questions = [step_question(step) for step in steps if TERMS[step.kind].choices]
    assert not unmarked([*said, *questions])
    assert step_question(Clause("dawn")) not in questions


def test_a_phrase_takes_the_plural_form_that_its_language_chooses():
    messages = {
        "card\x04gain {amount}": ["{amount}: zyskaj"],
        "card\x04{n} torch": ["{n} pochodnia", "{n} pochodnie", "{n} pochodni"],
    }
    with speaking(Language("pl", messages, {}, tuple((n > 1) + (n > 4) for n in range(200)))):
        said = [render(phrase(Clause("gain", n, "torch"))) for n in (1, 2, 5)]
    assert said == ["1 pochodnia: zyskaj", "2 pochodnie: zyskaj", "5 pochodni: zyskaj"]


def test_a_users_tool_keeps_its_name():
    with speaking(pseudo_language()):
        assert [render(goods(2, "{n} axe")), render(one_tool("axe"))] == ["2 {n} axes", "1 axe"]


def test_mistakes_in_cards_are_messages():
    options = [
        "gain 99 food",
        "reveal secret 77",
        "slip the 7 pile into your decks",
        "at night, extra action, win the game",
        "gain 1 food → pay 1 wood → gain 1 wood",
        "gain 1 food → pay 1 wood",
        "pay 1 wood, 1 stone → 1 food",
        "roll 3 dice, add 1 strength",
        "negative, pay 1 wood",
        "extra action, gain 1 food",
        "once per card, win the game",
        "at night, gain 1 food",
    ]
    rows = [card(f"#{number}", option) for number, option in enumerate(options)]
    rows += [hazard("#a", "gain 1 food"), card("#b", back=""), card("#b", back="", deck="Z")]
    rows += [card("#c", deck="people", traits="2 hearts"), card("#d", deck="secrets")]
    rows += [card("#e", kind="person"), card("#f", kind="idea")]
    with pytest.raises(CardError) as caught:
        box_with(*rows)
    problems = caught.value.problems
    assert {problem.card for problem in problems} >= {row.name for row in rows}
    assert not unmarked((problem.message for problem in problems), ["hearts", "person"])


@pytest.mark.parametrize(
    "options",
    [
        {"modules": "AB", "level": 2},
        {"modules": "AZ"},
        {"modules": "AA"},
        {"modules": "A"},
        {"modules": "AJ"},
        {"dice": "?"},
        {"dice": "blank," * 12 + "blank"},
        {
            "cards": [
                replace(row, count=row.count * (row.deck != "people")) for row in RULES.cards()
            ]
        },
    ],
)
def test_refused_options_are_messages(options):
    with pytest.raises(SetupError) as caught:
        RULES.box(2, **options)
    assert not unmarked([caught.value.message], ["count"])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.players[0].tools.extend(["tent"] * 30),
        lambda state: state.idea_deck.pop(),
        lambda state: state.workbench.extend(state.idea_deck.pop() for _ in range(6)),
        lambda state: state.players[0].people[0].tokens.extend(["food"] * 3),
        lambda state: setattr(state, "skulls", 6),
    ],
)
def test_an_impossible_position_is_refused_in_a_message(spoil):
    state = table()
    spoil(state)
    with pytest.raises(BrokenInvariant) as caught:
        RULES.check(state)
    assert not unmarked([caught.value.message])


def test_bots_play_without_building_a_message(monkeypatch):
    box = RULES.box(3, level=7)
    monkeypatch.setattr(Message, "__new__", lambda *_: pytest.fail("A message was built."))
    state = box.start(1, [])
    while movers := RULES.to_move(state):
        RULES.apply(state, bot_move(state, movers[0]))
    assert state.outcome
