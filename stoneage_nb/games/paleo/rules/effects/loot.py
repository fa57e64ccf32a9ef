"""Loot: resources, tools, people, dreams, ideas, secrets, victory tokens, and building."""

from collections.abc import Sequence
from functools import lru_cache

from stoneage_nb.games.paleo.cards.box import WORKBENCH_PLACES, PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.needs import attemptable
from stoneage_nb.games.paleo.rules.tasks import begin, join, turn_up
from stoneage_nb.games.paleo.rules.tribe import (
    CAMP,
    add_to_camp,
    add_victory,
    again,
    cards_of,
    current_option,
    in_supply,
    trait_in_play,
    win,
)
from stoneage_nb.games.paleo.state import Laid, PaleoState, Task

BACKPACK_SIZE = 2


def room_on(state: PaleoState, laid: Laid, good: str, source: str) -> int:
    """How many more of a good, won from the card `source`, may be put on a card."""
    specs = state.box.specs
    traits = specs[laid.card].traits
    room = 0
    for step in traits.get("holds", ()):
        if step.what == good:
            room += step.n
    for step in traits.get("holds-from", ()):
        if step.what == good and source and step.card in specs[source].tags:
            room += step.n
    return room - laid.tokens.count(good)


def _destinations(state: PaleoState, step: Clause) -> list[Choice]:
    box, task, good = state.box, state.tasks[-1], step.what
    if task.forgone and good in task.forgone:
        return [("forgo",)]
    if in_supply(state, good) <= 0:
        return [("run-out",)]
    ways: list[Choice]
    if good not in RESOURCES:
        ways = []
        for seat in task.party:
            ways.append(("take", seat))
    elif box.backpack and not task.at_home:
        ways = _carriers(state, task.party) or [("leave",)]
    else:
        ways = [("store",)]
    return ways + _holders(state, task, good) if box.holders else ways


def _carriers(state: PaleoState, party: Party) -> list[Choice]:
    return [
        ("carry", seat, place)
        for seat in party
        for place, person in enumerate(state.players[seat].people)
        if len(person.tokens) < BACKPACK_SIZE
    ]


def _holders(state: PaleoState, task: Task, good: str) -> list[Choice]:
    return [
        ("place", group, place)
        for group in (*task.party, CAMP)
        for place, laid in enumerate(cards_of(state, group))
        if laid.card in state.box.holders and room_on(state, laid, good, task.card) > 0
    ]


@Term(
    "gain",
    "effect",
    "gain {n} {good}",
    "A resource for the camp or a tool for a group, while the supply lasts.",
    "gain 2 food",
    face="{n} {good}",
    choices=_destinations,
)
def _gain(state: PaleoState, step: Clause, choice: Choice) -> None:
    task, good, verb = state.tasks[-1], step.what, choice[0]
    count = 1
    if verb == "store":
        left = in_supply(state, good)
        count = step.n if step.n < left else left
        add_to_camp(state, good, count)
        if state.log is not None:
            state.emit("gain", None, n=count, good=good)
    elif verb == "take":
        state.players[choice[1]].tools.append(good)
        if state.log is not None:
            state.emit("gain", choice[1], n=1, good=good)
    elif verb in ("carry", "place"):
        laid = cards_of(state, choice[1])[choice[2]]
        if verb == "carry":
            count = min(step.n, BACKPACK_SIZE - len(laid.tokens), in_supply(state, good))
        laid.tokens += [good] * count
        state.emit(verb, None, n=count, good=good, card=laid.card)
    elif verb == "forgo":
        task.forgone.remove(good)
    else:
        count = step.n
        state.emit(verb, None, n=count, good=good)
    again(state, step, count)


Term("add", "effect", "add {n} {ability}", "For this one action.", "add 2 strength")
Term("less", "effect", "gain {n} less {good}", "If the action gives any.", "gain 1 less food")


def _takers(state: PaleoState, step: Clause) -> list[Choice]:
    task = state.tasks[-1]
    if step.kind == "dream":
        return [("take", seat) for seat in task.party] if state.dream_deck else []
    limits = [need.n for need in current_option(state).checks if need.kind == "small-group"]
    return [
        ("take", seat)
        for seat in task.party
        if state.people_deck and all(len(state.players[seat].people) <= n for n in limits)
    ]


