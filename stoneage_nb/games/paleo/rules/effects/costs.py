"""Paying, which is whole or not at all, and losing, which goes as far as it can."""

from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.effects.conditions import tokens_on
from stoneage_nb.games.paleo.rules.needs import payer, price_of
from stoneage_nb.games.paleo.rules.tribe import (
    add_to_camp,
    again,
    current_option,
    drop_revealed,
    find,
    take_card,
)
from stoneage_nb.games.paleo.state import PaleoState

_WOUND = Clause("harm", 1)


def _sources(state: PaleoState, step: Clause) -> list[Choice]:
    """Where one token of a step could come from."""
    if step.what in RESOURCES:
        return [("give", step.what)]
    return _choice_of_goods(state, step)


def _choice_of_goods(state: PaleoState, step: Clause) -> list[Choice]:
    party = state.tasks[-1].party
    if step.kind.endswith("resources"):
        held = [resource for resource in RESOURCES if getattr(state, resource)]
        ways: list[Choice] = [("give", resource) for resource in held]
        total = state.food + state.wood + state.stone
    else:
        tools = [
            ("give", tool, seat)
            for seat in party
            for tool in state.players[seat].tools
            if step.what in ("", tool)
        ]
        ways, total = list(dict.fromkeys(tools)), len(tools)
    return ways[:1] if total <= step.n else ways


def _give(state: PaleoState, step: Clause, choice: Choice) -> None:
    good = choice[1]
    event = "pay" if step.kind.startswith("pay") else "lose"
    if good in RESOURCES:
        count = min(step.n if step.what else 1, getattr(state, good))
        add_to_camp(state, good, -count)
        if count and state.log is not None:
            state.emit(event, None, n=count, good=good)
        if step.what:
            return
    else:
        state.players[choice[2]].tools.remove(good)
        state.emit(event, choice[2], n=1, good=good)
    again(state, step)


def _enough_resources(state: PaleoState, party: Party, option: Option, step: Clause) -> bool:
    named = option.food + option.wood + option.stone
    if option.each:
        named = sum(price_of(state, party, option)[good] for good in RESOURCES)
    return state.food + state.wood + state.stone >= named + step.n


def _enough_tools(state: PaleoState, party: Party, option: Option, step: Clause) -> bool:
    held = sum(len(state.players[seat].tools) for seat in party)
    named = price_of(state, party, option).items() if option.each else option.tools
    return held >= step.n + sum(count for good, count in named if good not in RESOURCES)


for _key, _pattern, _meaning, _example, _holds in (
    ("", "{n} {good}", "A resource from the camp, or a tool without its effect.", "1 wood", None),
    ("-resources", "{n} resource(s)", "Any resources.", "2 resources", _enough_resources),
    ("-tools", "{n} tool(s)", "Any tools.", "1 tool", _enough_tools),
):
    Term(
        f"pay{_key}",
        "cost",
        f"pay {_pattern}",
        _meaning,
        f"pay {_example}",
        holds=_holds,
        choices=_sources,
        rule="costs",
        sealed=True,
    )(_give)
    Term(
        f"lose{_key}",
        "effect",
        f"lose {_pattern}",
        "Give them up, as far as there are any.",
        f"lose {_example}",
        choices=_sources,
        rule="hazards",
        sealed=True,
    )(_give)


def discard_from_top(state: PaleoState, seat: int, count: int) -> None:
    """Cards go face down, unseen. Each red back is a wound of its own."""
    group, red_cards = state.players[seat], state.box.red_cards
    paid = red = 0
    while paid < count and group.deck:
        card = take_card(group, len(group.deck) - 1) if group.seen else group.deck.pop()
        state.face_down.append(card)
        paid += 1
        if card in red_cards:
            state.steps.append(_WOUND)
            red += 1
    if paid and state.log is not None:
        state.emit("pay-cards", seat, n=paid, red=red)


def _payers(state: PaleoState, step: Clause) -> list[Choice]:
    party = state.tasks[-1].party
    if not state.box.teamwork:
        return [("pay", payer(state, party, current_option(state)) if party[1:] else party[0])]
    ways: list[Choice] = []
    for seat in party:
        if state.players[seat].deck:
            ways.append(("pay", seat))
    return ways


@Term(
    "pay-cards",
    "cost",
    "pay {n} card(s)",
    "From the top of the acting group's deck, face down. Each red back is a wound.",
    "pay 2 cards",
    face="pay {n} [card]",
    choices=_payers,
    rule="costs",
    sealed=True,
)
def _pay_cards(state: PaleoState, step: Clause, choice: Choice) -> None:
    count = 1 if state.box.teamwork and len(_payers(state, step)) > 1 else step.n
    again(state, step, count)
    discard_from_top(state, choice[1], count)


@Term(
    "lose-cards",
    "effect",
    "lose {n} card(s)",
    "From the top of the deck, as far as it goes. Each red back is a wound.",
    "lose 2 cards",
    face="lose {n} [card]",
)
def _lose_cards(state: PaleoState, step: Clause) -> None:
    discard_from_top(state, state.tasks[-1].party[0], step.n)


@Term(
    "pay-stock",
    "cost",
    "pay {n} {good} from this card",
    "Tokens that were put on the card.",
    "pay 3 food from this card",
    holds=lambda state, party, option, step: (
        tokens_on(state, party, option.card, step.what) >= step.n
    ),
    rule="tokens-on-cards",
)
def _pay_from_card(state: PaleoState, step: Clause) -> None:
    task = state.tasks[-1]
    if laid := find(state, task.card, task.party):
        for _ in range(min(step.n, laid.tokens.count(step.what))):
            laid.tokens.remove(step.what)
        state.emit("pay", None, n=step.n, good=step.what)


def others_showing(state: PaleoState, party: Party, tag: str) -> list[int]:
    """The other groups whose revealed card has a tag."""
    return [
        seat
        for seat, group in enumerate(state.players)
        if seat not in party and group.revealed and tag in state.box.specs[group.revealed[-1]].tags
    ]


@Term(
    "sacrifice",
    "cost",
    "another group destroys its revealed {tag} card",
    "That group takes no action this round.",
    "another group destroys its revealed prey card",
    holds=lambda state, party, option, step: bool(others_showing(state, party, step.what)),
    choices=lambda state, step: [
        ("target", seat) for seat in others_showing(state, state.tasks[-1].party, step.what)
    ],
    rule="costs",
    worth=-3,
    sealed=True,
)
def _sacrifice(state: PaleoState, step: Clause, choice: Choice) -> None:
    drop_revealed(state, choice[1], state.graveyard)
    state.emit("destroy", choice[1], card=state.graveyard[-1])
