"""What speaks for a move, in the terms that the basic bot thinks in."""

from collections.abc import Sequence

from stoneage_nb.core.messages import Message, _, card_text, listed
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.games.gomda_dalen.bot.basic import missing_heroes, stone_chances
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox

_POWERS = {
    "malus": _("{card} lets you search another hand for the {stone}."),
    "rex": _("{card} gives you a blind grab at the {stone}."),
    "rainbow": _("{card} turns the cards that you do not need into fresh chances."),
    "fairy": _("{card} finds out where the {stone} is, though everyone hears the answer."),
    "sand-troll": _("{card} gives you two more chances at a card that you need."),
    "halo": _("{card} costs the next player a turn, and costs you nothing."),
}
_POWERS_WITH_STONE = _POWERS | {
    "malus": _("{card} lets you search another hand for a hero that you need."),
    "rex": _("{card} gives you a blind grab at a hero that you need."),
}


def reason(box: ValleyBox, view: View, move: Action, names: Names) -> str:
    verb, hand = move.verb, view["hand"]
    if verb == "refill":
        return _("Keep the rest of your hand, and draw a new card for each one that you discarded.")
    choice = move.args[0]
    if verb == "draw":
        if choice == "discard":
            return _why_take(box, hand, view["discard_pile"][-1])
        return _why_draw(box, hand)
    if verb in ("take", "fetch"):
        return _why_take(box, hand, choice)
    if verb in ("look", "rob"):
        return _why_steal(box, view, choice, names)
    if verb == "play":
        return _why_play(box, view, choice)
    return _why_discard(box, hand, choice)


def _why_draw(box: ValleyBox, hand: Sequence[str]) -> Message:
    wanted = [card_text(card) for card in (*box.heroes, box.stone) if card not in hand]
    if not wanted:
        return _("You hold all that you need, so any draw wins.")
    return _("You still need {cards}, and a fresh card is a fresh chance.", cards=listed(wanted))


def _why_steal(box: ValleyBox, view: View, seat: int, names: Names) -> Message:
    chance, who, stone = stone_chances(box, view)[seat], names[seat], card_text(box.stone)
    heroes = [card_text(hero) for hero in missing_heroes(box, view) if hero in view["known"][seat]]
    if chance == 1:
        return _("By all that you have seen, {who} has the {stone}.", who=who, stone=stone)
    if heroes:
        return _(
            "You know that {who} holds {cards}, which you need.", who=who, cards=listed(heroes)
        )
    if chance:
        return _(
            "The chance that {who} has the {stone} is {chance:.0%}.",
            who=who,
            stone=stone,
            chance=chance,
        )
    return _("{who} may hold a card that you can use.", who=who)


def _why_play(box: ValleyBox, view: View, card: str) -> Message:
    power, name = box.powers[card], card_text(card)
    lying = [card_text(hero) for hero in missing_heroes(box, view) if hero in view["discard_pile"]]
    if power == "rex" and lying:
        return _("{card} can fetch {hero} from the discard pile.", card=name, hero=lying[0])
    if own := box.rules.effects.get(power):
        return card_text(own.words)
    reasons = _POWERS_WITH_STONE if box.stone in view["hand"] else _POWERS
    return reasons[power].format(card=name, stone=card_text(box.stone))


def _why_take(box: ValleyBox, hand: Sequence[str], card: str) -> Message:
    name = card_text(card)
    if box.winning_set.issubset([*hand, card]):
        return _("With {card} in your hand, you win.", card=name)
    if card == box.stone:
        return _("Nobody can win without the {stone}.", stone=name)
    if card in box.heroes:
        if card in hand:
            return _("A second {card} is a spare, in case one is stolen.", card=name)
        return _("{card} is a hero that you still need.", card=name)
    if card in box.specials:
        return _("You can play {card} on a later turn.", card=name)
    return _(
        "{card} does not help you win, but you can discard it in place of a better card.", card=name
    )


def _why_discard(box: ValleyBox, hand: Sequence[str], card: str) -> Message:
    name = card_text(card)
    if card in box.heroes:
        if hand.count(card) > 1:
            return _("You have another {card}, and one is enough.", card=name)
        return _("This makes room, but you will need another {card} to win.", card=name)
    if card in box.rodents:
        if box.stone in hand:
            said = _("{card} makes cards change hands, which puts your {stone} at risk.")
        else:
            said = _("{card} makes cards change hands, which may bring you the {stone}.")
        return said.format(card=name, stone=card_text(box.stone))
    if card in box.specials:
        return _("You give up the power of {card}, but keep your other cards.", card=name)
    return _("{card} does nothing to help you win.", card=name)