@Term(
    "person",
    "effect",
    "gain {n} person(s)",
    "From the people deck, with their tool.",
    "gain 1 person",
    face="{n} [person]",
    choices=_takers,
    rule="card-loot",
)
def _gain_person(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    state.steps.append(Clause("recruit", 1, group=choice[1]))


@Term("recruit", "rule")
def _recruit(state: PaleoState, step: Clause) -> None:
    """Draw people for a group: in the Big Tribe variant twice as many as it keeps."""
    deck = state.people_deck
    if "big-tribe" in state.box.variants:
        for _ in range(min(2 * step.n, len(deck))):
            state.offered.append(deck.pop())
        state.steps.append(Clause("keep", step.n, group=step.group))
    elif deck:
        again(state, step)
        join(state, step.group, deck.pop())


def _candidates(state: PaleoState, step: Clause) -> list[Choice]:
    ways: list[Choice] = [("keep", card) for card in dict.fromkeys(state.offered)]
    return ways[:1] if len(state.offered) <= step.n else ways


@Term(
    "keep",
    "rule",
    choices=_candidates,
    rule="variants",
    sealed=True,
    alone=True,
)
def _keep(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    state.offered.remove(choice[1])
    if step.n == 1:
        state.people_deck[:0] = state.offered
        state.offered.clear()
    join(state, step.group, choice[1])


@Term(
    "dream",
    "effect",
    "gain {n} dream(s)",
    "It goes unseen on top of the deck.",
    "gain 1 dream",
    face="{n} [dream-cloud]",
    choices=_takers,
    rule="card-loot",
)
def _gain_dream(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    state.players[choice[1]].deck.append(state.dream_deck.pop())
    state.emit("dream", choice[1])


@Term(
    "idea",
    "effect",
    "gain {n} idea(s)",
    "It goes on the workbench. If that is full, an older idea is destroyed.",
    "gain 1 idea",
    face="{n} [idea]",
    rule="card-loot",
)
def _gain_idea(state: PaleoState, step: Clause) -> None:
    if state.idea_deck:
        again(state, step)
        state.workbench.append(state.idea_deck.pop())
        state.emit("idea", state.tasks[-1].party[0], card=state.workbench[-1])
        state.steps.append(Clause("make-room"))


def _older_ideas(state: PaleoState, step: Clause) -> list[Choice]:
    if len(state.workbench) <= WORKBENCH_PLACES:
        return []
    return [("scrap", card) for card in dict.fromkeys(state.workbench[:-1])]


@Term(
    "make-room",
    "rule",
    choices=_older_ideas,
    rule="card-loot",
    sealed=True,
)
def _make_room(state: PaleoState, step: Clause, choice: Choice) -> None:
    state.workbench.remove(choice[1])
    state.graveyard.append(choice[1])
    state.emit("destroy", None, card=choice[1])


def ideas(state: PaleoState) -> Sequence[Option]:
    """Every way to build something that the tribe knows."""
    return _ways_to_build(state.box, tuple(state.workbench))


@lru_cache(maxsize=256)
def _ways_to_build(box: PaleoBox, workbench: tuple[str, ...]) -> Sequence[Option]:
    cards = dict.fromkeys((*box.known_ideas, *workbench))
    return [option for card in cards for option in box.specs[card].turn_options]


def brings_something(state: PaleoState, option: Option) -> bool:
    """Whether it does more than gain what has run out."""
    for step in option.effects:  # noqa: SIM110 (a generator is slower)
        if step.kind != "gain" or in_supply(state, step.what):
            return True
    return False


def buildable(state: PaleoState, party: Party) -> list[Option]:
    return [o for o in attemptable(state, party, ideas(state)) if brings_something(state, o)]


def _projects(state: PaleoState, step: Clause) -> list[Choice]:
    options = buildable(state, state.tasks[-1].party)
    return [*(("build", option.card, option.index) for option in options), ("done",)]


@Term(
    "build",
    "effect",
    "build {n} idea(s)",
    "Make up to so many ideas from the workbench, paying for each.",
    "build 1 idea",
    face="{n} [build]",
    choices=_projects,
    rule="building",
)
def _build(state: PaleoState, step: Clause, choice: Choice) -> None:
    if choice[0] == "build":
        again(state, step)
        begin(state, state.tasks[-1].party, state.box.specs[choice[1]].option(choice[2]))


@Term(
    "secret",
    "effect",
    "reveal secret {n}",
    "Turn it up, unless it has been found before. Helpers stay in.",
    "reveal secret 1",
    face="[secret] {n}",
    rule="secrets",
)
def _reveal_secret(state: PaleoState, step: Clause) -> None:
    card, task = state.box.secrets[step.n], state.tasks[-1]
    if card in state.secrets:
        state.secrets.remove(card)
        task.found_secret = not state.box.specs[card].goes_to or task.found_secret
        state.emit("secret", task.party[0], card=card, number=step.n)
        turn_up(state, task.party[0], card)
    else:
        state.emit("old-secret", task.party[0], number=step.n)


def _uses_of_victory(state: PaleoState, step: Clause) -> list[Choice]:
    swap = state.skulls and any(trait_in_play(state, "victory-swap"))
    return [("paint",), ("unskull",)] if swap else [("paint",)]


@Term(
    "victory",
    "effect",
    "gain {n} victory token(s)",
    "A piece of the cave painting.",
    "gain 1 victory token",
    face="{n} [victory]",
    choices=_uses_of_victory,
    rule="goal",
    decisive=True,
)
def _gain_victory(state: PaleoState, step: Clause, choice: Choice) -> None:
    if len(_uses_of_victory(state, step)) == 1 or state.skulls == state.box.skulls_to_lose:
        add_victory(state, step.n, state.tasks[-1].card)
        return
    again(state, step)
    if choice[0] == "paint":
        add_victory(state, 1, state.tasks[-1].card)
    else:
        state.steps.append(Clause("unskull", 1))


@Term("win", "effect", "win the game", "At once.", worth=500, decisive=True, rule="goal")
def _win(state: PaleoState, step: Clause) -> None:
    win(state, state.tasks[-1].card)
