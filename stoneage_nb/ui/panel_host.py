"""Shows a screen as a Panel viewable."""

from functools import cache
from pathlib import Path
from typing import Any

import panel as pn

from stoneage_nb.ui.bundle import bundle
from stoneage_nb.ui.hosting import Hosted
from stoneage_nb.ui.panel_pane import ScreenPane


@cache
def pane_type(script: Path) -> type[ScreenPane]:
    # Panel tells its components apart by their class names.
    name = f"StoneAge{script.parent.name.title()}{script.stem.title()}"
    return type("".join(filter(str.isalnum, name)), (ScreenPane,), {"_esm": bundle(script)})


def as_panel(screen: Hosted) -> ScreenPane:
    if pn.state.curdoc is None and (kernel := _kernel()):
        from stoneage_nb.ui.panel_notebook.link import extension
        from stoneage_nb.ui.panel_notebook.place import in_place

        extension(kernel)
        # In VS Code and Colab, Panel has other ways to the page, which our link cannot follow.
        if pn.config.comms == "default":
            return in_place(screen, kernel)
    pane = pane_type(screen.script)()
    pane.follow(screen)
    return pane


def _kernel() -> Any:
    from IPython.core.getipython import get_ipython  # Not at the top: a server needs no IPython.

    return getattr(get_ipython(), "kernel", None)  # type: ignore[no-untyped-call, unused-ignore]
