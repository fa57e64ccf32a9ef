"""Which of the moves on offer a table asks about before it plays them."""

from collections.abc import Sequence

from stoneage_nb.core.moves import Action
from stoneage_nb.live.hints import basic_choice
from stoneage_nb.live.referee import Referee


def cautions(referee: Referee, offered: Sequence[Action]) -> dict[str, str]:
    """The rules' cautions by action id, but for a seat with no better move, and for the hint's."""
    rules = referee.rules
    found: dict[str, str] = {}
    for seat in {action.seat for action in offered}:
        view, own = referee.view(seat), [action for action in offered if action.seat == seat]
        said = {
            action.id: words
            for action in own
            if (words := rules.caution(referee.box, view, action, referee.shown_names))
        }
        if 0 < len(said) < len(own):
            if rules.has_rules_of_thumb:
                said.pop(basic_choice(referee, seat).id, None)
            found |= said
    return found
