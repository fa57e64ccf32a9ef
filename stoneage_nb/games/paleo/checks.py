"""What must always hold, and how the game picks itself up after an edit."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from stoneage_nb.core.errors import BrokenInvariant
from stoneage_nb.core.messages import _, card_text, listed, ngettext
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.games.paleo.cards.box import WORKBENCH_PLACES, PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.rules.effects.harm import wounds_in_play
from stoneage_nb.games.paleo.rules.effects.loot import BACKPACK_SIZE
from stoneage_nb.games.paleo.rules.flow import advance, to_move
from stoneage_nb.games.paleo.rules.tasks import open_task, turn_up
from stoneage_nb.games.paleo.rules.tribe import (
    in_supply,
    lift,
    on_table,
    painting_wins,
    put_card,
    win,
)
from stoneage_nb.games.paleo.state import NOBODY, WOUND_TOKENS, PaleoState

_OWN_DECKS = ("people_deck", "dream_deck", "idea_deck", "secrets")
_NOBODY_IN_GROUP = _("A group needs at least one person while there are people to draw.")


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


def home(box: PaleoBox, card: str) -> tuple[str, ...]:
    """A card that may not go under its own deck leaves the game, rather than join another deck."""
    if box.origin[card] in _OWN_DECKS:
        return box.origin[card], "graveyard"
    if box.can_be_dealt(card):
        return "face_down", "face_up", "graveyard"
    return "graveyard", box.origin[card], "waiting"


def check(state: PaleoState) -> None:
    for fault in _faults(state):
        raise BrokenInvariant(fault)


def _faults(state: PaleoState) -> Iterator[str]:
    box = state.box
    if len(state.players) != box.seats or len(state.piles) != len(box.pile_names):
        yield _("The number of groups or piles is not what this game was set up with.")
    zones = list(_zones(state))
    found = Counter(card for _zone, cards in zones for card in cards)
    if found != box.in_game:
        wrong = (found - box.in_game) + (box.in_game - found)
        yield _("Cards were made or lost: {cards}.", cards=listed(map(card_text, sorted(wrong))))
    for zone, cards in zones:
        for card in cards:
            if not fits(box, zone, card):
                yield _("{card} cannot lie in {zone}.", card=card_text(card), zone=zone)
    for name, pile in zip(box.pile_names, state.piles, strict=True):
        if any(box.origin[card] != f"pile {name}" for card in pile):
            yield _("The {pile} pile holds a card that is not its own.", pile=card_text(name))
    yield from _token_faults(state)
    if len(state.workbench) > WORKBENCH_PLACES + any(s.kind == "make-room" for s in state.steps):
        yield ngettext(
            "The workbench has only {n} place for ideas.",
            "The workbench has only {n} places for ideas.",
            WORKBENCH_PLACES,
        )
    yield from _pending_faults(state)
    quiet = not (state.steps or state.agenda or state.outcome)
    for group in state.players:
        if quiet and not group.people and state.people_deck and not group.asleep:
            yield _NOBODY_IN_GROUP
        if any(not 0 <= place < len(group.deck) for place in group.seen):
            yield _("A card is marked as seen that is not in the deck.")
    if not state.outcome and not to_move(state):
        yield _("The game is not over, but nobody can move.")


def _pending_faults(state: PaleoState) -> Iterator[str]:
    box, kinds = state.box, _steps_to_come(state)
    if any(step.kind not in TERMS for step in state.steps + state.agenda):
        yield _("A pending step is not one that the rules know.")
    if kinds.count("finish") != len(state.tasks):
        yield _("The pending steps do not match the actions under way.")
    for task in state.tasks:
        options = box.specs[task.card].options if task.card in box.specs else ()
        known = not task.card or any(option.index == task.option for option in options)
        if not known or not task.party or not set(task.party) <= set(box.everyone):
            yield _("An action under way names a card or a group that is not in this game.")
    for card in _wrongly_offered(state):
        yield _("{card} cannot be held up now.", card=card_text(card))


def _wrongly_offered(state: PaleoState) -> list[str]:
    """Only people to keep are held up, or the cards looked at so far."""
    offered, steps = state.offered, state.steps
    if "keep" in _steps_to_come(state):
        return [card for card in offered if not fits(state.box, "people_deck", card)]
    looked_at = sum({"put-back": step.n, "peek": -step.n}.get(step.kind, 0) for step in steps)
    extra = len(offered) - looked_at
    return [c for place, c in enumerate(offered) if place < extra or not fits(state.box, "deck", c)]


def _token_faults(state: PaleoState) -> Iterator[str]:
    box = state.box
    for group in state.players:
        yield from (unknown("tool", t, box.tools) for t in group.tools if t not in box.tools)
        if any(len(person.tokens) > BACKPACK_SIZE for person in group.people):
            yield ngettext(
                "A person carries at most {n} resource.",
                "A person carries at most {n} resources.",
                BACKPACK_SIZE,
            )
    for good in (*RESOURCES, *box.tools):
        limit = RESOURCES[good] if good in RESOURCES else box.tools[good].row.count
        if not 0 <= in_supply(state, good) <= limit:
            yield _only_so_many(limit, good)
    for laid in on_table(state):
        if not 0 <= laid.wounds <= (hearts := box.specs[laid.card].hearts):
            yield ngettext(
                "{card} can bear {n} wound, not {count}.",
                "{card} can bear {n} wounds, not {count}.",
                hearts,
                card=card_text(laid.card),
                count=laid.wounds,
            )
    if wounds_in_play(state) > WOUND_TOKENS:
        yield _only_so_many(WOUND_TOKENS, "wound")
    if not (0 <= state.skulls <= box.skulls_to_lose and 0 <= state.victory <= box.tokens_to_win):
        yield _(
            "Skulls go up to {skulls} in this game, and victory tokens up to {tokens}.",
            skulls=box.skulls_to_lose,
            tokens=box.tokens_to_win,
        )


def _only_so_many(count: int, token: str) -> str:
    return ngettext(
        "There is only {n} {kind} token in the game.",
        "There are only {n} {kind} tokens in the game.",
        count,
        kind=card_text(token),
    )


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
    _remove_misplaced(state)
    if "keep" in _steps_to_come(state) and state.offered != before.offered:
        _return_offered(state)
    if any(
        old.revealed != g.revealed for old, g in zip(before.players, state.players, strict=True)
    ):
        if state.offered:  # A card that is turned up may itself hold up cards.
            _return_offered(state)
        _mend_round(before, state)
    if _score(state) != _score(before):
        _mend_outcome(state)
    _refill_groups(state)
    if not any(_token_faults(state)):
        advance(state)


def _steps_to_come(state: PaleoState) -> list[str]:
    return [step.kind for step in state.steps]


def _score(state: PaleoState) -> tuple[int, int, bool]:
    return state.skulls, state.victory, painting_wins(state)


def _remove_misplaced(state: PaleoState) -> None:
    """For old saves: version 0.1 displaced cards into `offered`, and then drew them as people."""
    box, misplaced = state.box, _wrongly_offered(state)
    for card in misplaced:
        state.offered.remove(card)
    misplaced += [card for card in state.people_deck if not fits(box, "people_deck", card)]
    state.people_deck = [card for card in state.people_deck if fits(box, "people_deck", card)]
    for group in state.players:
        misplaced += [lift(state, x) for x in group.people[:] if not fits(box, "people", x.card)]
    state.graveyard += misplaced


def _return_offered(state: PaleoState) -> None:
    """Cards held up for a choice go back on top of their deck. People are then drawn again."""
    cards, state.offered = state.offered, []
    for place, step in enumerate(state.steps):
        if step.kind == "keep":
            state.people_deck += reversed(cards)
            state.steps[place] = Clause("recruit", step.n, group=step.group)
            return
    group = state.players[state.tasks[-1].party[0]]
    for card in reversed(cards):
        put_card(group, len(group.deck), card, known=True)


def _refill_groups(state: PaleoState) -> None:
    """A group that found the people deck empty draws its person as soon as there is one."""
    drawing = {
        s.group for s in state.steps + state.agenda if s.kind in ("gather", "recruit", "keep")
    }
    for seat, group in enumerate(state.players):
        if state.people_deck and not (group.people or group.asleep or seat in drawing):
            open_task(state, [seat], Clause("recruit", 1, group=seat))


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
    elif state.skulls < state.box.skulls_to_lose:
        if state.outcome == "lost" or state.cause == "painting":
            state.outcome = state.cause = ""
    elif state.outcome != "lost":
        state.outcome, state.cause = "lost", "edit"
        state.emit("lost", cause=state.cause)


def scramble(state: PaleoState, seat: int, rng: Random) -> PaleoState:
    """Exchange face-down cards that have the same back, and shuffle the decks of the camp."""
    state = state.box.copy(state)
    box = state.box
    places = [(state.face_down, i) for i in range(len(state.face_down))]
    for group in state.players:
        places += [(group.deck, i) for i in range(len(group.deck)) if i not in group.seen]
        places += [(group.chosen, i) for i in range(len(group.chosen))]
    for back in sorted({box.back[pile[i]] for pile, i in places}):
        alike = [(pile, i) for pile, i in places if box.back[pile[i]] == back]
        cards = rng.sample([pile[i] for pile, i in alike], len(alike))
        for (pile, i), card in zip(alike, cards, strict=True):
            pile[i] = card
    for deck in (state.people_deck, state.dream_deck, state.idea_deck, state.secrets):
        rng.shuffle(deck)
    for pile in state.piles:
        pile[:-1] = rng.sample(pile[:-1], len(pile[:-1]))
    return state
