"""Bots against each other, in all pairings and on the same deals."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import ceil, comb, isfinite
from typing import Any

from stoneage_nb.analysis.booths import Entered
from stoneage_nb.analysis.plan import MAX_GAMES, BotLike, Plan, game_count, make_plan
from stoneage_nb.analysis.progress import Progress
from stoneage_nb.analysis.runner import Runner, Workload
from stoneage_nb.analysis.standings import Pairing, Standings
from stoneage_nb.bots.bot import OWN, Bot, bot
from stoneage_nb.core.by_value import dumps
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.pausing import in_browser
from stoneage_nb.core.values import plain
from stoneage_nb.games import AnyGame, find


def tournament(
    game: AnyGame,
    bots: Sequence[BotLike] | Mapping[str, BotLike],
    games: int = 100,
    *,
    seed: int | None = None,
    seats: int | None = None,
    seconds: float | None = 5,
    workers: int | None = None,
    executor: Any = None,
    progress: Progress = None,
    **options: Any,
) -> Standings:
    """Every choice of `seats` of the bots plays `games` games, each deal from every seat.

    `bots` is a list, or a dict by name. In a cooperative game each bot is a team by itself.
    A bot loses a game in which it raises, crashes, or takes over `seconds` for a move.
    """
    rules, seconds = find(game), _time_limit(plain(seconds))
    seats = rules.seat_count(_fewest_seats(rules.seat_range) if seats is None else seats)
    entries = {name: _entered(name, one, seconds) for name, one in _named(plain(bots)).items()}
    sides = 1 if rules.cooperative else seats
    if len(entries) < sides:
        raise SetupError(f"A table of {seats} needs at least {sides} bots; give more of them.")
    deals = ceil(game_count(games) / sides)
    if comb(len(entries), sides) * sides * deals > MAX_GAMES:
        raise SetupError(f"That makes over {MAX_GAMES:,} games; give fewer bots, seats or games.")
    plan = make_plan(game, seats, seed, options)
    for entry in entries.values():
        (entry.bot if isinstance(entry, Entered) else entry).policy(plan.box)
    seatings = list(_seatings(list(entries), sides))
    workloads = [Workload(_seated(plan, entries, names), range(deals)) for names in seatings]
    with Runner(workers, executor, progress) as runner:
        runner.run(workloads)
    played = [Pairing(names, work.rows) for names, work in zip(seatings, workloads, strict=True)]
    return Standings(plan, list(entries), played, deals * len(seatings))


def _fewest_seats(allowed: range) -> int:
    return 2 if 2 in allowed else allowed[0]


def _time_limit(seconds: object) -> float | None:
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise SetupError(f"seconds must be a number above 0, or None, not {shown(seconds)}.")
    return seconds if isfinite(seconds) else None


def _named(bots: object) -> dict[str, Bot]:
    if isinstance(bots, Mapping):
        return {str(name): bot(one) for name, one in bots.items()}
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise SetupError(f'bots must be a list, such as ["basic", my_bot], not {shown(bots)}.')
    named, met = {}, Counter[str]()
    for one in map(bot, bots):
        name = one.title
        while name in named:
            met[one.title] += 1
            name = f"{one.title} {met[one.title] + 1}"
        named[name] = one
    return named


def _entered(name: str, one: Bot, seconds: float | None) -> Bot:
    if one.kind != OWN:
        return one
    if in_browser():  # No process could be timed.
        seconds = None
    if seconds is not None:
        try:
            dumps(one)
        except Exception as error:
            raise SetupError(
                f"The bot {name} cannot be sent to a process of its own ({error}); "
                "pass seconds=None to play it in this one, with no time limit."
            ) from error
    return Entered(OWN, one.name, bot=one, seconds=seconds)


def _seatings(names: Sequence[str], sides: int) -> Iterator[tuple[str, ...]]:
    for table in combinations(names, sides):
        for turned in range(sides):
            yield table[turned:] + table[:turned]


def _seated(plan: Plan, entries: Mapping[str, Bot], names: Sequence[str]) -> Plan:
    seats = range(plan.box.seats)
    return replace(plan, bots=tuple(entries[names[seat % len(names)]] for seat in seats))
