"""What every game must do, checked over seeded games. Each check takes `(box, seed, skill)`."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

import msgspec

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import BrokenInvariant, RulesError, shown
from stoneage_nb.core.guarding import raised_in
from stoneage_nb.core.moves import EFFECT, SAID, View
from stoneage_nb.core.repeating import ONLY_THE_STATE, a_seed_gives_one_game
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.secrecy import cards_in_piles
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.core.walks import choose, legal, movers, samples, seats_in, walk

_SKILLS = (0.7, 0.0, 1.0)
_NONSENSE = ("", ":", "dance", "draw:", "play:Nobody", "choose:9:9:9", "<b>:{0}:%s", "x" * 200)


def _require(holds: object, explanation: str) -> None:
    if not holds:
        raise RulesError(explanation)


def _names(box: Box) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(box.seats)]


def _differing(one: dict[str, Any], other: dict[str, Any]) -> str:
    return listed(repr(key) for key in one | other if one.get(key, ...) != other.get(key, ...))


def _fields(state: Any) -> dict[str, Any]:
    return msgspec.structs.asdict(state) | {"log": None}


def _is_json(value: object) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return True


def _require_text(value: object, method: str) -> None:
    _require(isinstance(value, str) and value.strip(), f"{method}() must give some words.")


def every_position_is_valid(box: Box, seed: int, skill: float) -> None:
    rules = box.rules
    for name, times in Counter(card.name for card in box.cards).items():
        _require(times == 1, f"cards() has {name!r} twice; give it once, with a `count`.")
    for state in walk(box, seed, skill):
        rules.check(state)
        for seat in movers(state):
            actions = rules.legal_actions(state, seat)
            _require(
                {move.seat for move in actions} == {seat},
                f"actions() must give seat {seat} at least one move, and only its own.",
            )
            _require(
                len({move.id for move in actions}) == len(actions),
                f"actions() gives an id twice, in {shown(actions)}; give each once.",
            )
    for event in state.log:
        _require(
            _is_json([event.data, event.secret]),
            f"The event {event.kind!r} cannot be saved; emit only numbers, texts, lists and dicts.",
        )
        for onlooker in () if event.kind in (SAID, EFFECT) else (None, *event.seen_by):
            _require_text(rules.sentence(event.seen_from(onlooker), _names(box)), "sentence")
    if not movers(state):
        winners = seats_in(rules.winners(state), box, "winners")
        _require(
            not rules.cooperative or len(winners) in (0, box.seats),
            f"winners() gives {winners}; in a cooperative game, give all the seats or none.",
        )
    _require(
        all(isinstance(value, int | float | str) for value in rules.measures(state).values()),
        "measures() must give only numbers and texts.",
    )


def the_game_ends(box: Box, seed: int, skill: float) -> None:
    limit = box.rules.move_limit
    ends = ([*walk(box, seed // part, 1.0, limit)][-1] for part in (1, 2, 3))
    _require(
        any(not movers(state) for state in ends),
        f"Basic bots had not finished after {limit:,} moves; see that to_move() gives [] once the "
        "game is over, or write a basic() that plays towards the end.",
    )


def a_saved_position_is_the_same(box: Box, seed: int, skill: float) -> None:
    for state in walk(box, seed, skill, 40):
        changed = _differing(_fields(state), _fields(box.copy(state)))
        _require(
            not changed,
            f"A save would change {changed}; give State's fields their exact types, such as "
            "list[tuple[int, int]].",
        )


def every_action_plays(box: Box, seed: int, skill: float) -> None:
    for state in samples(box, seed, skill):
        frozen = box.freeze(state)
        for move in legal(state):
            logged, silent = box.copy(state), box.copy(state)
            logged.log = []
            box.rules.apply(logged, move)
            box.rules.apply(silent, move)
            box.rules.check(box.copy(logged))
            _require(
                box.freeze(logged) == box.freeze(silent),
                f"apply() plays {move.id!r} in two ways from one position; {ONLY_THE_STATE}",
            )
            _require(
                box.freeze(logged) != frozen,
                f"apply() changes nothing for {move.id!r}; change the state in place.",
            )
        _require(
            box.freeze(state) == frozen,
            "to_move() or actions() changes the state; leave that to apply().",
        )


def every_moment_has_words(box: Box, seed: int, skill: float) -> None:
    rules, names, rng = box.rules, _names(box), Random(seed)
    _require({card.name for card in box.cards} <= set(rules.faces(box)), "faces() lacks a card.")
    earlier: set[str] = set()
    for state in samples(box, seed, skill):
        frozen = box.freeze(state)
        _require(
            all(isinstance(value, int | float) for value in rules.progress(state, names).values()),
            "progress() must give only numbers.",
        )
        for seat in dict.fromkeys([*movers(state)[:1], rng.choice([*range(box.seats), None])]):
            view = rules.view(state, seat)
            _words_for_view(box, view)
            if seat is None:
                continue
            actions = rules.legal_actions(state, seat) if seat in movers(state) else ()
            for move in actions:
                _require_text(rules.label(box, view, move, names), "label")
                _require_text(rules.reason(box, view, move, names), "reason")
                _require(
                    isinstance(rules.caution(box, view, move, names) or "", str),
                    "caution() must give a sentence, or nothing for a move that needs no question.",
                )
            offered = {move.id for move in actions}
            illegal = sorted(earlier - offered)
            for wanted in {*_NONSENSE, *rng.sample(illegal, min(8, len(illegal)))} - offered:
                _require_text(rules.refusal(state, seat, wanted).reason, "refusal")
            earlier |= offered
        _require(
            box.freeze(state) == frozen,
            "view() or refusal() changes the state; leave that to apply().",
        )


def _words_for_view(box: Box, view: View) -> None:
    rules, names = box.rules, _names(box)
    _require_text(rules.status(box, view, names), "status")
    _require(
        set(rules.moment(box, view)) <= set(rules.rulebook),
        "moment() must give only keys of the rulebook.",
    )
    for odds in rules.odds(box, view, names):
        _require(
            odds.question and odds.working and isinstance(odds.chance, Fraction),
            "odds() must give each chance as a Fraction, with a question and a working.",
        )
        _require(0 <= odds.chance <= 1, f"odds() gives {odds.chance}; a chance is from 0 to 1.")


def views_keep_secrets(box: Box, seed: int, skill: float) -> None:
    rules, rng = box.rules, Random(seed)
    for state in samples(box, seed, skill):
        for seat in range(box.seats):
            other = box.copy(rules.scramble(state, seat, rng))
            other.chance = Chance(rng.getrandbits(63), state.chance.used)
            for onlooker in (seat, None):
                leaked = _differing(rules.view(state, onlooker), rules.view(other, onlooker))
                _require(
                    not leaked,
                    f"view() gives away a secret in {leaked}; leave that out, or have apply() "
                    "put what is revealed in a public field.",
                )
            _require(
                seat not in movers(state) or _ids(state, seat) == _ids(other, seat),
                f"actions() gives away a secret: seat {seat}'s moves depend on what it cannot "
                'see. Name a hidden card by its place, as in "take:2".',
            )


def _ids(state: Any, seat: int) -> list[str]:
    return [move.id for move in state.box.rules.legal_actions(state, seat)]


def views_are_plain_data(box: Box, seed: int, skill: float) -> None:
    for state in samples(box, seed, skill):
        frozen = box.freeze(state)
        for seat in (*range(box.seats), None):
            view = box.rules.view(state, seat)
            _require(
                isinstance(view, dict) and view.get("seat", ...) == seat and _is_json(view),
                "view() must give JSON-ready data; add to the dict super().view(state, seat).",
            )
            _empty(view)
        _require(box.freeze(state) == frozen, "view() shares a list with the state; copy it.")


def _empty(value: object) -> None:
    """Empty every list and dict within a value."""
    if isinstance(value, list | tuple | dict):
        for item in list(value.values() if isinstance(value, dict) else value):
            _empty(item)
        if not isinstance(value, tuple):
            value.clear()


def search_can_deal(box: Box, seed: int, skill: float) -> None:
    rules, rng = box.rules, Random(seed)
    for state in samples(box, seed, skill):
        for seat in movers(state):
            view = rules.view(state, seat)
            guess = rules.determinize(box, view, rng)
            rules.check(guess)
            changed = _differing(view, rules.view(guess, seat))
            _require(
                not changed and _ids(guess, seat) == _ids(state, seat),
                f"determinize() deals a position that differs in {changed or 'its actions'} from "
                "the view; if no secret leaks there, write a determinize() that keeps it.",
            )
            for _ in range(10):
                if movers(guess):
                    rules.apply(guess, choose(guess, rng, skill))
            rules.check(guess)
            _require(
                view == rules.view(state, seat),
                "determinize() shares a list with the view; copy it.",
            )


CHECKS: tuple[Callable[[Box, int, float], None], ...] = (
    a_seed_gives_one_game,
    every_position_is_valid,
    the_game_ends,
    a_saved_position_is_the_same,
    every_action_plays,
    views_are_plain_data,
    every_moment_has_words,
    views_keep_secrets,
    search_can_deal,
)


class Verdict(NamedTuple):
    """What `check_game` says of a game that keeps the contract."""

    title: str
    games: int
    note: str = ""
    """Of something that is usually a mistake, but may be meant."""

    def __repr__(self) -> str:
        passed = f"passes all {len(CHECKS)} checks, over {counted(self.games, 'game')}."
        return f"{self.title} {passed}" + (f"\nNote: {self.note}" if self.note else "")


def _copied_card(box: Box, seed: int) -> str:
    if type(box) is not Box:  # Our own games refuse such a move.
        return ""
    for state in walk(box, seed, _SKILLS[0]):
        for name, copies in Counter(cards_in_piles(state)).items():
            if name in box.card and copies > box.card[name].count:
                return (
                    f"{box.rules.changers} puts {name!r} into the piles {copies} times, but its "
                    f"count is {box.card[name].count}; unless that is meant, remove a card from "
                    "one pile when it goes to another."
                )
    return ""


def check_boxes(boxes: Sequence[Box], games: int, seed: int) -> Verdict:
    """Run each check until it fails. Raises `RulesError`, with each different failure once."""
    failures: dict[str, str] = {}
    for check in CHECKS:
        for number in range(games):
            box = boxes[number % len(boxes)]
            try:
                check(box, seed + number, _SKILLS[(number + number // 3) % len(_SKILLS)])
            except Exception as error:
                where = f"Seen with {counted(box.seats, 'player')} and seed {seed + number}."
                failures.setdefault(explained(error, box.rules), where)
                break
    if failures:
        raise RulesError(*(f"{failure} {where}" for failure, where in failures.items()))
    return Verdict(boxes[0].rules.title, games, _copied_card(boxes[0], seed))


def explained(error: Exception, rules: Rules[Any, Any]) -> str:
    if isinstance(error, RulesError):
        return str(error)
    if isinstance(error, BrokenInvariant):
        return (
            f"{rules.changers} leaves a position that check() refuses: "
            f"{str(error).removesuffix('.')}. Change what it does, or what check() allows."
        )
    if isinstance(error, msgspec.ValidationError):
        return (
            f"A field's value does not fit its type in State ({error}); change that type, or "
            f"what {rules.changers} puts there."
        )
    frames = extract_tb(error.__traceback__)
    method = next((frame.name for frame in frames if hasattr(rules, frame.name)), frames[-1].name)
    return raised_in(method, error, type(rules))
