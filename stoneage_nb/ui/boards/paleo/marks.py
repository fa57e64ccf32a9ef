"""The state of a card that stays on the table, read from its data, so that any module shows."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from stoneage_nb.games.paleo.cards.faces import phrase
from stoneage_nb.games.paleo.cards.reading import Option, Spec
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.rules.effects.conditions import tagged
from stoneage_nb.games.paleo.state import Laid, PaleoState
from stoneage_nb.ui.screen import Data

_HARMS = ("harm", "strike", "guard-harm")
_ASKED_FOR = ("ability", "die", "dice", "have", "stocked")
"""The needs that players can still meet by tonight. The others are circumstances."""


class Gauge(NamedTuple):
    """Something that a card counts towards: a resource or tool, or else `words` with symbols."""

    good: str
    words: str
    have: int
    need: int


def marks(state: PaleoState, laid: Laid) -> Data:
    spec = state.box.specs[laid.card]
    harm = state.steps[-1].n if state.steps and state.steps[-1].kind in _HARMS else 0
    return {
        "fatal": bool(harm) and laid.wounds + harm > spec.hearts,
        "gauges": [gauge._asdict() for gauge in _next_targets(_gauges(state, spec, laid))],
        "moods": list(dict.fromkeys(_moods(state, spec))),
        "nightly": _nightly(state, spec),
    }


def _holds(state: PaleoState, option: Option, step: Clause) -> bool:
    holds = TERMS[step.kind].holds
    return holds is None or holds(state, state.box.everyone, option, step)


def _gauges(state: PaleoState, spec: Spec, laid: Laid) -> Iterator[Gauge]:
    room: Counter[str] = Counter()
    for step in (*spec.traits.get("holds", ()), *spec.traits.get("holds-from", ())):
        room[step.what] += step.n
    for good, count in room.items():
        yield Gauge(good, "", laid.tokens.count(good), count)
    for step in (step for option in spec.options for step in option.checks):
        if step.kind == "destroyed":
            gone = tagged(state, state.graveyard, step.what)
            yield Gauge("", f"{step.what} [destroy]", gone, step.n)
        elif step.kind == "painted":
            yield Gauge("", "[victory]", state.victory, step.n)
        elif step.kind in ("stocked", "pay-stock"):
            yield Gauge(step.what, "", laid.tokens.count(step.what), step.n)


def _next_targets(gauges: Iterator[Gauge]) -> list[Gauge]:
    """Of several that count the same thing: the lowest not yet reached, or else the highest."""
    kept: dict[tuple[str, str], Gauge] = {}
    for gauge in sorted(gauges, key=lambda gauge: gauge.need):
        lower = kept.get(gauge[:2])
        if lower is None or lower.have >= lower.need:
            kept[gauge[:2]] = gauge
    return list(kept.values())


def _moods(state: PaleoState, spec: Spec) -> Iterator[str]:
    """What is so, of all that its options wait for with "while", unless that is just a card."""
    for option in spec.options:
        for step in option.checks:
            words = phrase(step)
            if words.startswith("while ") and not step.card and _holds(state, option, step):
                yield words.removeprefix("while ")


def _nightly(state: PaleoState, spec: Spec) -> str:
    """The ways to satisfy a moon card as things stand, such as "2 [wood] or 4 [food]"."""
    ways = []
    for option in spec.timed("night"):
        asked = [s for s in option.said if TERMS[s.kind].role == "cost" or s.kind in _ASKED_FOR]
        given = [s for s in option.checks if TERMS[s.kind].role == "need" and s not in asked]
        if not option.negative and all(_holds(state, option, step) for step in given):
            words = (phrase(step, symbols=True).removeprefix("pay ") for step in asked)
            ways.append(" + ".join(words).replace(" from this card", " from here"))
    return "nothing" if "" in ways else " or ".join(ways)
