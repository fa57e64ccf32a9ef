"""The cards: their columns, what a power can be, and the mistakes that a pack can have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.core.cards import Card, read_cards
from stoneage_nb.core.errors import Problem, SetupError
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.vocabulary import Phrase, Said, Vocabulary, split_phrases

ROLES = ("stone", "hero", "ordinary")
SWITCHES = ("fairy", "sand-troll", "halo")
MOST_STONES = 3
SPARE_CARDS = 5
"""Beyond the deal: enough that even the Sand Troll always finds two cards to draw."""

POWERS = Vocabulary(
    _("Powers"),
    [
        Phrase(key, pattern, meaning, pattern, also=(str(meaning),))
        for key, pattern, meaning in (
            ("malus", "look and take", _("Look at a player's hand and take any card from it.")),
            ("rex", "fetch or rob", _("Take any discarded card, or a random card from a player.")),
            ("rainbow", "swap", _("Discard as many cards as you like and draw as many new ones.")),
            ("rodent", "scare", _("When discarded, everyone takes a random card from their left.")),
            ("fairy", "ask", _("Everyone learns who holds the Stone.")),
            ("sand-troll", "draw two", _("Draw two cards, then discard down to a full hand.")),
            ("halo", "skip", _("The player on your left misses a turn.")),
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


def power_in(card: ValleyCard, powers: Vocabulary) -> Said:
    """The card's power, whose key is empty if it has none. Raises `SetupError`."""
    parts = split_phrases(card.power)
    if len(parts) > 1 and all(map(powers.knows, parts)):
        raise SetupError(_("a card has one power at most; keep one of them."))
    return powers.read_one(", ".join(parts)) if parts else Said("", ())


def problems(
    cards: Sequence[ValleyCard], seats: int, hand_size: int, powers: Vocabulary
) -> Iterator[Problem]:
    """Every reason why this pack cannot be played at this table."""
    for name, copies in Counter(card.name for card in cards).items():
        if copies > 1:
            yield Problem(
                name,
                "name",
                ngettext(
                    "{n} row has this name; use count for copies.",
                    "{n} rows have this name; use count for copies.",
                    copies,
                ),
            )
    for card in cards:
        yield from _card_problems(card, powers)
    yield from _deck_problems([card for card in cards if card.count], seats, hand_size)


def _card_problems(card: ValleyCard, powers: Vocabulary) -> Iterator[Problem]:
    role = role_of(card)
    if role is None:
        yield Problem(card.name, "role", unknown("role", card.role, ROLES))
    if card.switch and not match(card.switch, SWITCHES):
        yield Problem(card.name, "switch", unknown("switch", card.switch, SWITCHES))
    try:
        power = power_in(card, powers).key
    except SetupError as error:
        yield Problem(card.name, "power", error.message)
        return
    if power and role == "stone":
        yield Problem(card.name, "power", _("the stone is never played; leave its power empty."))
    if role == "stone" and card.count > MOST_STONES:
        yield Problem(
            card.name,
            "count",
            ngettext(
                "use {n} stone at most, not {count}.",
                "use {n} stones at most, not {count}.",
                MOST_STONES,
                count=card.count,
            ),
        )


def _deck_problems(cards: Sequence[ValleyCard], seats: int, hand_size: int) -> Iterator[Problem]:
    roles = Counter(map(role_of, cards))
    if roles["stone"] != 1:
        message = _(
            "exactly one card in the deck needs the role stone, not {count}.", count=roles["stone"]
        )
        yield Problem("", "role", message)
    if roles["hero"] > hand_size:
        message = ngettext(
            "{n} hero and the stone never fit in a hand of {size} and the card just drawn; use "
            "fewer heroes or a larger hand_size.",
            "{n} heroes and the stone never fit in a hand of {size} and the card just drawn; use "
            "fewer heroes or a larger hand_size.",
            roles["hero"],
            size=hand_size,
        )
        yield Problem("", "role", message)
    total, least = sum(card.count for card in cards), seats * hand_size + SPARE_CARDS
    if total < least:
        message = _(
            "{hands} of {size} need at least {needed}, and the deck has {cards}; add cards, or "
            "use fewer players or a smaller hand_size.",
            hands=ngettext("{n} hand", "{n} hands", seats),
            size=hand_size,
            needed=ngettext("{n} card", "{n} cards", least),
            cards=ngettext("{n} card", "{n} cards", total),
        )
        yield Problem("", "count", message)
