"""What every design lab goes through: hypothesis, change, measure, play, conclude."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

import param

from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.report import games_in_words
from stoneage_nb.core.messages import _, joined, pgettext
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block, aside, button, callout, row, text
from stoneage_nb.teach.classroom.controls import control, progress
from stoneage_nb.teach.classroom.page import in_a_cell
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.unit import Stage, Unit
from stoneage_nb.teach.classroom.work import LOGGED, Controls, Deal, Logbook, Work
from stoneage_nb.teach.labs.playtest import Playtest
from stoneage_nb.teach.labs.setups import Measured, Setup, play_all

C = TypeVar("C", bound=Hashable)

_STAGES = {
    "hypothesis": _("Hypothesis"),
    "change": pgettext("stage", "Change"),
    "measure": pgettext("stage", "Measure"),
    "play": pgettext("stage", "Play"),
    "conclude": _("Conclude"),
    "exercises": _("Exercises"),
}
_HELD = {
    True: _("**Your hypothesis held.**"),
    False: _("**Your hypothesis did not hold.** Finding that out is what a test is for."),
    None: _("**These games do not settle your hypothesis.**"),
}


def is_highest(name: str, measured: Mapping[str, Estimate], rivals: int) -> bool | None:
    """Yes if its interval is above those of all its rivals, and no if it is below any."""
    if name not in measured:
        return None
    others = [estimate for other, estimate in measured.items() if other != name]
    if any(other.low > measured[name].high for other in others):
        return False
    return sum(other.high < measured[name].low for other in others) == rivals or None


def stages_of(*minutes: int) -> Sequence[Stage]:
    """The six stages, with the minutes that a lab gives to each."""
    return [Stage(*named, length) for named, length in zip(_STAGES.items(), minutes, strict=True)]


class DesignLab(Unit, Generic[C]):
    """A condition, `C`, is one position of the controls. The logbook holds the measured ones."""

    kind = "lab"
    stages: Sequence[Stage] = stages_of(5, 4, 12, 12, 5, 7)
    hypothesis: ClassVar[Question]
    game_counts: ClassVar[Sequence[int]] = (50, 100, 400)

    games = param.Integer(100, bounds=(10, 10_000), label=_("Games"), doc=_("For each setting."))
    seed = param.Integer(1, bounds=(0, 10**9), doc=_("Another seed gives other deals."))

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self.games = max(min(self.games, compute.max_games), 10)
        self._measuring = self.job()
        self._playtest = Playtest(self.compute.executor)
        self._conditions: list[C]
        self._found: dict[Setup, Measured]
        self._new_page()

    # For a lab to fill in

    def _condition(self) -> C:
        raise NotImplementedError

    def _setups(self, condition: C) -> Sequence[Setup]:
        raise NotImplementedError

    def _controls_of(self, condition: C) -> Controls | None:
        """The controls that give a condition, or None if none do any longer."""
        raise NotImplementedError

    def _to_play(self) -> tuple[Setup, int]:
        """The pupil's own game with the controls as they stand, and their seat."""
        raise NotImplementedError

    def _finding(self) -> Block:
        """What the logbook says about the hypothesis; None while it says nothing."""
        raise NotImplementedError

    # Measuring

    def measure(self) -> None:
        """Let the bots play with the controls as they stand."""
        self._measure([self._condition()])

    def _measure(self, conditions: Iterable[C]) -> None:
        wanted = list(conditions)
        setups = [setup for condition in wanted for setup in self._setups(condition)]
        if self._page != self._deals():
            self._new_page()  # Only games on the same deals are compared.
        earlier = [condition for condition in self._conditions if condition not in wanted]
        self._conditions = [*earlier, *wanted][-LOGGED:]
        needed = {setup for condition in self._conditions for setup in self._setups(condition)}
        found = self._found = {s: m for s, m in dict(self._found).items() if s in needed}
        page = self._page
        self._measuring.start(lambda run: play_all(run, setups, *page, found), at_once=in_a_cell())

    def _deals(self) -> tuple[int, int]:
        return min(self.games, self.compute.max_games), self.seed

    def _new_page(self) -> None:
        self._page = self._deals()
        self._conditions, self._found = [], {}

    def _logbook(self) -> dict[C, list[Measured]]:
        """The conditions whose games have all been played, the latest last."""
        found, entries = (
            self._found,
            {condition: self._setups(condition) for condition in self._conditions},
        )
        return {
            condition: [found[setup] for setup in setups]
            for condition, setups in entries.items()
            if all(setup in found for setup in setups)
        }

    def _on_show(self, logbook: dict[C, list[Measured]]) -> C:
        """The condition to show in full: that of the controls, or else the latest."""
        return self._condition() if self._condition() in logbook else [*logbook][-1]

    def forget(self) -> None:
        super().forget()
        self._playtest = Playtest(self.compute.executor)
        self._new_page()

    def _deal(self) -> Deal:
        return Deal(self._control_values())

    def _dealt_for(self, deal: Deal) -> tuple[Setup, int]:
        """What `_to_play` gave at that deal. It may move the controls."""
        self._set_controls(deal.controls)
        return self._to_play()

    def _add_to(self, work: Work) -> None:
        work.games = self._playtest.kept()
        if conditions := [*filter(None, map(self._controls_of, self._conditions))]:
            work.logbook = Logbook(*self._page, conditions)

    def _carry_on(self, work: Work) -> None:
        if work.games:
            self._playtest.carry_on(work.games, self._dealt_for)
            self._set_controls(work.controls)
        if work.logbook:
            self.games, self.seed, conditions = work.logbook.games, work.logbook.seed, []
            for controls in work.logbook.conditions:
                self._set_controls(controls)
                conditions.append(self._condition())
            self._measure(dict.fromkeys(conditions))

    def predictions(self) -> Sequence[Question]:
        return [self.hypothesis]

    def results(self) -> Block:
        return self._finding()

    # Parts of stages

    def _bench(self, *buttons: Block, waiting: str) -> Iterator[Block]:
        """The number of games, the buttons that run them, and how far they have come."""
        counts = sorted({self.games, *(n for n in self.game_counts if n <= self.compute.max_games)})
        logbook, run = self._logbook(), button(_("Run the games"), self.measure, primary=True)
        other = logbook and button(_("Other deals"), self._other_deals)
        yield row(control(self, "games", counts), buttons or run, other or None)
        yield progress(self._measuring)
        if not logbook and not self._measuring.run:
            yield aside(waiting)
        elif not self._measuring.run and (
            self._condition() not in logbook or self._page != self._deals()
        ):
            yield aside(_("The charts are from your earlier settings. Run the games to add these."))

    def _own_game(self, controls: Block) -> Block:
        return self._playtest.draw(*self._to_play(), self._deal(), controls)

    def _other_deals(self) -> None:
        """Does all that has been measured hold with other luck?"""
        self.seed = self.seed % 10**9 + 1
        self._measure(self._conditions)

    def _bots_line(self, bots: str) -> Block:
        games, seed = self._page
        return aside(
            _(
                "{bots}; {games} each, seed {seed}. Ranges are 95% intervals.",
                bots=bots,
                games=games_in_words(games),
                seed=seed,
            )
        )

    def _verdict(self, to_do: str) -> Iterator[Block]:
        guess = self.responses.guess(self.hypothesis)
        said = text(_("Your hypothesis: **{guess}**", guess=guess)) if guess else None
        evidence = self._finding() or text(joined([_("No evidence yet."), to_do]))
        yield callout(self.hypothesis.prompt, said, evidence)
        yield self._playtest.tally()

    def _held(self, judge: Callable[[str], bool | None]) -> Block:
        """Answers the pupil's own guess. `judge` gives None while the intervals leave it open."""
        if (guess := self.responses.guess(self.hypothesis)) is None:
            return None
        return text(_HELD[judge(guess)])

    def _discussion(self) -> Block:
        return map(self.responses.discuss, self.discussions())

    def draw_exercises(self) -> Block:
        return self.responses.ask_all(self.exercises())
