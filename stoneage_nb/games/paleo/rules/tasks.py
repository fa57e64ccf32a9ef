"""Carrying out an option: roll, meet the requirements, pay, take the loot, put the card away."""

from stoneage_nb.games.paleo.cards.reading import OPTION_COLUMNS, Option, Points
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, face_name, good_rolls
from stoneage_nb.games.paleo.rules.needs import (
    boosts,
    callable_dice,
    can_pay,
    card_task,
    plus,
    reserves,
    spare_tools,
    task_margin,
)
from stoneage_nb.games.paleo.rules.tribe import (
    abilities,
    current_option,
    find,
    lift,
    release_helpers,
    unload,
)
from stoneage_nb.games.paleo.state import Laid, NightNote, PaleoState, Task

FINISH = Clause("finish")
_MUSTER = Clause("muster")
_LAST_MUSTER = Clause("muster", 1)


def open_task(state: PaleoState, party: Party, step: Clause) -> None:
    """Have some groups go through a step that belongs to no card."""
    state.tasks.append(Task([*party]))
    state.steps.extend((FINISH, step))


def begin(state: PaleoState, party: Party, option: Option, turn: str = "") -> None:
    """Start on an option. `turn` is the revealed card that it uses up."""
    task = Task([*party], option.card, option.index, turn)
    if state.log is not None:
        _announce(state, task, option)
    if turn and (len(party) > 1 or state.box.backpack):
        _commit_helpers(state, task)
    elif state.tasks:
        task.at_home = state.tasks[-1].at_home
    state.tasks.append(task)
    state.steps.append(FINISH)
    if option.dice:
        task.rolled = _roll(state, option.dice, "roll")
    if option.tested:
        state.steps.append(_MUSTER)
    else:
        _carry_out(state, option)


def _announce(state: PaleoState, task: Task, option: Option) -> None:
    state.emit(
        "option",
        task.party[0],
        card=option.card,
        option=option.index,
        title=option.title,
        timing="idea" if state.box.specs[option.card].kind == "idea" else option.timing,
        helpers=task.party[1:],
    )


def _commit_helpers(state: PaleoState, task: Task) -> None:
    cards = [task.turn]
    for seat in task.party[1:]:
        helper = state.players[seat]
        if not helper.committed:
            helper.committed = True
            cards.append(helper.revealed.pop())
            state.face_up.append(cards[-1])
    if state.box.backpack and any("home" in state.box.specs[card].tags for card in cards):
        task.at_home = True
        for seat in task.party:
            unload(state, seat)


def _roll(state: PaleoState, dice: int, event: str) -> list[int]:
    die = state.box.die
    faces = [state.chance.below(len(die)) for _ in range(dice)]
    if state.log is not None:
        state.emit(event, state.tasks[-1].party[0], faces=[face_name(die[f]) for f in faces])
    return faces


def _carry_out(state: PaleoState, option: Option) -> None:
    if option.timing == "night":
        state.last_night.append(NightNote(option.card, option.index))
    state.steps.extend(option.script)


def _closes_gap(left: Points, added: Points) -> bool:
    return left[0] < 0 < added[0] or left[1] < 0 < added[1] or left[2] < 0 < added[2]


def _spoils_boost(state: PaleoState, seat: int, tool: str, left: Points) -> bool:
    """Whether spending a tool plainly would take it from a boost that success depends on."""
    task, group = state.tasks[-1], state.players[seat]
    tools, group.tools = group.tools, list(group.tools)
    group.tools.remove(tool)
    rest = reserves(state, task.party, current_option(state), task.boosts)
    group.tools = tools
    return min(plus(plus(left, state.box.tool_points[tool]), rest)) < 0


def _means(state: PaleoState, task: Task, option: Option, left: Points) -> list[Choice]:
    """The tools and boosts that would make up some of what is missing."""
    box, spare = state.box, spare_tools(state, task.party, option)
    extras = boosts(state, task.party, option, task.boosts) if box.boosts else ()
    ways: list[Choice] = []
    for seat in task.party:
        for tool in dict.fromkeys(state.players[seat].tools):
            points = box.tool_points.get(tool)
            helps = points and tool in spare and _closes_gap(left, points)
            if helps and not (box.boosts and _spoils_boost(state, seat, tool, left)):
                ways.append(("spend", seat, tool))
    for boost in extras:
        if _closes_gap(left, boost.adds):
            ways.append(("boost", boost.card, boost.index))
    return ways


