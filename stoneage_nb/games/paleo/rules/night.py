"""The night: the meal, the missions, the moon cards, and the deal for a new day."""

from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Price
from stoneage_nb.games.paleo.cards.terms import TERMS, Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.effects.conditions import tokens_on
from stoneage_nb.games.paleo.rules.needs import attemptable, price_of
from stoneage_nb.games.paleo.rules.tasks import begin, open_task
from stoneage_nb.games.paleo.rules.tribe import CAMP, add_skulls, held, in_effect, population
from stoneage_nb.games.paleo.state import LAST_DAY, NightNote, PaleoState

Way = tuple[Option, Price]
"""A way to satisfy a moon card."""
ON_THE_CARD = ("pay-stock", "stocked")
"""The phrases that ask for tokens on the card itself."""
_NIGHT = (Clause("dawn"), Clause("moonrise"), Clause("evening"))
"""As it goes on the agenda, the first part last."""
_MEAL = Clause("meal")
_TOOL_IN_RESOURCES = 3
_OUT_OF_REACH = 1000
_DISTANCES = {"pay-tools": _TOOL_IN_RESOURCES, "pay-resources": 1, "have-resources": 1}


def moon_cards(state: PaleoState) -> list[tuple[int, str]]:
    """What acts tonight, in order, with its group: the missions first."""
    acting = state.box.moon_cards
    cards = []
    for laid in state.missions + state.waiting:
        if laid.card in acting:
            cards.append((CAMP, laid.card))
    for seat in state.box.everyone:
        group = state.players[seat]
        for laid in group.people + group.kept if state.box.people_have_options else group.kept:
            if laid.card in acting:
                cards.append((seat, laid.card))
    return cards


def night_plan(state: PaleoState) -> tuple[dict[str, int], list[Option]]:
    """The goods for the meal and the moon cards, and on each card the option nearest to paid."""
    box, prices, plan = state.box, {"food": population(state)}, []
    for group, card in moon_cards(state):
        ways = _ways_now(state, group, card) if box.per_person else box.moon_cards[card]
        no_choice = len(ways) == 1 and not ways[0][0].checks
        if way := ways[0] if no_choice else _nearest(state, group, ways, prices):
            plan.append(way[0])
            for good, count in way[1]:
                prices[good] = prices[good] + count if good in prices else count
    return prices, plan


def _nearest(state: PaleoState, group: int, ways: list[Way], owed: dict[str, int]) -> Way | None:
    nearest, least = None, _OUT_OF_REACH
    for option, price in ways:
        short = 0
        for good, count in price if len(ways) > 1 else ():
            if (missing := owed.get(good, 0) + count - held(state, good)) > 0:
                weight = 1 if good in RESOURCES else _TOOL_IN_RESOURCES
                short += weight * (count if count < missing else missing)
        for step in option.checks:
            if step.kind not in ("have", "pay-each"):
                short += _distance(state, night_party(state, group), option, step)
        if short < least:
            nearest, least = (option, price), short
            if not short:
                break
    return nearest


def _ways_now(state: PaleoState, group: int, card: str) -> list[Way]:
    """Each way to satisfy a moon card, with what it costs per person counted in."""
    ways = []
    for option, price in state.box.moon_cards[card]:
        if option.each:
            owed = price_of(state, night_party(state, group), option)
            price = tuple((good, count) for good, count in owed.items() if count)
        ways.append((option, price))
    return ways


def _distance(state: PaleoState, party: Party, option: Option, step: Clause) -> int:
    """How far a need is from being met, in resources. Only tokens can be found by tonight."""
    holds = TERMS[step.kind].holds
    if holds is None or holds(state, party, option, step):
        return 0
    if step.kind in ON_THE_CARD:
        return step.n - tokens_on(state, party, option.card, step.what)
    return _DISTANCES.get(step.kind, _OUT_OF_REACH)


