"""Words for this moment: each action's label, the status line, and the rules that matter."""

from functools import lru_cache

from stoneage_nb.core.messages import Message, _, card_text, joined, ngettext
from stoneage_nb.core.moves import Action, Names, View, unknown_verb
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.words.rulebook import RULE_AT

_LABELS = {
    "draw": _("Take {card} from the discard pile"),
    "look": _("Look at {who}'s hand"),
    "rob": _("Take a random card from {who}"),
    "take": _("Take {card} from {who}"),
    "fetch": _("Fetch {card} from the discard pile"),
    "play": _("Play {card}"),
    "discard": _("Discard {card}"),
    "swap": _("Swap {card}"),
}
_DRAW_BLIND = _("Draw from the pile")


def label(box: ValleyBox, view: View, move: Action, names: Names) -> str:
    match move.verb, *move.args:
        case "draw", "pile":
            return _DRAW_BLIND
        case "draw", _:
            return _label("draw", card=view["discard_pile"][-1])
        case "look" | "rob", int(seat):
            return _label(move.verb, who=names[seat])
        case "take", card:
            return _label("take", card, names[view["target"]])
        case "fetch" | "play" | "discard" | "swap", card:
            return _label(move.verb, card)
        case ("refill",):
            return _refill_label(box.hand_size - view["sizes"][move.seat])
    raise unknown_verb(move)


# Labels are cached because a user's bot is given them at every move of a simulation.
@lru_cache(maxsize=16)
def _refill_label(cards: int) -> Message:
    if not cards:
        return _("Swap nothing")
    return ngettext("Draw {n} new card", "Draw {n} new cards", cards)


@lru_cache(maxsize=1024)
def _label(verb: str, card: str = "", who: str = "") -> Message:
    return _LABELS[verb].format(card=card_text(card), who=who)


def status(box: ValleyBox, view: View, names: Names) -> str:
    if view["winner"] is None:
        return _("{who}: {task}", who=names[view["turn"]], task=task(box, view, names))
    if box.heroes:
        said = _("{who} wins with {heroes} and the {stone}.")
    else:
        said = _("{who} wins with the {stone}.")
    heroes = joined(map(card_text, box.heroes), ", ")
    won = said.format(who=names[view["winner"]], heroes=heroes, stone=card_text(box.stone))
    return joined([won, _("Gömda dalen är räddad! (The Hidden Valley is saved!)")])


def task(box: ValleyBox, view: View, names: Names | None = None) -> Message:
    """What the player whose turn it is must do now."""
    extra = view["sizes"][view["turn"]] - box.hand_size
    match view["step"]:
        case "draw" if view["seat"] == view["turn"] and box.winning_set.issubset(view["hand"]):
            return _("your set is complete, so any draw wins")
        case "draw":
            return ngettext("draw a card", "draw {n} cards, one at a time", 1 - extra)
        case "play" if view["seat"] != view["turn"] or box.specials.intersection(view["hand"]):
            return _("play a special card, or discard a card")
        case "look":
            return _("choose whose hand to look at")
        case "take" if names:
            return _("take a card from {who}'s hand", who=names[view["target"]])
        case "take":
            return _("take a card from the other player's hand")
        case "rex":
            return _("fetch a card from the discard pile, or rob a player")
        case "swap":
            return _("choose cards to swap, then draw new ones")
    return ngettext("discard a card", "discard {n} cards", extra)


def moment(box: ValleyBox, view: View) -> list[str]:
    if view["winner"] is not None:
        return ["goal"]
    step, hand = view["step"], view["hand"]
    keys = [RULE_AT[step]]
    if step == "draw" and not view["pile"]:
        keys.append("reshuffle")
    if step == "play":
        playable = [box.powers[card] for card in hand if card in box.specials]
        keys = ["special", *playable, "discard"] if playable else ["discard"]
    if step in ("play", "discard", "swap"):
        if view["rodent"] or box.rodents.intersection(hand):
            keys.append("rodent")
        if box.stone in hand:
            keys.append("stone")
    return [*dict.fromkeys(keys), "goal"]
