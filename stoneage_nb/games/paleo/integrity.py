"""What must always hold, and how the game picks itself up after an edit."""

from collections import Counter
from collections.abc import Iterator

from stoneage_nb.core.errors import BrokenInvariant
from stoneage_nb.core.spelling import listed, match, unknown
from stoneage_nb.games.paleo.box import WORKBENCH_PLACES, PaleoBox
from stoneage_nb.games.paleo.cards import RESOURCES
from stoneage_nb.games.paleo.effects.harm import wounds_in_play
from stoneage_nb.games.paleo.effects.loot import BACKPACK_SIZE
from stoneage_nb.games.paleo.flow import advance, to_move
from stoneage_nb.games.paleo.state import NOBODY, TOKENS_TO_END, WOUND_TOKENS, PaleoState
from stoneage_nb.games.paleo.tasks import turn_up
from stoneage_nb.games.paleo.terms import TERMS
from stoneage_nb.games.paleo.tribe import in_supply, on_table, painting_wins, win

_OWN_DECKS = ("people_deck", "dream_deck", "idea_deck", "secrets")
_NOBODY_IN_GROUP = "A group needs at least one person while there are people to draw."


def _zones(state: PaleoState) -> Iterator[tuple[str, list[str]]]:
    for zone in (*_OWN_DECKS, "workbench", "face_up", "face_down", "graveyard", "offered"):
        yield zone, getattr(state, zone)
    yield "missions", [laid.card for laid in state.missions]
    yield "waiting", [laid.card for laid in state.waiting]
    yield from (("piles", pile) for pile in state.piles)
    for group in state.players:
        yield from (("deck", group.deck), ("chosen", group.chosen), ("revealed", group.revealed))
        yield "people", [laid.card for laid in group.people]
        yield "kept", [laid.card for laid in group.kept]


def fits(box: PaleoBox, zone: str, card: str) -> bool:
    if card not in box.in_game:
        return False
    kind = box.specs[card].kind
    if zone in _OWN_DECKS:
        return box.origin[card] == zone
    if zone in ("deck", "chosen", "revealed", "face_up", "face_down"):
        return box.can_be_dealt(card)
    if zone == "piles":
        return box.origin[card].startswith("pile ")
    if zone in ("kept", "missions"):
        return kind != "person"
    return kind == {"people": "person", "workbench": "idea"}.get(zone, kind)


def home(box: PaleoBox, card: str) -> str:
    if box.origin[card] in _OWN_DECKS:
        return box.origin[card]
    return "face_down" if box.can_be_dealt(card) else "graveyard"


def check(state: PaleoState) -> None:
    for fault in _faults(state):
        raise BrokenInvariant(fault)


def _faults(state: PaleoState) -> Iterator[str]:
    box = state.box
    if len(state.players) != box.seats or len(state.piles) != len(box.pile_names):
        yield "The number of groups or piles is not what this game was set up with."
    zones = list(_zones(state))
    found = Counter(card for _, cards in zones for card in cards)
    if found != box.in_game:
        wrong = (found - box.in_game) + (box.in_game - found)
        yield f"Cards were made or lost: {listed(sorted(wrong))}."
    for zone, cards in zones:
        yield from (f"{card} cannot lie in {zone}." for card in cards if not fits(box, zone, card))
    for name, pile in zip(box.pile_names, state.piles, strict=True):
        if any(box.origin[card] != f"pile {name}" for card in pile):
            yield f"The {name} pile holds a card that is not its own."
    yield from _token_faults(state)
    if len(state.workbench) > WORKBENCH_PLACES + any(s.kind == "make-room" for s in state.steps):
        yield f"The workbench has only {WORKBENCH_PLACES} places for ideas."
    yield from _pending_faults(state)
    quiet = not (state.steps or state.agenda or state.outcome)
    for group in state.players:
        if quiet and not group.people and state.people_deck and not group.asleep:
            yield _NOBODY_IN_GROUP
        if any(not 0 <= place < len(group.deck) for place in group.seen):
            yield "A card is marked as seen that is not in the deck."
    if not state.outcome and not to_move(state):
        yield "The game is not over, but nobody can move."