def _other_actions(state: PaleoState, step: Clause, met: bool) -> list[Choice]:
    """A call counts for the whole card, so the group may turn to another of its actions.

    If its first choice is `met`, that leaves only the actions that it needed the call for.
    """
    task = state.tasks[-1]
    if not (task.called and task.turn) or step == _LAST_MUSTER:
        return []
    people, ways = abilities(state, task.party), list[Choice]()
    for option in state.box.specs[task.turn].turn_options:
        if option.negative or option is current_option(state):
            continue
        if met and all(have >= need for have, need in zip(people, option.need, strict=True)):
            continue
        extra = reserves(state, task.party, option, task.boosts)
        best = plus(task_margin(state, task, option), extra)
        unrolled = max(0, option.dice - len(task.rolled))
        if can_pay(state, task.party, option) and good_rolls(state.box.die, best, unrolled):
            ways.append(("act", option.index))
    return ways


def _turn_to(state: PaleoState, index: int) -> None:
    """The card's own roll stands too. Only a new roll allows another change of mind."""
    task = state.tasks[-1]
    task.card, task.option = task.turn, index
    option = current_option(state)
    _announce(state, task, option)
    unrolled = option.dice - len(task.rolled)
    if unrolled > 0:
        task.rolled += _roll(state, unrolled, "roll")
    state.steps.append(_MUSTER if unrolled > 0 else _LAST_MUSTER)


def _ways_to_muster(state: PaleoState, step: Clause) -> list[Choice]:
    box, task, option = state.box, state.tasks[-1], current_option(state)
    if not can_pay(state, task.party, option):
        return [*_other_actions(state, step, met=False), ("give-up",)]
    left = task_margin(state, task, option)
    if left[0] >= 0 and left[1] >= 0 and left[2] >= 0:
        return [("succeed",), *(_other_actions(state, step, met=True) if task.called else ())]
    best = plus(left, reserves(state, task.party, option, task.boosts))
    ways: list[Choice] = []
    if box.solo:
        for dice in range(1, callable_dice(state, option) + 1):
            if good_rolls(box.die, best, 0, dice):
                ways.append(("call", dice))
    if min(best) >= 0:
        ways += _means(state, task, option, left)
    ways += _other_actions(state, step, met=False)
    if task.rolled or task.called or not ways:
        ways.append(("give-up",))
    return ways


@Term("muster", "rule", choices=_ways_to_muster, rule="dice")
def _muster(state: PaleoState, step: Clause, choice: Choice) -> None:
    task, verb = state.tasks[-1], choice[0]
    if verb == "succeed":
        _carry_out(state, current_option(state))
        return
    if verb == "give-up":
        state.emit("miss", task.party[0], card=task.card)
        if task.called and task is not card_task(state):
            # The call counts for every idea, so the build is not used up. It follows `FINISH`.
            state.steps.insert(-1, Clause("build", 1))
        state.steps.append(Clause("miss"))
        return
    if verb == "act":
        _turn_to(state, choice[1])
        return
    state.steps.append(step)
    if verb == "spend":
        _, seat, tool = choice
        state.players[seat].tools.remove(tool)
        _add(task, state.box.tool_points[tool])
        state.emit("spend", seat, tool=tool)
    elif verb == "boost":
        boost = state.box.specs[choice[1]].option(choice[2])
        task.boosts.append(boost.card)
        _add(task, boost.adds)
        task.forgone += [s.what for s in boost.effects if s.kind == "less" for _ in range(s.n)]
        state.emit("boost", task.party[0], card=boost.card)
        state.steps += [s for s in boost.script if s.kind == "pay"]
    else:
        task.called = _roll(state, choice[1], "call")
        (card_task(state) or task).called = task.called[:]
        state.steps.append(Clause("pay-cards", CARDS_PER_CALLED_DIE * choice[1]))


def _add(task: Task, added: Points) -> None:
    task.added += [ability for ability, count in enumerate(added) for _ in range(count)]


def _after_a_miss(state: PaleoState, step: Clause) -> list[Choice]:
    task, option = state.tasks[-1], current_option(state)
    spec = state.box.specs[task.turn if option.timing == "instead" else task.card]
    timing = "night" if option.timing == "night" else "turn"
    if option.timing in ("extra", "alternative"):
        return []
    negatives = [option for option in spec.timed(timing) if option.negative]
    ways: list[Choice] = [
        ("option", spec.name, option.index)
        for option in [o for o in negatives if can_pay(state, task.party, o)] or negatives[-1:]
    ]
    if spec.kind == "hazard" and spec.name == task.turn:
        ways += [
            ("charm", seat, tool)
            for seat in task.party
            for tool in state.box.charms
            if tool in state.players[seat].tools
        ]
    forced = spec.kind == "hazard" or timing == "night"
    return ways if forced or not ways else [*ways, ("ignore",)]


