"""What the motifs are called, for tooltips, screen readers and plain text."""

import re

from stoneage_nb.core.messages import pgettext, render

_MOTIF = re.compile(r"\[([a-z-]+)\]")
_NAMES = {
    "amber": pgettext("symbol", "amber"),
    "berries": pgettext("symbol", "berries"),
    "bone": pgettext("symbol", "bone"),
    "bow": pgettext("symbol", "bow"),
    "build": pgettext("symbol", "build"),
    "card": pgettext("symbol", "card"),
    "child": pgettext("symbol", "child"),
    "destroy": pgettext("symbol", "destroy"),
    "dexterity": pgettext("symbol", "dexterity"),
    "die": pgettext("symbol", "die"),
    "dream-cloud": pgettext("symbol", "dream cloud"),
    "elder": pgettext("symbol", "elder"),
    "flint": pgettext("symbol", "flint"),
    "food": pgettext("symbol", "food"),
    "fur": pgettext("symbol", "fur"),
    "hand-axe": pgettext("symbol", "hand axe"),
    "heal": pgettext("symbol", "heal"),
    "heart": pgettext("symbol", "heart"),
    "hide": pgettext("symbol", "hide"),
    "hunger": pgettext("symbol", "hunger"),
    "hunter": pgettext("symbol", "hunter"),
    "idea": pgettext("symbol", "idea"),
    "item": pgettext("symbol", "item"),
    "man": pgettext("symbol", "man"),
    "meat": pgettext("symbol", "meat"),
    "member": pgettext("symbol", "member"),
    "moon": pgettext("symbol", "moon"),
    "perception": pgettext("symbol", "perception"),
    "person": pgettext("symbol", "person"),
    "point": pgettext("symbol", "point"),
    "raft": pgettext("symbol", "raft"),
    "root": pgettext("symbol", "root"),
    "rope": pgettext("symbol", "rope"),
    "secret": pgettext("symbol", "secret"),
    "skull": pgettext("symbol", "skull"),
    "spear": pgettext("symbol", "spear"),
    "star": pgettext("symbol", "star"),
    "stone": pgettext("symbol", "stone"),
    "strength": pgettext("symbol", "strength"),
    "talisman": pgettext("symbol", "talisman"),
    "tent": pgettext("symbol", "tent"),
    "torch": pgettext("symbol", "torch"),
    "victory": pgettext("symbol", "victory"),
    "woman": pgettext("symbol", "woman"),
    "wood": pgettext("symbol", "wood"),
    "wound": pgettext("symbol", "wound"),
}


def symbol_name(motif: str) -> str:
    """Any other motif, as on a user's card, goes by its id."""
    return _NAMES.get(motif) or motif.replace("-", " ")


def spelled_out(words: str) -> str:
    """Text in the current language, with the name of each [motif] in its place."""
    return _MOTIF.sub(lambda found: render(symbol_name(found[1])), render(words))
