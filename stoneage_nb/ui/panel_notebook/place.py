"""The Panel viewable that holds a widget's place."""

from base64 import b64encode
from html import escape
from pathlib import Path
from typing import Any

import panel as pn
import param
from panel.viewable import Child

from stoneage_nb.core.messages import _, render, speaking
from stoneage_nb.ui.bundle import bundle
from stoneage_nb.ui.hosting import Hosted
from stoneage_nb.ui.panel_notebook.link import link_key
from stoneage_nb.ui.panel_pane import ScreenPane
from stoneage_nb.ui.widget_host import as_widget

_UNTIL_PANEL_DRAWS = (
    "<style>div:has(> [data-root-id] > *) ~ .stoneage-still { display: none }</style>"
)


class Still:
    """Panel asks for this each time it draws, so the picture is of that moment."""

    def __init__(self, screen: Hosted) -> None:
        self._screen = screen

    def _repr_html_(self) -> str:
        with speaking(self._screen.language):
            line = escape(render(_("Run this cell to play.")))
            picture = b64encode((self._screen.still() or "").encode()).decode()
        source, name = f"data:image/svg+xml;base64,{picture}", escape(repr(self))
        image = f'<img src="{source}" alt="{name}" style="max-width: 100%">' if picture else ""
        return f'<div class="stoneage-still">{image}<p>{line}</p></div>'

    def __repr__(self) -> str:
        return repr(self._screen)


class StoneAgePlace(ScreenPane):
    _esm = Path(__file__).with_name("place.js").read_text(encoding="utf-8")

    link_key = param.String(doc="Names the kernel in which the widget lives.")
    widget_id = param.String(doc="The widget's model.")
    still = Child(doc="Shown where the widget cannot be reached.")  # type: ignore[no-untyped-call, unused-ignore]
    wanted = param.Boolean(doc="Set by a page outside the notebook, such as that of `show()`.")
    code = param.String(doc="The screen's module, once such a page wants it.")

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        """With the picture also for pages that lack Panel's scripts, such as an export."""
        data, metadata = super()._repr_mimebundle_(include, exclude)  # type: ignore[no-untyped-call, unused-ignore]
        if "text/html" in data:
            data["text/html"] += _UNTIL_PANEL_DRAWS + self.still.object._repr_html_()
        return data, metadata

    def __repr__(self, depth: int = 0) -> str:
        return repr(self.still.object)


def in_place(screen: Hosted, kernel: Any) -> StoneAgePlace:
    still = pn.pane.HTML(Still(screen), sizing_mode="stretch_width", margin=0)  # type: ignore[no-untyped-call, unused-ignore]
    place = StoneAgePlace(
        widget_id=as_widget(screen).model_id, link_key=link_key(kernel), still=still
    )

    def serve(event: Any) -> None:
        if not place.code:
            place.follow(screen)
            place.code = bundle(screen.script)

    place.param.watch(serve, "wanted")
    return place
