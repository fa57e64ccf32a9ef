"""The strong bot at a table: a closer look at a hint, and the review. Both think aside."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from stoneage_nb.analysis.reviews import Review, caveat_of, headlined, landmarks_of, review_job
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.live.hints import Hint, hint_search
from stoneage_nb.live.jobs import Job, Run
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.screen import Data, Screen

T = TypeVar("T")

_MOVES_SHOWN = 5


class Adviser:
    """Does one job at a time for its table, which stops it when the game changes."""

    def __init__(self, table: Screen, referee: Referee, executor: Executor | None) -> None:
        self._referee = referee
        self._job: Job[Any] = Job(table.redraw, executor, table.complain)
        self._revision = -1
        self._review: tuple[int, Review] | None = None

    @property
    def progress(self) -> Data | None:
        run = self._job.run
        return {"done": run.done, "total": run.total} if run else None

    @property
    def review(self) -> Data | None:
        """The review of the game as it stands, if it has been made."""
        made = self._review
        return _review_data(made[1]) if made and made[0] == self._referee.revision else None

    def weigh(self, seat: int, then: Callable[[Hint], None]) -> None:
        self._think(hint_search(self._referee, seat).answer, then)

    def look_back(self) -> None:
        referee = self._referee

        def keep(review: Review) -> None:
            self._review = referee.revision, review

        if self.review is None:
            self._think(review_job(referee), keep)

    def stop(self) -> None:
        self._job.stop()

    def follow(self) -> None:
        if self._revision != self._referee.revision:
            self.stop()

    def _think(self, work: Callable[[Run], Pausable[T]], then: Callable[[T], None]) -> None:
        if not self._job.run:
            self._revision = self._referee.revision
            self._job.start(work, then)


def ranking_rows(hint: Hint) -> list[Data]:
    """The best few moves, and the advised one in any case."""
    return [
        one._asdict() | {"action": one.action.id, "label": one.action.label}
        for place, one in enumerate(hint.ranking)
        if place < _MOVES_SHOWN or one.action == hint.action
    ]


def _review_data(review: Review) -> Data:
    moments = [
        {
            "step": one.move,
            "seat": one.seat,
            "title": headline,
            "story": one.story,
            "verdict": one.verdict,
            "mistake": one.better is not None,
        }
        for headline, one in headlined(review)
    ]
    landmarks = [
        {"step": one.move, "title": headline, "story": one.story, "verdict": ""}
        for headline, one in landmarks_of(review)
    ]
    return {
        "chart": str(review.chart()),
        "moments": moments,
        "landmarks": landmarks,
        "caveat": caveat_of(review),
    }
