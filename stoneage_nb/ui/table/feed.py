"""What a table has yet to show of the history: the scenes to animate, the news and the log."""

from collections.abc import Callable
from operator import itemgetter

from stoneage_nb.core.moves import Names
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.table import scenes
from stoneage_nb.ui.table.news import news_up_to
from stoneage_nb.ui.table.seating import Seating

_SCENES_AT_MOST = 30
_LOGGED_SNAPSHOTS = 60


class Feed:
    def __init__(self, referee: Referee, seating: Seating, names: Callable[[], Names]) -> None:
        self._referee, self._seating, self._names = referee, seating, names
        self._seen = referee.now, referee.history[referee.now]
        self._scenes: list[Data] = []
        self._log: dict[tuple[int, int | None, Names], list[Data]] = {}

    def catch_up(self, seat: int | None) -> list[Snapshot] | None:
        """Queue and return the new snapshots, for `seat` to see. None if the game went back."""
        referee = self._referee
        (number, snapshot), self._seen = self._seen, (referee.now, referee.history[referee.now])
        if number > referee.now or referee.history[number] is not snapshot:
            self._scenes, self._log = [], {}
            return None
        new = range(number + 1, referee.now + 1)
        names = self._names()
        self._scenes += [scenes.scene(referee, n, seat, names) for n in new[-_SCENES_AT_MOST:]]
        if new:
            self._scenes[-1]["news"] = self._news(referee.now, seat)
        return [referee.history[n] for n in new]

    def take_scenes(self, last: int, seat: int | None) -> list[Data]:
        """Empty the queue. The scenes end with snapshot `last` as `seat` sees it."""
        new, self._scenes = self._scenes[-_SCENES_AT_MOST:], []
        if not new or (new[-1]["step"], new[-1]["seat"]) != (last, seat):
            still = {"events": [], "still": True, "news": self._news(last, seat)}
            new.append(scenes.scene(self._referee, last, seat, self._names()) | still)
        return new

    def _news(self, last: int, seat: int | None) -> list[Data]:
        return news_up_to(self._referee, last, seat, self._seating.seats, self._names())

    def log_up_to(self, last: int, seat: int | None) -> list[Data]:
        names = tuple(self._names())
        keys = [
            (number, seat, names) for number in range(max(0, last - _LOGGED_SNAPSHOTS), last + 1)
        ]
        known = self._log
        self._log = {
            key: known[key] if key in known else scenes.log_lines(self._referee, *key)
            for key in keys
        }
        told = [line for lines in self._log.values() for line in lines]
        return sorted([*told, *scenes.peek_lines(self._referee, last)], key=itemgetter("step"))
