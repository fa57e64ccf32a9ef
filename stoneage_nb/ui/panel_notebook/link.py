"""A widget that is never shown. It brings Panel's scripts to the page, and finds other widgets."""

from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import panel as pn
import traitlets
from IPython.utils.capture import capture_output

_EXTENSION_COMM = "hv-extension-comm"
"""The comm target that `pn.extension()` registers in a kernel."""


class Link(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("link.js").read_text(encoding="utf-8")

    key = traitlets.Unicode().tag(sync=True)
    markup = traitlets.Unicode().tag(sync=True)
    scripts = traitlets.List(traitlets.Unicode()).tag(sync=True)


@cache
def extension(kernel: Any) -> dict[str, Any]:
    """What `pn.extension` would put into the notebook, unless the user has called it."""
    markup: list[str] = []
    scripts: list[str] = []
    if _EXTENSION_COMM not in kernel.comm_manager.targets:
        with capture_output(stdout=False, stderr=False) as captured:  # type: ignore[no-untyped-call, unused-ignore]
            pn.extension(inline=True)
        for output in captured.outputs:
            if output.metadata or pn.config.comms != "default":
                output.display()
            elif script := output.data.get("application/javascript"):
                scripts.append(script)
            else:
                markup.append(output.data.get("text/html", ""))
    return {"markup": "".join(markup), "scripts": scripts}


_link: Link | None = None


def link_key(kernel: Any) -> str:
    """By which a page finds this kernel's link."""
    global _link
    if _link is None or _link.comm is None:
        _link = Link(key=uuid4().hex, **extension(kernel))
    return _link.key
