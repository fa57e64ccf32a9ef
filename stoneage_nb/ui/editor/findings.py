"""What a change of cards did to the bots' games, told to a designer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stoneage_nb.analysis import figures, intervals
from stoneage_nb.analysis.comparison import (
    WIN_RATE,
    Contrast,
    contrast_of_means,
    contrasts,
    same_games,
)
from stoneage_nb.analysis.plan import Plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.report import Report, games_in_words
from stoneage_nb.analysis.results import Results, plan_of, warnings
from stoneage_nb.charts import Axis, Bar, interval_chart
from stoneage_nb.core.cards import Card
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.ui.editor.changes import Change, changes, options_in_words

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_CARDS_TOLD = 5
_CARDS_DRAWN = 2
_FIGURES_TOLD = 5


def _player(seat: int) -> str:
    return f"the {_ORDINALS[seat]} player" if seat < len(_ORDINALS) else f"player {seat + 1}"


class _PlainPlan(Plan):
    """Names the players as people would, and not by seats that start at 0."""

    def who(self, player: int) -> str:
        return super().who(player) if self.rules.cooperative else _player(player)


class Side(NamedTuple):
    """The games that were played with one set of cards."""

    name: str
    results: Results
    rows: Sequence[Row]

    @classmethod
    def of(cls, name: str, plan: Plan, rows: Sequence[Row]) -> "Side":
        rows = sorted(rows, key=lambda row: row.number)
        return cls(name, Results(_PlainPlan(**vars(plan)), rows, len(rows)), rows)

    def uses(self, card: Card | None) -> list[float]:
        """In each game, by all the players together."""
        name = card.name if card else None
        return [
            sum(times for (_, used), times in (row.uses or {}).items() if used == name)
            for row in self.rows
        ]


def findings_html(mine: Side, other: Side) -> str:
    plan = plan_of(mine.results)
    uses = {
        change: contrast_of_means(mine.uses(change.after), other.uses(change.before), paired=True)
        for change in changes(plan_of(other.results).box.cards, plan.box.cards)
    }
    uses = dict(sorted(uses.items(), key=lambda item: not _used(item[1])))
    caption = (
        f"{mine.name} against the {other.name.lower()}: {games_in_words(len(mine.rows))} each on "
        f"the same deals, {plan.lineup}, seed {plan.seed}. Ranges are 95% intervals."
    )
    cautions = [line for one in (mine, other) for line in warnings(one.results, f"{one.name}: ")]
    cards = [f"{change} {_use_in_words(change, use)}" for change, use in uses.items()]
    cards = _at_most(_CARDS_TOLD, cards, "changed card")
    if same_games(mine.results, other.results):
        lines = [*cards, *_why_the_same(plan, uses)]
        table = _table(mine, other, _use_rows(uses)) if len(uses) > _CARDS_TOLD else ()
        return Report("Every game went the same", caption, lines, cautions, table).html([])

    measured = contrasts(mine.results, other.results)
    named = {_measure_in_words(plan, name): contrast for name, contrast in measured.items()}
    wins = _measure_in_words(plan, WIN_RATE)
    moved = [_move(name, one, name == wins) for name, one in named.items() if one.difference.clear]
    lines = [*cards, *_at_most(_FIGURES_TOLD, moved, "clear change")]
    if not measured[WIN_RATE].difference.clear:
        gap = measured[WIN_RATE].difference.as_points()
        shared = "" if plan.rules.cooperative else " Everybody plays with the changed cards."
        lines.append(f"{wins} did not clearly move: {gap}.{shared}")
    if moved:
        caption += " Among many figures, one may stand out by luck."
    else:
        lines.append("Nor did any other figure of the game. More games may show a small effect.")
    rows = [
        (name, a.as_rate(), b.as_rate(), gap.as_points())
        if name == wins
        else (name, a.as_number(), b.as_number(), gap.as_number("+"))
        for name, (a, b, gap) in sorted(named.items(), key=lambda it: not it[1].difference.clear)
    ]
    drawn = [(change, use) for change, use in uses.items() if _used(use)][:_CARDS_DRAWN]
    rates = {other.name: measured[WIN_RATE].b, mine.name: measured[WIN_RATE].a}
    charts = [
        *(_chart(f"Uses of {one.name}", "uses a game", mine, other, use) for one, use in drawn),
        _chart("Length of a game", "moves", mine, other, measured["moves"]),
        figures.rates_chart(wins, rates),
    ]
    table = _table(mine, other, [*_use_rows(uses), *rows])
    return Report("What your change did", caption, lines, cautions, table).html(charts)


def _used(use: Contrast) -> bool:
    return bool(use.a.value or use.b.value)


def _at_most(most: int, lines: list[str], noun: str) -> list[str]:
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"“The figures” below has {counted(len(lines) - most, f'more {noun}')}."]


def _use_in_words(change: Change, use: Contrast) -> str:
    now, before, gap = use
    if not _used(use):
        return "No bot used it."
    if not change.before:
        return f"It is used {now.as_number()} times a game."
    if not change.after:
        return f"It was used {before.as_number()} times a game."
    if not any(gap):
        return f"It is used {now.as_number()} times a game, as before."
    verdict = "clearly " + ("more" if gap.value > 0 else "less") if gap.clear else "may be luck"
    return (
        f"It was used {before.as_number()} times a game, and now {now.as_number()}: "
        f"{'that is ' if gap.clear else 'the difference '}{verdict}."
    )


def _why_the_same(plan: Plan, uses: dict[Change, Contrast]) -> Iterator[str]:
    unused = [change.name for change, use in uses.items() if not _used(use)]
    if unused:
        cards = listed(unused) if len(unused) <= _CARDS_TOLD else f"{len(unused)} changed cards"
        options = options_in_words(plan.rules.options, plan.box.options)
        yield (
            f"{cards} {'was' if len(unused) == 1 else 'were'} never used with these options. "
            f"{options} Open “Players and options” above to try others."
        )
    if len(unused) < len(uses):
        yield "Where the bots used a changed card, the change made no difference."


def _measure_in_words(plan: Plan, name: str) -> str:
    """Measures that end in a number go by seat."""
    stem, _, seat = name.rpartition("_")
    if name == WIN_RATE:
        name = f"{plan.who(0)}'s win rate"
    elif stem and seat.isdecimal():
        name = f"{stem} ({_player(int(seat))})"
    return name.replace("_", " ").capitalize()


def _move(name: str, contrast: Contrast, is_rate: bool) -> str:
    now, before, gap = contrast
    way = "up" if gap.value > 0 else "down"
    if is_rate:
        return f"{name} went {way} from {before.value:.0%} to {now.value:.0%}: {gap.as_points()}."
    places = 1 if abs(before.value) >= 10 else 2
    return (
        f"{name} went {way} from {before.value:,.{places}f} to {now.value:,.{places}f} a game: "
        f"{gap.as_number('+')}."
    )


def _use_rows(uses: dict[Change, Contrast]) -> list[tuple[str, str, str, str]]:
    return [
        (f"Uses of {change.name}", a.as_number(), b.as_number(), gap.as_number("+"))
        for change, (a, b, gap) in uses.items()
    ]


def _table(mine: Side, other: Side, rows: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    return [("A game's average", mine.name, other.name, "Difference"), *rows]


def _chart(title: str, unit: str, mine: Side, other: Side, contrast: Contrast) -> str:
    def bar(side: Side, mean: intervals.Estimate, colour: int) -> Bar:
        return Bar(side.name, mean.value, mean.interval, colour=colour)

    bars = [bar(other, contrast.b, 0), bar(mine, contrast.a, 1)]
    return interval_chart(title, bars, Axis(f"{unit}, with 95% interval"))
