"""A request that a screen answers late, because the work would keep the event loop."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeVar

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.messages import Language, _, joined, speaking
from stoneage_nb.live.jobs import Job
from stoneage_nb.ui.screen import Screen

T = TypeVar("T")


def _made_in(language: Language, make: Callable[[], bytes]) -> bytes:
    with speaking(language):
        return make()


class Errand:
    """A screen's job for files: one at a time, with words for the wait and a notice if it fails."""

    def __init__(self, screen: Screen, executor: Executor | None) -> None:
        self._screen = self._page = screen
        self._job: Job[Any] = Job(self._redraw, executor, screen.complain)
        self._doing = ""

    @property
    def doing(self) -> str:
        """What is under way, such as "Opening mine.csv…", or nothing."""
        return self._doing if self._job.run else ""

    def check_idle(self) -> None:
        if self.doing:
            raise SetupError(joined([self.doing, _("Try again when that is done.")]))

    def start(self, doing: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """`work` must pickle. `then` gets its result on the thread that called this."""
        self.check_idle()
        # By the end the screen may be off its page, which still gets the frame and the file.
        self._doing, self._page = doing, self._screen.root
        self._job.call(work, then)

    def download(
        self, name: str, make: Callable[[], bytes], afterwards: str = "", request: str | None = None
    ) -> None:
        """Make a file for the browser that sent `request`, by default the current one."""
        screen = self._screen
        request = screen.request_id if request is None else request

        def offer(data: bytes) -> None:
            self._page.offer(name, data, request)
            if afterwards:
                screen.tell(afterwards, "good")

        work = partial(_made_in, screen.root.language, make)
        self.start(_("Making {file}…", file=name), work, offer)

    def stop(self) -> None:
        self._job.clear()

    def _redraw(self) -> None:
        self._job.result = None  # It has been handed on, and may be megabytes.
        self._page.redraw()
