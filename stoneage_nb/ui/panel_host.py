"""Shows a screen as a Panel viewable."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import panel as pn
import param
from panel.custom import AnyWidgetComponent
from panel.models.comm_manager import CommManager

from stoneage_nb.ui.bundle import bundle

if TYPE_CHECKING:
    from stoneage_nb.ui.screen import Screen


class ScreenPane(AnyWidgetComponent):
    __abstract = True
    _priority_changes = ["request"]  # Else a server waits 50 ms for more changes.

    kit = param.String(doc="The screen's kit, as JSON.")
    frame = param.String(doc="The screen's frame, as JSON.")
    request = param.String(doc="The browser's latest request. Panel's adapter has no `send`.")

    def __init__(self, screen: "Screen") -> None:
        screen.redraw()
        super().__init__(  # type: ignore[no-untyped-call, unused-ignore]
            kit=screen.kit, frame=screen.frame, sizing_mode="stretch_width", margin=0
        )
        self._screen = screen
        screen.param.watch(self._follow, ["kit", "frame"])
        self.param.watch(lambda event: screen.receive(event.new), "request")

    def _follow(self, *events: Any) -> None:
        self.param.update(kit=self._screen.kit, frame=self._screen.frame)

    def _render_mimebundle(self, model: Any, doc: Any, *more: Any, **named: Any) -> Any:
        """A notebook waits those 50 ms too, in a manager that is made and sent in this one call."""

        def add_root(root: Any, *more: Any, **named: Any) -> None:
            if isinstance(root, CommManager):
                root.update(debounce=0)
            type(doc).add_root(doc, root, *more, **named)

        doc.add_root = add_root
        try:
            return super()._render_mimebundle(model, doc, *more, **named)
        finally:
            del doc.add_root

    @classmethod
    def _process_importmap(cls) -> dict[str, Any]:
        """None: the default points React at a CDN, and we use neither."""
        return {}

    def __repr__(self, depth: int = 0) -> str:
        return repr(self._screen)


@cache
def _pane_type(script: Path, base: type[ScreenPane]) -> type[ScreenPane]:
    # Panel tells its components apart by their class names.
    name = f"StoneAge{script.parent.name.title()}{script.stem.title()}"
    return type("".join(filter(str.isalnum, name)), (base,), {"_esm": bundle(script)})


def as_panel(screen: "Screen", base: type[ScreenPane] = ScreenPane) -> ScreenPane:
    pane = _pane_type(screen.script, base)(screen)
    if _in_notebook() and not pn.extension._loaded:
        pn.extension(inline=True)
    return pane


def _in_notebook() -> bool:
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()  # type: ignore[no-untyped-call, unused-ignore]
    return hasattr(shell, "kernel") and pn.state.curdoc is None
