"""The game as set up: its mode, house rules and cards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from stoneage_nb.core.errors import CardError, Problem, SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.options import Choice, Number, Pick, Text
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.spelling import match
from stoneage_nb.core.variants import Variable
from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    CHARACTER,
    HOLY,
    HUNTING,
    ITEM,
    KINDS,
    LOOKOUT,
    MARKER,
    SHAMAN,
    SPECIAL,
    SPECIAL_SHAMAN,
    WILDERNESS,
    JaegerCard,
)
from stoneage_nb.games.jaeger_spaeher.cards.designs import read_designs

OPTIONS = (
    Pick(
        name="mode",
        label=_("Game"),
        doc=_("Which of the three games to play."),
        default="intro",
        choices=(
            Choice("intro", _("Introductory"), _("The basic characters, starting from 10 points.")),
            Choice(
                "normal", _("Normal"), _("With special characters and holy places, from 3 points.")
            ),
            Choice(
                "survival", _("Survival"), _("The normal game with leaner hunts and more hunger.")
            ),
        ),
    ),
    Pick(
        name="covering",
        label=_("Covering"),
        doc=_("Which field a Scout or Hunter covers. The published rules do not say."),
        default="first",
        choices=(
            Choice("first", _("The first free field")),
            Choice("chosen", _("A field that the player chooses")),
        ),
        house_rule=True,
    ),
    Number(
        name="hunger_limit",
        label=_("Hunger limit"),
        doc=_("The hunger at which a tribe loses a member."),
        low=3,
        high=30,
        default=8,
        house_rule=True,
    ),
    Number(
        name="target_score",
        label=_("Target score"),
        doc=_("The field that ends the game."),
        low=11,
        high=60,
        default=24,
        house_rule=True,
    ),
    Text(
        name="bonus_fields",
        label=_("Bonus fields"),
        doc=_("The fields of the score track that carry a cave painting."),
        default="7, 12, 16, 20",
        house_rule=True,
    ),
)


class JaegerBox(Box):
    rules: Variable[Any, Any]

    def __init__(
        self,
        rules: Rules[Any, Any],
        seats: int,
        options: dict[str, Any],
        cards: Sequence[JaegerCard],
    ) -> None:
        super().__init__(rules, seats, options, cards)
        self.intro = options["mode"] == "intro"
        self.survival = options["mode"] == "survival"
        self.covers_chosen = options["covering"] == "chosen"
        self.hunger_limit: int = options["hunger_limit"]
        self.target: int = options["target_score"]
        self.bonus_fields = _bonus_fields(options["bonus_fields"], self.target)

        self.copies: dict[str, list[str]] = {kind: [] for kind in ("", *KINDS)}
        """Every copy of every card, by kind."""
        for card in cards:
            self.copies[match(card.kind, KINDS) or ""] += [card.name] * card.count
        self.holy_cards = _holy_cards(self.copies[HOLY], cards)
        """The one or two sides of each."""
        problems = list(self._shortages())
        try:
            self.designs = read_designs(cards, self.survival, rules)
        except CardError as error:
            problems[:0] = error.problems
        if problems:
            raise CardError(problems)
        self.census = Counter(
            name for kind, names in self.copies.items() if kind != MARKER for name in names
        )

    def _shortages(self) -> Iterator[Problem]:
        count = {kind: len(names) for kind, names in self.copies.items()}
        needed = {CHARACTER: 2, SHAMAN: 2, WILDERNESS: 2, HUNTING: 1, ITEM: 4}
        if self.intro:
            needed[SPECIAL_SHAMAN] = 1
        else:
            count[SPECIAL] += count[SPECIAL_SHAMAN] + count[LOOKOUT]
            count[HOLY] = len(self.holy_cards)
            needed |= {SPECIAL: 6, HOLY: 3}
        for kind, least in needed.items():
            if count[kind] < least:
                shortage = _(
                    "This game needs {least} or more cards of the kind '{kind}', and this set "
                    "has {count}; add some.",
                    least=least,
                    kind=kind,
                    count=count[kind],
                )
                yield Problem("", "", shortage)
        for name, copies in Counter(self.copies[CHARACTER] + self.copies[SHAMAN]).items():
            if copies % 2:
                yield Problem(name, "count", _("Both players get as many; make the count even."))


def _holy_cards(sides: Sequence[str], cards: Sequence[JaegerCard]) -> list[tuple[str, ...]]:
    front_of = {card.name: card.back_of.strip() for card in cards}
    paired: list[tuple[str, ...]] = [(side,) for side in sides if not front_of[side]]
    for back in filter(front_of.get, sides):
        front = (front_of[back],)
        if front in paired:
            paired[paired.index(front)] += (back,)
        else:
            paired.append((back,))
    return paired


def _bonus_fields(text: str, target: int) -> tuple[int, ...]:
    words = text.replace(",", " ").split()
    if not all(re.fullmatch("[1-9][0-9]?", word) for word in words):
        raise SetupError(
            _(
                "bonus_fields must list fields from 1 to 99, as in '7, 12, 16, 20', not {text}.",
                text=shown(text),
            )
        )
    return tuple(sorted({int(word) for word in words if int(word) < target}))