@Term("miss", "rule", choices=_after_a_miss, rule="dice", sealed=True)
def _miss(state: PaleoState, step: Clause, choice: Choice) -> None:
    task = state.tasks[-1]
    if choice[0] == "charm":
        state.players[choice[1]].tools.remove(choice[2])
        state.emit("charm", choice[1], card=task.turn, tool=choice[2])
    elif choice[0] == "option":
        _, task.card, task.option = choice
        option = current_option(state)
        state.emit("fallback", task.party[0], card=task.card, title=option.title)
        _carry_out(state, option)


@Term("finish", "rule")
def _finish(state: PaleoState, step: Clause) -> None:
    task = state.tasks.pop()
    if not task.card:
        return
    seat = task.party[0]
    if task.fate and task.card != task.turn:
        if task.card in state.workbench:
            state.workbench.remove(task.card)
            put_away(state, seat, task.card, task.fate)
        elif laid := find(state, task.card, task.party):
            put_away(state, seat, lift(state, laid), task.fate)
    if task.turn:
        revealed = state.players[seat].revealed
        if task.turn in revealed:
            revealed.remove(task.turn)
            put_away(
                state, seat, task.turn, task.fate if task.card == task.turn else task.turn_fate
            )
        if not (task.found_secret and revealed):
            release_helpers(state, seat)


def join(state: PaleoState, seat: int, card: str) -> None:
    """A person joins a group. Their tools are for that group, whoever helped to find them."""
    people = state.players[seat].people
    people.append(Laid(card))
    if state.log is not None:
        state.emit("join", seat, card=card)
    steps = []
    for tool in state.box.specs[card].traits.get("brings", ()):
        steps.append(Clause("gain", tool.n, tool.what))
    if "weakness" in state.box.variants:
        steps.append(Clause("strike", 1, group=seat, place=len(people) - 1))
    if steps:
        open_task(state, [seat], steps.pop())
        while steps:
            state.steps.append(steps.pop())


def put_away(state: PaleoState, seat: int, card: str, fate: str) -> None:
    """Lay a card where its fate says. With none it goes on the face-up discard pile."""
    if not fate:
        state.face_up.append(card)
        return
    spec = state.box.specs[card]
    if fate == "graveyard":
        state.graveyard.append(card)
        state.emit("destroy", seat, card=card)
    elif fate == "pile" and (pile := spec.trait("starts-pile")):
        state.piles[state.box.pile_names.index(pile.what)].insert(0, card)
        state.emit("lay", seat, card=card, place="pile")
    elif fate == "group" and spec.kind == "person":
        join(state, seat, card)
    elif fate in ("group", "waiting", "missions"):
        row = state.players[seat].kept if fate == "group" else getattr(state, fate)
        row.append(Laid(card))
        state.emit("lay", seat, card=card, place=fate)
    else:
        state.face_up.append(card)


def turn_up(state: PaleoState, seat: int, card: str) -> None:
    """A card has come face up in front of a group. One that says where it goes, goes there."""
    box = state.box
    if card in box.plain_cards:
        state.players[seat].revealed.append(card)
        return
    spec = box.specs[card]
    if box.backpack and "home" in spec.tags:
        unload(state, seat)
    if "arrival" in spec.by_timing:
        for option in reversed(spec.timed("arrival")):
            if option.index < len(OPTION_COLUMNS):
                state.steps.append(Clause("arrive", option.index, card=card, group=seat))
    if spec.goes_to:
        put_away(state, seat, card, spec.goes_to)
    elif spec.kind == "idea":
        state.workbench.append(card)
        state.emit("idea", seat, card=card)
        open_task(state, [seat], Clause("make-room"))
    else:
        state.players[seat].revealed.append(card)


@Term("arrive", "rule")
def _arrive(state: PaleoState, step: Clause) -> None:
    option = state.box.specs[step.card].option(step.n)
    if option.way:
        open_task(state, [step.group], Clause("or", step.n, card=step.card))
    elif can_pay(state, [step.group], option):
        begin(state, [step.group], option)


def _ways_to_arrive(state: PaleoState, step: Clause) -> list[Choice]:
    options, party = state.box.specs[step.card].options, state.tasks[-1].party
    ways = [option for option in options if option.column == OPTION_COLUMNS[step.n]]
    return [("option", step.card, way.index) for way in ways if can_pay(state, party, way)]


@Term("or", "rule", choices=_ways_to_arrive, rule="options", sealed=True)
def _arrive_one_way(state: PaleoState, step: Clause, choice: Choice) -> None:
    begin(state, state.tasks[-1].party, state.box.specs[step.card].option(choice[2]))
