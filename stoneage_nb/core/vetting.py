"""The part of `sa.check_game` that a user's game gets unasked, as it is played."""

import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

from stoneage_nb.core import contract
from stoneage_nb.core.errors import RulesError
from stoneage_nb.core.repeating import Unrepeatable, a_seed_gives_one_game
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.walks import movers, seats_in, walk

_SEED, _SKILL = 0, 0.7


def _setting_of(box: Box) -> object:
    return box.seats, box.options, box.cards


class _Findings:
    def __init__(self, box: Box) -> None:
        self.unrepeatable = self.fault = ""
        self.doubts: list[str] = []
        self._box = box
        self._setting = _setting_of(box)
        with redirect_stdout(StringIO()):  # What the rules print here is about no real game.
            self._try(a_seed_gives_one_game)
            self._try(_every_position_is_sound)
            for check in (contract.views_keep_secrets, contract.the_game_ends):
                self._try(check, doubtful=True)

    def holds_for(self, box: Box) -> bool:
        """A fault or a doubt may come from the seats, the options or the cards."""
        return not (self.fault or self.doubts) or self._setting == _setting_of(box)

    def _try(self, check: Callable[[Box, int, float], None], doubtful: bool = False) -> None:
        if self.unrepeatable or self.fault:
            return
        try:
            check(self._box, _SEED, _SKILL)
        except Unrepeatable as error:
            self.unrepeatable = str(error)
        except Exception as error:
            words = contract.explained(error, self._box.rules)
            if doubtful and isinstance(error, RulesError) and not error.__cause__:
                self.doubts.append(f"{self._box.rules.title}: {words}")
            else:
                self.fault = words


_found: dict[Rules[Any, Any], _Findings] = {}


def vet_rules(box: Box, *, unattended: bool = False) -> None:
    """Before a user's game is played, bots try it once for the faults that no move would show.

    Rules that cannot repeat a game are refused. A leak or an endless game is a warning, since
    either may be meant. At a table any other fault waits for the move that meets it.
    """
    rules = box.rules
    if not rules.is_users:
        return
    if rules not in _found or not _found[rules].holds_for(box):
        _found[rules] = _Findings(box)
    found = _found[rules]
    if refusal := found.unrepeatable or (found.fault if unattended else ""):
        raise RulesError(refusal)
    for doubt in found.doubts:
        warnings.warn(doubt, stacklevel=4 if unattended else 3)


def doubts_about(rules: Rules[Any, Any]) -> list[str]:
    """What `vet_rules` has warned of."""
    return _found[rules].doubts if rules in _found else []


def _every_position_is_sound(box: Box, seed: int, skill: float) -> None:
    for state in walk(box, seed, skill, 200):
        box.rules.check(box.copy(state))
    if not movers(state):
        seats_in(box.rules.winners(state), box, "winners")


def vet_position(state: Any, names: tuple[str, ...]) -> None:
    """Raise `RulesError` unless a position can be stored, shown and played on from."""
    box, rules = state.box, state.box.rules
    try:
        rules.check(box.copy(state))
        if not (seats := movers(state)):
            seats_in(rules.winners(state), box, "winners")
        for seat in (*range(box.seats), None):
            view = rules.view(state, seat)
            rules.status(box, view, names)
            for action in rules.legal_actions(state, seat) if seat in seats else ():
                rules.label(box, view, action, names)
    except RulesError:
        raise
    except Exception as error:
        raise RulesError(contract.explained(error, rules)) from error
