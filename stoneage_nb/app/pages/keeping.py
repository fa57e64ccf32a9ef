"""Python's half of `keeping.js`: a section's work, kept in the visitor's own browser."""

from typing import Protocol, runtime_checkable

from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import _, joined
from stoneage_nb.ui.screen import Data, Screen


@runtime_checkable
class Keepable(Protocol):
    @property
    def kept_as(self) -> str:
        """A name for the work that is open, or nothing."""

    def work_as_text(self) -> str: ...

    def take_up(self, text: str) -> None: ...


class Keeping:
    """The browser is asked for what it has before it is given anything to store in its place."""

    def __init__(self) -> None:
        self._heard: set[str] = set()
        self._rejected: set[str] = set()

    def for_script(self, screen: Screen | None) -> Data | None:
        if not isinstance(screen, Keepable) or not (name := screen.kept_as):
            return None
        text = screen.work_as_text() if name in self._heard else None
        return {"name": name, "text": text, "rejected": name in self._rejected}

    def restore(self, screen: Screen | None, name: str, text: str) -> None:
        if not isinstance(screen, Keepable) or name != screen.kept_as or name in self._heard:
            return
        self._heard.add(name)
        try:
            if text:
                screen.take_up(text)
        except StoneAgeError as error:
            self._rejected.add(name)
            aside = _("The work that this browser kept could not be opened, and was set aside.")
            raise StoneAgeError(joined([aside, error.message])) from None
