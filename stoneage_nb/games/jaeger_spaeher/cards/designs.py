"""Reads the rows of a card set into what the rules run, and finds every mistake in them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from stoneage_nb.core.errors import CardError, Problem, SetupError
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.vocabulary import Said, Vocabulary, split_phrases
from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    CHARACTERS,
    EFFECTS,
    GOODS,
    HOLY,
    HUNTING,
    ITEM,
    KINDS,
    LANDS,
    RESOURCES,
    JaegerCard,
)

MOST_FIELDS = 8
MOST_COST = 6
MOST_INSTRUCTIONS = 6

_COLUMNS = {
    "fields": (LANDS, "wildernesses and hunting grounds have fields"),
    "cost": ((ITEM,), "items have a cost"),
    "effect": ((*CHARACTERS, HOLY, ITEM), "characters, holy places and items have an effect"),
    "otherwise": (CHARACTERS, "characters offer a choice"),
}
_OR = re.compile(r"[;,]? or ", re.IGNORECASE)
_RESOURCE = rf"\[?(?:{'|'.join(RESOURCES)})\]?†?"
_IN_A_ROW = re.compile(rf"({_RESOURCE}) (?={_RESOURCE})", re.IGNORECASE)
_TURN_MAKERS = ("call", "copy", "play")
"""Only characters may say these. With the limits in their meanings, no set of cards can loop."""


class Step(Struct, frozen=True, array_like=True, gc=False):
    """One instruction: a phrase's key with its numbers and its word, or a part of a turn."""

    kind: str
    n: int = 0
    m: int = 0
    word: str = ""


class Design(Struct, frozen=True):
    """A card as the rules read it."""

    kind: str
    fields: tuple[str, ...]
    marked: tuple[int, ...]
    covered_at_first: tuple[int, ...]
    cost: tuple[str, ...]
    effect: tuple[Step, ...]
    otherwise: tuple[Step, ...]

    def says(self, kind: str) -> bool:
        return any(step.kind == kind for step in self.effect + self.otherwise)


def read_designs(cards: Sequence[JaegerCard], survival: bool) -> dict[str, Design]:
    """Every card's design, by name. Raises `CardError` with all the mistakes."""
    problems = [
        Problem(name, "name", f"{times} rows have this name; keep one and raise its count.")
        for name, times in Counter(card.name for card in cards).items()
        if times > 1
    ]
    designs = {card.name: _read(card, survival, problems) for card in cards}
    if problems:
        raise CardError(problems)
    return designs


def _read(card: JaegerCard, survival: bool, problems: list[Problem]) -> Design:
    kind = match(card.kind, KINDS) or ""
    if not kind:
        problems.append(Problem(card.name, "kind", unknown("kind", card.kind, KINDS)))

    cells = _cells(card)

    def column(name: str, vocabulary: Vocabulary) -> list[Said]:
        said, mistakes = _phrases(cells[name], vocabulary, kind)
        if kind and not mistakes:
            mistakes = list(_misfits(kind, name, said))
        problems.extend(Problem(card.name, name, mistake) for mistake in mistakes)
        return said

    fields = _goods(column("fields", GOODS))
    marked = tuple(index for index, (_, is_marked) in enumerate(fields) if is_marked)
    return Design(
        kind=kind,
        fields=tuple(resource for resource, _ in fields),
        marked=marked,
        covered_at_first=marked if survival else (),
        cost=tuple(resource for resource, _ in _goods(column("cost", GOODS))),
        effect=tuple(map(_step, column("effect", EFFECTS))),
        otherwise=tuple(map(_step, column("otherwise", EFFECTS))),
    )


def _cells(card: JaegerCard) -> dict[str, str]:
    """A card's texts, also where they are written as the manual or its face prints them."""
    effect, otherwise = card.effect, card.otherwise
    if not otherwise and len(choices := _OR.split(effect)) == 2:
        effect, otherwise = choices
    return {
        "fields": _IN_A_ROW.sub(r"\1, ", card.fields),
        "cost": _IN_A_ROW.sub(r"\1, ", re.sub("(?i)^costs ", "", card.cost)),
        "effect": effect,
        "otherwise": otherwise,
    }


def _phrases(text: str, vocabulary: Vocabulary, kind: str) -> tuple[list[Said], list[str]]:
    """What a cell says and what is wrong with it, read phrase by phrase so as to miss nothing."""
    said, mistakes = list[Said](), list[str]()

    def check(phrase: Said) -> None:
        for number in phrase.args:
            if isinstance(number, int) and not 1 <= number <= 9:
                raise SetupError(f"The number {number} must be from 1 to 9.")
        if phrase.key in _TURN_MAKERS and kind and kind not in CHARACTERS:
            raise SetupError(
                f"Only a character can '{phrase.key}', or a turn might never end; remove it."
            )
        if "there" in phrase.args and not mistakes and all(one.key != "open" for one in said):
            raise SetupError("'there' means a place that this card has opened; open one first.")

    for part in split_phrases(text):
        try:
            said += vocabulary.read(part, check)
        except SetupError as error:
            mistakes.append(error.message)
    return said, mistakes


def _goods(said: Sequence[Said]) -> list[tuple[str, bool]]:
    """Each single resource, and whether it is marked."""
    return [
        (args[-1], key == "marked")
        for key, args in said
        for _ in range(args[0] if len(args) == 2 else 1)
    ]


def _step(said: Said) -> Step:
    n, m, *_ = [*(arg for arg in said.args if isinstance(arg, int)), 0, 0]
    return Step(said.key, n, m, next((arg for arg in said.args if isinstance(arg, str)), ""))


def _misfits(kind: str, column: str, said: Sequence[Said]) -> Iterator[str]:
    kinds, only = _COLUMNS[column]
    if kind not in kinds:
        if said:
            yield f"Only {only}; leave this empty or change the kind."
    elif not said:
        if column != "otherwise":
            yield f"All {only}; fill this in."
    elif column in ("fields", "cost"):
        yield from _misfit_goods(kind, _goods(said))
    else:
        yield from _misfit_effects(kind, [_step(phrase) for phrase in said])


def _misfit_goods(kind: str, goods: Sequence[tuple[str, bool]]) -> Iterator[str]:
    most = MOST_COST if kind == ITEM else MOST_FIELDS
    marked = [is_marked for _, is_marked in goods]
    if len(goods) > most:
        yield f"That is {len(goods)} resources; keep to {most} at most."
    if any(marked) and kind != HUNTING:
        yield "Only a hunting ground has marked fields; remove the word 'marked'."
    elif all(marked):
        yield "Every field is marked, so none could be used in the survival game; unmark one."


def _misfit_effects(kind: str, steps: Sequence[Step]) -> Iterator[str]:
    if len(steps) > MOST_INSTRUCTIONS:
        yield f"That is {len(steps)} instructions; keep to {MOST_INSTRUCTIONS} at most."
    keys = [step.kind for step in steps]
    for index, step in enumerate(steps):
        if step.kind in ("copy", "play") and step.kind in keys[:index]:
            yield f"A character can '{step.kind}' once, or a turn might never end; remove one."
        if step.kind == "bring" and kind != HOLY and "call" not in keys[index:]:
            yield "'bring' needs a holy place, or a character that calls members home afterwards."
