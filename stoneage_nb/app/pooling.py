"""Counts the dice and deals of many games, beside what the exact chances predict."""

from collections.abc import Iterable, Sequence
from typing import Any

from stoneage_nb.app.records import Count, Tally
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.odds import Trial, Wording
from stoneage_nb.core.rules import Rules
from stoneage_nb.games import find
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.referee import Referee


class Ledger:
    """One table's trials, step by step, so that a roll that is undone and redone counts once."""

    def __init__(self) -> None:
        self._steps: list[tuple[Snapshot, Sequence[Trial]]] = []
        self._public: Tally | None = None

    def tally(self, referee: Referee, *, secrets_too: bool) -> Tally:
        self._catch_up(referee)
        trials = (trial for _, trials in self._steps for trial in trials)
        if secrets_too:
            return counted(trials)
        if self._public is None:
            self._public = counted(trial for trial in trials if not trial.secret)
        return self._public

    def _catch_up(self, referee: Referee) -> None:
        known, steps = self._steps, referee.history
        while known and (len(known) > referee.now + 1 or known[-1][0] is not steps[len(known) - 1]):
            known.pop()
            self._public = None
        for number in range(len(known), referee.now + 1):
            trials = referee.rules.trials(referee.position(number), steps[number].events)
            known.append((steps[number], trials))
            if trials:
                self._public = None


def counted(trials: Iterable[Trial]) -> Tally:
    tally: Tally = {}
    for trial in trials:
        counts = tally.setdefault(trial.question, {})
        for outcome, chance in trial.chances.items():
            count = counts.setdefault(outcome, Count())
            count.seen += outcome == trial.outcome
            count.expected += float(chance)
    return tally


def pooled(tallies: Iterable[Tally]) -> Tally:
    total: Tally = {}
    for tally in tallies:
        for question, counts in tally.items():
            sums = total.setdefault(question, {})
            for outcome, count in counts.items():
                both = sums.setdefault(outcome, Count())
                both.seen += count.seen
                both.expected += count.expected
    return total


def title_of(game: str) -> str:
    rules = _rules_of(game)
    return rules.title if rules else game


def in_words(game: str, tally: Tally) -> list[tuple[str, list[tuple[str, Count]]]]:
    """A tally as it is shown: each question with its outcomes and their counts."""
    rules, questions = _rules_of(game), []
    for question, counts in tally.items():
        wording = rules.trial_wording(question) if rules else Wording(question)
        outcomes = [(wording.outcome(outcome), count) for outcome, count in counts.items()]
        questions.append((wording.question, outcomes))
    return questions


def _rules_of(game: str) -> Rules[Any, Any] | None:
    """A class keeps its results of a user's game that the server no longer has."""
    try:
        return find(game)
    except SetupError:
        return None
