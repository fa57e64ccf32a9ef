"""What the players know, which is the same for all of them, and positions that agree with it."""

from collections import Counter
from functools import lru_cache
from random import Random

import msgspec
from msgspec.structs import replace

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import View
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.terms import Clause
from stoneage_nb.games.paleo.rules.flow import to_move
from stoneage_nb.games.paleo.rules.tribe import on_table
from stoneage_nb.games.paleo.state import Group, Laid, NightNote, PaleoState, Task

_OWN_DECKS = ("people_deck", "dream_deck", "idea_deck")
_NO_LUCK = Chance(0)


def _shown(row: list[Laid]) -> list[View]:
    shown = []
    for laid in row:
        shown.append({"card": laid.card, "wounds": laid.wounds, "tokens": laid.tokens.copy()})
    return shown


def _laid(row: list[View]) -> list[Laid]:
    cards = []
    for shown in row:
        cards.append(Laid(shown["card"], shown["wounds"], shown["tokens"]))
    return cards


def _piles(state: PaleoState) -> list[View]:
    return [
        {"name": name, "size": len(pile), "top": state.box.back[pile[-1]] if pile else None}
        for name, pile in zip(state.box.pile_names, state.piles, strict=True)
    ]


def _known(group: Group) -> list[list[int | str]]:
    return [[len(group.deck) - 1 - place, group.deck[place]] for place in group.seen]


def view(state: PaleoState, seat: int | None) -> View:
    """Face-down cards show as their backs. `backs` has the top card first, as `choose` counts."""
    box = state.box
    back = box.back
    return {
        "seat": seat,
        "to_move": list(to_move(state)),
        "day": state.day,
        "night": state.night,
        "food": state.food,
        "wood": state.wood,
        "stone": state.stone,
        "skulls": state.skulls,
        "victory": state.victory,
        "outcome": state.outcome,
        "cause": state.cause,
        "players": [
            {
                "people": _shown(group.people),
                "kept": _shown(group.kept) if group.kept else [],
                "tools": group.tools.copy(),
                "backs": [back[card] for card in group.deck[::-1]],
                "known": _known(group) if group.seen else [],
                "chosen": back[group.chosen[0]] if group.chosen else None,
                "revealed": group.revealed.copy(),
                "asleep": group.asleep,
                "helping": None if group.helping < 0 else group.helping,
                "committed": group.committed,
                "yielded": group.yielded,
                "asked": group.asked.copy(),
            }
            for group in state.players
        ],
        "workbench": state.workbench.copy(),
        "missions": _shown(state.missions),
        "waiting": _shown(state.waiting),
        "face_up": state.face_up.copy(),
        "face_down": [back[card] for card in state.face_down],
        "graveyard": state.graveyard.copy(),
        "people_deck": len(state.people_deck),
        "dream_deck": len(state.dream_deck),
        "idea_deck": len(state.idea_deck),
        "secrets": [number for number, card in box.secrets.items() if card in state.secrets],
        "piles": _piles(state) if state.piles else [],
        "offered": state.offered.copy(),
        "strays": state.strays.copy(),
        "steps": msgspec.to_builtins(state.steps),
        "tasks": msgspec.to_builtins(state.tasks),
        "agenda": msgspec.to_builtins(state.agenda),
        "last_night": msgspec.to_builtins(state.last_night),
    }


def sketch(box: PaleoBox, seen: View) -> PaleoState:
    """The position of a view, with a stand-in for each unknown card: right only in its back.

    Bots and boards ask the rules their questions on this, and so cannot learn anything hidden.
    It shares lists with the view, so copy it before you play on.
    """
    stand_in = box.stand_in
    players = []
    for shown in seen["players"]:
        deck = [stand_in[back] for back in shown["backs"][::-1]]
        places = []
        for depth, card in shown["known"]:
            places.append(len(deck) - 1 - depth)
            deck[places[-1]] = card
        players.append(
            Group(
                _laid(shown["people"]),
                shown["tools"],
                deck,
                shown["revealed"],
                _laid(shown["kept"]),
                [stand_in[shown["chosen"]]] if shown["chosen"] else [],
                places,
                shown["asleep"],
                -1 if shown["helping"] is None else shown["helping"],
                shown["committed"],
                shown["yielded"],
                shown["asked"],
            )
        )
    starts = box.starts
    return PaleoState(
        box=box,
        chance=Chance(0),
        players=players,
        food=seen["food"],
        wood=seen["wood"],
        stone=seen["stone"],
        skulls=seen["skulls"],
        victory=seen["victory"],
        day=seen["day"],
        workbench=seen["workbench"],
        missions=_laid(seen["missions"]),
        waiting=_laid(seen["waiting"]),
        face_up=seen["face_up"],
        face_down=[stand_in[back] for back in seen["face_down"]],
        graveyard=seen["graveyard"],
        people_deck=starts.get("people_deck", [])[: seen["people_deck"]],
        dream_deck=starts.get("dream_deck", [])[: seen["dream_deck"]],
        idea_deck=starts.get("idea_deck", [])[: seen["idea_deck"]],
        secrets=[box.secrets[number] for number in seen["secrets"]],
        piles=[[stand_in[p["top"]]] * p["size"] if p["size"] else [] for p in seen["piles"]],
        offered=seen["offered"],
        strays=seen["strays"],
        night=seen["night"],
        steps=[Clause(**step) for step in seen["steps"]],
        tasks=[Task(**task) for task in seen["tasks"]],
        agenda=[Clause(**step) for step in seen["agenda"]],
        last_night=[NightNote(**note) for note in seen["last_night"]],
        outcome=seen["outcome"],
        cause=seen["cause"],
    )


