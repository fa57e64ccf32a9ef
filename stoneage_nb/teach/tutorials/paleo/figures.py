"""Numbers read off the cards, so that a step stays true when a card is tuned."""

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.reading import Option

_SPECS = RULES.box(2, level=1).specs


def _option(card: str, title: str) -> Option:
    (option,) = [one for one in _SPECS[card].options if one.title == title]
    return option


def gains(card: str, title: str, good: str) -> int:
    return sum(s.n for s in _option(card, title).effects if (s.kind, s.what) == ("gain", good))


def pays(mission: str, good: str) -> int:
    """What a mission's first action costs."""
    return dict(_SPECS[mission].options[0].goods()).get(good, 0)


def harm(card: str, title: str) -> int:
    return sum(step.n for step in _option(card, title).effects if step.kind == "harm")


def needs(card: str, title: str, ability: str) -> int:
    return _option(card, title).need[ABILITIES.index(ability)]


def has(card: str, ability: str) -> int:
    return _SPECS[card].points[ABILITIES.index(ability)]


def too_hurt_for(wounds: int, *people: str) -> list[int]:
    """For each person, the fewest wounds with which so many more would kill them."""
    return [max(0, _SPECS[person].hearts + 1 - wounds) for person in people]
