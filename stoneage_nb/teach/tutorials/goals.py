"""Goals that the tutorials of all games share. The learner sits at seat 0."""

from collections.abc import Callable

from stoneage_nb.core.moves import View
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.teach.tutorials.steps import Goal


def won(game: Game) -> bool:
    return 0 in game.winners


def seen(test: Callable[[View], object]) -> Goal:
    """The learner's view passes a test."""
    return lambda game: test(game.view(0))


def happened(kind: str, **facts: object) -> Goal:
    """There has been an event of this kind, with these facts."""

    def goal(game: Game) -> bool:
        referee = referee_of(game)
        return any(
            event.kind == kind
            and facts.items() <= {"seat": event.seat, **event.seen_from(0).data}.items()
            for step in referee.history[1 : referee.now + 1]
            for event in step.events
        )

    return goal


def never(kind: str) -> Goal:
    occurred = happened(kind)
    return lambda game: not occurred(game)


def all_of(*goals: Goal) -> Goal:
    return lambda game: all(goal(game) for goal in goals)
