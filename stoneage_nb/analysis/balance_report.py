"""What a balance report says, and how it looks."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from stoneage_nb.analysis import figures, intervals
from stoneage_nb.analysis.distributions import chance_of_being_so_uneven
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.plan import bots_in_words, with_details
from stoneage_nb.analysis.report import Report
from stoneage_nb.analysis.results import (
    Results,
    caption,
    fair_share,
    games_of,
    length_chart,
    plan_of,
    warnings,
    win_rate,
    wins_by_name,
)
from stoneage_nb.cards.frames import frame_of
from stoneage_nb.charts import Axis, Bar, Mark, interval_chart
from stoneage_nb.core.messages import _, card_text, formatted, joined, listed, ngettext
from stoneage_nb.core.pickling import PickledByValue

if TYPE_CHECKING:
    import pandas as pd

_CHARTED = 14
_NAMED = 5
_UNKNOWN = Estimate(math.nan, math.nan, math.nan)


class CardRecord(NamedTuple):
    name: str
    uses: Estimate
    """By one player or the team, in an average game."""
    used_in: float
    worth: Estimate | None
    unfinished: int
    """Among the games without the card."""
    changed: bool
    """New, or unlike ours: the cards that a report on a pack is about."""

    @property
    def label(self) -> str:
        return card_text(self.name)


class Balance(PickledByValue):
    """What `balance` returns. As a cell's last line it shows its charts."""

    def __init__(
        self,
        results: Results,
        against_random: Results,
        skill: Estimate,
        records: Sequence[CardRecord],
        interrupted: bool,
    ) -> None:
        self.results = results
        """The games between equal bots, for seat advantage and length."""
        self.random = against_random
        """The same deals, with the random bot as the first player or as the whole team."""
        self._skill = skill
        self._records = sorted(records, key=lambda record: -record.uses.value)
        self._interrupted = interrupted
        self._plan = plan_of(results)

    @property
    def cards(self) -> "pd.DataFrame":
        """Each card's uses a game, the share of games that it is used in, and its worth."""
        rows = [(r.uses.value, r.used_in, *(r.worth or _UNKNOWN)) for r in self._records]
        names = [record.name for record in self._records]
        return frame_of(rows, ["uses", "used_in", "worth", "low", "high"], ("card", names))

    @property
    def _used(self) -> list[CardRecord]:
        return [record for record in self._records if record.uses.value]

    @property
    def _worths(self) -> list[tuple[str, Estimate]]:
        worths = [(record.label, record.worth) for record in self._records if record.worth]
        return sorted(worths, key=lambda entry: -entry[1].value)

    def _seats(self) -> str:
        if self._plan.rules.cooperative:
            return _("Difficulty: the team wins {rate}.", rate=win_rate(self.results).as_rate())
        wins = [sum(won) for won in wins_by_name(self.results).values()]
        best = wins.index(max(wins))
        # All seats are tested at once: the best of several always looks good on its own.
        if chance_of_being_so_uneven(wins) < 0.05:
            return _(
                "Seats: they differ by more than luck. Seat {seat} does best, with {rate}.",
                seat=best,
                rate=win_rate(self.results, best).as_rate(),
            )
        return _("Seats: no advantage shows in this many games.")

    def _findings(self) -> list[str]:
        length = intervals.mean(games_of(self.results)["moves"])
        if self._plan.rules.cooperative:
            luck = _("Luck or skill: by moving at random, the team wins {rate}.")
        else:
            luck = _("Luck or skill: by moving at random, a player wins {rate}.")
        skill = _("Skill is worth {points}.", points=self._skill.as_points())
        findings = [
            self._seats(),
            _("Length: {mean} moves on average.", mean=length.as_number()),
            joined([luck.format(rate=win_rate(self.random).as_rate()), skill]),
        ]
        clear = [(name, worth) for name, worth in self._worths if worth.clear]
        if clear and clear[0][1].value > 0:
            card, worth = clear[0]
            findings.append(
                _("Worth most: {card}, at {points}.", card=card, points=worth.as_points())
            )
        if traps := [name for name, worth in clear if worth.value < 0]:
            findings.append(_("These bots do better without {cards}.", cards=_some(traps)))
        if self._worths and not clear:
            findings.append(_("No card's worth stands out from luck in this many games."))
        if 0 < len(self._worths) < len(self._used):
            findings.append(
                _(
                    "Worth was measured for {measured} of the {used} cards that were used; "
                    "worth=True measures all.",
                    measured=len(self._worths),
                    used=len(self._used),
                )
            )
        if unused := [one.label for one in _changed_first(self._records) if not one.uses.value]:
            findings.append(_("Never played, built or acted on: {cards}.", cards=_some(unused)))
        return findings

    def _report(self) -> Report:
        cautions = warnings(self.results) + warnings(self.random, _("With the random bot"))
        if self._interrupted:
            cautions.append(_("Interrupted before the worth of every card was known."))
        stuck = [r for r in self._records if r.unfinished > self.results.unfinished]
        if stuck:
            names = _some([with_details(one.label, [formatted(one.unfinished)]) for one in stuck])
            cautions.append(_("Unfinished games, counted as lost, without {cards}.", cards=names))
        table = [
            (_("Card"), _("Uses a game"), _("Worth (95% interval)")),
            *(
                (r.label, r.uses.as_number(), r.worth.as_points() if r.worth else _("not measured"))
                for r in self._used
            ),
        ]
        title = _("Balance of {game}", game=self._plan.setting)
        return Report(title, caption(self.results), self._findings(), cautions, table)

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html(self._charts())

    def _repr_svg_(self) -> str:
        return self._report().svg(self._charts())

    def _charts(self) -> list[str]:
        plan, skill, length = self._plan, self._skill_chart(), length_chart(self.results)()
        if plan.rules.cooperative:
            return [skill, length, *self._card_charts()]
        seats = {name: intervals.rate(won) for name, won in wins_by_name(self.results).items()}
        advantage = figures.rates_chart(_("Seat advantage"), seats, fair_share(plan))
        return [advantage, skill, *self._card_charts(), length]

    def _skill_chart(self) -> str:
        plan, games = self._plan, games_of(self.results)
        seats, bot = len(plan.bots), plan.bots[0]
        watched = [sum(games[f"win_{seat}"][seat::seats]) for seat in range(seats)]
        rates: dict[str, Estimate] = {
            _("{name} bot", name=bot.label): intervals.wilson(sum(watched), len(self.results)),
            _("moving at random"): win_rate(self.random),
        }
        title = _("Luck or skill")
        if not plan.rules.cooperative:
            title = _("Luck or skill, against {bots}", bots=bots_in_words(bot, seats - 1))
        return figures.rates_chart(title, rates, fair_share(plan))

    def _card_charts(self) -> list[str]:
        charts, used = [], self._used
        if used:
            charted = _changed_first(used)[:_CHARTED]
            bars = [
                Bar(r.label, r.uses.value, r.uses.interval, colour=2 + r.changed) for r in charted
            ]
            if self._plan.rules.cooperative:
                axis = Axis(_("uses a game by the team, with 95% interval"), low=0)
            else:
                axis = Axis(_("uses a game by a player, with 95% interval"), low=0)
            if charted[0].changed and not charted[-1].changed:
                title = _("Your cards, then the others used most")
            elif len(used) > _CHARTED:
                title = _("The cards used most")
            else:
                title = _("How much each card is used")
            charts.append(interval_chart(title, bars, axis))
        if worths := self._worths:
            largest = dict(sorted(worths, key=lambda entry: -abs(entry[1].value))[:_CHARTED])
            bars = [figures.difference_bar(*entry) for entry in worths if entry[0] in largest]
            charts.append(
                interval_chart(_("What cards are worth"), bars, figures.WINS_LOST, [Mark(0)])
            )
        return charts


def _changed_first(records: Sequence[CardRecord]) -> list[CardRecord]:
    return sorted(records, key=lambda record: not record.changed)


def _some(names: Sequence[str]) -> str:
    more = [ngettext("{n} more", "{n} more", len(names) - _NAMED)] if len(names) > _NAMED else []
    return listed([*names[:_NAMED], *more])
