"""What a seat knows: all but the rival's items and the order of the three decks."""

from collections import Counter
from random import Random

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, ITEM, WILDERNESS
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.decks import DISCARDS
from stoneage_nb.games.jaeger_spaeher.rules.flow import to_move
from stoneage_nb.games.jaeger_spaeher.rules.scoring import winners
from stoneage_nb.games.jaeger_spaeher.state import JaegerState, Place, Player

TURN = Instruction("turn")


def view(state: JaegerState, seat: int | None) -> View:
    return {
        "seat": seat,
        "turn": state.turn,
        "to_move": list(to_move(state)),
        "over": state.over,
        "winners": list(winners(state)),
        "players": [
            {
                "score": player.score,
                "hunger": player.hunger,
                "hand": player.hand[:],
                "items": player.items[:] if owner == seat else None,
                "item_count": len(player.items),
                "deduced": [] if seat is None else player.deduced[:],
                "built": player.built[:],
                "workers": player.workers,
                "camp": player.camp,
                "board": player.board,
                "reserve": player.reserve,
                "turns": player.turns,
                "sunsets": player.sunsets,
            }
            for owner, player in enumerate(state.players)
        ],
        "stacks": [stack[:] for stack in state.stacks],
        "places": [
            {"card": p.card, "key": p.key, "covered": p.covered[:], "members": p.members[:]}
            for p in state.places
        ],
        "decks": {
            WILDERNESS: len(state.wilderness_deck),
            HUNTING: len(state.hunting_deck),
            ITEM: len(state.item_deck),
        },
        "wilderness_discards": state.wilderness_discards[:],
        "hunting_discards": state.hunting_discards[:],
        "item_discards": state.item_discards[:],
        "unused": state.unused[:],
        "in_play": state.in_play[:],
        "pending": [[step.kind, step.n, step.m, step.word] for step in state.pending],
        "opened": state.opened,
        "haul": state.haul[:],
        "earned": state.earned[:],
        "called_home": state.called_home,
    }


def current_step(view: View) -> Instruction:
    """The step that waits for a decision, which is "turn" before a move has begun."""
    return Instruction(*view["pending"][-1]) if view["pending"] else TURN


def unseen(box: JaegerBox, view: View, kind: str) -> list[str]:
    """The cards of one deck whose place the viewer does not know."""
    seen = list(view[DISCARDS[kind]])
    if kind == ITEM:
        for player in view["players"]:
            seen += player["built"] + (player["items"] or player["deduced"])
    else:
        seen += [place["card"] for place in view["places"]]
    return list((Counter(box.copies[kind]) - Counter(seen)).elements())


def player_from(seen: View, items: list[str]) -> Player:
    return Player(
        hand=seen["hand"][:],
        items=items,
        built=seen["built"][:],
        deduced=seen["deduced"][:],
        **{name: seen[name] for name in _PUBLIC_NUMBERS},
    )


def determinize(box: JaegerBox, view: View, rng: Random) -> JaegerState:
    def dealt(kind: str) -> list[str]:
        cards = unseen(box, view, kind)
        rng.shuffle(cards)
        return cards

    item_deck = dealt(ITEM)
    players = []
    for seen in view["players"]:
        items = list(seen["items"] or seen["deduced"])
        items += [item_deck.pop() for _ in range(seen["item_count"] - len(items))]
        players.append(player_from(seen, items))
    return JaegerState(
        box=box,
        chance=Chance(rng.getrandbits(63)),
        players=players,
        stacks=[stack[:] for stack in view["stacks"]],
        places=[
            Place(p["card"], p["key"], p["covered"][:], p["members"][:]) for p in view["places"]
        ],
        wilderness_deck=dealt(WILDERNESS),
        hunting_deck=dealt(HUNTING),
        item_deck=item_deck,
        pending=[Instruction(*step) for step in view["pending"]],
        **{name: view[name] for name in ("turn", "over", "opened", "called_home")},
        **{name: view[name][:] for name in _PUBLIC_LISTS},
    )


_PUBLIC_NUMBERS = ("score", "hunger", "camp", "board", "reserve", "turns", "sunsets")
_PUBLIC_LISTS = (*DISCARDS.values(), "unused", "in_play", "haul", "earned")
