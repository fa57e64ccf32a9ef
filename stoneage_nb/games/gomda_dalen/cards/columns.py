"""The cards: their columns, what a power can be, and the mistakes that a pack can have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.core.cards import Card, read_cards
from stoneage_nb.core.errors import Problem, SetupError
from stoneage_nb.core.spelling import counted, match, unknown
from stoneage_nb.core.vocabulary import Phrase, Vocabulary, split_phrases

ROLES = ("stone", "hero", "ordinary")
SWITCHES = ("fairy", "sand-troll", "halo")
MOST_STONES = 3
SPARE_CARDS = 5
"""Beyond the deal: enough that even the Sand Troll always finds two cards to draw."""

POWERS = Vocabulary(
    "Powers",
    [
        Phrase(key, pattern, meaning, pattern, also=(meaning,))
        for key, pattern, meaning in (
            ("malus", "look and take", "Look at a player's hand and take any card from it."),
            ("rex", "fetch or rob", "Take any discarded card, or a random card from a player."),
            ("rainbow", "swap", "Discard as many cards as you like and draw as many new ones."),
            ("rodent", "scare", "When discarded, everyone takes a random card from their left."),
            ("fairy", "ask", "Everyone learns who holds the Stone."),
            ("sand-troll", "draw two", "Draw two cards, then discard down to a full hand."),
            ("halo", "skip", "The player on your left misses a turn."),
        )
    ],
    {},
)


class ValleyCard(Card, frozen=True, kw_only=True):
    role: Annotated[
        str,
        Meta(description="stone, hero or ordinary. To win, hold the stone and one of each hero."),
    ] = "ordinary"
    power: Annotated[
        str,
        Meta(
            description="What the card does, if anything: look and take, fetch or rob, "
            "swap, scare, ask, draw two or skip."
        ),
    ] = ""
    switch: Annotated[
        str,
        Meta(
            description="The optional power that must be on for this card's power to work: "
            "fairy, sand-troll or halo. Empty: it always works."
        ),
    ] = ""


@cache
def printed_cards() -> tuple[ValleyCard, ...]:
    return read_cards(Path(__file__).with_name("cards.toml"), ValleyCard)


def role_of(card: ValleyCard) -> str | None:
    return match(card.role or "ordinary", ROLES)


def power_of(card: ValleyCard) -> str:
    """The key of the card's power, or an empty string. Raises `SetupError`."""
    parts = split_phrases(card.power)
    if len(parts) > 1 and all(map(POWERS.knows, parts)):
        raise SetupError("a card has one power at most; keep one of them.")
    return POWERS.read_one(", ".join(parts)).key if parts else ""


def problems(cards: Sequence[ValleyCard], seats: int, hand_size: int) -> Iterator[Problem]:
    """Every reason why this pack cannot be played at this table."""
    for name, copies in Counter(card.name for card in cards).items():
        if copies > 1:
            yield Problem(name, "name", f"{copies} rows have this name; use count for copies.")
    for card in cards:
        yield from _card_problems(card)
    yield from _deck_problems([card for card in cards if card.count], seats, hand_size)


def _card_problems(card: ValleyCard) -> Iterator[Problem]:
    role = role_of(card)
    if role is None:
        yield Problem(card.name, "role", unknown("role", card.role, ROLES))
    if card.switch and not match(card.switch, SWITCHES):
        yield Problem(card.name, "switch", unknown("switch", card.switch, SWITCHES))
    try:
        power = power_of(card)
    except SetupError as error:
        yield Problem(card.name, "power", error.message)
        return
    if power and role == "stone":
        yield Problem(card.name, "power", "the stone is never played; leave its power empty.")
    if role == "stone" and card.count > MOST_STONES:
        yield Problem(card.name, "count", f"use {MOST_STONES} stones at most, not {card.count}.")


def _deck_problems(cards: Sequence[ValleyCard], seats: int, hand_size: int) -> Iterator[Problem]:
    roles = Counter(map(role_of, cards))
    if roles["stone"] != 1:
        message = f"exactly one card in the deck needs the role stone, not {roles['stone']}."
        yield Problem("", "role", message)
    if roles["hero"] > hand_size:
        yield Problem(
            "",
            "role",
            f"{roles['hero']} heroes and the stone never fit in a hand of {hand_size} and the "
            "card just drawn; use fewer heroes or a larger hand_size.",
        )
    total, least = sum(card.count for card in cards), seats * hand_size + SPARE_CARDS
    if total < least:
        yield Problem(
            "",
            "count",
            f"{seats} hands of {hand_size} need at least {least} cards, and the deck has "
            f"{counted(total, 'card')}; add cards, or use fewer players or a smaller hand_size.",
        )
