"""A game as set up: the pack read into the tables that the rules look things up in."""

from collections.abc import Sequence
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
        self.own_worth = {key: 4 * (effect.worth > 0) for key, effect in rules.effects.items()}
        """To the basic bot, a variant's power is like the Fairy's, or is never played."""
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

        self.left_of = tuple((seat + 1) % seats for seat in range(seats))
        self.draw_blind = [(action(seat, "draw", "pile"),) for seat in range(seats)]
        self.draw_either = [
            (*self.draw_blind[s], action(s, "draw", "discard")) for s in range(seats)
        ]
        self.uses = [{name: self._uses(s, name) for name in self.counts} for s in range(seats)]
        """For each seat and card: the ways to get rid of it after drawing."""
        self.moves_with = {
            verb: [{name: action(s, verb, name) for name in self.counts} for s in range(seats)]
            for verb in ("discard", "swap", "take", "fetch")
        }
        """The other moves that name a card, by verb, seat and card."""

    def _uses(self, seat: int, card: str) -> tuple[Action, ...]:
        if card in self.specials:
            return action(seat, "play", card), action(seat, "discard", card)
        return () if card == self.stone else (action(seat, "discard", card),)
