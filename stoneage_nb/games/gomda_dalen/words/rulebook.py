"""The rules in words, for refusals, help and the tutorial."""

from stoneage_nb.core.errors import Rule
from stoneage_nb.core.messages import _

_RULES = (
    Rule(
        "goal",
        _("Saving the valley"),
        _(
            "Collect Charles, Clara, Simian and the Magic Stone. If you hold all four just after "
            'you draw or play a special card, you win at once and call out "Gömda dalen är '
            'räddad!" (the Hidden Valley is saved). You can win only on your own turn.'
        ),
    ),
    Rule(
        "setup",
        _("Setting up"),
        _(
            "Everyone gets five secret cards. The rest lie face down as the draw pile, with one "
            "card face up beside it to begin the discard pile."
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
            "six cards."
        ),
    ),
    Rule(
        "discard",
        _("Discarding"),
        _(
            "Put cards face up on the discard pile until you are back to five; then your turn is "
            "over. You may discard a special card without using it."
        ),
    ),
    Rule(
        "special",
        _("Special cards"),
        _(
            "Instead of discarding, you may play one special card: Malus, Rex, Rainbow, or a card "
            "whose optional power is on. Afterwards it goes on the discard pile."
        ),
    ),
    Rule(
        "stone",
        _("The Magic Stone"),
        _(
            "There is only one, and you can never play or discard it. It leaves your hand only if "
            "somebody steals it."
        ),
    ),
    Rule(
        "malus",
        _("Malus"),
        _(
            "Pick a player who has cards, look at their hand and take the card that you like best. "
            "Then discard down to five. They make up for it with an extra draw on their turn."
        ),
    ),
    Rule(
        "rex",
        _("Rex"),
        _(
            "Either dig any card out of the discard pile, or take a card from another player "
            "without looking. Then discard down to five."
        ),
    ),
    Rule(
        "rainbow",
        _("Rainbow"),
        _(
            "Swap as many cards as you like: discard them, then draw that many from the draw pile. "
            "Rainbow ends up on top of the discard pile."
        ),
    ),
    Rule(
        "rodent",
        _("Rodent"),
        _(
            "A Rodent is not played, but discarding one frightens everybody. At the end of that "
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
        _("Fairy (optional power)"),
        _(
            "Play a Fairy to ask who has the Magic Stone. The answer is always true, and everyone "
            "hears it."
        ),
    ),
    Rule(
        "sand-troll",
        _("Sand Troll (optional power)"),
        _(
            "Play a Sand Troll to take two more cards from the draw pile. Then discard down to "
            "five."
        ),
    ),
    Rule(
        "halo",
        _("Halo (optional power)"),
        _("Play Halo, and the player on your left misses a turn."),
    ),
)

RULEBOOK = {rule.key: rule for rule in _RULES}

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
