"""Undo in a shared game, which needs the consent of everybody who plays."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.records import Seat, UndoRequest
from stoneage_nb.core.messages import _
from stoneage_nb.live.referee import Referee


class UndoByConsent:
    def __init__(
        self,
        referee: Referee,
        kept: Callable[[], UndoRequest | None],
        keep: Callable[[UndoRequest | None], None],
        tell: Callable[[], None],
        wake_bots: Callable[[], None],
    ) -> None:
        """`keep` stores the request that `kept` gives. `tell` has the room's pages catch up."""
        self._referee, self._kept, self._keep = referee, kept, keep
        self._tell, self._wake_bots = tell, wake_bots
        self._news = ("", 0)

    @property
    def request(self) -> UndoRequest | None:
        return self._kept()

    def target(self, seat: int | None) -> int | None:
        """The step before this seat's last move."""
        steps, humans = self._referee.history, self._referee.humans
        if self._referee.over or seat not in humans:
            return None
        own = (n for n in range(self._referee.now, 0, -1) if steps[n].seat == seat)
        return next((n - 1 for n in own if steps[n].cause == "human"), None)

    def ask(self, seat: int | None, seats: Sequence[Seat]) -> None:
        if seat is None or (target := self.target(seat)) is None:
            raise Refusal(_("You have no move to take back."))
        if self.request:
            raise Refusal(_("There is already a request to undo; it must be answered first."))
        others = tuple(n for n in self._referee.humans if seats[n].holder and n != seat)
        self._settle(UndoRequest(seat, target, others))

    def answer(self, seat: int | None, agreed: bool) -> None:
        request = self.request
        if not request or seat is None or seat not in (request.seat, *request.waiting_for):
            raise Refusal(_("There is no request to undo for you to answer."))
        if agreed:
            others = tuple(n for n in request.waiting_for if n != seat)
            self._settle(replace(request, waiting_for=others))
        else:
            self._keep(None)
            if seat != request.seat:
                self._report(
                    _("{name} would rather play on.", name=self._referee.shown_names[seat])
                )
                self._tell()

    def _settle(self, request: UndoRequest) -> None:
        if request.waiting_for:
            self._keep(request)
            return
        try:
            self._referee.go_to(request.target)
            name = self._referee.shown_names[request.seat]
            self._report(_("{name}'s move was taken back.", name=name))
            self._wake_bots()
        finally:
            self._tell()

    def _report(self, news: str) -> None:
        self._news = (news, self._referee.revision)

    @property
    def news(self) -> str:
        """What became of a request to undo, until the next move."""
        news, revision = self._news
        return news if revision == self._referee.revision else ""
