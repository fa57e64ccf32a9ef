"""The pages that are looking at a room or a class."""

from collections.abc import Callable, Generator
from time import monotonic

Follower = Callable[[], None]


class Audience:
    def __init__(self) -> None:
        self._who: dict[Follower, str] = {}
        self._left_at = monotonic()

    def enter(self, follower: Follower, who: str) -> None:
        self._who[follower] = who

    def leave(self, follower: Follower) -> None:
        self._who.pop(follower, None)
        self._left_at = monotonic()

    @property
    def present(self) -> set[str]:
        return set(self._who.values())

    @property
    def idle_seconds(self) -> float:
        return 0 if self._who else monotonic() - self._left_at

    def tell(self, only: str | None = None) -> None:
        """Have every page, or only one person's pages, catch up."""
        for _ in self.telling(only):
            pass

    def telling(self, only: str | None = None) -> Generator[None, None, None]:
        """The same, with a pause after each page."""
        for follower, who in list(self._who.items()):
            if only in (None, who) and follower in self._who:
                follower()
                yield
