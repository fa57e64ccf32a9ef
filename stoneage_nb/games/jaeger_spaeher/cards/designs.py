"""Reads the rows of a card set into what the rules run, and finds every mistake in them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from stoneage_nb.core.effects import Effect
from stoneage_nb.core.errors import CardError, Problem, SetupError
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.vocabulary import Said, Vocabulary, split_phrases
from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    AFTER_SUNSET,
    BUILDING,
    CHARACTERS,
    GOODS,
    HOLY,
    HUNTING,
    ITEM,
    KINDS,
    LANDS,
    MOMENTS,
    RESOURCES,
    JaegerCard,
)

MOST_FIELDS = 8
MOST_COST = 6
MOST_INSTRUCTIONS = 6
OWN_EFFECT = "own"
"""The kind of a variant's effect. Its `word` is the key, and `m` the worth in tenths of a point."""

_COLUMNS = {
    "fields": LANDS,
    "cost": (ITEM,),
    "effect": (*CHARACTERS, HOLY, ITEM),
    "otherwise": CHARACTERS,
}
"""The kinds of card that use each column."""
_NOT_ALLOWED = {
    "fields": _(
        "Only wildernesses and hunting grounds have fields; leave this empty or change the kind."
    ),
    "cost": _("Only items have a cost; leave this empty or change the kind."),
    "effect": _(
        "Only characters, holy places and items have an effect; leave this empty or change the "
        "kind."
    ),
    "otherwise": _("Only characters offer a choice; leave this empty or change the kind."),
}
_REQUIRED = {
    "fields": _("All wildernesses and hunting grounds have fields; fill this in."),
    "cost": _("All items have a cost; fill this in."),
    "effect": _("All characters, holy places and items have an effect; fill this in."),
}
_OR = re.compile(r"[;,]? or ", re.IGNORECASE)
_RESOURCE = rf"\[?(?:{'|'.join(RESOURCES)})\]?†?"
_IN_A_ROW = re.compile(rf"({_RESOURCE}) (?={_RESOURCE})", re.IGNORECASE)
_TURN_MAKERS = ("call", "copy", "play")
"""Only characters may say these. With the limits in their meanings, no set of cards can loop."""


class Instruction(Struct, frozen=True, array_like=True, gc=False):
    """One instruction: a phrase's key with its numbers and its word, or a part of a turn."""

    kind: str
    n: int = 0
    m: int = 0
    word: str = ""


class Design(Struct, frozen=True, cache_hash=True):
    """A card as the rules read it."""

    kind: str
    fields: tuple[str, ...]
    marked: tuple[int, ...]
    covered_at_first: tuple[int, ...]
    cost: tuple[str, ...]
    effect: tuple[Instruction, ...]
    otherwise: tuple[Instruction, ...]
    when: str
    """The moment at which a holy place acts for whoever stands there, if it has one."""
    blessing: tuple[Instruction, ...]
    """What a member brings home from a holy place."""
    verbs: frozenset[str]
    """The kinds of its instructions."""

    def says(self, kind: str) -> bool:
        return kind in self.verbs


def read_designs(
    cards: Sequence[JaegerCard], survival: bool, rules: Rules[Any, Any]
) -> dict[str, Design]:
    """Every card's design, by name. Raises `CardError` with all the mistakes."""
    problems = [
        Problem(
            name,
            "name",
            ngettext(
                "{n} row has this name; keep one and raise its count.",
                "{n} rows have this name; keep one and raise its count.",
                times,
            ),
        )
        for name, times in Counter(card.name for card in cards).items()
        if times > 1
    ]
    designs = {}
    for card in cards:
        designs[card.name], mistakes = _read(card, survival, rules)
        problems += mistakes
    problems += _misfit_backs(cards, designs)
    if problems:
        raise CardError(problems)
    return designs


@lru_cache(maxsize=1024)
def _shared(design: Design) -> Design:
    """The same object for an equal design, so that the bot's caches serve the next game too."""
    return design


@lru_cache(maxsize=256)
def _read(
    card: JaegerCard, survival: bool, rules: Rules[Any, Any]
) -> tuple[Design, Sequence[Problem]]:
    """Remembered, since each new game and each edit of a pack reads all the rows again."""
    problems = []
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
    marked = tuple(index for index, (_resource, is_marked) in enumerate(fields) if is_marked)
    cost = tuple(resource for resource, _marked in _goods(column("cost", GOODS)))
    effect, otherwise = (
        tuple(_instruction(said, rules.effects) for said in column(name, rules.vocabularies[0]))
        for name in ("effect", "otherwise")
    )
    verbs = frozenset(step.kind for step in effect + otherwise)
    when = match(card.when, MOMENTS) or ""
    if card.when.strip() and kind:
        problems += [Problem(card.name, "when", m) for m in _misfit_when(kind, card.when, verbs)]
    design = Design(
        kind=kind,
        fields=tuple(resource for resource, _marked in fields),
        marked=marked,
        covered_at_first=marked if survival else (),
        cost=cost,
        effect=effect,
        otherwise=otherwise,
        when=when,
        blessing=effect if kind == HOLY and not when else (),
        verbs=verbs,
    )
    return _shared(design), problems


