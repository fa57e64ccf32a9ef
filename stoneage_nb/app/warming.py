"""Imports and caches that the first visit to a section would otherwise make all pages wait for."""

from functools import cache
from importlib import import_module

from stoneage_nb.cards import cards
from stoneage_nb.core import languages
from stoneage_nb.games import names

_IMPORTED_WHILE_DRAWING = ("markdown_it", "jinja2")
"""For a teacher's notes, and reports."""


@cache
def warm_up() -> None:
    """For a thread, since what it fills must be in the server's own process."""
    languages.at_hand()
    # Imported late, so that the server is back quickly after a crash.
    from stoneage_nb.teach import labs, lessons
    from stoneage_nb.teach.catalogue import Catalogue
    from stoneage_nb.teach.tutorials.screen import for_a_visitor
    from stoneage_nb.ui.editor.editor import CardEditor

    for library in _IMPORTED_WHILE_DRAWING:
        import_module(library)
    for_a_visitor().redraw()
    for name in names():
        CardEditor(cards(name)).redraw()
    catalogue = Catalogue()
    for unit in (*lessons.UNITS, *labs.UNITS):
        catalogue.turn_to(unit.key())
        catalogue.redraw()
