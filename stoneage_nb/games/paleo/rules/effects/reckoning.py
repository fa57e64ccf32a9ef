"""Amounts that a card leaves open: per person, all, any resource, and another group's wounds."""

from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.needs import price_of
from stoneage_nb.games.paleo.rules.tasks import open_task
from stoneage_nb.games.paleo.rules.tribe import again, at_hand, heads, in_supply
from stoneage_nb.games.paleo.state import PaleoState


def fixed_steps(state: PaleoState, party: Party, step: Clause) -> list[Clause]:
    """What a phrase with "per person" or "all" comes to, for these groups and just now."""
    verb, _dash, rest = step.kind.partition("-")
    if rest == "each":
        steps = [Clause(verb, step.n * heads(state, party), step.what)]
    elif rest == "all-cards":
        steps = [Clause("lose-cards", len(state.players[party[0]].deck))]
    else:
        goods = {"all": [step.what], "all-resources": [*RESOURCES]}.get(rest, [*state.box.tools])
        steps = [Clause("lose", at_hand(state, party, good), good) for good in goods]
    return [one for one in steps if one.n]


def _reckon(state: PaleoState, step: Clause) -> None:
    state.steps += fixed_steps(state, state.tasks[-1].party, step)[::-1]


def _can_pay_each(state: PaleoState, party: Party, option: Option, step: Clause) -> bool:
    return at_hand(state, party, step.what) >= price_of(state, party, option)[step.what]


_WHO_COUNTS = "For each person in the groups that take part; on a mission at night, in all."
Term(
    "pay-each",
    "cost",
    "pay {n} {good} per person",
    _WHO_COUNTS,
    "pay 1 food per person",
    holds=_can_pay_each,
    rule="costs",
)(_reckon)
for _key, _pattern, _meaning, _example in (
    ("gain-each", "gain {n} {good} per person", _WHO_COUNTS, "gain 1 food per person"),
    ("lose-each", "lose {n} {good} per person", _WHO_COUNTS, "lose 1 food per person"),
    (
        "lose-all",
        "lose all {good}",
        "All of a resource in the camp, or of a tool in the groups that take part.",
        "lose all food",
    ),
    ("lose-all-resources", "lose all resources", "All food, wood and stone in the camp.", ""),
    ("lose-all-tools", "lose all tools", "Those of the groups that take part.", ""),
    ("lose-all-cards", "lose all cards", "The acting group's deck. Each red back is a wound.", ""),
):
    Term(_key, "effect", _pattern, _meaning, _example)(_reckon)

Term(
    "have-resources",
    "need",
    "have {n} resource(s)",
    "Any resources in the camp. They are kept.",
    "have 3 resources",
    holds=lambda state, party, option, step: state.food + state.wood + state.stone >= step.n,
)


@Term(
    "gain-resources",
    "effect",
    "gain {n} resource(s) of your choice",
    "Any mix of food, wood and stone, while the supply lasts.",
    "gain 2 resources of your choice",
    choices=lambda state, step: [("select", good) for good in RESOURCES if in_supply(state, good)],
)
def _gain_any(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    state.steps.append(Clause("gain", 1, choice[1]))


def other_groups(state: PaleoState, party: Party) -> list[int]:
    """Those that the acting group can pass a harm to. If there is none, it bears the harm."""
    others = [s for s, group in enumerate(state.players) if s != party[0] and group.people]
    return others or [party[0]]


@Term(
    "harm-other",
    "effect",
    "another group suffers {n} wound(s)",
    "Last of all, any group but the acting one, even a sleeping one. A lone group bears it.",
    "another group suffers 1 wound",
    face="another group suffers {n} [wound]",
    choices=lambda state, step: [
        ("afflict", seat) for seat in other_groups(state, state.tasks[-1].party)
    ],
    rule="wounds",
)
def _harm_other(state: PaleoState, step: Clause, choice: Choice) -> None:
    open_task(state, [choice[1]], Clause("harm", step.n))
