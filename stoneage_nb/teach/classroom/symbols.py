"""What the motifs in lessons and labs are called, for tooltips, screen readers and plain text."""

import re

from stoneage_nb.core.messages import pgettext, render

_MOTIF = re.compile(r"\[([a-z-]+)\]")
_NAMES = {
    "berries": pgettext("symbol", "berries"),
    "child": pgettext("symbol", "child"),
    "dexterity": pgettext("symbol", "dexterity"),
    "die": pgettext("symbol", "die"),
    "elder": pgettext("symbol", "elder"),
    "food": pgettext("symbol", "food"),
    "fur": pgettext("symbol", "fur"),
    "hunger": pgettext("symbol", "hunger"),
    "hunter": pgettext("symbol", "hunter"),
    "idea": pgettext("symbol", "idea"),
    "man": pgettext("symbol", "man"),
    "meat": pgettext("symbol", "meat"),
    "member": pgettext("symbol", "member"),
    "perception": pgettext("symbol", "perception"),
    "point": pgettext("symbol", "point"),
    "skull": pgettext("symbol", "skull"),
    "star": pgettext("symbol", "star"),
    "stone": pgettext("symbol", "stone"),
    "strength": pgettext("symbol", "strength"),
    "woman": pgettext("symbol", "woman"),
    "wood": pgettext("symbol", "wood"),
}


def symbol_name(motif: str) -> str:
    """Any other motif, as on a user's card, goes by its id."""
    return _NAMES.get(motif) or motif.replace("-", " ")


def spelled_out(words: str) -> str:
    """Text in the current language, with the name of each [motif] in its place."""
    return _MOTIF.sub(lambda found: render(symbol_name(found[1])), render(words))
