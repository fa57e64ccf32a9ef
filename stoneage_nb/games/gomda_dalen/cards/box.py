"""A game as set up: the pack read into the tables that the rules look things up in."""

from collections.abc import Iterable, Sequence
from typing import Any

from stoneage_nb.core.errors import CardError
from stoneage_nb.core.moves import Action, action
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.spelling import match
from stoneage_nb.core.variants import Variable
from stoneage_nb.games.gomda_dalen.cards.columns import (
    SWITCHES,
    ValleyCard,
    power_in,
    problems,
    role_of,
)
from stoneage_nb.games.gomda_dalen.cards.worth import JUNK, NEEDED, RISKY, power_worth

ByCard = dict[str, tuple[Action, ...]]


class Offers:
    """The moves that one seat can be offered, made once."""

    def __init__(self, box: "ValleyBox", seat: int) -> None:
        def by_card(verb: str, cards: Iterable[str]) -> ByCard:
            return {card: (action(seat, verb, card),) for card in cards}

        self.left = box.left_of[seat]
        self.draw_blind = (action(seat, "draw", "pile"),)
        either = (*self.draw_blind, action(seat, "draw", "discard"))
        self.draw = {c: self.draw_blind if c in box.specials else either for c in box.counts}
        """By the top card of the discard pile."""
        loose = [card for card in box.counts if card != box.stone]
        self.discard = by_card("discard", loose)
        self.play = self.discard | {
            card: (action(seat, "play", card), action(seat, "discard", card))
            for card in box.specials
        }
        """The ways to get rid of a card after drawing."""
        self.swap, self.refill = by_card("swap", loose), action(seat, "refill")
        self.take, self.fetch = by_card("take", box.counts), by_card("fetch", box.counts)
        others = [other for other in range(box.seats) if other != seat]
        self.look = [action(seat, "look", other) for other in others]
        self.rob = [action(seat, "rob", other) for other in others]


class ValleyBox(Box):
    rules: Variable[Any, Any]
    cards: tuple[ValleyCard, ...]

    def __init__(
        self, rules: Rules[Any, Any], seats: int, options: dict[str, Any], cards: Sequence[Any]
    ) -> None:
        super().__init__(rules, seats, options, cards)
        self.hand_size: int = options["hand_size"]
        (vocabulary,) = rules.vocabularies
        if mistakes := list(problems(self.cards, seats, self.hand_size, vocabulary)):
            raise CardError(mistakes)

        used = [card for card in self.cards if card.count]
        self.counts = {card.name: card.count for card in used}
        self.deck = tuple(card.name for card in used for _ in range(card.count))
        self.stone = next(card.name for card in used if role_of(card) == "stone")
        self.heroes = tuple(card.name for card in used if role_of(card) == "hero")
        self.winning_set = frozenset((self.stone, *self.heroes))
        self.said = {card.name: power_in(card, vocabulary) for card in self.cards}
        """Each card's power as it is written, whether or not it is switched on."""
        self.powers = {
            card.name: power
            for card in self.cards
            if (power := self.said[card.name].key)
            and (not card.switch or match(card.switch, SWITCHES) in options["powers"])
        }
        """The powers that work in this game, by card."""
        self.rodents = frozenset(name for name, power in self.powers.items() if power == "rodent")
        self.specials = frozenset(self.powers) - self.rodents
        self.thieves = frozenset(c for c, power in self.powers.items() if power in ("malus", "rex"))
        self.useful = self.winning_set.union(self.powers)
        """The cards that help to win or have a power. All others are alike."""

        # To the basic bot
        self.power_worth = {c: power_worth(self.powers[c], rules.effects) for c in self.specials}
        self.worth = (
            dict.fromkeys(self.counts, JUNK)
            | dict.fromkeys(self.rodents, RISKY)
            | self.power_worth
            | dict.fromkeys(self.winning_set, NEEDED)
        )
        """The most that each card can be worth."""
        self.junk_beside_stone = self.counts.keys() - self.useful
        self.junk = self.junk_beside_stone | self.rodents - self.winning_set
        """A Rodent is a risk only to whoever holds the Stone."""

        self.left_of = tuple((seat + 1) % seats for seat in range(seats))
        self.passes = [(left, seat) for seat, left in enumerate(self.left_of)]
        """For a Rodent: each seat that loses a card, and the seat that gets it."""
        self.offers = [Offers(self, seat) for seat in range(seats)]
