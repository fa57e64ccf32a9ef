"""Many games between bots."""

from typing import Any

from stoneage_nb.analysis.plan import Bots, game_count, make_plan
from stoneage_nb.analysis.progress import Progress
from stoneage_nb.analysis.results import Results
from stoneage_nb.analysis.runner import Runner, Workload
from stoneage_nb.games import AnyGame
from stoneage_nb.live.game import Game


def simulate(
    game: AnyGame | Game,
    players: Bots = None,
    games: int = 1000,
    *,
    seed: int | None = None,
    rotate: bool = False,
    known_to: int | str | None = None,
    move_limit: int | None = None,
    workers: int | None = None,
    executor: Any = None,
    progress: Progress = None,
    **options: Any,
) -> Results:
    """Let bots play many games. The same seed gives the same results however the work is spread.

    `game` is a name or a class, with its options and `cards` as keywords; or a game under way,
    which is played on with all that the seat `known_to` (by default the one to move) cannot know
    redealt.

    `players` is a list of bots, one bot for all seats, or a number of basic bots. `rotate` moves
    them on one seat after each game. `progress` is True, False, or a function `(done, total)`.
    An interrupt returns the games that have been played.
    """
    count = game_count(games)
    plan = make_plan(
        game, players, seed, options, rotate=rotate, move_limit=move_limit, known_to=known_to
    )
    workload = Workload(plan, range(count))
    with Runner(workers, executor, progress) as runner:
        runner.run([workload])
    return Results(plan, workload.rows, count)
