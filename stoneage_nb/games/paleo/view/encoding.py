"""The game as numbers, for programs that learn."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from stoneage_nb.core.encoding import Encoding, Features
from stoneage_nb.core.moves import View
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import ABILITIES, RESOURCES
from stoneage_nb.games.paleo.cards.terms import TERMS
from stoneage_nb.games.paleo.rules.effects.by_hand import PLAIN_CHANGES
from stoneage_nb.games.paleo.rules.tribe import CAMP

_PLAIN_VERBS = (
    *("sleep", "ignore", "wait", "decline", "give-up", "succeed", "done", "eat"),
    *("store", "leave", "forgo", "run-out", "paint", "unskull"),
)
_TIMINGS = {"use": ("alternative", "instead"), "extra": ("extra",), "boost": ("boost",)}
_COUNTERS = ("day", "night", "skulls", "victory", "people_deck", "dream_deck", "idea_deck")
_ONLY_IF_SAID = frozenset(("or", "gain-resources", "harm-other", "by-hand"))
"""The questions that none of our cards asks. They take up room only where a card does."""
_MOST_CALLED_DICE = 2
_PEOPLE_DESCRIBED = 8
"""How many of a group's people are told one by one. The rest are only counted."""


class _Kinds(NamedTuple):
    cards: tuple[str, ...]
    backs: tuple[str, ...]
    goods: tuple[str, ...]
    questions: tuple[str, ...]
    options: range


@lru_cache(maxsize=8)
def _kinds(box: PaleoBox) -> _Kinds:
    cards = tuple(dict.fromkeys([*box.in_game, *box.known_ideas]))
    said = {step.kind for card in cards for one in box.specs[card].printed for step in one.said}
    unasked = _ONLY_IF_SAID - said
    return _Kinds(
        cards,
        tuple(sorted(set(box.back.values()))),
        (*RESOURCES, *box.tools),
        tuple(sorted(key for key, term in TERMS.items() if term.choices and key not in unasked)),
        range(max(option.index for card in cards for option in box.specs[card].options) + 1),
    )


def action_ids(box: PaleoBox, seat: int) -> Iterator[str]:
    for verb, *slots in _moves(box):
        for args in product(*slots):
            yield ":".join(map(str, (verb, seat, *args)))


def _moves(box: PaleoBox) -> Iterator[tuple[Any, ...]]:
    """Each verb, with the values that each of its arguments can take."""
    kinds, groups = _kinds(box), box.everyone
    places = range(box.in_game.total())
    people = range(sum(n for card, n in box.in_game.items() if box.specs[card].kind == "person"))
    yield from ((verb,) for verb in _PLAIN_VERBS)
    yield from ((verb, groups) for verb in ("help", "ask", "take", "pay", "target"))
    yield from ((verb, kinds.cards) for verb in ("keep", "scrap", "fetch", "put-back"))
    yield "lose", groups, people
    yield "heal", groups, people
    yield "heal", [CAMP], places
    yield "choose", range(box.reach)
    yield "act", kinds.options
    yield "call", range(1, _MOST_CALLED_DICE + 1)
    yield "pick", places
    yield "venture", box.pile_names
    yield "give", RESOURCES
    yield "give", box.tools, groups
    yield "spend", groups, box.tool_points
    yield "ward", groups, box.wards
    yield "charm", groups, box.charms
    yield "cure", groups, people, box.cures
    yield "wound", (*groups, CAMP), places
    if "gain-resources" in kinds.questions:
        yield "select", RESOURCES
    if "by-hand" in kinds.questions:
        yield from (("resume",), ("skip",))
        yield "adjust", ("gain", "lose"), kinds.goods
        yield "adjust", PLAIN_CHANGES
    if not {"harm-other", "by-hand"}.isdisjoint(kinds.questions):
        yield "afflict", groups
    if box.backpack:
        yield "carry", groups, people
    if box.holders:
        yield "place", (*groups, CAMP), places
    if box.pile_names:
        yield "slip", groups, places
    for card in kinds.cards:
        spec = box.specs[card]
        for option in spec.options:
            verbs = [verb for verb, timings in _TIMINGS.items() if option.timing in timings]
            verbs += ["build"] * (spec.kind == "idea")
            verbs += ["option"] * (option.negative or option.timing == "night")
            verbs += ["option"] * bool(
                option.way and option.timing == "arrival" and not option.negative
            )
            yield from ((verb, [card], [option.index]) for verb in verbs)


