"""What every design lab goes through: hypothesis, change, measure, play, conclude."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, Generic, TypeVar

import param

from stoneage_nb.teach.classroom.blocks import Block, aside, button, callout, el, row, text
from stoneage_nb.teach.classroom.controls import control, progress
from stoneage_nb.teach.classroom.page import in_a_cell
from stoneage_nb.teach.classroom.questions import Prediction
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.responses import discuss
from stoneage_nb.teach.classroom.unit import Stage, Unit
from stoneage_nb.teach.labs.playtest import Playtest
from stoneage_nb.teach.labs.setups import Measured, Setup, play_all

T = TypeVar("T", bound=Hashable)

LOGGED = 24
"""The logbook keeps the latest trials."""


class DesignLab(Unit, Generic[T]):
    """A trial, `T`, is one position of the controls. The logbook holds those that were measured."""

    kind = "lab"
    stages: ClassVar[Sequence[Stage]] = (
        Stage("hypothesis", "Hypothesis", 5),
        Stage("change", "Change", 4),
        Stage("measure", "Measure", 12),
        Stage("play", "Play", 12),
        Stage("conclude", "Conclude", 5),
        Stage("exercises", "Exercises", 7),
    )
    hypothesis: ClassVar[Prediction]
    game_counts: ClassVar[Sequence[int]] = (50, 100, 400)

    games = param.Integer(100, bounds=(10, 10_000), label="Games", doc="For each setting.")
    seed = param.Integer(1, bounds=(0, 10**9), doc="Another seed gives other deals.")

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self.games = max(min(self.games, compute.max_games), 10)
        self._measuring = self.job()
        self._playtest = Playtest(self.compute.executor)
        self._trials: list[T]
        self._found: dict[Setup, Measured]
        self._new_page()

    # For a lab to fill in

    def _trial(self) -> T:
        raise NotImplementedError

    def _setups(self, trial: T) -> Sequence[Setup]:
        raise NotImplementedError

    def _finding(self) -> Block:
        """What the logbook says about the hypothesis; None while it says nothing."""
        raise NotImplementedError

    # Measuring

    def measure(self) -> None:
        """Let the bots play with the controls as they stand."""
        self._measure([self._trial()])

    def _measure(self, trials: Iterable[T]) -> None:
        wanted = list(trials)
        setups = [setup for trial in wanted for setup in self._setups(trial)]
        if self._page != self._deals():
            self._new_page()  # Only games on the same deals are compared.
        earlier = [trial for trial in self._trials if trial not in wanted]
        self._trials = [*earlier, *wanted][-LOGGED:]
        needed = {setup for trial in self._trials for setup in self._setups(trial)}
        found = self._found = {s: m for s, m in dict(self._found).items() if s in needed}
        page = self._page
        self._measuring.start(lambda run: play_all(run, setups, *page, found), at_once=in_a_cell())

    def _deals(self) -> tuple[int, int]:
        return min(self.games, self.compute.max_games), self.seed

    def _new_page(self) -> None:
        self._page = self._deals()
        self._trials, self._found = [], {}

    def _logbook(self) -> dict[T, list[Measured]]:
        """The trials whose games have all been played, the latest last."""
        found, entries = self._found, {trial: self._setups(trial) for trial in self._trials}
        return {
            trial: [found[setup] for setup in setups]
            for trial, setups in entries.items()
            if all(setup in found for setup in setups)
        }

    def _on_show(self, logbook: dict[T, list[Measured]]) -> T:
        """The trial to show in full: that of the controls, or else the latest."""
        return self._trial() if self._trial() in logbook else [*logbook][-1]

    def forget(self) -> None:
        super().forget()
        self._playtest = Playtest(self.compute.executor)
        self._new_page()

    def predictions(self) -> Sequence[Prediction]:
        return [self.hypothesis]

    # Parts of stages

    def _bench(self, *buttons: Block, waiting: str) -> Iterator[Block]:
        """The number of games, the buttons that run them, and how far they have come."""
        counts = sorted({self.games, *(n for n in self.game_counts if n <= self.compute.max_games)})
        logbook, run = self._logbook(), button("Run the games", self.measure, primary=True)
        other = logbook and button("Other deals", self._other_deals)
        yield row(control(self, "games", counts), buttons or run, other or None)
        yield progress(self._measuring)
        if not logbook and not self._measuring.run:
            yield aside(waiting)
        elif not self._measuring.run and (
            self._trial() not in logbook or self._page != self._deals()
        ):
            yield aside("The charts are from your earlier settings. Run the games to add these.")

    def _other_deals(self) -> None:
        """Does the result hold with other luck?"""
        self.seed = self.seed % 10**9 + 1
        self.measure()

    def _bots_line(self, bots: str) -> Block:
        games, seed = self._page
        return aside(f"{bots}; {games:,} games each, seed {seed}. Ranges are 95% intervals.")

    def _verdict(self, to_do: str) -> Iterator[Block]:
        guess = self.responses.guess(self.hypothesis)
        said = el("p", "Your hypothesis: ", el("b", guess)) if guess else None
        evidence = self._finding() or text(f"No evidence yet. Go to Measure and {to_do}.")
        yield callout(self.hypothesis.prompt, said, evidence)
        yield self._playtest.tally()

    def _discussion(self) -> Block:
        return map(discuss, self.discussions())

    def draw_exercises(self) -> Block:
        return self.responses.ask_all(self.exercises())
