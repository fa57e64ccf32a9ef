"""The games of one simulation: a frame, win rates, charts, and any game again."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain
from numbers import Real
from typing import TYPE_CHECKING, Any

from stoneage_nb.analysis import figures, intervals
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.measures import measure_title
from stoneage_nb.analysis.plan import Plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.report import Illustrated, Report, games_in_words, labelled
from stoneage_nb.cards.frames import frame_of, need_pandas
from stoneage_nb.charts import Chart, Mark
from stoneage_nb.core.errors import BotError, SetupError
from stoneage_nb.core.messages import _, formatted, joined, ngettext, pgettext
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.pickling import PickledByValue
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import is_missing, plain
from stoneage_nb.live.game import Game
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.referee import Referee

if TYPE_CHECKING:
    import pandas as pd

Columns = Mapping[str, Sequence[Any]]


class Results(PickledByValue):
    """What `simulate` returns. As a cell's last line it shows its charts."""

    def __init__(self, plan: Plan, rows: Sequence[Row], asked: int) -> None:
        self._plan = plan
        self._asked = asked
        measures = _measure_columns(rows)
        self._games = _columns(plan, rows, measures)
        self._measures = ["moves", *measures]

    @cached_property
    def frame(self) -> "pd.DataFrame":
        """A row for each game. Columns that end in a number go by seat."""
        return frame_of(self._games, instead='results.column("moves") gives a column as a list')

    @property
    def seed(self) -> int:
        """The seed that gives these results again."""
        return self._plan.seed

    @property
    def interrupted(self) -> bool:
        return len(self) < self._asked

    @property
    def unfinished(self) -> int:
        """How many games hit the move limit. They count as won by nobody."""
        return len(self) - sum(self._games["finished"])

    def __len__(self) -> int:
        return len(self._games["seed"])

    def column(self, name: str) -> list[Any]:
        """One of the frame's columns as a list, which needs no pandas."""
        return self._named(name)[1]

    def won(self, player: int = 0) -> list[bool]:
        """For each game, whether that one of `players` won it, wherever it sat."""
        games, seats = self._games, len(self._plan.bots)
        player = whole_number("player", player, 0, seats - 1)
        if "rotation" not in games:
            return list(games[f"win_{player}"])
        wins = [games[f"win_{seat}"] for seat in range(seats)]
        return [wins[(by + player) % seats][row] for row, by in enumerate(games["rotation"])]

    def wins(self, player: int = 0) -> "pd.Series[bool]":
        """`won` as a pandas Series, to pick rows of the frame with."""
        won = self.won(player)
        need_pandas("results.won() gives the same as a list")
        import pandas as pd

        return pd.Series(won, name="won", dtype=bool)

    def summary(self) -> "pd.DataFrame":
        """Each player's win rate, or the team's, with Wilson's 95% interval."""
        rows = {
            str(name): (sum(won), len(self), self.unfinished, *intervals.rate(won))
            for name, won in wins_by_name(self).items()
        }
        columns = ["wins", "games", "unfinished", "win_rate", "low", "high"]
        return frame_of([*rows.values()], columns, ("player", [*rows]))

    def averages(self) -> "pd.DataFrame":
        """The mean of the moves and of each of the game's own numbers, with a 95% interval."""
        means = {name: intervals.mean(values) for name, values in numbers_by_name(self).items()}
        return frame_of([*means.values()], ["mean", "low", "high"], ("measure", [*means]))

    def chart(self, column: str = "moves") -> Chart:
        """How one of the frame's columns is distributed."""
        return Chart(_distribution(*self._named(column)))

    def _named(self, column: str) -> tuple[str, list[Any]]:
        """Once there is a frame, its user may have added to it."""
        frame = vars(self).get("frame")
        known = [str(name) for name in (self._games if frame is None else frame)]
        if (name := match(column, known)) is None:
            raise SetupError(unknown("column", column, known))
        return name, list(self._games[name]) if frame is None else frame[name].tolist()

    def replay(self, row: int) -> Game:
        """That row's game, played to its end. Step through it with its slider, or undo and redo."""
        row = whole_number("row", row, 0, len(self) - 1)
        game = {name: column[row] for name, column in self._games.items()}
        plan, seed = self._plan, game["seed"]
        first = [take_snapshot(plan.start(seed), "start")] if plan.position else []
        referee = Referee(plan.box, plan.seating(game.get("rotation", 0)), seed, first)
        while referee.now < game["moves"] and (turn := referee.bot_turn()):
            referee.record(turn.think(), "bot")
        again = Game(referee)
        winners = tuple(seat for seat in range(plan.box.seats) if game[f"win_{seat}"])
        if (referee.now, again.over, again.winners) != (game["moves"], game["finished"], winners):
            raise BotError(
                f"The game with seed {seed} went differently this time. A bot must take all its "
                "luck from `rng`, and remember nothing from one move to the next."
            )
        return again

    def _report(self) -> Report:
        table = [
            (name, formatted(sum(won)), intervals.rate(won).as_rate())
            for name, won in wins_by_name(self).items()
        ]
        head = (_("Player"), pgettext("count", "Wins"), _("Win rate (95% interval)"))
        return Report(self._plan.setting, caption(self), (), warnings(self), [head, *table])

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return illustrated(self).html()

    def _repr_svg_(self) -> str:
        shown = illustrated(self)
        return shown.report.svg([draw() for draw in shown.charts])


