"""A pupil's own games under the rules that they have changed."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial

from msgspec import UNSET, UnsetType

from stoneage_nb.analysis.handicaps import give
from stoneage_nb.analysis.intervals import rate
from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import default_name, seat_players
from stoneage_nb.live.referee import Referee, clean_seed
from stoneage_nb.live.replaying import MOST_MOVES, played, replay
from stoneage_nb.teach.classroom.blocks import Block, Embedded, aside, button, el, row
from stoneage_nb.teach.classroom.work import Deal, OwnGames
from stoneage_nb.teach.labs.setups import Setup
from stoneage_nb.ui.table.table import TOOLS, Table

# A save would forget the bots' handicaps, and a new game the lab's rules.
_TOOLS = TOOLS - {"save", "new"}


class Playtest:
    def __init__(self, executor: Executor | None) -> None:
        self._executor = executor
        self.referee: Referee | None = None
        self._dealt_for: tuple[Setup, int] | None = None
        self._earlier: list[bool] = []
        self._deal = Deal({})
        self._unopened: OwnGames | UnsetType = UNSET
        """Kept as it was, until another game is dealt."""

    @property
    def outcomes(self) -> list[bool]:
        """For each finished game, whether the pupil won it."""
        game = self.referee
        if game is None or game.to_move:
            return self._earlier
        return [*self._earlier, game.humans[0] in game.rules.winners(game.state)]

    def deal(self, setup: Setup, seat: int, deal: Deal) -> None:
        self._take(_set_out(setup, seat, clean_seed(None)), (setup, seat), deal, self.outcomes)

    def _take(
        self, game: Referee, dealt_for: tuple[Setup, int], deal: Deal, earlier: list[bool]
    ) -> None:
        game.let_bots_move()
        self.referee, self._dealt_for, self._deal, self._earlier = game, dealt_for, deal, earlier

    def kept(self) -> OwnGames | UnsetType:
        if self.referee is None:
            return self._unopened
        game = played(self.referee)
        del game.moves[MOST_MOVES:]
        return OwnGames(self._earlier, self._deal, game)

    def carry_on(self, kept: OwnGames, dealt_for: Callable[[Deal], tuple[Setup, int]]) -> None:
        """A game that today's rules or cards cannot replay costs none of the other work."""
        try:
            setup, seat = dealt_for(kept.deal)
            game = _set_out(setup, seat, clean_seed(int(kept.game.seed)))
            replay(game, kept.game.moves)
        except (ValueError, LookupError, StoneAgeError):
            self._earlier, self._unopened = kept.earlier, kept
        else:
            self._take(game, (setup, seat), kept.deal, kept.earlier)

    def draw(self, setup: Setup, seat: int, deal: Deal, controls: Block) -> Iterator[Block]:
        """The first game is dealt when it is first seen, and none is ever taken away unasked."""
        if self.referee is None and self._unopened:
            yield el("p.reply", _("Your game could not be resumed; deal a new one."))
        elif self.referee is None:
            try:
                self.deal(setup, seat, deal)
            except StoneAgeError as error:
                yield el("p.reply.wrong", error.message)
        outdated = self._dealt_for != (setup, seat)
        again = partial(self.deal, setup, seat, deal)
        yield row(controls, button(_("Deal a new game"), again, primary=outdated))
        if (game := self.referee) is None:
            return
        if outdated:
            yield el(
                "p.reply", _("This game has the earlier settings. Deal a new one to try yours.")
            )
        table = partial(Table, game, tools=_TOOLS, keeps_records=False, executor=self._executor)
        yield Embedded("table", table, game)
        yield self.tally()

    def tally(self) -> Block:
        if not (outcomes := self.outcomes):
            return None
        low, high = rate(outcomes).interval
        return aside(
            ngettext(
                "You have won {won} of {n} game. From so few, your true rate could be anything "
                "from {low:.0%} to {high:.0%}. Bots measure a game, and people feel it.",
                "You have won {won} of {n} games. From so few, your true rate could be anything "
                "from {low:.0%} to {high:.0%}. Bots measure a game, and people feel it.",
                len(outcomes),
                won=sum(outcomes),
                low=low,
                high=high,
            )
        )


def _set_out(setup: Setup, seat: int, seed: int) -> Referee:
    """A game in which the pupil takes the place of one of the bots."""
    box = setup.plan(0).box
    pupil = default_name(seat + 1)
    sitters = [pupil if at == seat else one for at, one in enumerate(setup.bots)]
    state = box.start(seed, [])
    give(state, dict(setup.gifts))
    return Referee(box, seat_players(box.rules, sitters), seed, [take_snapshot(state, "start")])