def _misfit_when(kind: str, text: str, verbs: frozenset[str]) -> Iterator[str]:
    when = match(text, MOMENTS)
    if kind != HOLY:
        yield _("Only a holy place names a moment; leave this empty or change the kind.")
    elif not when:
        yield unknown(_("There is no moment {name}"), text, MOMENTS)
    elif when in (AFTER_SUNSET, BUILDING) and "bring" in verbs:
        yield _("'bring' needs members coming home; write 'calling home' or leave this empty.")


def _misfit_backs(cards: Sequence[JaegerCard], designs: dict[str, Design]) -> Iterator[Problem]:
    """A back whose front has left the set is a card of its own."""
    backs = {card.name: front for card in cards if (front := card.back_of.strip())}
    sharing = Counter(backs.values())
    for back, front in backs.items():
        if designs[back].kind not in (HOLY, ""):
            mistake = _("Only a holy place has two sides; leave this empty or change the kind.")
        elif front not in designs:
            continue
        elif designs[front].kind not in (HOLY, "") or front in backs or sharing[front] > 1:
            mistake = _("Name a holy place that is no back itself and has no other back.")
        else:
            continue
        yield Problem(back, "back_of", mistake)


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
                raise SetupError(_("The number {number} must be from 1 to 9.", number=number))
        if phrase.key in _TURN_MAKERS and kind and kind not in CHARACTERS:
            raise SetupError(
                _(
                    "Only a character can '{verb}', or a turn might never end; remove it.",
                    verb=phrase.key,
                )
            )
        if "there" in phrase.args and not mistakes and all(one.key != "open" for one in said):
            raise SetupError(_("'there' means a place that this card has opened; open one first."))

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
        for _copy in range(args[0] if len(args) == 2 else 1)
    ]


def _instruction(said: Said, effects: Mapping[str, Effect]) -> Instruction:
    n, m, *_more = [*(arg for arg in said.args if isinstance(arg, int)), 0, 0]
    if said.key in effects:
        return Instruction(OWN_EFFECT, n, round(10 * effects[said.key].worth), said.key)
    return Instruction(said.key, n, m, next((arg for arg in said.args if isinstance(arg, str)), ""))


def _misfits(kind: str, column: str, said: Sequence[Said]) -> Iterator[str]:
    if kind not in _COLUMNS[column]:
        if said:
            yield _NOT_ALLOWED[column]
    elif not said:
        if column in _REQUIRED:
            yield _REQUIRED[column]
    elif column in ("fields", "cost"):
        yield from _misfit_goods(kind, _goods(said))
    else:
        yield from _misfit_effects(kind, [_instruction(phrase, {}) for phrase in said])


def _misfit_goods(kind: str, goods: Sequence[tuple[str, bool]]) -> Iterator[str]:
    most = MOST_COST if kind == ITEM else MOST_FIELDS
    marked = [is_marked for _resource, is_marked in goods]
    if len(goods) > most:
        yield ngettext(
            "That is {n} resource; keep to {most} at most.",
            "That is {n} resources; keep to {most} at most.",
            len(goods),
            most=most,
        )
    if any(marked) and kind != HUNTING:
        yield _("Only a hunting ground has marked fields; remove the word 'marked'.")
    elif all(marked):
        yield _("Every field is marked, so none could be used in the survival game; unmark one.")


def _misfit_effects(kind: str, steps: Sequence[Instruction]) -> Iterator[str]:
    if len(steps) > MOST_INSTRUCTIONS:
        yield ngettext(
            "That is {n} instruction; keep to {most} at most.",
            "That is {n} instructions; keep to {most} at most.",
            len(steps),
            most=MOST_INSTRUCTIONS,
        )
    keys = [step.kind for step in steps]
    for index, step in enumerate(steps):
        if step.kind in ("copy", "play") and step.kind in keys[:index]:
            yield _(
                "A character can '{verb}' once, or a turn might never end; remove one.",
                verb=step.kind,
            )
        if step.kind == "bring" and kind != HOLY and "call" not in keys[index:]:
            yield _(
                "'bring' needs a holy place, or a character that calls members home afterwards."
            )
