"""What the tribe has, and the plain moves of cards and tokens that all chapters share."""

from collections.abc import Iterator

from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Points
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause, Party
from stoneage_nb.games.paleo.state import NOBODY, Group, Laid, PaleoState

CAMP = -1
"""In place of a group's number: the waiting area and the night board."""


def population(state: PaleoState) -> int:
    count = 0
    for group in state.players:
        count += len(group.people)
    return count


def abilities(state: PaleoState, party: Party) -> Points:
    specs = state.box.specs
    strength = perception = dexterity = 0
    for seat in party:
        group = state.players[seat]
        for laid in group.people + group.kept if group.kept else group.people:
            a, b, c = specs[laid.card].points
            strength += a
            perception += b
            dexterity += c
    return strength, perception, dexterity


def tools_held(state: PaleoState, party: Party, tool: str) -> int:
    count = 0
    for seat in party:
        count += state.players[seat].tools.count(tool)
    return count


def held(state: PaleoState, good: str) -> int:
    """How many of a resource the camp has, or of a tool all groups."""
    if good in RESOURCES:
        count: int = getattr(state, good)
        return count
    return tools_held(state, state.box.everyone, good)


def at_hand(state: PaleoState, party: Party, good: str) -> int:
    """How many of a resource or tool these groups could give up."""
    return held(state, good) if good in RESOURCES else tools_held(state, party, good)


def heads(state: PaleoState, party: Party) -> int:
    return sum(len(state.players[seat].people) for seat in party)


def cards_of(state: PaleoState, group: int) -> list[Laid]:
    """The cards that lie with a group, its people first, or with `CAMP`."""
    if group == CAMP:
        return state.waiting + state.missions
    return state.players[group].people + state.players[group].kept


def within_reach(state: PaleoState, party: Party) -> list[Laid]:
    """The lasting cards that these groups may use."""
    cards: list[Laid] = []
    for seat in party:
        group = state.players[seat]
        cards += group.people
        cards += group.kept
    cards += state.waiting
    cards += state.missions
    return cards


def in_effect(state: PaleoState, party: Party) -> list[Laid]:
    """The cards within reach that may have options. In most games no person has any."""
    if state.box.people_have_options:
        return within_reach(state, party)
    cards: list[Laid] = []
    for seat in party:
        cards += state.players[seat].kept
    return cards + state.waiting + state.missions


def on_table(state: PaleoState) -> list[Laid]:
    return within_reach(state, state.box.everyone)


def find(state: PaleoState, card: str, party: Party = ()) -> Laid | None:
    """A lasting card by name. Of several copies, the one nearest to `party`."""
    for laid in within_reach(state, party or state.box.everyone):
        if laid.card == card:
            return laid
    return find(state, card) if party else None


def lift(state: PaleoState, laid: Laid) -> str:
    """Take a lasting card off the table. Its tokens go back to the supply."""
    rows = [state.waiting, state.missions]
    for group in state.players:
        rows += group.people, group.kept
    for row in rows:
        if laid in row:
            row[:] = [other for other in row if other is not laid]
    return laid.card


def trait_in_play(state: PaleoState, key: str) -> Iterator[Clause]:
    if key in state.box.traits:
        for laid in on_table(state):
            yield from state.box.specs[laid.card].traits.get(key, ())


def in_supply(state: PaleoState, good: str) -> int:
    box = state.box
    if good in RESOURCES:
        left: int = RESOURCES[good] - getattr(state, good)
    else:
        left = box.tools[good].row.count - tools_held(state, box.everyone, good)
    if box.has_stashes:
        for laid in on_table(state):
            left -= laid.tokens.count(good)
    return left


def add_to_camp(state: PaleoState, resource: str, count: int) -> None:
    setattr(state, resource, getattr(state, resource) + count)


def unload(state: PaleoState, seat: int) -> None:
    """Backpack: a group that comes home puts what it carries in the camp."""
    for person in state.players[seat].people:
        if person.tokens:
            for resource in person.tokens:
                add_to_camp(state, resource, 1)
            state.emit("unload", seat, card=person.card, goods=person.tokens)
            person.tokens = []


def take_card(group: Group, place: int) -> str:
    """Take the card at an index of a deck. The others keep their order."""
    if group.seen:
        group.seen = _without(group.seen, place)
    return group.deck.pop(place)


def _without(places: list[int], gone: int) -> list[int]:
    return [place - (place > gone) for place in places if place != gone]


def put_card(group: Group, place: int, card: str, known: bool = False) -> None:
    group.seen = [i + (i >= place) for i in group.seen] + [place] * known
    group.deck.insert(place, card)


def release_helpers(state: PaleoState, seat: int) -> None:
    """A group's turn is over: whoever offered it help is free, and nobody yields any longer."""
    for group in state.players:
        if group.yielded:
            group.yielded = False
        if group.helping == seat:
            group.helping = NOBODY
            group.committed = False


def drop_revealed(state: PaleoState, seat: int, pile: list[str]) -> None:
    """Put a group's revealed card on a pile, without effect."""
    group = state.players[seat]
    pile.append(group.revealed.pop())
    if group.helping != NOBODY and not group.committed:
        group.helping = NOBODY
    release_helpers(state, seat)


def current_option(state: PaleoState) -> Option:
    task = state.tasks[-1]
    return state.box.specs[task.card].by_index[task.option]


def again(state: PaleoState, step: Clause, done: int = 1) -> None:
    """Put the rest of a step back on the stack. Call it before pushing what must come first."""
    if step.n > done:
        state.steps.append(
            Clause(step.kind, step.n - done, step.what, step.card, step.group, step.place)
        )


def win(state: PaleoState, cause: str) -> None:
    state.outcome, state.cause = "won", cause
    state.emit("won", cause=cause)


def painting_wins(state: PaleoState) -> bool:
    complete = state.victory >= state.box.tokens_to_win
    return complete and not any(trait_in_play(state, "painting-unlocks"))


def add_victory(state: PaleoState, count: int, card: str = "") -> None:
    goal = state.box.tokens_to_win
    if count := min(count, goal - state.victory):
        state.victory += count
        giver = {"card": card} if card else {}
        state.emit("victory", None, n=count, total=state.victory, goal=goal, **giver)
        if painting_wins(state):
            win(state, "painting")


def add_skulls(state: PaleoState, count: int, cause: str) -> None:
    """The last skull loses at once, unless the rest of the same action wins."""
    goal = state.box.skulls_to_lose
    if count <= 0 or state.skulls >= goal:
        return
    if state.skulls + count > goal:
        count = goal - state.skulls
    state.skulls += count
    state.cause = cause
    if state.log is not None:
        state.emit("skull", n=count, total=state.skulls, goal=goal, cause=cause)
    if state.skulls < goal:
        return
    steps = state.steps
    for place in reversed(range(len(steps))):
        if steps[place].kind == "finish" or state.outcome:
            break
        term = TERMS[steps[place].kind]
        if term.decisive:
            step = steps.pop(place)
            term.run(state, step, *(term.choices(state, step)[:1] if term.choices else ()))
    if not state.outcome:
        state.outcome = "lost"
        state.emit("lost", cause=cause)


def return_skulls(state: PaleoState, count: int) -> None:
    if (count := min(count, state.skulls)) > 0:
        state.skulls -= count
        state.emit("unskull", n=count, total=state.skulls, goal=state.box.skulls_to_lose)
