"""One quick simulation of a pack beside another, as work for a job."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from stoneage_nb.analysis.plan import Plan, make_plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.report import Illustrated
from stoneage_nb.analysis.results import illustrated
from stoneage_nb.analysis.runner import Runner, Workload
from stoneage_nb.cards import Pack
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.live.jobs import Run
from stoneage_nb.ui.editor.findings import Side, findings

_SEED = 1


class NamedPack(NamedTuple):
    name: str
    """In the report."""
    pack: Pack


class Experiment(NamedTuple):
    packs: Sequence[NamedPack]
    """The user's and perhaps one to compare with."""
    seats: int
    options: Mapping[str, Any]
    games: int
    former_names: Mapping[str, str]
    """Of the user's cards, by their names now."""

    @property
    def total(self) -> int:
        return self.games * len(self.packs)

    def plan(self, pack: Pack) -> Plan:
        plan = make_plan(pack.game, self.seats, _SEED, {**self.options, "cards": pack})
        return replace(plan, count_uses=len(self.packs) > 1)

    def play(self, run: Run) -> Pausable[Illustrated]:
        played: list[Sequence[Row]] = []

        def progress(done: int, total: int) -> None:
            run.report(self.games * len(played) + done, self.total)

        for _name, pack in self.packs:
            workload = Workload(self.plan(pack), range(self.games))
            # Never a pool of its own: on a server, each pupil would start one.
            with Runner(None if run.executor else 1, run.executor, progress) as runner:
                yield from runner.batches([workload])
            played.append(workload.rows)
        return run.call(self._report, played)

    def _report(self, played: Sequence[Sequence[Row]]) -> Illustrated:
        sides = [
            Side.of(name, self.plan(pack), rows)
            for (name, pack), rows in zip(self.packs, played, strict=True)
        ]
        if sides[1:]:
            return findings(sides[0], sides[1], self.former_names)
        return illustrated(sides[0].results)
