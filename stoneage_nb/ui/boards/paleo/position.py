"""What the board shows of a position that takes the rules to work out."""

from collections import Counter
from fractions import Fraction
from itertools import starmap

from msgspec.structs import asdict

from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.paleo.bot.reasons import reason, wish
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.wording import goods, phrase
from stoneage_nb.games.paleo.rules.day import open_seats
from stoneage_nb.games.paleo.rules.dice import face_name
from stoneage_nb.games.paleo.rules.effects import by_hand
from stoneage_nb.games.paleo.rules.night import moon_cards
from stoneage_nb.games.paleo.rules.tribe import CAMP, cards_of, population
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.games.paleo.view.knowledge import sketch
from stoneage_nb.games.paleo.words.labels import brief_label
from stoneage_nb.games.paleo.words.status import question
from stoneage_nb.ui.boards.paleo.marks import marks
from stoneage_nb.ui.boards.paleo.terms import lacks
from stoneage_nb.ui.boards.paleo.tonight import tonight
from stoneage_nb.ui.screen import Data


def extras(box: PaleoBox, view: View, names: Names) -> Data:
    state = sketch(box, view)
    deciding = open_seats(state) if not state.steps or state.steps[-1].kind == "answer" else []
    return {
        "totals": outlook.totals(box, view),
        "tonight": tonight(box, view),
        "stores": [_held(good, getattr(state, good)) for good in RESOURCES],
        "tools": [[*starmap(_held, Counter(group.tools).items())] for group in state.players],
        "mouths": population(state),
        "options": [_options(box, view, seat) if seat in deciding else [] for seat in box.everyone],
        "wishes": [_wish(box, view, seat, names) for seat in box.everyone],
        "lasting": [
            [marks(state, laid) for laid in cards_of(state, group)]
            for group in (*box.everyone, CAMP)
        ],
        "moonCards": [card for _group, card in moon_cards(state)],
        "step": _step(state, view, names) if state.steps and not state.outcome else None,
    }


def _held(good: str, count: int) -> Data:
    return {"good": good, "count": count, "words": goods(count, good)}


def _options(box: PaleoBox, view: View, seat: int) -> list[Data]:
    return [
        asdict(option)
        | lacks(option.missing)
        | {"chance": _chance(option.chance), "calls": _calls(option.calls)}
        for option in outlook.options(box, view, seat)
    ]


def _calls(calls: list[outlook.Call]) -> list[Data]:
    return [asdict(call) | {"chance": _chance(call.chance)} for call in calls]


def _chance(chance: Fraction | None) -> Data | None:
    return None if chance is None else {"ways": chance.numerator, "all": chance.denominator}


def _wish(box: PaleoBox, view: View, seat: int, names: Names) -> Data | None:
    move = wish(box, view, seat)
    if move is None:
        return None
    return {"move": brief_label(box, view, move, names), "why": reason(box, view, move, names)}


def _step(state: PaleoState, view: View, names: Names) -> Data:
    box, step = state.box, state.steps[-1]
    attempt = outlook.attempt(box, view)
    choices: list[Option] = []
    if step.kind == "build":
        ideas = dict.fromkeys(box.known_ideas + state.workbench)
        choices = [option for idea in ideas for option in box.specs[idea].turn_options]
    elif step.kind == "moon":
        choices = box.specs[step.card].timed("night")
    return {
        "question": question(box, view, names),
        "changes": [
            {"args": change, "terms": phrase(by_hand.step_of(change), symbols=True)}
            for change in (by_hand.changes(state) if step.kind == "by-hand" else ())
        ],
        "attempt": attempt and _attempt(attempt),
        "options": [
            {"card": option.card, "index": option.index} | _lacking(state, option)
            for option in choices
        ],
    }


def _attempt(attempt: outlook.Attempt) -> Data:
    rolled, called = ([*map(face_name, faces)] for faces in (attempt.rolled, attempt.called))
    return asdict(attempt) | lacks(attempt.missing) | {"rolled": rolled, "called": called}


def _lacking(state: PaleoState, option: Option) -> Data:
    party = state.tasks[-1].party
    missing = [*outlook.missing(state, party, option), *outlook.out_of_supply(state, option)]
    return lacks(missing) | {"calls": _calls(outlook.calls(state, party, option))}
