"""The web app's Panel page, under `stoneage serve` and under `panel serve`."""

import atexit
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import panel as pn
from bokeh.application.handlers import FunctionHandler
from bokeh.document import Document
from jinja2 import Environment, Template
from panel.io.application import Application
from panel.io.resources import LOCAL_DIST
from panel.io.state import set_curdoc

from stoneage_nb.app import frame_socket
from stoneage_nb.app.pages.connection import connection_words
from stoneage_nb.app.pages.sections import SECTIONS
from stoneage_nb.app.pages.visit import Visit, script_for
from stoneage_nb.app.site import Site
from stoneage_nb.app.warming import warm_up
from stoneage_nb.cards import pictures
from stoneage_nb.core import languages
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.files import data_folder
from stoneage_nb.core.messages import Language, chosen_language, speaking
from stoneage_nb.ui.panel_host import as_panel, pane_type

_PAGES = Path(__file__).with_name("pages")

_warming = threading.Lock()


@cache
def usual_site() -> Site:
    site = Site(data_folder())
    atexit.register(site.close)
    return site


def page_over_panel(site: Callable[[], Site]) -> Any:
    """A visit whose frames go through its Bokeh session."""
    context = _prepare_document()
    # Now, and not in the background: under `panel serve`, imports there could fail other pages.
    with _warming:
        warm_up()

    def gone() -> bool:
        return bool(context.destroyed or not context.session.connection_count)

    # `panel serve --warm` runs the script once with no request.
    address = getattr(context.request, "remote_ip", "")
    return as_panel(Visit(site, address, _section(context), gone))


def app_over_socket() -> Application:
    """A page that only starts the script, whose visit is then a `FrameSocket`'s."""

    def fill(document: Document) -> None:
        with set_curdoc(document):
            section = _section(_prepare_document(own_socket=True))
            pane = pane_type(script_for(section))(socket=f"{frame_socket.PATH}?page={section}")
            pane.server_doc(document, location=False)

    # Not Panel's own handler: it walks `sys.modules`, and can fail while another thread imports.
    return Application(FunctionHandler(fill))  # type: ignore[no-untyped-call, unused-ignore]


def _section(context: Any) -> str:
    asked: str = context.request.arguments.get("page", [b""])[0].decode(errors="replace")
    return asked if asked in SECTIONS else ""


def _first_language(request: Any) -> Language:
    """For the few words before the screen is there, and the browser can say what it remembers."""
    asked = request.arguments.get("lang", [b""])[0].decode(errors="replace")
    preset, headers = chosen_language(), getattr(request, "headers", {})
    if preset and not languages.best([asked]):
        return preset
    return languages.find(languages.best([asked, headers.get("Accept-Language"), "en"]))


def _prepare_document(own_socket: bool = False) -> Any:
    """Gives the session's context."""
    document = pn.state.curdoc
    context: Any = document and document.session_context
    if document is None or context is None:
        raise SetupError("The web app needs a server: run `stoneage serve`, or `panel serve`.")
    document.template = _template()
    document.template_variables["own_socket"] = own_socket
    with speaking(language := _first_language(context.request)):
        document.template_variables.update(words=connection_words(), language=language.code)
    # On a slow network the first session may lapse before its websocket opens. Panel would point
    # the second one's style sheets at a CDN.
    document.template_variables["dist_url"] = "/".join(
        filter(None, [pn.state.rel_path, LOCAL_DIST])
    )
    # The page's own script reconnects.
    document.config.update(reconnect_session=False, notify_connection_status=False)
    return context


@cache
def _template() -> Template:
    page, script = ((_PAGES / name).read_text("utf-8") for name in ("page.html", "connection.js"))
    icon = (pictures.FOLDER / "motifs" / "hand.svg").read_text("utf-8")
    return Environment(autoescape=True).from_string(page, {"connection": script, "icon": icon})
