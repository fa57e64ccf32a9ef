"""The judge of every step: can the goal still be reached from here, and by which moves?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from stoneage_nb.core.errors import IllegalMove, SetupError
from stoneage_nb.core.moves import Action
from stoneage_nb.live.game import Game, game_of
from stoneage_nb.live.referee import Referee
from stoneage_nb.teach.tutorials.steps import Goal, Step, set_out

MOST_POSITIONS = 3000


class TooDeep(Exception):
    """The search gave up, so nothing is known."""


class Quest(NamedTuple):
    goal: Goal
    moves: int
    """The most moves that the learner may make."""
    bots_reply: bool = False
    favourites: Sequence[str] = ()
    """Ids that are tried first."""

    def play(self, referee: Referee, action: Action) -> bool:
        """Make a move, and say whether the goal is reached."""
        referee.record(action)
        if self.bots_reply and not self.reached(referee):
            referee.let_bots_move()
        return self.reached(referee)

    def reached(self, referee: Referee) -> bool:
        return _meets(self.goal, referee)

    def way(self, start: Referee, moves: int) -> list[Action] | None:
        """Some moves to the goal, at most so many; None if there are none."""
        referee = start.copy()
        failed: dict[bytes, int] = {}
        tried = 0

        def search(left: int) -> list[Action] | None:
            nonlocal tried
            now = referee.now
            position = referee.history[now].packed
            if failed.get(position, 0) >= left:
                return None
            ahead = self.favourites[self.moves - left :]
            for action in sorted(learners_moves(referee), key=lambda a: _rank(a.id, ahead)):
                if (tried := tried + 1) > MOST_POSITIONS:
                    raise TooDeep
                if self.play(referee, action):
                    return [action]
                if (rest := search(left - 1)) is not None:
                    return [action, *rest]
                referee.go_to(now)
            failed[position] = left
            return None

        return [] if self.reached(referee) else search(moves)


def _meets(goal: Goal, referee: Referee) -> bool:
    with referee.bots.held():
        return bool(goal(game_of(referee)))


def _rank(action_id: str, favourites: Sequence[str]) -> int:
    return favourites.index(action_id) if action_id in favourites else len(favourites)


def learners_moves(referee: Referee) -> list[Action]:
    seats = [seat for seat in referee.to_move if seat in referee.humans]
    return [action for seat in seats for action in referee.rules.legal_actions(referee.state, seat)]


def rehearse(step: Step) -> Quest:
    """Play a step's solution through, and say what the step asks. Raises if it does not work."""
    referee, bots_reply = set_out(step.game), False
    where = f"In the step {step.title!r},"
    if not learners_moves(referee):
        raise SetupError(f"{where} no person can move; start where it is a person's turn.")
    if step.goal and _meets(step.goal, referee):
        raise SetupError(f"{where} the goal is reached before any move; change one or the other.")
    try:
        for action_id in step.solution:
            if not learners_moves(referee):
                bots_reply = True
                referee.let_bots_move()
            referee.record(referee.legal(action_id, referee.humans))
    except IllegalMove as error:
        raise SetupError(f"{where} the solution cannot play {action_id!r}: {error}") from None
    goal = step.goal or _stands_as(referee)
    if not _meets(goal, referee):
        bots_reply = True
        referee.let_bots_move()
    if not _meets(goal, referee):
        raise SetupError(f"{where} the solution does not reach the goal; change one or the other.")
    return Quest(goal, len(step.solution) + step.spare_moves, bots_reply, step.solution)


def moved_to(step: Step, game: Game) -> Step:
    """The same task in another position, with a solution that works there."""
    quest = rehearse(step)
    try:
        way = quest.way(set_out(game), quest.moves)
    except TooDeep:
        way = None
    if not way:
        trouble = "is done already" if way == [] else "cannot be done"
        raise SetupError(
            f"In this position the task “{step.task}” {trouble}. Change the position, or make "
            "the game itself the cell's last line to play it freely."
        )
    spare = quest.moves - len(way)
    return replace(step, game=game, solution=[move.id for move in way], spare_moves=spare)


def _stands_as(referee: Referee) -> Goal:
    seat = referee.humans[0]
    wanted = referee.view(seat)
    return lambda game: game.view(seat) == wanted
