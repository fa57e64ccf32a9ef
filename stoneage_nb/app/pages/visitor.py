"""Whom a page is for."""

from collections.abc import Callable
from dataclasses import dataclass

from stoneage_nb.app.site import Site


@dataclass(frozen=True)
class Visitor:
    site: Site
    device: str
    """The digest of the key that this browser keeps."""
    address: str
    base: str
    """The app's address as this browser has it."""
    open: Callable[[str], None]
    """Shows the room or class with a code, or with its key."""
    may_read_notes: bool
