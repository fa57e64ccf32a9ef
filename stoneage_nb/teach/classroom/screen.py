"""The frame round a unit's stages: its title, tabs and tools."""

from collections.abc import Callable
from functools import partial

from stoneage_nb.core.messages import _
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.blocks import Block, Node, button, el, picture
from stoneage_nb.teach.classroom.outline import Outline
from stoneage_nb.teach.classroom.page import Page
from stoneage_nb.teach.classroom.still import stage_picture


class UnitScreen(Page):
    def __init__(
        self, unit: Outline, only: str | None = None, leave: Callable[[], None] | None = None
    ) -> None:
        """With `only` it keeps to that stage; with `leave` it has a way back to a catalogue."""
        super().__init__()
        self.unit, self._only, self._leave = unit, only, leave
        self._doubting = False
        unit.listeners.append(self.redraw)

    def close(self) -> None:
        if self.redraw in self.unit.listeners:
            self.unit.listeners.remove(self.redraw)
        if not self.unit.listeners:
            self.unit.stop()
        super().close()

    def handled(self) -> None:
        self.unit.changed()

    def __repr__(self) -> str:
        return f"<{self.unit.label()}, {self._only}>" if self._only else repr(self.unit)

    def still(self) -> str:
        name = self._only or self.unit.stage
        return stage_picture(self.unit, name, self._stage(name))

    def _stage(self, name: str) -> Block:
        drawn: Block = getattr(self.unit, f"draw_{name}")()
        return drawn

    def blocks(self) -> Block:
        unit, name = self.unit, self._only or self.unit.stage
        place = [stage.name for stage in unit.stages].index(name)
        drawn = el("div.stage", self._stage(name), key=name)
        if self._only:
            title = el("h2", el("span.badge", str(place + 1)), unit.stages[place].title)
            return [el("div.unit-head.alone", title, el("div.unit-tools", full_screen())), drawn]
        return [self._top(), self._tabs(), self.reminder(place), drawn, self._onward(place)]

    def _top(self) -> Node:
        unit = self.unit
        title = el("h2", unit.title, tabindex=-1, data_next=True)
        names = el("div.names", el("p.facts", unit.facts()), title)
        return el("div.unit-head", picture(unit.picture), names, el("div.unit-tools", self.tools()))

    def download_tool(self) -> Node:
        return tool(_("Download my work"), self._download)

    def tools(self) -> list[Node]:
        tools = [full_screen(), tool(_("Worksheet"), self._worksheet), self.download_tool()]
        if self._doubting:
            tools = [
                tool(_("Yes, clear my work"), self._start_again),
                tool(_("Keep it"), partial(self._doubt, False), data_next=True),
            ]
        else:
            tools.append(tool(_("Start again"), partial(self._doubt, True)))
        if self._leave:
            tools.append(tool(_("All lessons"), self._leave))
        return tools

    def may_open(self, stage: str) -> bool:
        return True

    def _tabs(self) -> Node:
        tabs = [
            el(
                "button",
                el("span.badge", str(number)),
                stage.title,
                press=partial(self._go, stage.name),
                aria_current="step" if stage.name == self.unit.stage else None,
                disabled=not self.may_open(stage.name) or None,
                key=stage.name,
            )
            for number, stage in enumerate(self.unit.stages, 1)
        ]
        return el("nav.tabs", tabs, aria_label=_("The stages of {unit}", unit=self.unit.label()))

    def reminder(self, place: int) -> Block:
        guesses = [self.unit.responses.guess(one) for one in self.unit.predictions()]
        if place == 0 or all(guesses):
            return None
        back = tool(_("Predict first"), partial(self._go, self.unit.stages[0].name))
        return el("p.reminder", _("You have not locked in your prediction yet."), " ", back)

    def _onward(self, place: int) -> Block:
        if place + 1 == len(self.unit.stages):
            return None
        stage = self.unit.stages[place + 1]
        if not self.may_open(stage.name):
            return None
        label = _("Next: {stage}", stage=stage.title)
        onward = button(label, partial(self._go, stage.name), data_turns=True)
        return el("div.onward", onward)

    def _go(self, stage: str) -> None:
        if self.may_open(stage):
            self.unit.stage, self._doubting = stage, False

    def _doubt(self, doubting: bool) -> None:
        self._doubting = doubting

    def _start_again(self) -> None:
        self.unit.forget()
        self._go(self.unit.stages[0].name)

    def _download(self) -> None:
        self.offer(f"{self.unit.key()}-my-work.html", handouts.my_work(self.unit).encode())

    def _worksheet(self) -> None:
        sheet = handouts.worksheet(self.unit.fresh())
        name = f"{self.unit.key()}-worksheet.html"
        self.offer(name, sheet.encode())
        self.tell(handouts.how_to_print(name))


def tool(label: str, press: Callable[[], None], **more: object) -> Node:
    return el("button.button", label, press=press, key=label, **more)


def full_screen() -> Node:
    return el("button.button.full-screen", _("Full screen"), fullscreen=True)