def night_prices(state: PaleoState) -> dict[str, int]:
    """All the goods that tonight will take, with those that have yet to be put on a card."""
    prices, plan = night_plan(state)
    for option in plan if state.box.has_stashes else ():
        for step in option.checks:
            if step.kind in ON_THE_CARD and (n := _distance(state, (), option, step)):
                prices[step.what] = prices.get(step.what, 0) + n
    return prices


def night_party(state: PaleoState, group: int) -> Party:
    return state.box.everyone if group == CAMP else (group,)


def nightfall(state: PaleoState) -> None:
    state.night = True
    state.last_night = []
    if state.log is not None:
        state.emit("night", day=state.day)
    state.agenda.extend(_NIGHT)
    state.box.rules.reach_moment("at_night", state)


@Term("evening", "rule")
def _evening(state: PaleoState, step: Clause) -> None:
    open_task(state, state.box.everyone, _MEAL)


@Term(
    "meal",
    "rule",
    choices=lambda state, step: [("eat",)],
    rule="night",
    pauses=True,
)
def _feed_tribe(state: PaleoState, step: Clause, choice: Choice) -> None:
    """Everyone eats one food. Each person left hungry costs a skull, but lives."""
    people = population(state)
    eaten = min(state.food, people)
    state.food -= eaten
    state.last_night.append(NightNote(eaten=eaten, hungry=people - eaten))
    if state.log is not None:
        state.emit("meal", eaten=eaten, hungry=people - eaten)
    add_skulls(state, people - eaten, "hunger")


@Term("moonrise", "rule")
def _moonrise(state: PaleoState, step: Clause) -> None:
    for group, card in reversed(moon_cards(state)):
        state.agenda.append(Clause("moon-card", card=card, group=group))


@Term("moon-card", "rule")
def _take_up_moon_card(state: PaleoState, step: Clause) -> None:
    for laid in in_effect(state, state.box.everyone):
        if laid.card == step.card:
            open_task(state, night_party(state, step.group), Clause("moon", card=step.card))
            return


def _night_options(state: PaleoState, step: Clause) -> list[Choice]:
    options, party = state.box.specs[step.card].timed("night"), state.tasks[-1].party
    ways: list[Choice] = []
    for option in attemptable(state, party, options):
        ways.append(("option", step.card, option.index))
    return ways or [("option", o.card, o.index) for o in options if o.negative][-1:]


@Term(
    "moon",
    "rule",
    choices=_night_options,
    rule="night",
    pauses=True,
)
def _settle_moon_card(state: PaleoState, step: Clause, choice: Choice) -> None:
    begin(state, state.tasks[-1].party, state.box.specs[step.card].option(choice[2]))


@Term("dawn", "rule")
def _dawn(state: PaleoState, step: Clause) -> None:
    origin = state.box.origin
    for card in state.face_up:
        if origin[card] not in ("dealt", "secrets"):
            state.strays.append(card)
    cards = state.face_down + state.face_up
    state.face_down, state.face_up = [], []
    state.night = False
    state.day = min(state.day + 1, LAST_DAY)
    if state.log is not None:
        state.emit("dawn", day=state.day)
    deal(state, cards, [seat for seat, group in enumerate(state.players) if group.people])
    if not state.outcome:
        state.box.rules.reach_moment("at_dawn", state)


def deal(state: PaleoState, cards: list[str], seats: Party) -> None:
    """Shuffle, and deal as evenly as possible, under whatever the night put on a deck."""
    if not seats:
        state.face_down = cards
        state.outcome, state.cause = "lost", "nobody left"
        state.emit("lost", cause=state.cause)
        return
    state.chance.shuffle(cards)
    for turn, seat in enumerate(seats):
        group, share = state.players[seat], cards[turn :: len(seats)]
        if group.seen:
            group.seen = [place + len(share) for place in group.seen]
        group.deck[:0] = share
        group.asleep = False
