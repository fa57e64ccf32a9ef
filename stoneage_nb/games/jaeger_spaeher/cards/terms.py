"""What the game's things are called: kinds of card, places, resources and amounts of them."""

from collections import Counter
from collections.abc import Callable, Iterable

from stoneage_nb.core.messages import Message, card_text, joined, listed, ngettext, pgettext
from stoneage_nb.games.jaeger_spaeher.cards import columns

KIND_NAMES = {
    columns.MARKER: pgettext("kind of card", "marker"),
    columns.CHARACTER: pgettext("kind of card", "character"),
    columns.SHAMAN: pgettext("kind of card", "shaman"),
    columns.SPECIAL_SHAMAN: pgettext("kind of card", "special shaman"),
    columns.SPECIAL: pgettext("kind of card", "special character"),
    columns.LOOKOUT: pgettext("kind of card", "lookout"),
    columns.HOLY: pgettext("kind of card", "holy place"),
    columns.WILDERNESS: pgettext("kind of card", "wilderness"),
    columns.HUNTING: pgettext("kind of card", "hunting ground"),
    columns.ITEM: pgettext("kind of card", "item"),
}

RESOURCE_NAMES = {
    "wood": pgettext("resource", "wood"),
    "flint": pgettext("resource", "flint"),
    "berries": pgettext("resource", "berries"),
    "bone": pgettext("resource", "bone"),
    "amber": pgettext("resource", "amber"),
    "meat": pgettext("resource", "meat"),
    "fur": pgettext("resource", "fur"),
}

_AMOUNTS: dict[str, Callable[[int], Message]] = {
    "wood": lambda n: ngettext("{n} wood", "{n} wood", n),
    "flint": lambda n: ngettext("{n} flint", "{n} flint", n),
    "berries": lambda n: ngettext("{n} berry", "{n} berries", n),
    "bone": lambda n: ngettext("{n} bone", "{n} bone", n),
    "amber": lambda n: ngettext("{n} amber", "{n} amber", n),
    "meat": lambda n: ngettext("{n} meat", "{n} meat", n),
    "fur": lambda n: ngettext("{n} fur", "{n} fur", n),
    "hunger": lambda n: ngettext("{n} hunger", "{n} hunger", n),
    "point": lambda n: ngettext("{n} point", "{n} points", n),
    "member": lambda n: ngettext("{n} member", "{n} members", n),
    "item": lambda n: ngettext("{n} item", "{n} items", n),
    "built item": lambda n: ngettext("{n} built item", "{n} built items", n),
    "field": lambda n: ngettext("{n} field", "{n} fields", n),
    "character": lambda n: ngettext("{n} uncovered character", "{n} uncovered characters", n),
}


def amount(count: int, thing: str) -> Message:
    return _AMOUNTS[thing](count)


def goods(resources: Iterable[str]) -> Message:
    """Resources as a phrase: "2 wood and 1 flint"."""
    return listed(amount(count, resource) for resource, count in Counter(resources).items())


def card_names(cards: Iterable[str], joiner: str = "and") -> Message:
    return listed(map(card_text, cards), joiner)


def place_name(key: str) -> Message:
    """A place by its key, which has a number after the card's name if it is a twin."""
    card, mark, number = key.rpartition(" #")
    return joined([card_text(card), number], mark) if card and number.isdigit() else card_text(key)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
