"""Makes a Bokeh session into a visit, under `stoneage serve` and `panel serve` alike."""

import atexit
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import panel as pn
from bokeh.core.templates import get_env
from jinja2 import Template
from panel.io.resources import LOCAL_DIST

from stoneage_nb.app.direct_pane import DirectPane
from stoneage_nb.app.pages.visit import Visit
from stoneage_nb.app.site import Site
from stoneage_nb.core.errors import SetupError
from stoneage_nb.live.files import data_folder
from stoneage_nb.ui import art
from stoneage_nb.ui.panel_host import as_panel

_PAGES = Path(__file__).with_name("pages")


@cache
def usual_site() -> Site:
    site = Site(data_folder())
    atexit.register(site.close)
    return site


def session_page(site: Callable[[], Site]) -> Any:
    document = pn.state.curdoc
    context: Any = document and document.session_context
    if document is None or context is None:
        raise SetupError("The web app needs a server: run `stoneage serve`, or `panel serve`.")
    document.template = _template()
    # On a slow network the first session may lapse before its websocket opens. Panel would point
    # the second one's style sheets at a CDN.
    document.template_variables["dist_url"] = "/".join(
        filter(None, [pn.state.rel_path, LOCAL_DIST])
    )
    # The page's own script reconnects, by loading the page again.
    document.config.update(reconnect_session=False, notify_connection_status=False)

    def gone() -> bool:
        return bool(context.destroyed or not context.session.connection_count)

    section = context.request.arguments.get("page", [b""])[0].decode(errors="replace")
    return as_panel(Visit(site, context.request.remote_ip, section, gone), DirectPane)


@cache
def _template() -> Template:
    page, script = ((_PAGES / name).read_text("utf-8") for name in ("page.html", "connection.js"))
    icon = Path(art.__file__).with_name("motifs").joinpath("hand.svg").read_text("utf-8")
    return get_env().from_string(page, {"connection": script, "icon": icon})
