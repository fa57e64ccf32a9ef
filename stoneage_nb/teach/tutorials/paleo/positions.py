"""Games of Paleo, set out card by card. The learner moves for Ada's group, and for Tusk's."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from msgspec import Struct

from stoneage_nb.core.cards import read_cards
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.spelling import unknown
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import COMMON_DECKS, PaleoCard, our_cards
from stoneage_nb.games.paleo.rules import flow
from stoneage_nb.games.paleo.rules.dice import face_name
from stoneage_nb.games.paleo.state import Group, Laid, PaleoState
from stoneage_nb.live.game import Game
from stoneage_nb.live.players import Player
from stoneage_nb.teach.tutorials.layouts import check_names, layouts, take_from
from stoneage_nb.teach.tutorials.steps import Goal, game_at

PLAYERS = (Player("Ada"), Player("Tusk"))
WARRIOR = "Warrior Woman"
_HARMLESS = ("Home", "Flint Seam", "Watering Place", "Trees", "Home", "Salmon Run", "Ibex")
_DECK_SIZE = 5
_DECKS = ("workbench", "people_deck", "dream_deck", "idea_deck", "secrets")


class Side(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One group. With no card that it `shows` or has `chosen`, it waits or has yet to choose."""

    shows: str = ""
    people: Sequence[str] = (WARRIOR, "Gatherer")
    wounds: Sequence[int] = ()
    tools: Sequence[str] = ()
    top: Sequence[str] = ()
    """Its deck's first cards, the top one first. Harmless cards follow, up to `cards`."""
    cards: int = _DECK_SIZE
    chosen: str = ""


def tusk(shows: str = "", *, chosen: str = "", cards: int = _DECK_SIZE) -> Side:
    return Side(shows, (WARRIOR, "Tracker"), chosen=chosen, cards=cards)


_WAITING_ADA, _WAITING_TUSK = Side(), tusk()


@cache
def _box(seats: int, level: int | None, variants: tuple[str, ...]) -> PaleoBox:
    if level is not None:
        return RULES.box(seats, level=level, variants=variants)
    common = [card for card in our_cards() if card.deck in COMMON_DECKS and card.deck != "secrets"]
    practice = read_cards(Path(__file__).with_name("practice.toml"), PaleoCard)
    return RULES.box(seats, cards=(*common, *practice), modules="PQ", variants=variants)


def set_up(
    ada: Side = _WAITING_ADA,
    tusk: Side | None = _WAITING_TUSK,
    *,
    level: int | None = None,
    variants: tuple[str, ...] = (),
    waiting: Mapping[str, Sequence[str]] | None = None,
    next_up: Sequence[str] = (),
    roll: str = "",
    morning: bool = False,
    played: Sequence[str] = (),
    food: int | None = None,
    wood: int = 0,
    stone: int = 0,
    victory: int = 0,
    skulls: int = 0,
    day: int = 1,
) -> Game:
    """A day with the practice cards, or at a level. With no `tusk`, Ada plays alone.

    `waiting` has the tokens on each card in the waiting area, `next_up` the people, dreams and
    ideas that are drawn next, and `roll` the face that the next die shows. The other cards have
    been discarded, unless it is `morning`.
    """
    sides = [ada] if tusk is None else [ada, tusk]
    box = _box(len(sides), level, variants)
    state = _cleared(box, roll)
    if level is None:
        state.graveyard, state.missions = [laid.card for laid in state.missions], []

    def take(card: str) -> str:
        return take_from(_pile_of(state, card), card)

    for side, group in zip(sides, state.players, strict=True):
        group.people = [Laid(take(card)) for card in side.people]
        for person, wounds in zip(group.people, side.wounds, strict=False):
            person.wounds = wounds
        for tool in side.tools:
            if tool not in box.tools:
                raise SetupError(unknown("tool", tool, box.tools))
        group.tools = list(side.tools)
        group.revealed = [take(side.shows)] if side.shows else []
        group.chosen = [take(side.chosen)] if side.chosen else []
        group.deck = [take(card) for card in reversed(side.top)]
    state.waiting = [Laid(take(c), 0, list(tokens)) for c, tokens in (waiting or {}).items()]
    for side, group in zip(sides, state.players, strict=True):
        for card in _HARMLESS * 2:
            if len(group.deck) < side.cards and card in state.face_down:
                group.deck.insert(0, take(card))
        group.asleep = not (group.deck or group.revealed or group.chosen)
    while morning and state.face_down:
        min(state.players, key=lambda one: len(one.deck)).deck.insert(0, state.face_down.pop())
    for card in reversed(next_up):
        _pile_of(state, card).append(take(card))
    state.food = box.starting_food if food is None else food
    state.wood, state.stone, state.day = wood, stone, day
    state.victory, state.skulls = victory, skulls
    flow.advance(state)
    return game_at(state, PLAYERS[: box.seats], played)


table = layouts(set_up)


def _cleared(box: PaleoBox, roll: str) -> PaleoState:
    """The table before anything is dealt."""

    def cards(zone: str) -> list[str]:
        return list(box.starts.get(zone, ()))

    faces = sorted({face_name(face) for face in box.die})
    if roll and roll not in faces:
        raise SetupError(unknown("face of the die", roll, faces))

    def shows_roll(seed: int) -> bool:
        return roll in ("", face_name(box.die[Chance(seed).below(len(box.die))]))

    state = PaleoState(
        box=box,
        chance=Chance(next(filter(shows_roll, count()))),
        players=[Group() for _ in box.everyone],
        missions=[Laid(card) for card in cards("missions")],
        face_down=cards("dealt"),
    )
    Chance(0).shuffle(state.face_down)
    for zone in _DECKS:
        setattr(state, zone, cards(zone))
    return state


def _pile_of(state: PaleoState, card: str) -> list[str]:
    check_names(state.box, card)
    origin = state.box.origin.get(card)
    zone = "face_down" if origin == "dealt" else origin
    if zone not in ("face_down", *_DECKS):
        raise SetupError(f"{card} is in no deck of this game; choose another card or level.")
    pile: list[str] = getattr(state, zone)
    return pile


def camp_has(**least: int) -> Goal:
    """The tribe has at least so much food, wood or stone, or so many victory tokens."""
    return lambda game: all(game.view(0)[name] >= number for name, number in least.items())


def holds(tool: str) -> Goal:
    return lambda game: any(tool in group["tools"] for group in game.view(0)["players"])
