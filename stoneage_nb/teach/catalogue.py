"""All lessons and labs on one screen, which opens the one that is clicked."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import msgspec

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.messages import Message, _, joined
from stoneage_nb.core.spelling import unknown
from stoneage_nb.teach import labs, lessons
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.blocks import Block, Node, el, picture, text
from stoneage_nb.teach.classroom.page import Page, as_a_click
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.classroom.unit import Unit
from stoneage_nb.teach.labs.in_python import NOTEBOOK_LABS, NotebookLab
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
        self,
        compute: Compute | None = None,
        opened: str = "",
        *,
        for_teacher: bool = False,
        own: Mapping[str, Unit] | None = None,
        notebooks: str = "",
    ) -> None:
        """`opened` is such as "lesson-2" or "lab-1". Only a teacher is offered the notes.

        `notebooks` is the address of a static site's JupyterLite.
        """
        super().__init__()
        self._compute, self._for_teacher = compute or Compute(), for_teacher
        self._own, self._notebooks = own or {}, notebooks
        self._begun: dict[str, Unit] = {}
        self.opened = ""
        self.turn_to(opened)

    def draw(self) -> Data:
        return super().draw() if "unit" not in self.parts else {}

    def blocks(self) -> Iterator[Block]:
        if self._own:
            entries = [self._entry(*named) for named in self._own.items()]
            yield el("div.shelf", el("h2", _("From your teacher")), el("ul.entries", entries))
        for kind, (title, line) in _SHELVES.items():
            entries = [self._entry(key, unit) for key, unit in _UNITS.items() if unit.kind == kind]
            heading = el("h2", title, tabindex=-1, data_next=kind == "lesson")
            yield el("div.shelf", heading, text(line), el("ul.entries", entries))
        if self._notebooks:
            line = _("These are notebooks in English. They open here, and are best on a laptop.")
        else:
            line = _("These are notebooks. Run `stoneage lab` on a computer to open them.")
        entries = [self._notebook_entry(lab) for lab in NOTEBOOK_LABS]
        yield el("div.shelf", el("h2", _("Labs in Python")), text(line), entries)

    def _notebook_entry(self, lab: NotebookLab) -> Node:
        title = el("b", lab.title)
        if self._notebooks:
            address = f"{self._notebooks}lab/index.html?path=notebooks/labs/{lab.file}.ipynb"
            title = el("a", title, href=address, data_needs_host=True)
        return el("p.notebook-lab", title, " · ", lab.topic)

    def _entry(self, key: str, unit: Unit | type[Unit]) -> Node:
        minutes = _("{minutes} min", minutes=sum(stage.minutes for stage in unit.stages))
        cover = el(
            "button.cover",
            picture(unit.picture),
            el("span.facts", joined((unit.label(), minutes, unit.standard_here()), " · ")),
            el("b", unit.title),
            el("span", unit.topic),
            press=partial(self.turn_to, key),
            data_turns=True,
        )
        links = [
            el(
                "button.button",
                paper.label,
                press=partial(self._download, key, paper),
                aria_label=paper.spoken.format(unit=unit.label() if unit.number else unit.title),
            )
            for paper in ((_WORKSHEET, _NOTES) if self._for_teacher else (_WORKSHEET,))
        ]
        return el("li.unit-entry", cover, el("div.unit-tools", links), key=key)

    def _fresh(self, key: str) -> Unit:
        if key in self._own:
            return self._own[key].fresh(self._compute)
        return _UNITS[key].opened(self._compute)

    def _download(self, key: str, paper: _Paper) -> None:
        name = f"{key}-{paper.name}.html"
        self.offer(name, paper.page(self._fresh(key)).encode())
        self.tell(handouts.how_to_print(name))

    def turn_to(self, key: str) -> None:
        """Show a lesson or lab, or for "" the list."""
        if key == self.opened:
            return
        if key and key not in _UNITS and key not in self._own:
            raise SetupError(unknown("lesson or lab", key, [*_UNITS, *self._own]))
        screen = None
        if key:
            if key not in self._begun:
                self._begun[key] = self._fresh(key)
            screen = UnitScreen(self._begun[key], leave=partial(self.turn_to, ""))
        self.opened, self._handlers = key, {}
        self.set_part("unit", screen)

    # The web app has the visitor's browser keep the work.

    @property
    def kept_as(self) -> str:
        return self.opened

    def work_as_text(self) -> str:
        return json.dumps(self._begun[self.opened].work)

    def take_up(self, text: str) -> None:
        try:
            data = msgspec.json.decode(text)
        except (ValueError, RecursionError):
            raise SetupError(_("It is damaged.")) from None
        with as_a_click():
            self._begun[self.opened].work = data
