"""Plays the games that a balance report needs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stoneage_nb.analysis.balance_report import Balance, CardRecord
from stoneage_nb.analysis.intervals import mean, paired_rate_difference
from stoneage_nb.analysis.plan import Bots, Plan, game_count, make_plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.progress import Progress
from stoneage_nb.analysis.restriction import card_named, restricted
from stoneage_nb.analysis.results import Results
from stoneage_nb.analysis.runner import Runner, Workload
from stoneage_nb.bots.bot import Bot, bot
from stoneage_nb.cards import Pack
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.values import plain
from stoneage_nb.games import AnyGame
from stoneage_nb.live.zones import cards_in_zones

USUALLY_WEIGHED = 10


def balance(
    game: AnyGame | Pack,
    players: Bots = None,
    games: int = 300,
    *,
    seed: int | None = None,
    worth: bool | Sequence[str] | None = None,
    workers: int | None = None,
    executor: Any = None,
    progress: Progress = None,
    **options: Any,
) -> Balance:
    """A report on a game or a pack: seat advantage, length, luck against skill, and its cards.

    One kind of bot fills every seat. A card's worth is what a player, or a whole team, loses
    when it may not use the card. That takes most of the time, so it is measured for ten cards:
    those that differ from ours, then the most used. `worth` can name others, or be True for all
    or False for none. The other arguments are those of `simulate`.
    """
    count = game_count(games)
    if isinstance(game, Pack):
        game, options = game.game, {"cards": game, **options}
    if not isinstance(game, str | type):
        raise SetupError(f"A balance report takes a game's name or a pack, not {shown(game)}.")
    # With equal bots, rotating changes nothing but the seat that is watched in each game.
    plan = make_plan(game, players, seed, options, rotate=True)
    if any(one != plan.bots[0] for one in plan.bots):
        raise SetupError("A balance report needs the same bot in every seat; give only one.")
    asked = _cards_to_weigh(plan, worth)
    even = Workload(replace(plan, count_uses=True), range(count))
    careless = Workload(_with_subject(plan, bot("random")), range(count))
    with Runner(workers, executor, progress) as runner:
        runner.run([even, careless])
        uses = _uses(plan, even.rows)
        weighed = [card for card in _by_interest(plan, uses) if card in asked]
        bans = {
            card: Workload(
                _with_subject(plan, restricted(plan.bots[0], cards=card)), list(uses[card])
            )
            for card in weighed[: USUALLY_WEIGHED if worth is None else None]
        }
        if not runner.interrupted:
            runner.run(list(bans.values()), in_order=True)
    if not careless.rows or not even.rows:
        raise KeyboardInterrupt
    records = [_record(plan, card, used, even.rows, bans.get(card)) for card, used in uses.items()]
    return Balance(
        Results(replace(plan, rotate=False), even.rows, count),
        Results(careless.plan, careless.rows, count),
        paired_rate_difference(*_wins_in_both(plan, even.rows, careless.rows)),
        records,
        runner.interrupted,
    )


def _cards_to_weigh(plan: Plan, worth: object) -> set[str]:
    worth = plain(worth)
    if worth is None or isinstance(worth, bool):
        return {card.name for card in plan.box.cards if worth is not False}
    names = [worth] if isinstance(worth, str) else worth
    if not isinstance(names, list | tuple):
        raise SetupError(f"worth must be True, False or a list of cards, not {shown(worth)}.")
    return {card_named(plan.box, name) for name in names}


def _changed(plan: Plan) -> set[str]:
    return {card.name for card in set(plan.box.cards).difference(plan.rules.cards())}


def _by_interest(plan: Plan, uses: dict[str, dict[int, int]]) -> list[str]:
    """The cards that were used: new and changed ones first, then by how much."""
    changed = _changed(plan)
    used = [card for card, games in uses.items() if games]
    return sorted(used, key=lambda card: (card not in changed, -sum(uses[card].values())))


def _with_subject(plan: Plan, subject: Bot) -> Plan:
    """The plan with another bot as the watched player, or as the whole team."""
    others = (subject,) * (len(plan.bots) - 1) if plan.rules.cooperative else plan.bots[1:]
    return replace(plan, bots=(subject, *others))


def _won(plan: Plan, row: Row) -> bool:
    return plan.rotation_of(row.number) in row.winners


def _wins_in_both(plan: Plan, a: list[Row], b: list[Row]) -> tuple[list[bool], list[bool]]:
    """An interrupt can leave one list longer than the other."""
    second = {row.number: row for row in b}
    pairs = [(row, second[row.number]) for row in a if row.number in second]
    if not pairs:
        raise KeyboardInterrupt
    return [_won(plan, x) for x, _ in pairs], [_won(plan, y) for _, y in pairs]


def _uses(plan: Plan, rows: list[Row]) -> dict[str, dict[int, int]]:
    """For each card: the games in which the watched player or the team used it, and how often."""
    known = {card.name for card in plan.box.cards}
    uses: dict[str, dict[int, int]] = {card: {} for card in _cards_on_the_table(plan)}
    for row in rows:
        for (seat, card), times in (row.uses or {}).items():
            if card in known and (plan.rules.cooperative or seat == plan.rotation_of(row.number)):
                games = uses.setdefault(card, {})
                games[row.number] = games.get(row.number, 0) + times
    return uses


def _cards_on_the_table(plan: Plan) -> list[str]:
    """A pack may hold cards for other levels, which are not to be reported as unused."""
    present = cards_in_zones(plan.start(0))
    return [card.name for card in plan.box.cards if card.name in present]


def _record(
    plan: Plan, card: str, used: dict[int, int], rows: list[Row], banned: Workload | None
) -> CardRecord:
    worth, unfinished = None, 0
    if banned and used and len(banned.rows) == len(used):
        # A game in which the card went unused is the same without it, so it was not played again.
        again = {row.number: row for row in banned.rows}
        without = [again.get(row.number, row) for row in rows]
        worth = paired_rate_difference(*_wins_in_both(plan, rows, without))
        unfinished = sum(not row.finished for row in without)
    uses = mean([used.get(row.number, 0) for row in rows])
    return CardRecord(card, uses, len(used) / len(rows), worth, unfinished, card in _changed(plan))
