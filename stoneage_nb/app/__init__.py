"""The Panel web app. `page().servable()` is all that a script for `panel serve` needs."""

from typing import Any

__all__ = ["page"]


def page() -> Any:
    """The web app for one visitor. Games are kept in the folder that `STONEAGE_DATA` names."""
    from stoneage_nb.app.session import page_over_panel, usual_site

    return page_over_panel(usual_site)
