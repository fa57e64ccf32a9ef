"""Help for the strong bot: which moves differ, and what makes a hand good."""

from collections.abc import Sequence
from pathlib import Path

from stoneage_nb.core.guide import Features, Guide
from stoneage_nb.core.moves import Action, Event, View
from stoneage_nb.games.gomda_dalen.bot.basic import glance, shortcut
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.state import Valley


def shortlist(box: ValleyBox, view: View, actions: Sequence[Action]) -> list[Action]:
    """Cards that do nothing are all alike, and nobody takes one from the discard pile."""
    if view["step"] == "draw" and view["discard_pile"][-1] not in box.useful:
        return []
    kinds: dict[object, Action] = {}
    for move in actions:
        idle = move.verb in ("discard", "swap", "take", "fetch") and move.args[0] not in box.useful
        kinds.setdefault(move.verb if idle else move, move)
    return list(kinds.values())


def features(state: Valley, seat: int) -> Features:
    """Nearly everything depends on where the Stone is and how many heroes the seat lacks."""
    box, hand = state.box, state.players[seat].hand
    lacking = [hero for hero in box.heroes if hero not in hand]
    others = [card for player in state.players if player.hand is not hand for card in player.hand]
    stone = "own" if box.stone in hand else "rival's" if box.stone in others else "buried"
    case = f"Stone {stone}, lacks {min(len(lacking), 3)}"
    powers = [box.powers[card] for card in hand if card in box.powers]
    threats = [box.powers[card] for card in others if card in box.specials]
    moving = "to move" if state.turn == seat else "waiting"
    malus = f"Malus {min(powers.count('malus'), 2)}"
    found = {
        f"{case}, {moving}, {malus}": 1.0,
        f"{case}, {malus}, against Malus": float("malus" in threats),
        f"{case}, each further rival": box.seats - 2,
        f"{case}, spare heroes": sum([hand.count(hero) > 1 for hero in box.heroes]),
        f"Stone {stone}, cards short": box.hand_size - len(hand),
        **{f"{case}, {power}": 1.0 for power in powers if power != "malus"},
    }
    if stone == "buried":
        found[f"{case}, {malus}, pile"] = len(state.draw_pile) / len(box.deck)
    if lacking:
        discards, pile = state.discard_pile, state.draw_pile
        found[f"{case}, hero in the pile"] = min(map(pile.count, lacking)) / (len(pile) + 4) * 10
        if state.turn == seat and discards and discards[-1] in lacking:
            found[f"{case}, hero on top"] = 1.0
        if "rex" in powers and any(hero in discards for hero in lacking):
            found[f"{case}, {moving}, hero for Rex"] = 1.0
        if "malus" in powers and any(hero in others for hero in lacking):
            found[f"{case}, {moving}, hero for Malus"] = 1.0
    return found


def is_landmark(box: ValleyBox, event: Event) -> bool:
    """The Stone is found, or changes hands."""
    return event.kind in ("draw", "steal") and event.data.get("card") == box.stone


GUIDE = Guide(
    playouts=400,
    hint_playouts=6000,
    margin=0.005,
    shortlist=shortlist,
    glance=glance,
    shortcut=shortcut,
    at_rest=lambda state: state.step == "draw",
    features=features,
    is_landmark=is_landmark,
    weights_file=Path(__file__).with_name("weights.json"),
)
