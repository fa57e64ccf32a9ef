"""Every message in the package: those in its code, and the texts in our games' data."""

from contextlib import redirect_stderr
from functools import cache
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file

import stoneage_nb
from stoneage_nb.cards import module_template
from stoneage_nb.cards.columns import columns_of
from stoneage_nb.core.cards import read_cards
from stoneage_nb.core.compiling import SCRIPTS, as_list
from stoneage_nb.core.messages import CONTEXT_MARK
from stoneage_nb.games import find
from tools.catalogues import paleo_texts

PACKAGE = Path(stoneage_nb.__file__).parent
OUR_GAMES = ("gomda-dalen", "jaeger-spaeher", "paleo")
COLUMN_NOTE = "The column"

_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_DOMAINS = {
    "games/": "games",
    "ui/boards/": "games",
    "teach/tutorials/": "tutorials",
    "teach/labs/": "labs",
    "teach/": "lessons",
    "": "general",
}


class Entry(NamedTuple):
    context: str | None
    forms: tuple[str, ...]
    places: tuple[str, ...]
    notes: tuple[str, ...] = ()

    @property
    def key(self):
        return f"{self.context}{CONTEXT_MARK}{self.forms[0]}" if self.context else self.forms[0]

    @property
    def domain(self):
        """The one catalogue that has it."""
        if any(place.endswith(".js") for place in self.places):
            return SCRIPTS
        if self.context == "card":
            return "cards"
        return next(name for start, name in _DOMAINS.items() if self.places[0].startswith(start))


def sources(suffix):
    files = sorted(PACKAGE.rglob(f"*{suffix}"))
    return [file for file in files if not file.name.endswith(".min.js")]


@cache
def extracted(suffix):
    """What gettext's tools find in the ".py" or the ".js" files."""
    method = {".py": "python", ".js": "javascript"}[suffix]
    options = {"jsx": False, "parse_template_string": True}
    found = []
    for file in sources(suffix):
        if "messages" not in file.read_text(encoding="utf-8"):
            continue
        with redirect_stderr(StringIO()):  # It warns of f-strings among a message's values.
            calls = extract_from_file(method, file, _KEYWORDS, ["Translators:"], options, True)
        place = file.relative_to(PACKAGE).as_posix()
        for _, text, notes, context in calls:
            found.append(Entry(context, tuple(as_list(text)), (place,), tuple(notes)))
    return found


def _card_entries():
    """What `card_text` may be asked for about our own cards, their columns and our states."""
    for name in OUR_GAMES:
        place = (f"games/{name.replace('-', '_')}/cards",)
        for text, note in _texts_of(name):
            if text:
                yield Entry("card", (text,), place, (note,))
    for forms in paleo_texts.patterns():
        yield Entry("card", forms, ("games/paleo/cards",), ("A phrase, or what a phrase counts.",))


def _texts_of(name):
    rules = find(name)
    if name == "paleo":
        practice = read_cards(PACKAGE / "teach/tutorials/paleo/practice.toml", rules.card_type)
        for extra in (practice, module_template(name)):
            yield from paleo_texts.texts(extra)
    yield from ((card.name, "A card's name.") for card in rules.cards())
    yield from ((column.doc, f"{COLUMN_NOTE} {column.name}.") for column in columns_of(rules))
    state = stoneage_nb.new_game(name, seed=1).state
    for owner in (state, state.players[0]):
        yield from ((owner.param[one].doc, f"The parameter {one}.") for one in owner.param)
        for one in owner.param:
            if one not in ("name", "players"):
                yield one.replace("_", " "), f"The parameter {one}, as the log calls it."


@cache
def entries():
    """Each message once, by its key, in the order of its first use."""
    merged = {}
    for entry in (*_card_entries(), *extracted(".py"), *extracted(".js")):
        old = merged.get(entry.key, entry)
        merged[entry.key] = Entry(
            entry.context,
            tuple(map(str, max(old.forms, entry.forms, key=len))),
            tuple(dict.fromkeys(old.places + entry.places)),
            tuple(dict.fromkeys(old.notes + entry.notes))[:3],
        )
    return merged
