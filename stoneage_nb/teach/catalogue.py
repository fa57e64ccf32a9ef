"""All lessons and labs on one screen, which opens the one that is clicked."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.messages import Message, _, joined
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
    "lesson": (_("Probability lessons"), _("Predict, try it, simulate, and then see why.")),
    "lab": (_("Game design labs"), _("Change a game, measure what that does, and play it.")),
}


class _Paper(NamedTuple):
    name: str
    page: Callable[[Unit], str]
    label: str
    spoken: Message


_WORKSHEET = _Paper("worksheet", handouts.worksheet, _("Worksheet"), _("Worksheet for {unit}"))
_NOTES = _Paper("notes", handouts.notes_page, _("Teacher's notes"), _("Teacher's notes for {unit}"))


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
        minutes = _("{minutes} min", minutes=unit.minutes())
        cover = el(
            "button.cover",
            picture(unit.picture),
            el("span.facts", joined((unit.label(), minutes, unit.standard), " · ")),
            el("b", unit.title),
            el("span", unit.topic),
            press=partial(self.turn_to, unit.key()),
            data_turns=True,
        )
        links = [
            el(
                "button.button",
                paper.label,
                press=partial(self._download, unit, paper),
                aria_label=paper.spoken.format(unit=unit.label()),
            )
            for paper in ((_WORKSHEET, _NOTES) if self._for_teacher else (_WORKSHEET,))
        ]
        return el("li.unit-entry", cover, el("div.unit-tools", links), key=unit.key())

    def _download(self, unit: type[Unit], paper: _Paper) -> None:
        name = f"{unit.key()}-{paper.name}.html"
        self.offer(name, paper.page(unit(self._compute)).encode())
        self.tell(handouts.how_to_print(name))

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
