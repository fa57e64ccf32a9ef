"""The part of a seat's knowledge that the basic bot reads."""

from msgspec import Struct

from stoneage_nb.core.moves import View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.state import JaegerState, Place, Player
from stoneage_nb.games.jaeger_spaeher.view.knowledge import TURN, current_step, player_from


class Sketch(Struct, gc=False):
    """It shares its parts with a state or a view, so it is only read."""

    box: JaegerBox
    seat: int
    me: Player
    rival_score: int
    rival_hand: list[str]
    stacks: list[list[str]]
    places: list[Place]
    in_play: list[str]
    step: Instruction
    opened: str
    haul: list[str]
    called_home: bool


def glance(state: JaegerState, seat: int) -> View:
    """A view that holds only the sketch, made straight from the state."""
    rival = state.players[1 - seat]
    return {
        "sketch": Sketch(
            state.box,
            seat,
            state.players[seat],
            rival.score,
            rival.hand,
            state.stacks,
            state.places,
            state.in_play,
            state.pending[-1] if state.pending else TURN,
            state.opened,
            state.haul,
            state.called_home,
        )
    }


def sketch_of(box: JaegerBox, view: View, seat: int) -> Sketch:
    """The same from a whole view."""
    me, rival = view["players"][seat], view["players"][1 - seat]
    return Sketch(
        box,
        seat,
        player_from(me, me["items"]),
        rival["score"],
        rival["hand"],
        view["stacks"],
        [Place(**place) for place in view["places"]],
        view["in_play"],
        current_step(view),
        view["opened"],
        view["haul"],
        view["called_home"],
    )
