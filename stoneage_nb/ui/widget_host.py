"""Shows a screen as an ipywidgets widget."""

from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from stoneage_nb.ui.bundle import bundle
from stoneage_nb.ui.hosting import Hosted
from stoneage_nb.ui.inbox import inbox
from stoneage_nb.ui.stand_in import StandIn, picture_of, show


class ScreenWidget(anywidget.AnyWidget):
    kit = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode().tag(sync=True)
    request = traitlets.Unicode().tag(sync=True, echo_update=False)

    def __init__(self, screen: Hosted) -> None:
        screen.redraw()
        super().__init__(kit=screen.kit, frame=screen.frame)
        self.screen = screen
        self.stand_in: StandIn | None = None
        screen.param.watch(self._follow, ["kit", "frame"])
        deliver = inbox(screen.receive)
        self.observe(lambda change: deliver(change["new"]), "request")

    def _follow(self, *events: Any) -> None:
        with self.hold_sync():
            self.kit, self.frame = self.screen.kit, self.screen.frame

    def __repr__(self) -> str:
        return repr(self.screen)

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        """With a picture and a text, for wherever widgets cannot run."""
        data, metadata = super()._repr_mimebundle_() or ({}, {})
        return data | {"text/plain": repr(self)} | picture_of(self.screen), metadata

    def _ipython_display_(self) -> None:
        show(*self._repr_mimebundle_())


@cache
def _widget_type(script: Path) -> type[ScreenWidget]:
    return type("ScreenWidget", (ScreenWidget,), {"_esm": bundle(script)})


def as_widget(screen: Hosted) -> ScreenWidget:
    return _widget_type(screen.script)(screen)
