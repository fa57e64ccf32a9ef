"""Starts the web server."""

from typing import Any

import panel as pn

from stoneage_nb.ui import panel_host  # noqa: F401  Panel must know its scripts before any page.
from stoneage_nb.ui.setup.start import Start

_PAGE = """{% extends base %}
{% block postamble %}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
{% endblock %}
"""


def page() -> Any:
    return Start(keeps_records=False).panel()


def run(address: str, port: int) -> None:
    origins = [f"{host}:{port}" for host in (address, "localhost", "127.0.0.1")]
    pn.serve(
        page, address=address, port=port, websocket_origin=origins, show=False, title="Stone Age"
    )