def describe(box: PaleoBox, view: View, features: Features) -> None:
    kinds = _kinds(box)
    features.one_of("seat", view["seat"], box.everyone)
    for name in (*RESOURCES, *_COUNTERS):
        features.number(name, view[name])
    for name in ("workbench", "face_up", "graveyard", "offered"):
        features.counts(name, view[name], kinds.cards)
    features.counts("face_down", view["face_down"], kinds.backs)
    features.counts("secrets", view["secrets"], box.secrets)
    _describe_laid("camp", view["missions"] + view["waiting"], kinds, features)
    for pile in view["piles"]:
        features.number(f"pile:{pile['name']}", pile["size"])
    _describe_question(box, view, kinds, features)
    for seat, group in enumerate(view["players"]):
        _describe_group(box, f"group_{seat}", group, features)


def _describe_laid(name: str, row: list[View], kinds: _Kinds, features: Features) -> None:
    features.counts(name, [one["card"] for one in row], kinds.cards)
    features.number(f"{name}_wounds", sum(one["wounds"] for one in row))
    features.counts(
        f"{name}_tokens", [token for one in row for token in one["tokens"]], kinds.goods
    )


def _describe_question(box: PaleoBox, view: View, kinds: _Kinds, features: Features) -> None:
    step: View = view["steps"][-1] if view["steps"] else {}
    task: View = view["tasks"][-1] if view["tasks"] else {}
    features.one_of("step", step.get("kind"), kinds.questions)
    features.number("step_number", max(step.get("n", 0), 0))
    features.one_of("step_good", step.get("what"), kinds.goods)
    features.one_of("task_card", task.get("card"), kinds.cards)
    features.one_of("task_option", task.get("option"), kinds.options)
    features.counts("task_party", task.get("party", ()), box.everyone)
    features.counts("task_added", task.get("added", ()), range(len(ABILITIES)))
    for name in ("rolled", "called"):
        features.counts(name, task.get(name, ()), range(len(box.die)))


def _describe_group(box: PaleoBox, name: str, group: View, features: Features) -> None:
    kinds, backs = _kinds(box), group["backs"]
    _describe_laid(name, group["people"] + group["kept"], kinds, features)
    for place in range(_PEOPLE_DESCRIBED):
        person = group["people"][place] if place < len(group["people"]) else None
        spec = box.specs[person["card"]] if person else None
        hearts = spec.hearts - person["wounds"] if spec and person else 0
        features.number(f"{name}_person_{place}:hearts", max(hearts, 0))
        for ability, points in zip(ABILITIES, spec.points if spec else (0, 0, 0), strict=True):
            features.number(f"{name}_person_{place}:{ability}", points)
    features.counts(f"{name}_tools", group["tools"], box.tools)
    features.counts(f"{name}_deck", backs, kinds.backs)
    for depth in range(box.reach):
        features.counts(f"{name}_back_{depth}", backs[depth : depth + 1], kinds.backs)
    features.counts(f"{name}_known", [card for _, card in group["known"]], kinds.cards)
    features.one_of(f"{name}_chosen", group["chosen"], kinds.backs)
    features.counts(f"{name}_revealed", group["revealed"][-1:], kinds.cards)
    features.one_of(f"{name}_helping", group["helping"], box.everyone)
    features.number(f"{name}_asleep", group["asleep"])


ENCODING = Encoding(action_ids, describe)
