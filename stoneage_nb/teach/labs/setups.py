"""What a lab has bots play. Thirty pupils who ask for the same games share one run of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from threading import Lock
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from stoneage_nb.analysis.handicaps import HeadStart
from stoneage_nb.analysis.plan import Plan, make_plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.results import Results
from stoneage_nb.analysis.runner import Runner, Workload
from stoneage_nb.bots.bot import Bot, bot
from stoneage_nb.core.pausing import Pausable, in_browser
from stoneage_nb.live.jobs import Run

BASIC = bot("basic")
REMEMBERED = 200_000
"""Games, of all set-ups together: about 35 MB."""


@dataclass(frozen=True)
class Setup:
    game: str
    bots: tuple[Bot, ...]
    options: tuple[tuple[str, Any], ...] = ()
    rotate: bool = False
    gifts: tuple[tuple[str, int], ...] = ()
    """Seat 0's head start."""
    traced: tuple[str, ...] = ()
    count_uses: bool = False
    digest: Callable[[Sequence[Row]], Any] | None = None
    """What to keep of the trails and uses, which are too large to hold on to."""

    def plan(self, seed: int) -> Plan:
        plan = make_plan(self.game, self.bots, seed, dict(self.options), rotate=self.rotate)
        plan = replace(plan, traced=self.traced, count_uses=self.count_uses)
        return HeadStart(**vars(plan), gifts=dict(self.gifts)) if self.gifts else plan


class Measured(NamedTuple):
    results: Results
    digest: Any


_Key = tuple[Setup, int, int]
_played: dict[_Key, Measured] = {}
_turns: WeakValueDictionary[object, Any] = WeakValueDictionary()
_guard = Lock()


def play_all(
    run: Run, setups: Iterable[Setup], games: int, seed: int, found: dict[Setup, Measured]
) -> Pausable[None]:
    """Fill `found`, one set-up after another, so that charts grow while the rest is played."""
    wanted = [setup for setup in dict.fromkeys(setups) if setup not in found]
    run.total = games * len(wanted)

    def fetch() -> None:
        for setup in wanted:
            if setup not in found and (known := _played.get((setup, games, seed))):
                found[setup] = known
                run.advance(games)

    with _guard:
        # In a browser, waiting would keep the one thread from the work that it waits for.
        turn = Lock() if in_browser() else _turns.setdefault((tuple(wanted), games, seed), Lock())
    while not turn.acquire(timeout=0.2):  # Somebody else is playing these very games.
        fetch()
        yield
    try:
        fetch()
        workloads = {
            one: Workload(one.plan(seed), range(games)) for one in wanted if one not in found
        }
        fetched = run.done

        def progress(done: int, total: int) -> None:
            for setup, workload in workloads.items():
                if len(workload.rows) == games and setup not in found:
                    found[setup] = _remember((setup, games, seed), workload)
            run.report(fetched + done, run.total)

        with Runner(None, run.executor, progress) as runner:
            yield from runner.batches(list(workloads.values()), in_order=True)
    finally:
        turn.release()


def _remember(key: _Key, workload: Workload) -> Measured:
    setup, games, _ = key
    rows = sorted(workload.rows, key=lambda row: row.number)
    measured = Measured(Results(workload.plan, rows, games), setup.digest and setup.digest(rows))
    with _guard:
        _played[key] = measured
        # A plan's box weighs about as much as a few thousand games.
        while sum(count + 2000 for _, count, _ in _played) > REMEMBERED:
            del _played[next(iter(_played))]
    return measured
