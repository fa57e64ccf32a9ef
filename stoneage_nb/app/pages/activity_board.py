"""Where the teacher chooses an activity, paces it, and sees the class's work.

What the projector shows is stored with the class, so a second window or device can steer it.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.library import Library, Offer
from stoneage_nb.app.pages.exhibits import Exhibits
from stoneage_nb.app.pages.markbook import Markbook
from stoneage_nb.app.records import Assignment
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block, Node
from stoneage_nb.teach.classroom.page import Page
from stoneage_nb.teach.classroom.screen import full_screen, tool


class ActivityBoard(Page):
    def __init__(self, library: Library, classroom: Classroom, leave: Callable[[], None]) -> None:
        super().__init__()
        self._offers, self._classroom, self._leave = library.offers, classroom, leave
        self._choosing = self._with_names = False

    def blocks(self) -> Block:
        assignment = self._classroom.record.assignment
        if self._choosing or assignment is None or assignment.key not in self._offers:
            return self._choices(assignment)
        return self._under_way(self._offers[assignment.key], assignment)

    def _head(self, title: str, picture: str, *tools: Block) -> Node:
        record = self._classroom.record
        pupils = ngettext("{n} pupil", "{n} pupils", len(record.pupils))
        facts = joined([_("Class {code}", code=record.code), pupils], " · ")
        names = b.el("div.names", b.el("p.facts", facts), b.el("h2", title, tabindex=-1))
        every = b.el("div.unit-tools", tools, tool(_("Back to the class"), self._leave))
        return b.el("div.unit-head", b.picture(picture) if picture else None, names, every)

    # Choosing

    def _choices(self, assignment: Assignment | None) -> Iterator[Block]:
        known = assignment and assignment.key in self._offers
        carry_on = tool(_("Cancel"), partial(self._choose, False)) if known else None
        games = tool(_("Play games instead"), self._play_games) if assignment else None
        yield self._head(_("What shall the class do?"), "", carry_on, games)
        gone = _("This server no longer has what the class was doing. The work in it is kept.")
        units = [self._cover(key, one) for key, one in self._offers.items() if one.unit]
        chapters = [(key, one) for key, one in self._offers.items() if one.chapter]
        courses = [
            [b.el("h3", facts), b.el("div.options", [self._chapter(*one) for one in named])]
            for facts, named in groupby(chapters, lambda named: named[1].facts)
        ]
        yield b.el(
            "div.stage.steering",
            b.el("p.reply", gone) if assignment and not known else None,
            b.el("div.offers", units),
            courses,
        )

    def _cover(self, key: str, offer: Offer) -> Node:
        assert offer.unit
        words = b.el("span", b.el("span.aside", offer.facts), b.el("b", offer.title))
        press = partial(self._assign, key)
        return b.el("button", b.picture(offer.unit.picture), words, press=press, key=key)

    def _chapter(self, key: str, offer: Offer) -> Node:
        return b.el("button", offer.title, press=partial(self._assign, key), key=key)

    def _choose(self, wanted: bool) -> None:
        self._choosing = wanted

    def _assign(self, key: str) -> None:
        before = self._classroom.record.assignment
        if before is None or before.key != key:
            # A class goes through a lesson together, and through a chapter each at their own pace.
            self._classroom.assign(Assignment(key, held=0 if self._offers[key].unit else None))
        self._choosing = False

    def _play_games(self) -> None:
        self._classroom.assign(None)
        self._leave()

    # Under way

    def _change(self, **fields: Any) -> None:
        if assignment := self._classroom.record.assignment:
            self._classroom.assign(replace(assignment, **fields))

    def _show_names(self, wanted: bool) -> None:
        self._with_names = wanted

    def _under_way(self, offer: Offer, assignment: Assignment) -> Iterator[Block]:
        classroom, record = self._classroom, self._classroom.record
        sheets = classroom.coursework.sheets(assignment.key)
        pause = partial(classroom.pause, not record.paused)
        yield self._head(
            offer.title,
            offer.unit.picture if offer.unit else "",
            tool(_("Go on"), pause, class_="primary") if record.paused else tool(_("Pause"), pause),
            tool(_("Another activity"), partial(self._choose, True)),
            full_screen(),
        )
        at = Counter(sheet.stage for sheet in sheets.values())
        paces = [
            self._pace(assignment, number, title, b.el("span.badge", str(at[number])))
            for number, title in enumerate(offer.stages)
        ]
        own_pace = self._pace(assignment, None, _("Own pace"), None)
        yield b.el("nav.tabs.pacing", paces, own_pace, aria_label=_("Bring everybody to a stage"))
        exhibits = Exhibits(offer, assignment, sheets, len(record.pupils), self._change)
        shows = [
            b.el(
                "button",
                title,
                press=partial(self._change, exhibit=name),
                aria_pressed=name == assignment.exhibit,
                key=name,
            )
            for name, title in exhibits.titles.items()
        ]
        label = _("Hide the names") if self._with_names else _("Names and answers")
        yield b.el(
            "div.stage.steering",
            b.el(
                "div.line-up.views",
                b.el("span.aside", _("On the projector:")) if self._with_names else None,
                b.el("div.options", shows, role="group", aria_label=_("On the projector:")),
                tool(label, partial(self._show_names, not self._with_names)),
            ),
            Markbook(offer, classroom, assignment, self._change).drawn()
            if self._with_names
            else exhibits.drawn(),
        )

    def _pace(self, assignment: Assignment, held: int | None, title: str, count: Block) -> Node:
        return b.el(
            "button",
            title,
            count,
            press=partial(self._change, held=held),
            aria_current="step" if held == assignment.held else None,
            key=f"pace {held}",
        )