def _measure_columns(rows: Sequence[Row]) -> Columns:
    each = [row.measures for row in rows]
    names = dict.fromkeys(chain.from_iterable(each))
    return {name: [measures.get(name) for measures in each] for name in names}


def _columns(plan: Plan, rows: Sequence[Row], measures: Columns) -> Columns:
    columns: dict[str, Any] = {
        "seed": [row.seed for row in rows],
        "moves": [row.moves for row in rows],
        "finished": [row.finished for row in rows],
    }
    for seat in range(plan.box.seats):
        columns[f"win_{seat}"] = [seat in row.winners for row in rows]
    if plan.rotate:
        columns["rotation"] = [plan.rotation_of(row.number) for row in rows]
    for name, column in measures.items():
        columns.setdefault(name, column)
    return columns


def _given(column: Sequence[Any]) -> Sequence[Any]:
    """Without the gaps of games that lack this measure."""
    if {*map(type, column)} <= {int, bool, str}:
        return column
    return [plain(value) for value in column if not (value is None or is_missing(value))]


def _is_numeric(column: Sequence[Any]) -> bool:
    """As in pandas, True and False count only where the column has nothing else."""
    kinds = {*map(type, values := _given(column))}
    if bool in kinds:
        return kinds == {bool} and len(values) == len(column)
    return bool(kinds) and all(issubclass(kind, Real) for kind in kinds)


def _distribution(name: str, column: Sequence[Any]) -> str:
    title, values = measure_title(name), _given(column)
    if _is_numeric(column) and not isinstance(values[0], bool):
        return figures.histogram(title, values, title)
    return figures.kinds_chart(title, [str(value) for value in values])


# The inside of results, for the other experiments.


def illustrated(results: Results) -> Illustrated:
    plan, games, wins = results._plan, results._games, wins_by_name(results)
    rates = {name: intervals.rate(won) for name, won in wins.items()}
    title = _("How often the team wins") if plan.rules.cooperative else _("Who wins")
    stopped = intervals.wilson(results.unfinished, len(results))
    charts: list[Callable[[], str]] = [
        partial(figures.rates_chart, title, rates, fair_share(plan), stopped),
        *(
            partial(_distribution, name, games[name])
            for name in results._measures
            if not _is_numeric(games[name])
        ),
        partial(figures.settling_chart, wins),
        length_chart(results),
    ]
    return Illustrated(results._report(), charts)


def plan_of(results: Results) -> Plan:
    return results._plan


def games_of(results: Results) -> Columns:
    """The columns as they were played, whatever the user has since done to the frame."""
    return results._games


def wins_by_name(results: Results) -> dict[str, list[bool]]:
    plan = results._plan
    if plan.rules.cooperative:
        return {labelled(plan.who(0), plan.lineup): results.won()}
    return {
        labelled(plan.who(player), bot.label): results.won(player)
        for player, bot in enumerate(plan.bots)
    }


def numbers_by_name(results: Results) -> dict[str, list[float]]:
    columns = {name: results._games[name] for name in results._measures}
    return {name: [*map(float, _given(one))] for name, one in columns.items() if _is_numeric(one)}


def win_rate(results: Results, player: int = 0) -> Estimate:
    return intervals.rate(results.won(player))


def fair_share(plan: Plan) -> list[Mark]:
    return [] if plan.rules.cooperative else [Mark(1 / len(plan.bots), _("fair share"))]


def length_chart(results: Results) -> Callable[[], str]:
    moves = results._games["moves"]
    title = _("Length: {mean} moves on average", mean=intervals.mean(moves).as_number())
    return partial(figures.histogram, title, moves, pgettext("axis", "moves"))


def caption(results: Results) -> str:
    plan = results._plan
    played = how_played(games_in_words(len(results)), plan.lineup, plan)
    return joined([played, plan.position.words if plan.position else ""])


def how_played(games: str, bots: str, plan: Plan) -> str:
    if plan.rotate:
        sentence = _("{games}, {bots}, seats rotated, seed {seed}.")
    else:
        sentence = _("{games}, {bots}, seed {seed}.")
    return sentence.format(games=games, bots=bots, seed=plan.seed)


def warnings(results: Results, about: str = "") -> list[str]:
    """`about` names the results, where a report has several."""
    said = [*results._plan.box.bot_cautions]
    if results.interrupted:
        said.append(
            ngettext(
                "Interrupted after {played:,} of {n:,} game.",
                "Interrupted after {played:,} of {n:,} games.",
                results._asked,
                played=len(results),
            )
        )
    if results.unfinished:
        said.append(
            _(
                "{unfinished:,} of {games} unfinished at the limit of {moves}, and counted as won "
                "by nobody.",
                unfinished=results.unfinished,
                games=games_in_words(len(results)),
                moves=ngettext("{n:,} move", "{n:,} moves", results._plan.move_limit),
            )
        )
    return [labelled(about, sentence) if about else sentence for sentence in said]
