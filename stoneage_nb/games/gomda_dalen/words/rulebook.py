"""The rules in words, for refusals, help and the tutorial."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from stoneage_nb.core.errors import Rule
from stoneage_nb.core.messages import _, card_text, joined, listed
from stoneage_nb.core.vocabulary import Vocabulary
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.cards.columns import (
    POWERS,
    ValleyCard,
    power_in,
    printed_cards,
    role_of,
)

_TEMPLATES = (
    Rule(
        "goal",
        _("Saving the valley"),
        _(
            "Collect these cards: {goal}. If you hold them all just after "
            'you draw or play a special card, you win at once and call out "Gömda dalen är '
            'räddad!" (the Hidden Valley is saved). You can win only on your own turn.'
        ),
    ),
    Rule(
        "setup",
        _("Setting up"),
        _(
            "Everyone gets a secret hand of {hand}. The rest lie face down as the draw pile, with "
            "one card face up beside it to begin the discard pile."
        ),
    ),
    Rule(
        "turns",
        _("Taking turns"),
        _(
            "The youngest goes first, then the player on their left, and so on round the table. "
            "A turn has two parts: first draw, then play a special card or discard."
        ),
    ),
    Rule(
        "draw",
        _("Drawing"),
        _(
            "Start your turn with the top card of either pile. A special card on top of the "
            "discard pile has to stay there. If you have been robbed, keep drawing until you hold "
            "{one_more}."
        ),
    ),
    Rule(
        "discard",
        _("Discarding"),
        _(
            "Put cards face up on the discard pile until you are back to {hand}; then your turn is "
            "over. You may discard a special card without using it."
        ),
    ),
    Rule(
        "special",
        _("Special cards"),
        _(
            "Instead of discarding, you may play one special card: {specials}. "
            "Afterwards it goes on the discard pile."
        ),
    ),
    Rule(
        "stone",
        _("The {stone}"),
        _(
            "There is only one, and you can never play or discard it. It leaves your hand only if "
            "somebody steals it."
        ),
    ),
    Rule(
        "malus",
        _("{card}"),
        _(
            "Pick a player who has cards, look at their hand and take the card that you like best. "
            "Then discard down to {hand}. They make up for it with an extra draw on their turn."
        ),
    ),
    Rule(
        "rex",
        _("{card}"),
        _(
            "Either dig any card out of the discard pile, or take a card from another player "
            "without looking. Then discard down to {hand}."
        ),
    ),
    Rule(
        "rainbow",
        _("{card}"),
        _(
            "Swap as many cards as you like: discard them, then draw that many from the draw pile. "
            "{card} ends up on top of the discard pile."
        ),
    ),
    Rule(
        "rodent",
        _("{card}"),
        _(
            "{card} is not played, but discarding it frightens everybody. At the end of that "
            "turn, each player takes a card, without looking, from the player on their left."
        ),
    ),
    Rule(
        "reshuffle",
        _("An empty draw pile"),
        _(
            "When you need a card and the draw pile is empty, the discards are shuffled into a new "
            "one. Only the top discard stays where it is."
        ),
    ),
    Rule(
        "fairy",
        _("{card} (optional power)"),
        _(
            "Play {card} to ask who has the {stone}. The answer is always true, and everyone "
            "hears it."
        ),
    ),
    Rule(
        "sand-troll",
        _("{card} (optional power)"),
        _("Play {card} to take two more cards from the draw pile. Then discard down to {hand}."),
    ),
    Rule(
        "halo",
        _("{card} (optional power)"),
        _("Play {card}, and the player on your left misses a turn."),
    ),
)

_POWER_RULES = ("malus", "rex", "rainbow", "rodent", "fairy", "sand-troll", "halo")


def _filled(
    cards: Iterable[ValleyCard], specials: Collection[str], hand: int, powers: Vocabulary
) -> dict[str, Rule]:
    """The rules with these cards' names. A power that no card has is left out."""
    used = [card for card in cards if card.count]
    heroes, (stone,) = (
        [card_text(c.name) for c in used if role_of(c) == role] for role in ("hero", "stone")
    )
    playable = [card_text(card.name) for card in used if card.name in specials]
    values = {
        "goal": listed([*heroes, stone]),
        "stone": stone,
        "specials": joined(playable, ", ") or _("this deck has none"),
        "hand": hand,
        "one_more": hand + 1,
    }
    rulebook = {}
    for key, title, text in _TEMPLATES:
        having = (card for card in used if power_in(card, powers).key == key)
        named = joined((card_text(card.name) for card in having), " / ")
        if named or key not in _POWER_RULES:
            filled = (words.format(card=named, **values) for words in (title, text))
            rulebook[key] = Rule(key, *filled)
    return rulebook


@lru_cache(maxsize=8)
def rulebook_of(box: ValleyBox) -> Mapping[str, Rule]:
    return _filled(box.cards, box.specials, box.hand_size, *box.rules.vocabularies)


RULEBOOK = _filled(printed_cards(), ("Malus", "Rex", "Rainbow"), 5, POWERS)
"""For the printed game, with no optional power."""

RULE_AT = {
    "draw": "draw",
    "play": "special",
    "look": "malus",
    "take": "malus",
    "rex": "rex",
    "swap": "rainbow",
    "discard": "discard",
}
"""The rule that governs each step of a turn."""
