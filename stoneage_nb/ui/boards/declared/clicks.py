"""Which pieces are clicked, one after another, to play each move. Any other move is a button.

A piece is named by its zone's key, and within the zone by "#" and its card or its cell's number.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.rules import Box
from stoneage_nb.ui.zones import Cards, Dice, Grid, Pile, customs
from stoneage_nb.ui.zones.cells import flat
from stoneage_nb.ui.zones.reading import Laid, laid_out, value_of

_MOST_TRIED = 400
"""With more moves than this on offer, none is looked for on a grid."""


def clicks(box: Box, view: View, actions: Sequence[Action]) -> list[tuple[str, list[str]]]:
    """Each move's id with its pieces. Moves of one verb are all on pieces, or none of them is."""
    finder = _Finder(box, view, tries=len(actions) <= _MOST_TRIED)
    found = [(action, finder.pieces(action)) for action in actions]
    homeless = {action.verb for action, pieces in found if action.args and not pieces}
    return [
        (action.id, pieces)
        for action, pieces in found
        if pieces and not (action.args and action.verb in homeless)
    ]


class _Finder:
    def __init__(self, box: Box, view: View, *, tries: bool) -> None:
        self._box, self._view, self._tries = box, view, tries
        self._laid = laid_out(box, view)

    def pieces(self, action: Action) -> list[str]:
        asked = [one for one in self._laid if one.show.move == action.verb]
        near_first = {action.seat: 0, None: 1}
        zones = sorted(asked or self._laid, key=lambda one: near_first.get(one.seat, 2))
        # A card may be played to a cell, whichever of the two the layout names.
        found = _card(zones, action) + self._cells(
            asked if asked and _grids(asked) else self._laid, action
        )
        if found:
            return found
        if asked:
            return [_numbered(zones, action) or zones[0].key]
        return _whole_zone(zones, action)

    def _cells(self, zones: Sequence[Laid], action: Action) -> list[str]:
        """The cell that a move changes, however its id spells that. A figure's way has two."""
        grids = _grids(zones)
        if not (self._tries and grids and (action.args or any(map(str.isdigit, action.id)))):
            return []
        # A cell that depends on luck is not the one that the player chooses.
        ways = [self._way(grids, action, luck) for luck in (1, 2, 3)]
        return ways[0] if ways[0] == ways[1] == ways[2] else []

    def _way(self, grids: Sequence[Laid], action: Action, luck: int) -> list[str]:
        box = self._box
        if self._imagined is None:
            return []
        try:
            state = box.copy(self._imagined)
            state.chance = Chance(luck)
            box.rules.apply(state, action)
            after = box.rules.view(state, self._view["seat"])
        except Exception:  # The game's own fault, which is reported if the move is played.
            return []
        for grid in grids:
            old, new = (flat(value_of(box, v, grid.name, grid.seat)) for v in (self._view, after))
            if len(old) == len(new) and (way := _changed(grid, old, new, action)):
                return [f"{grid.key}#{cell}" for cell in way]
        return []

    @cached_property
    def _imagined(self) -> Any:
        """A position made from the view alone, so that where a move lies gives away no secret."""
        try:
            return self._box.rules.determinize(self._box, self._view, Random(0))
        except Exception:  # A game that search cannot play still has its buttons.
            return None


def _grids(zones: Sequence[Laid]) -> list[Laid]:
    return [one for one in zones if isinstance(one.zone, Grid)]


def _changed(grid: Laid, old: Sequence[Any], new: Sequence[Any], action: Action) -> list[int]:
    assert isinstance(grid.zone, Grid)
    free = {index for index, cell in enumerate(flat(grid.zone.rows)) if cell == ""}
    changed = [index for index in range(len(old)) if old[index] != new[index]]
    filled = [index for index in changed if index in free]
    if len(changed) == 1:
        return changed
    # A figure leaves one cell, and stands on another.
    ways = [
        [start, end]
        for end in filled or changed
        for start in changed
        if start not in free and new[end] == old[start] and new[start] not in (old[start], new[end])
    ]
    named = [index for index in changed if [str(index)] == [*map(str, action.args)]]
    if named or len(ways) == 1:
        return named or ways[0]
    return filled if len(filled) == 1 else []


def _card(zones: Sequence[Laid], action: Action) -> list[str]:
    words = [*map(str, action.args)]
    for name in (":".join(words), *words, action.id):
        for one in zones:
            if isinstance(one.zone, Cards) and any(p.card == name != "" for p in one.zone.pieces):
                return [f"{one.key}#{name}"]
            if isinstance(one.zone, Pile) and one.zone.top.card == name != "":
                return [one.key]
    return []


def _numbered(zones: Sequence[Laid], action: Action) -> str:
    """Of several stacks or seats, the one whose index a move names."""
    index = str(action.args[0]) if action.args else ""
    named = (one for one in zones if index == str(one.number if one.seat is None else one.seat))
    return next((one.key for one in named), "")


def _whole_zone(zones: Sequence[Laid], action: Action) -> list[str]:
    piles = [one for one in zones if isinstance(one.zone, Pile) and one.seat in (None, action.seat)]
    if action.args:
        found = [one for one in piles if one.name in action.args]
    elif action.verb in customs.ROLLING:
        found = [one for one in zones if isinstance(one.zone, Dice)]
    elif action.verb in customs.DRAWING:
        found = [one for one in piles if isinstance(one.zone, Pile) and not one.zone.top.card]
        found = [one for one in found if one.name.rpartition("_")[2] not in ("discard", "discards")]
    else:
        found = []
    return [one.key for one in found[:1]]
