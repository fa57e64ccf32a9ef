"""Pages that wait for the same job, such as the loading of a large class."""

from collections import deque
from collections.abc import Callable
from typing import Any

from stoneage_nb.core.pausing import Pausable
from stoneage_nb.live.jobs import Job, Run


class Waiting:
    """However its job ends, the pages go on, one in each turn of the event loop."""

    def __init__(self) -> None:
        self.job: Job[Any] = Job(self._release)
        self._pages: deque[Callable[[], None]] = deque()
        self._releasing: Job[None] = Job(self._release)

    @property
    def over(self) -> bool:
        return self.job.run is None

    def add(self, go_on: Callable[[], None]) -> None:
        self._pages.append(go_on)

    def give_up(self) -> None:
        self.job.stop()
        self._release()

    def _release(self) -> None:
        if self.over and self._pages and self._releasing.run is None:
            self._releasing.start(self._one_by_one, in_slices=True)

    def _one_by_one(self, run: Run) -> Pausable[None]:
        while self._pages:
            self._pages.popleft()()
            yield
