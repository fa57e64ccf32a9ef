"""What a change of cards did to the bots' games, told to a designer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from stoneage_nb.analysis import figures
from stoneage_nb.analysis.comparison import (
    Contrast,
    contrast_of_means,
    contrasts,
    same_games,
)
from stoneage_nb.analysis.measures import WIN_RATE, measure_title, split_seat
from stoneage_nb.analysis.plan import Plan, with_details
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.report import Illustrated, Report, games_in_words
from stoneage_nb.analysis.results import Results, plan_of, warnings
from stoneage_nb.charts import Axis, Bar, interval_chart
from stoneage_nb.core.cards import Card
from stoneage_nb.core.messages import _, card_text, formatted, joined, listed, ngettext
from stoneage_nb.ui.editor.changes import Change, changes, options_in_words

_PLAYERS = (
    _("the first player"),
    _("the second player"),
    _("the third player"),
    _("the fourth player"),
    _("the fifth player"),
    _("the sixth player"),
)
_CARDS_TOLD = 5
_CARDS_DRAWN = 2
_FIGURES_TOLD = 5
_FIGURES_DRAWN = 2


def _player(seat: int) -> str:
    return _PLAYERS[seat] if seat < len(_PLAYERS) else _("player {n}", n=seat + 1)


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
            sum(times for (_seat, used), times in (row.uses or {}).items() if used == name)
            for row in self.rows
        ]


def findings(mine: Side, other: Side, former_names: Mapping[str, str]) -> Illustrated:
    plan = plan_of(mine.results)
    uses = {
        change: contrast_of_means(mine.uses(change.after), other.uses(change.before), paired=True)
        for change in changes(plan_of(other.results).box.cards, plan.box.cards, former_names)
    }
    uses = dict(sorted(uses.items(), key=lambda item: not _used(item[1])))
    caption = _(
        "“{mine}” against “{other}”: {games} each on the same deals, {bots}, seed {seed}. "
        "Ranges are 95% intervals.",
        mine=mine.name,
        other=other.name,
        games=games_in_words(len(mine.rows)),
        bots=plan.lineup,
        seed=plan.seed,
    )
    cautions = [line for one in (mine, other) for line in warnings(one.results, one.name)]
    head = (_("A game's average"), mine.name, other.name, _("Difference"))
    table = [head, *((_uses_of(change), *use.as_numbers()) for change, use in uses.items())]
    if same_games(mine.results, other.results):
        lines = [*_cards_in_words(uses), *_why_the_same(plan, uses)]
        table = table if len(uses) > _CARDS_TOLD else []
        return Illustrated(Report(_("Every game went the same"), caption, lines, cautions, table))

    measured = contrasts(mine.results, other.results)
    lines = [*_cards_in_words(uses), *_measures_in_words(plan, measured)]
    if any(one.difference.clear for one in measured.values()):
        caption = joined([caption, _("Among many figures, one may stand out by luck.")])
    table += [
        (_title(plan, name), *(one.as_rates() if name == WIN_RATE else one.as_numbers()))
        for name, one in sorted(measured.items(), key=lambda item: not item[1].difference.clear)
    ]

    def chart(title: str, axis: Axis, contrast: Contrast) -> Callable[[], str]:
        before = Bar(other.name, contrast.b.value, contrast.b.interval)
        now = Bar(mine.name, contrast.a.value, contrast.a.interval, colour=1)
        return partial(interval_chart, title, [before, now], axis)

    drawn = [(change, use) for change, use in uses.items() if _used(use)][:_CARDS_DRAWN]
    uses_axis = Axis(_("uses a game, with 95% interval"))
    # The charts are of the figures that the text tells of, so that neither belies the other.
    told = [name for name in _moved(measured) if name != WIN_RATE][:_FIGURES_DRAWN]
    average = Axis(_("a game's average, with 95% interval"))
    figure_charts = [chart(_title(plan, name), average, measured[name]) for name in told]
    charts = [
        *(chart(_uses_of(change), uses_axis, use) for change, use in drawn),
        *(figure_charts or [chart(_("Length of a game"), figures.MOVES, measured["moves"])]),
        chart(_title(plan, WIN_RATE), figures.SHARE_OF_GAMES, measured[WIN_RATE]),
    ]
    return Illustrated(Report(_("What your change did"), caption, lines, cautions, table), charts)


def _used(use: Contrast) -> bool:
    return bool(use.a.value or use.b.value)


def _uses_of(change: Change) -> str:
    return _("Uses of {card}", card=card_text(change.name))


def _cards_in_words(uses: dict[Change, Contrast]) -> Iterator[str]:
    for change, use in [*uses.items()][:_CARDS_TOLD]:
        yield joined([change.in_words(), _use_in_words(change, use)])
    if len(uses) > _CARDS_TOLD:
        yield ngettext(
            "“The figures” below has {n} more changed card.",
            "“The figures” below has {n} more changed cards.",
            len(uses) - _CARDS_TOLD,
        )


def _use_in_words(change: Change, use: Contrast) -> str:
    now, before, gap = use
    if not _used(use):
        sentence = _("No bot used it.")
    elif not change.before:
        sentence = _("It is used {now} times a game.")
    elif not change.after:
        sentence = _("It was used {before} times a game.")
    elif not any(gap):
        sentence = _("It is used {now} times a game, as before.")
    elif not gap.clear:
        sentence = _(
            "It was used {before} times a game, and now {now}: the difference may be luck."
        )
    elif gap.value > 0:
        sentence = _("It was used {before} times a game, and now {now}: that is clearly more.")
    else:
        sentence = _("It was used {before} times a game, and now {now}: that is clearly less.")
    return sentence.format(before=before.as_number(), now=now.as_number())


def _why_the_same(plan: Plan, uses: dict[Change, Contrast]) -> Iterator[str]:
    if unused := [card_text(change.name) for change, use in uses.items() if not _used(use)]:
        many = ngettext("{n} changed card", "{n} changed cards", len(unused))
        never = ngettext(
            "{cards} was never used with these options.",
            "{cards} were never used with these options.",
            len(unused),
            cards=listed(unused) if len(unused) <= _CARDS_TOLD else many,
        )
        options = options_in_words(plan.rules.options, plan.box.options)
        yield joined([never, options, _("Open “Players and options” above to try others.")])
    if len(unused) < len(uses):
        yield _("Where the bots used a changed card, the change made no difference.")


def _moved(measured: dict[str, Contrast]) -> list[str]:
    return [name for name, contrast in measured.items() if contrast.difference.clear]


def _measures_in_words(plan: Plan, measured: dict[str, Contrast]) -> Iterator[str]:
    moved = _moved(measured)
    for name in moved[:_FIGURES_TOLD]:
        yield _move(plan, name, measured[name])
    lengths = [measured[name].difference.value for name in ("moves", "turns") if name in moved]
    if lengths and min(lengths) < 0 < max(lengths):
        yield _(
            "A turn can take several moves, so there can be more of one and fewer of the other."
        )
    if len(moved) > _FIGURES_TOLD:
        yield ngettext(
            "“The figures” below has {n} more clear change.",
            "“The figures” below has {n} more clear changes.",
            len(moved) - _FIGURES_TOLD,
        )
    if WIN_RATE not in moved:
        gap = measured[WIN_RATE].difference.as_points()
        still = _("{measure} did not clearly move: {gap}.", measure=_title(plan, WIN_RATE), gap=gap)
        shared = "" if plan.rules.cooperative else _("Everybody plays with the changed cards.")
        yield joined([still, shared])
    if not moved:
        yield _("Nor did any other figure of the game. More games may show a small effect.")


def _title(plan: Plan, name: str) -> str:
    if name == WIN_RATE:
        together = plan.rules.cooperative
        return _("The team's win rate") if together else _("The first player's win rate")
    stem, seat = split_seat(name)
    return with_details(measure_title(stem), [] if seat is None else [_player(seat)])


def _move(plan: Plan, name: str, contrast: Contrast) -> str:
    now, before, gap = contrast
    if name == WIN_RATE:
        up = _("{measure} went up from {before} to {now}: {gap}.")
        down = _("{measure} went down from {before} to {now}: {gap}.")
        specs, change = [".0%", ".1%", ".2%"], gap.as_points()
    else:
        up = _("{measure} went up from {before} to {now} a game: {gap}.")
        down = _("{measure} went down from {before} to {now} a game: {gap}.")
        specs = [f",.{places}f" for places in range(1 if abs(before.value) >= 10 else 2, 5)]
        change = gap.as_number("+")
    apart = (one for one in specs if format(before.value, one) != format(now.value, one))
    spec = next(apart, specs[-1])
    return (up if gap.value > 0 else down).format(
        measure=_title(plan, name),
        before=formatted(before.value, spec),
        now=formatted(now.value, spec),
        gap=change,
    )
