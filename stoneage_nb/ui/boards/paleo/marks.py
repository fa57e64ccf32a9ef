"""The state of a card that stays on the table, read from its data, so that any module shows."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from stoneage_nb.core.messages import _, card_text, joined, listed, ngettext
from stoneage_nb.games.paleo.cards.reading import Spec
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.cards.wording import goods, phrase, point_words
from stoneage_nb.games.paleo.rules.effects.conditions import tagged
from stoneage_nb.games.paleo.state import Laid, PaleoState
from stoneage_nb.games.paleo.view.outlook import holds
from stoneage_nb.games.paleo.words.amounts import amount
from stoneage_nb.ui.boards.paleo.terms import PAYMENTS
from stoneage_nb.ui.screen import Data

_HARMS = ("harm", "strike", "guard-harm")
_ASKED_FOR = ("ability", "die", "dice", "have", "have-resources", "stocked")
"""The needs that players can still meet by tonight. The others are circumstances."""
_MOODS = {"calm": _("the beast is calm"), "angry": _("the beast is angry")}
"""The circumstances that a card shows while they hold, if one of its options waits for them."""


class Gauge(NamedTuple):
    """Something that a card counts towards."""

    kind: Literal["tokens", "destroyed", "painted"]
    what: str
    """The resource or tool, or the tag of the destroyed cards."""
    have: int
    need: int


def marks(state: PaleoState, laid: Laid) -> Data:
    spec = state.box.specs[laid.card]
    harm = state.steps[-1].n if state.steps and state.steps[-1].kind in _HARMS else 0
    gauges = _next_targets(_gauges(state, spec, laid))
    gauged = {gauge.what for gauge in gauges if gauge.kind == "tokens"}
    tokens, moods, ways = Counter(laid.tokens), _moods(state, spec), _ways_tonight(state, spec)
    left = spec.hearts - laid.wounds
    health = ngettext(
        "{left} of {n} heart left", "{left} of {n} hearts left", spec.hearts, left=left
    )
    spoken = [
        card_text(laid.card),
        *point_words(spec.points),
        health if spec.hearts else "",
        *(_("holds {goods}", goods=goods(count, good)) for good, count in tokens.items()),
        *map(_spoken, gauges),
        *moods,
        _("tonight: {ways}", ways=_nightly(ways, symbols=False)) if ways else "",
    ]
    return {
        "label": joined(spoken, ", "),
        "fatal": bool(harm) and harm > left,
        "gauges": [*map(_drawn, gauges)],
        "loose": [(good, count) for good, count in tokens.items() if good not in gauged],
        "moods": moods,
        "nightly": _nightly(ways, symbols=True),
    }


def _gauges(state: PaleoState, spec: Spec, laid: Laid) -> Iterator[Gauge]:
    room: Counter[str] = Counter()
    for step in (*spec.traits.get("holds", ()), *spec.traits.get("holds-from", ())):
        room[step.what] += step.n
    for good, count in room.items():
        yield Gauge("tokens", good, laid.tokens.count(good), count)
    for step in (step for option in spec.options for step in option.checks):
        if step.kind == "destroyed":
            yield Gauge("destroyed", step.what, tagged(state, state.graveyard, step.what), step.n)
        elif step.kind == "painted":
            yield Gauge("painted", "", state.victory, step.n)
        elif step.kind in ("stocked", "pay-stock"):
            yield Gauge("tokens", step.what, laid.tokens.count(step.what), step.n)


def _next_targets(gauges: Iterator[Gauge]) -> list[Gauge]:
    """Of several that count the same thing: the lowest not yet reached, or else the highest."""
    kept: dict[tuple[str, str], Gauge] = {}
    for gauge in sorted(gauges, key=lambda gauge: gauge.need):
        lower = kept.get(gauge[:2])
        if lower is None or lower.have >= lower.need:
            kept[gauge[:2]] = gauge
    return list(kept.values())


def _drawn(gauge: Gauge) -> Data:
    counted: dict[str, Data] = {
        "tokens": {"good": gauge.what},
        "destroyed": {"words": joined([card_text(gauge.what), "[destroy]"])},
        "painted": {"words": "[victory]"},
    }
    return {"have": gauge.have, "need": gauge.need, **counted[gauge.kind]}


def _spoken(gauge: Gauge) -> str:
    goal = Clause("have" if gauge.kind == "tokens" else gauge.kind, gauge.need, gauge.what)
    return _("{have} of {goal}", have=gauge.have, goal=amount(goal))


def _moods(state: PaleoState, spec: Spec) -> list[str]:
    holding = (
        step.kind
        for option in spec.options
        for step in option.checks
        if step.kind in _MOODS and holds(state, state.box.everyone, option, step)
    )
    return [_MOODS[kind] for kind in dict.fromkeys(holding)]


def _ways_tonight(state: PaleoState, spec: Spec) -> list[list[Clause]]:
    """What each way to satisfy a moon card asks, as things stand."""
    ways = []
    for option in spec.timed("night"):
        asked = [s for s in option.said if TERMS[s.kind].role == "cost" or s.kind in _ASKED_FOR]
        given = [s for s in option.checks if TERMS[s.kind].role == "need" and s not in asked]
        if not option.negative and all(holds(state, state.box.everyone, option, s) for s in given):
            ways.append(asked)
    return ways


def _nightly(ways: list[list[Clause]], symbols: bool) -> str:
    """Such as "2 [wood] or 4 [food]"."""

    def asked(step: Clause) -> str:
        if step.kind == "pay-stock":
            return _("{goods} from here", goods=goods(step.n, step.what, symbols))
        return amount(step, symbols) if step.kind in PAYMENTS else phrase(step, symbols)

    if [] in ways:
        return _("nothing")
    return listed((joined(map(asked, way), " + ") for way in ways), "or")