def glance(state: PaleoState, seat: int) -> View:
    """For the basic bot: the sketch of the view, with no more face-down discards than it reads."""
    box, masked, players = state.box, state.box.masked, []
    for group in state.players:
        deck = [masked[card] for card in group.deck]
        for place in group.seen:
            deck[place] = group.deck[place]
        chosen = [masked[group.chosen[0]]] if group.chosen else group.chosen
        players.append(replace(group, deck=deck, chosen=chosen))
    face_down = []
    for card in state.face_down[-box.most_taken_back :] if box.most_taken_back else ():
        face_down.append(masked[card])
    people, dreams, ideas = _own_decks(
        box, len(state.people_deck), len(state.dream_deck), len(state.idea_deck)
    )
    position = replace(
        state,
        chance=_NO_LUCK,
        log=None,
        players=players,
        face_down=face_down,
        people_deck=people,
        dream_deck=dreams,
        idea_deck=ideas,
    )
    if state.piles:
        position.piles = [[masked[pile[-1]]] * len(pile) if pile else [] for pile in state.piles]
    return {"sketch": position}


@lru_cache(maxsize=64)
def _own_decks(box: PaleoBox, *sizes: int) -> list[list[str]]:
    """Stand-ins for the people, dreams and ideas. All glances share them."""
    return [box.starts.get(zone, [])[:size] for zone, size in zip(_OWN_DECKS, sizes, strict=True)]


def unseen(state: PaleoState) -> list[str]:
    """The cards that lie face down somewhere, worked out from those that do not."""
    known = state.face_up + state.graveyard + state.workbench + state.offered + state.secrets
    known += [laid.card for laid in on_table(state)]
    for group in state.players:
        known += group.revealed + [group.deck[place] for place in group.seen]
    left = dict(state.box.in_game)
    for card in known:
        if card in left:
            left[card] -= 1
    cards: list[str] = []
    for card, count in left.items():
        if count > 0:
            cards += [card] * count
    return cards


def determinize(box: PaleoBox, seen: View, rng: Random) -> PaleoState:
    state = box.copy(sketch(box, seen))
    state.chance = Chance(rng.getrandbits(63))
    pool = unseen(state)
    rng.shuffle(pool)
    for card in state.strays:
        if card in pool:  # Last in line for its own deck or pile, since it is known to have left.
            pool.remove(card)
            pool.append(card)
    by_origin: dict[str, list[str]] = {}
    for card in pool:
        by_origin.setdefault(box.origin[card], []).append(card)
    for zone in _OWN_DECKS:
        cards = by_origin.get(zone, [])
        setattr(state, zone, cards[: seen[zone]])
        del cards[: seen[zone]]

    slots = [(state.face_down, place) for place in range(len(state.face_down))]
    for group in state.players:
        slots += [(group.deck, i) for i in range(len(group.deck)) if i not in group.seen]
        slots += [(group.chosen, 0)] if group.chosen else []
    if state.piles:
        _refill_piles(state, by_origin, Counter(box.back[row[place]] for row, place in slots))
    by_back: dict[str, list[str]] = {}
    for cards in by_origin.values():
        for card in cards:
            by_back.setdefault(box.back[card], []).append(card)
    if len(by_origin.get("dealt", ())) < len(slots):
        for cards in by_back.values():
            rng.shuffle(cards)
    for row, place in slots:
        row[place] = by_back[box.back[row[place]]].pop()
    return state


def _refill_piles(state: PaleoState, by_origin: dict[str, list[str]], out: Counter[str]) -> None:
    """Fill each pile from its own cards, leaving enough of each back for the decks."""
    back = state.box.back
    spare = Counter(back[card] for cards in by_origin.values() for card in cards) - out
    named = [
        (by_origin.get(f"pile {n}", []), p)
        for n, p in zip(state.box.pile_names, state.piles, strict=True)
        if p
    ]
    for cards, pile in named:
        pile[-1] = next(card for card in cards if back[card] == back[pile[-1]])
        cards.remove(pile[-1])
        spare[back[pile[-1]]] -= 1
    for cards, pile in named:
        for place in range(len(pile) - 1):
            pile[place] = next(card for card in cards if spare[back[card]] > 0)
            cards.remove(pile[place])
            spare[back[pile[place]]] -= 1
