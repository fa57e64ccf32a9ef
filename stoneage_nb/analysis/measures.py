"""What the columns of a frame, and the values in them, are called on a screen."""

from stoneage_nb.core.messages import _, pgettext

WIN_RATE = "win_rate"

_TITLES = {
    WIN_RATE: _("Win rate"),
    "moves": pgettext("measure", "Moves"),
    "turns": pgettext("measure", "Turns"),
    "stone_thefts": _("Stone thefts"),
    "reshuffles": _("Reshuffles"),
    "dealt_stone": _("Dealt stone"),
    "lead_changes": _("Lead changes"),
    "comeback": _("Comeback"),
    "score": pgettext("measure", "Score"),
    "hunger": _("Hunger"),
    "workers": _("Workers"),
    "sunsets": _("Sunsets"),
    "items_built": _("Items built"),
    "members_lost": _("Members lost"),
    "days": _("Days"),
    "skulls": _("Skulls"),
    "victory": pgettext("measure", "Victory"),
    "people": _("People"),
    "cause": pgettext("measure", "Cause"),
}
_VALUES = {
    "": _("none"),
    "won": pgettext("ending", "won"),
    "unfinished": pgettext("ending", "unfinished"),
    "hunger": pgettext("ending", "hunger"),
    "death": pgettext("ending", "death"),
    "mission": pgettext("ending", "mission"),
    "card": pgettext("ending", "card"),
    "edit": pgettext("ending", "edit"),
    "nobody left": pgettext("ending", "nobody left"),
}


def split_seat(column: str) -> tuple[str, int | None]:
    """A column that ends in a number goes by seat."""
    stem, _bar, seat = column.rpartition("_")
    return (stem, int(seat)) if stem and seat.isdecimal() else (column, None)


def measure_title(column: str) -> str:
    """The measures of a user's game go by their own names."""
    stem, seat = split_seat(column)
    title = _TITLES.get(stem, stem.replace("_", " ").capitalize())
    return title if seat is None else _("{measure} {seat}", measure=title, seat=seat)


def value_title(value: str) -> str:
    return _VALUES.get(value, value)
