"""What each phrase on a card is worth, where that depends on the position."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from stoneage_nb.games.paleo.bot.prices import (
    CARD,
    GAME,
    ON_A_CARD,
    VICTORY,
    WOUND,
    Prices,
    ambitions,
)
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Clause, Party
from stoneage_nb.games.paleo.rules.effects.loot import BACKPACK_SIZE, room_on
from stoneage_nb.games.paleo.rules.effects.reckoning import fixed_steps, other_groups
from stoneage_nb.games.paleo.rules.tribe import find
from stoneage_nb.games.paleo.state import Laid, PaleoState


class Us(Protocol):
    """The groups that act together, as their `Appraiser` sees them."""

    box: PaleoBox
    state: PaleoState
    party: Party
    prices: Prices

    def holders(self) -> list[Laid]: ...
    def harm(self, wounds: int) -> float: ...
    def cards(self, count: int, option: Option | None = None) -> float: ...
    def building(self) -> list[float]: ...


Judge = Callable[[Us, Option, Clause], float]
_SECRET = 14.0


def _gain(us: Us, option: Option, step: Clause) -> float:
    """Of a good that may go on a card or in a backpack."""
    state, box, count = us.state, us.box, step.n
    worth = 0.0
    if box.holders:
        room = 0
        for laid in us.holders():
            if step.what in box.holders[laid.card]:
                room += max(0, room_on(state, laid, step.what, option.card))
        worth = min(count, room) * ON_A_CARD
    if box.backpack and step.what in RESOURCES and "home" not in box.specs[option.card].tags:
        people = [person for seat in us.party for person in state.players[seat].people]
        count = min(count, sum([BACKPACK_SIZE - len(person.tokens) for person in people]))
    return worth + (us.prices.change(step.what, count) if count else 0)


def _put(us: Us, option: Option, step: Clause) -> float:
    """Tokens for a card count most if tonight needs them, and little beyond the night after."""
    laid = find(us.state, step.card)
    if laid is None:
        return 0
    asks = [s.n for o in us.box.specs[laid.card].options for s in o.checks if s.what == step.what]
    needed, have = max(asks, default=0), laid.tokens.count(step.what)
    return sum(
        6.0 if n < needed else 2.0 if n < 2 * needed else 0.2 for n in range(have, have + step.n)
    )


def _person(us: Us, option: Option, step: Clause) -> float:
    if not us.state.people_deck:
        return 0
    fewest = min([len(us.state.players[seat].people) for seat in us.party])
    return 17.5 - 1.5 * fewest - 0.6 * us.prices.tonight["food"] - us.prices.change("food", 1)


def _heal(us: Us, option: Option, step: Clause) -> float:
    wounds = 0
    for seat in us.party:
        for person in us.state.players[seat].people:
            wounds += person.wounds
    # A little under a wound's cost, or it would pay to take a wound just to heal it.
    return min(step.n, wounds) * min(us.harm(1) - 0.35, 3.0) if wounds else 0


def _harm_each(us: Us, option: Option, step: Clause) -> float:
    state, specs = us.state, us.box.specs
    return -sum(
        us.prices.skull if person.wounds + step.n > specs[person.card].hearts else step.n * WOUND
        for seat in (us.party if state.night else us.party[:1])
        for person in state.players[seat].people
        if person.wounds or step.kind == "harm-all"
    )


def _guards(us: Us) -> list[Laid]:
    return [laid for laid in us.state.waiting if us.box.specs[laid.card].kind == "person"]


def _harm_guard(us: Us, option: Option, step: Clause) -> float:
    rooms = [us.box.specs[guard.card].hearts - guard.wounds for guard in _guards(us)]
    if not rooms:
        return 0
    room = rooms[0] if "guard-line" in us.box.traits else max(rooms)
    return -us.prices.skull if step.n > room else -step.n * WOUND


def _leads_on(option: Option) -> bool:
    return any(step.kind == "secret" for step in option.effects)


def _secret(us: Us, option: Option, step: Clause) -> float:
    if us.box.secrets[step.n] not in us.state.secrets:
        return 0
    return _SECRET + 0.4 * VICTORY * _tokens_down_the_trail(us.box, step.n)


@lru_cache(maxsize=256)
def _tokens_down_the_trail(box: PaleoBox, number: int) -> int:
    """The victory tokens on a secret that leads to others, and on those."""
    trail, tokens = [number], 0
    for secret in trail:
        steps = [step for _, step in box.specs[box.secrets[secret]].phrases()]
        trail += {step.n for step in steps if step.kind == "secret" and step.n not in trail}
        tokens += max([step.n for step in steps if step.kind == "victory"], default=0)
    return tokens if len(trail) > 1 else 0


def _bounty(box: PaleoBox, option: Option) -> float:
    return 0.0 if ambitions(box).isdisjoint(box.specs[option.card].tags) else 5.0


def _destroy(us: Us, option: Option, step: Clause) -> float:
    spec, bounty = us.box.specs[option.card], _bounty(us.box, option)
    if find(us.state, spec.name) is None:
        return _destroy_revealed(us.box, option)
    if any(spec.points):
        return bounty - 2 * sum(spec.points)
    return bounty + (3 if spec.name in us.box.moon_cards else 0)


def _destroy_revealed(box: PaleoBox, option: Option) -> float:
    spec, bounty = box.specs[option.card], _bounty(box, option)
    if spec.kind == "hazard":
        return bounty + 2
    if spec.deck == "secrets" and not _leads_on(option) and any(map(_leads_on, spec.options)):
        return bounty - _SECRET
    return bounty - (0.5 if spec.deck in ("dreams", "secrets") else 1.4)


def lasting_worth(box: PaleoBox, option: Option, step: Clause) -> float | None:
    """What a phrase is worth in every position, if that is always the same."""
    revealed = step.kind == "destroy" and option.timing == "turn"
    return _destroy_revealed(box, option) if revealed else None


def _lay_out(us: Us, option: Option, step: Clause) -> float:
    return VICTORY / 2 if option.card in ambitions(us.box) else 3.5


def _avoid(us: Us, option: Option, step: Clause) -> float:
    if step.what not in ("", "red"):
        return -CARD * step.n
    specs = us.box.specs
    red = sum([specs[card].red for card in us.state.players[us.party[0]].deck])
    return min(step.n, red) * WOUND


def _any_goods(us: Us, option: Option, step: Clause) -> float:
    state = us.state
    if step.kind.endswith("tools"):
        return -2.0 * min(step.n, sum([len(state.players[seat].tools) for seat in us.party]))
    return -1.2 * min(step.n, state.food + state.wood + state.stone)


def _reckoned(us: Us, option: Option, step: Clause) -> float:
    return sum(
        -us.cards(one.n)
        if one.kind == "lose-cards"
        else us.prices.change(one.what, one.n if one.kind == "gain" else -one.n)
        for one in fixed_steps(us.state, us.party, step)
    )


def _any_loot(us: Us, option: Option, step: Clause) -> float:
    return max(us.prices.change(good, step.n) for good in RESOURCES)


def _harm_other(us: Us, option: Option, step: Clause) -> float:
    state, specs = us.state, us.box.specs
    people = [one for seat in other_groups(state, us.party) for one in state.players[seat].people]
    bearable = any(specs[one.card].hearts - one.wounds >= step.n for one in people)
    return -step.n * WOUND if bearable else -us.prices.skull - 4


def _by_hand(us: Us, option: Option, step: Clause) -> float:
    """Unread, it is worth nothing, and where it is forced it is surely no way out."""
    return -2 * WOUND if option.negative else 0


def _victory(us: Us, option: Option, step: Clause) -> float:
    missing = us.box.tokens_to_win - us.state.victory
    return GAME if 0 < missing <= step.n else VICTORY * min(step.n, missing)


def _skulls(us: Us, option: Option, step: Clause) -> float:
    return -GAME if us.state.skulls + step.n >= us.box.skulls_to_lose else -us.prices.skull * step.n


JUDGES: dict[str, Judge] = {
    "gain": _gain,
    "put": _put,
    "pay-cards": lambda us, o, s: -us.cards(s.n, o),
    "lose-cards": lambda us, o, s: -us.cards(s.n),
    **dict.fromkeys(("pay-resources", "lose-resources", "pay-tools", "lose-tools"), _any_goods),
    "harm": lambda us, o, s: -us.harm(s.n),
    **dict.fromkeys(("pay-each", "gain-each", "lose-each", "lose-all"), _reckoned),
    **dict.fromkeys(("lose-all-resources", "lose-all-tools", "lose-all-cards"), _reckoned),
    "gain-resources": _any_loot,
    "harm-other": _harm_other,
    "by-hand": _by_hand,
    "harm-all": _harm_each,
    "harm-wounded": _harm_each,
    "heal": _heal,
    "guard-harm": _harm_guard,
    "guard-heal": lambda us, o, s: min(s.n, sum([x.wounds for x in _guards(us)])) * (WOUND + 0.5),
    "person": _person,
    "lose-person": lambda us, o, s: -s.n * (us.prices.skull + 4),
    "dream": lambda us, o, s: 4.7 * min(s.n, len(us.state.dream_deck)),
    "idea": lambda us, o, s: (
        min(s.n, len(us.state.idea_deck)) * (1.2 if len(us.state.workbench) < 5 else 0.6)
    ),
    "build": lambda us, o, s: sum(us.building()[: s.n]),
    "secret": _secret,
    "victory": _victory,
    "skull": _skulls,
    "unskull": lambda us, o, s: min(s.n, us.state.skulls) * min(us.prices.skull - 1, 25),
    "destroy": _destroy,
    **dict.fromkeys(("to-group", "to-waiting"), _lay_out),
    **dict.fromkeys(("discard-any", "discard-back", "discard-random"), _avoid),
    "take-back": lambda us, o, s: sum(
        [-0.5 if us.box.specs[card].red else 1.0 for card in us.state.face_down[-s.n :]]
    ),
}
"""Any other phrase is worth its goods' prices, or what its `Term` says."""

READ_THE_OPTION = ("gain", "destroy", "to-group", "to-waiting", "by-hand")
"""The phrases that are not worth the same on every card."""

NEVER_GOOD = frozenset(
    [verb + what for verb in ("pay", "lose") for what in ("", "-cards", "-resources", "-tools")]
    + ["harm", "harm-all", "harm-wounded", "lose-person", "skull"]
)
"""Phrases that are worth nothing at best, in any position."""
