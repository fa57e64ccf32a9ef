"""What an option asks, gives and lacks, in the board's short form: "pay 2 [wood] → 1 [food]"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from stoneage_nb.core.messages import _, joined
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.cards.wording import phrase
from stoneage_nb.games.paleo.words.amounts import amount, circumstance
from stoneage_nb.ui.screen import Data

PAYMENTS = ("pay", "pay-cards", "pay-resources", "pay-tools", "pay-stock", "pay-each")
_PICTURED = (
    *("gain", "person", "dream", "idea", "build", "secret", "victory"),
    *("heal", "harm", "skull", "destroy"),
)
"""The effects that a number and a symbol tell in full."""


def short_terms(option: Option) -> str:
    """An arrow stands before all that an option gives, except where the night needs none."""
    asks = joined(_asks(option), ", ")
    gives = joined((phrase(step, symbols=True) for step in option.effects), ", ")
    if option.timing == "night":
        return joined([asks, gives], " → ") or _("nothing happens")
    return joined([asks, "→", gives or (_("no harm done") if asks else _("nothing happens"))])


def upshot(option: Option) -> str:
    """What an option gives, at a glance, for where its terms stand in words."""
    return joined(phrase(step, symbols=True) for step in option.effects if step.kind in _PICTURED)


def _asks(option: Option) -> Iterator[str]:
    """Says "pay" once for a row of costs."""
    steps = [step for step in option.said if TERMS[step.kind].role in ("need", "cost")]
    for paid, row in groupby(steps, lambda step: step.kind in PAYMENTS):
        if paid:
            costs = joined((amount(step, symbols=True) for step in row), " + ")
            yield _("pay\u00a0{costs}", costs=costs)
        else:
            yield from (phrase(step, symbols=True) for step in row)


def lacks(steps: Sequence[Clause]) -> Data:
    """What is missing, in symbols and in words, and apart from that any circumstances."""
    things = [step for step in steps if not circumstance(step)]
    return {
        "missing": joined((amount(step, symbols=True) for step in things), ", "),
        "lacking": joined(map(amount, things), ", "),
        "barred": joined(filter(None, map(circumstance, steps))),
    }
