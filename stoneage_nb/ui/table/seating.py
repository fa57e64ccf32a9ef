"""Whose view a table shows, and the curtain between people who share one screen."""

from collections.abc import Collection

from stoneage_nb.live.referee import Referee


class Seating:
    def __init__(self, referee: Referee, own_seats: Collection[int] | None) -> None:
        self._referee, self._own_seats = referee, own_seats
        self._holder: int | None = None
        """The seat that lifted the curtain, until it falls again."""
        self._history = referee.history
        self.viewer: int | None = None
        """The seat whose view is on screen. None is a spectator."""
        self.update()

    @property
    def seats(self) -> list[int]:
        """The seats of the people at this screen."""
        own = self._own_seats
        return [seat for seat in self._referee.humans if own is None or seat in own]

    @property
    def playing(self) -> list[int]:
        """The seats that a click moves for now."""
        if not self.takes_turns:
            return self.seats
        return [] if self.viewer is None else [self.viewer]

    @property
    def curtain_for(self) -> int | None:
        """The seat that the screen must be handed to, if the curtain is down."""
        movers = self._movers
        return movers[0] if self.takes_turns and movers and self._holder not in movers else None

    @property
    def witness(self) -> int | None:
        """Who is shown the latest moves. Those who moved see the result before a curtain falls."""
        return self.viewer if self.takes_turns else self._seat_to_show()

    def lift_curtain(self) -> None:
        self._holder = self.curtain_for

    def update(self) -> None:
        # Once the curtain has fallen, anybody may hold the screen. A new game has its own list.
        if self.curtain_for is not None or self._history is not self._referee.history:
            self._holder, self._history = None, self._referee.history
        self.viewer = self._seat_to_show()

    @property
    def takes_turns(self) -> bool:
        """Whether several people share this screen, and must not see each other's cards."""
        return len(self.seats) > 1 and self._referee.rules.secret_hands

    @property
    def _movers(self) -> list[int]:
        seats = self.seats
        return [seat for seat in self._referee.to_move if seat in seats]

    def _seat_to_show(self) -> int | None:
        if self.takes_turns:
            return self._holder if self.curtain_for is None else None
        return next(iter([*self._movers, *self.seats]), None)