def _pending_faults(state: PaleoState) -> Iterator[str]:
    box, kinds = state.box, [step.kind for step in state.steps]
    if any(step.kind not in TERMS for step in state.steps + state.agenda):
        yield "A pending step is not one that the rules know."
    if kinds.count("finish") != len(state.tasks):
        yield "The pending steps do not match the actions under way."
    for task in state.tasks:
        options = box.specs[task.card].options if task.card in box.specs else ()
        known = not task.card or any(option.index == task.option for option in options)
        if not known or not task.party or not set(task.party) <= set(box.everyone):
            yield "An action under way names a card or a group that is not in this game."
    zone = "people_deck" if "keep" in kinds else "deck"
    yield from (f"{c} cannot be held up now." for c in state.offered if not fits(box, zone, c))


def _token_faults(state: PaleoState) -> Iterator[str]:
    box = state.box
    for group in state.players:
        yield from (unknown("tool", t, box.tools) for t in group.tools if t not in box.tools)
        if any(len(person.tokens) > BACKPACK_SIZE for person in group.people):
            yield f"A person carries at most {BACKPACK_SIZE} resources."
    for good in (*RESOURCES, *box.tools):
        limit = RESOURCES[good] if good in RESOURCES else box.tools[good].row.count
        if not 0 <= in_supply(state, good) <= limit:
            yield f"There are only {limit} {good} tokens in the game."
    for laid in on_table(state):
        if not 0 <= laid.wounds <= (hearts := box.specs[laid.card].hearts):
            yield f"{laid.card} can bear {hearts} wounds, not {laid.wounds}."
    if wounds_in_play(state) > WOUND_TOKENS:
        yield f"There are only {WOUND_TOKENS} wound tokens in the game."
    if not (0 <= state.skulls <= TOKENS_TO_END and 0 <= state.victory <= TOKENS_TO_END):
        yield f"There are only {TOKENS_TO_END} skulls and {TOKENS_TO_END} victory tokens."


def after_edit(before: PaleoState, state: PaleoState) -> None:
    for old, group in zip(before.players, state.players, strict=True):
        if old.people and not group.people and state.people_deck:
            raise BrokenInvariant(_NOBODY_IN_GROUP)
        group.tools = [match(tool, state.box.tools) or tool for tool in group.tools]
        if group.deck != old.deck:
            group.seen = []
            group.asleep = group.asleep and (state.night or not group.deck)
    if (state.dream_deck, state.piles) != (before.dream_deck, before.piles):
        state.strays = []
    if any(
        old.revealed != g.revealed for old, g in zip(before.players, state.players, strict=True)
    ):
        _mend_round(before, state)
    if (state.skulls, state.victory) != (before.skulls, before.victory):
        _mend_outcome(state)
    if not any(_token_faults(state)):
        advance(state)


def _mend_round(before: PaleoState, state: PaleoState) -> None:
    """Offers of help lapse, and a card that was laid in front of a group counts as revealed."""
    for seat, (old, group) in enumerate(zip(before.players, state.players, strict=True)):
        group.yielded, group.asked = False, []
        if not state.tasks:
            group.helping, group.committed = NOBODY, False
        if group.revealed and group.revealed != old.revealed:
            group.asleep = group.asleep and state.night
            group.deck += group.chosen
            cards, group.revealed, group.chosen = group.revealed, [], []
            for card in cards:
                turn_up(state, seat, card)


def _mend_outcome(state: PaleoState) -> None:
    if painting_wins(state):
        if state.outcome != "won":
            win(state, "painting")
    elif state.skulls < TOKENS_TO_END:
        if state.outcome == "lost" or state.cause == "painting":
            state.outcome = state.cause = ""
    elif state.outcome != "lost":
        state.outcome, state.cause = "lost", "edit"
        state.emit("lost", cause=state.cause)
