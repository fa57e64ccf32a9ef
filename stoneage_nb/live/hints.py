"""A good move, and why."""

from random import Random
from typing import NamedTuple

from stoneage_nb.core.chance import derived_seed
from stoneage_nb.core.moves import Action
from stoneage_nb.live.referee import Referee


class Hint(NamedTuple):
    action: Action
    reason: str

    def __repr__(self) -> str:
        return f"{self.action.label.removesuffix('.')}. {self.reason}"


def hint_for(referee: Referee, seat: int) -> Hint:
    """The basic bot's choice for a seat that can move, from that seat's view alone."""
    rules, box, view = referee.rules, referee.box, referee.view(seat)
    actions = {action.id: action for action in referee.actions([seat])}
    rng = Random(derived_seed(referee.seed, "hint", referee.now))
    action = actions[rules.basic(box, view, rules.actions(referee.state, seat), rng).id]
    return Hint(action, rules.reason(box, view, action, referee.names))
