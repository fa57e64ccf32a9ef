"""All lessons and labs on one screen, which opens the one that is clicked."""

from collections.abc import Iterator
from functools import partial

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.spelling import unknown
from stoneage_nb.teach import labs, lessons
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.blocks import Block, Node, el, picture, text
from stoneage_nb.teach.classroom.page import Page
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.classroom.unit import Unit
from stoneage_nb.ui.screen import Data

_UNITS: dict[str, type[Unit]] = {unit.key(): unit for unit in (*lessons.UNITS, *labs.UNITS)}
_SHELVES = {
    "lesson": ("Probability lessons", "Predict, try it, simulate, and then see why."),
    "lab": ("Game design labs", "Change a game, measure what that does, and play it."),
}


class Catalogue(Page):
    """One visitor's. Work in a lesson is kept while they look at another."""

    def __init__(
        self, compute: Compute | None = None, opened: str = "", *, for_teacher: bool = False
    ) -> None:
        """`opened` is such as "lesson-2" or "lab-1". Only a teacher is offered the notes."""
        super().__init__()
        self._compute, self._for_teacher = compute or Compute(), for_teacher
        self._begun: dict[str, Unit] = {}
        self.opened = ""
        self.turn_to(opened)

    def draw(self) -> Data:
        return super().draw() if "unit" not in self.parts else {}

    def blocks(self) -> Iterator[Block]:
        for kind, (title, line) in _SHELVES.items():
            entries = [self._entry(unit) for unit in _UNITS.values() if unit.kind == kind]
            heading = el("h2", title, tabindex=-1, data_next=kind == "lesson")
            yield el("div.shelf", heading, text(line), el("ul.entries", entries))

    def _entry(self, unit: type[Unit]) -> Node:
        minutes = f"{sum(stage.minutes for stage in unit.stages)} min"
        cover = el(
            "button.cover",
            picture(unit.picture),
            el("span.facts", " · ".join(filter(None, (unit.label(), minutes, unit.standard)))),
            el("b", unit.title),
            el("span", unit.topic),
            press=partial(self.turn_to, unit.key()),
            data_turns=True,
        )
        papers = {"Worksheet": ("worksheet", handouts.worksheet)}
        if self._for_teacher:
            papers["Teacher's notes"] = ("notes", handouts.notes_page)
        links = [
            el(
                "button.button",
                label,
                press=lambda name=name, make=make: self.offer(
                    f"{unit.key()}-{name}.html", make(unit(self._compute)).encode()
                ),
                aria_label=f"{label} for {unit.label()}",
            )
            for label, (name, make) in papers.items()
        ]
        return el("li.unit-entry", cover, el("div.unit-tools", links), key=unit.key())

    def turn_to(self, key: str) -> None:
        """Show a lesson or lab, or for "" the list."""
        if key == self.opened:
            return
        if key and key not in _UNITS:
            raise SetupError(unknown("lesson or lab", key, _UNITS))
        screen = None
        if key:
            if key not in self._begun:
                self._begun[key] = _UNITS[key].opened(self._compute)
            screen = UnitScreen(self._begun[key], leave=partial(self.turn_to, ""))
        self.opened, self._handlers = key, {}
        self.set_part("unit", screen)
