"""Python's half of `worker.js`: the web app's own site and visits, for one browser."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from stoneage_nb.app import keys
from stoneage_nb.app.pages.visit import Visit, Word
from stoneage_nb.app.site import Page, Site
from stoneage_nb.app.static_site.inside.store import DEVICE, BrowserStore
from stoneage_nb.core import languages
from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import ENGLISH, _, joined
from stoneage_nb.ui.screen import Data

_NEEDS_SERVER = _(
    "Rooms and classes, where everybody plays on their own device, need a server: “stoneage serve”."
)
_NO_LANGUAGE = _("That language could not be downloaded. Try again when you are online.")


class Settings(msgspec.Struct):
    """What `stoneage site` tells its Python."""

    notes: str
    """The digest of the key to the teacher's notes."""
    notebooks: str = ""
    """Where JupyterLite is, if the site has it."""
    loaded: list[str] = []
    """The files of `--load`, by their paths below `folder`."""
    folder: str = "."


class BrowserSite(Site):
    in_browser = True
    store: BrowserStore

    def __init__(self, store: BrowserStore, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self.notebooks = settings.notebooks
        self.unkept = False
        """The browser failed to store a game."""
        self.trouble = ""
        super().__init__(Path())

    def _equip(self, folder: Path) -> None:
        """With no executors, long work runs in slices."""

    def device_with(self, key: str) -> str:
        return DEVICE

    def opens_notes(self, secret: str) -> bool:
        return keys.fits(secret, self.settings.notes)

    def admit(self, page: Page, address: str) -> None:
        """There is nobody to limit, and nothing to sweep or to warm up for."""


class BrowserVisit(Visit):
    _broke = _("Something went wrong; reload the page to go on.")

    def __init__(self, site: BrowserSite, section: str) -> None:
        super().__init__(lambda: site, "", section, lambda: False)
        self._site, self._lacks_language = site, False

    def draw(self) -> Data:
        warning = _NO_LANGUAGE if self._lacks_language else self._site.trouble
        own = {"unkept": self._site.unkept, "notebooks": self._site.notebooks}
        return super().draw() | own | {"inBrowser": True, "warning": warning}

    def receive(self, text: str) -> None:
        if not self._closed:
            self._answer(text)

    def on_language(self, code: str) -> None:
        self._lacks_language = not _is_here(code)
        if not self._lacks_language:
            super().on_language(code)

    def on_go(self, page: Word = "", code: Word = "", game: Word = "", open: Word = "") -> None:
        if page in ("room", "class"):
            self._go_home(_NEEDS_SERVER)
        elif code and not self._site.store.shelf_of(keys.letters_of(code)):
            self._go_home(joined([_("This browser has no game with that code."), _NEEDS_SERVER]))
        else:
            super().on_go(page, code, game, open)

    def changed_elsewhere(self, code: str) -> None:
        if self._query.get("code") == code:
            self._go_home(_("That game was changed in another tab."))
            self.redraw()
        elif self._view == "home":
            self.on_go()
            self.redraw()


def _is_here(code: str) -> bool:
    return code == ENGLISH.code or (languages.FOLDER / code / languages.COMPILED).exists()


class Door:
    def __init__(self, settings: str, changed: Callable[[str], None]) -> None:
        """`changed` gets the code of each game whose record should be written."""
        self._store = BrowserStore(changed)
        self._site = BrowserSite(self._store, msgspec.json.decode(settings, type=Settings))
        self._visit: BrowserVisit | None = None
        if self._site.settings.loaded:
            self._load(self._site.settings)

    def _load(self, settings: Settings) -> None:
        from stoneage_nb.app.loading import load

        os.chdir(settings.folder)
        try:
            self._site.library, _lines = load([*map(Path, settings.loaded)])
        except StoneAgeError as error:
            failed = _("This site's own lessons and games could not be opened in a browser.")
            self._site.trouble = joined([failed, error.message])

    def open(self, section: str, language: str, send: Callable[[str], None]) -> None:
        """One visit at a time."""
        if self._visit:
            self._visit.close()
        self._visit = BrowserVisit(self._site, section)
        if _is_here(language):
            self._visit.language = languages.find(language)
        self._visit.stream_to(send)

    def learn(self, code: str, words: Any) -> None:
        """A language's JSON, as a Uint8Array."""
        if not _is_here(code):
            (languages.FOLDER / code / languages.COMPILED).write_bytes(words.to_bytes())

    def receive(self, text: str) -> None:
        assert self._visit
        self._visit.receive(text)

    def record_of(self, code: str) -> bytes | None:
        return self._store.record_of(code)

    def take(self, code: str, record: Any = None) -> None:
        """A game's Uint8Array, at the start or after another tab has written it."""
        self._store.take(code, None if record is None else record.to_bytes())
        if self._visit:
            self._visit.changed_elsewhere(code)
        if room := self._site.open.pop(code, None):
            room.close()

    def stored(self, well: bool) -> None:
        if self._site.unkept == well:
            self._site.unkept = not well
            if self._visit:
                self._visit.redraw()
