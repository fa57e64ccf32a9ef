"""One open page: who it is for, where in the app it is, and how much it may ask."""

import logging
import re
import time
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

import param
from msgspec import Meta

from stoneage_nb.app import keys, limits
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.limits import Allowance, Refusal
from stoneage_nb.app.pages import connection, sections
from stoneage_nb.app.pages.home import Home
from stoneage_nb.app.pages.keeping import Keeping
from stoneage_nb.app.pages.pupil import PupilPage
from stoneage_nb.app.pages.room_page import RoomPage
from stoneage_nb.app.pages.setting_up import FORMS, form_for
from stoneage_nb.app.pages.teacher import TeacherPage
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.app.room import Room
from stoneage_nb.app.site import Site
from stoneage_nb.app.waiting import Waiting
from stoneage_nb.core import languages
from stoneage_nb.core.errors import StoneAgeError, shown
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.live.jobs import soon
from stoneage_nb.ui import art
from stoneage_nb.ui.bundle import BUNDLE
from stoneage_nb.ui.screen import Data, Screen

Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
"""128 random bits, which the browser makes and keeps. The server never sends or stores them."""
Base = Annotated[
    str, Meta(pattern=r"\Ahttps?://([\w.-]{1,253}|\[[0-9a-f:]+\])(:\d{1,5})?/[!-~]{0,200}\Z")
]
Word = Annotated[str, Meta(max_length=100)]

_LONGEST_REQUEST = limits.UPLOAD_BYTES * 4 // 3 + 2000
_REQUEST_ID = re.compile(r'"id": ?"([\w-]{1,40})"')
_CALM_SECONDS = 0.2
_WRONG_KEY = _(
    "That key does not fit. Check its four groups of five letters; if it has been replaced, use "
    "the new one. To join as a player, type only the five letters of the code."
)

log = logging.getLogger(__name__)


def script_for(section: str) -> Path:
    """Each section has a script of its own, so that it gets only its own styles."""
    return Path(__file__).with_name(f"{section or 'visit'}.js")


class Visit(Screen):
    _broke = _("Something went wrong on the server; reload the page to go on.")
    whole_page = True

    def __init__(
        self, site: Callable[[], Site], address: str, section: str, gone: Callable[[], bool]
    ) -> None:
        """`section` is the page that was asked for, and `gone` says if its browser has left."""
        super().__init__()
        self._find_site, self._address, self.gone = site, address, gone
        self._section = section if section in sections.SECTIONS else ""
        self.script = script_for(self._section)  # type: ignore[misc]
        self._visitor: Visitor | None = None
        self._place: Room | Classroom | None = None
        self._addressed: sections.Addressed | None = None
        self._notes = "locked"
        self._view, self._query = "", {"page": self._section}
        self._keeping = Keeping()
        self._allowance = Allowance(limits.REQUESTS_PER_SECOND, limits.REQUEST_BURST)
        self._at_once, self._due, self._closed = True, False, False
        self.set_kit(_kit())

    def stream_to(self, send: Callable[[str], None]) -> None:
        """Each message is a frame, followed on a second line by the kit if that has changed."""

        def changed(*events: Any) -> None:
            lines = [self.frame]
            if any(event.name == "kit" for event in events):
                lines.append(self.kit)
                with param.parameterized.discard_events(self):
                    self.kit = "{}"  # The browser has it, and it is most of a page's memory.
            send("\n".join(lines))

        self.param.watch(changed, ["kit", "frame"])
        self.redraw()

    def draw(self) -> Data:
        if self._place and self._place.closed:
            self._go_home(_("That game or class has been deleted."))
        self._check_teacher()
        query = self._query
        if self._addressed:
            query = query | {"open": self._addressed.opened}
        kept = self._keeping.for_script(self.parts.get("view"))
        known, notes = self._visitor is not None, self._notes
        return {"view": self._view, "query": query, "known": known, "notes": notes, "kept": kept}

    def preset_language(self) -> str | None:
        in_class = self._place.record.language if isinstance(self._place, Classroom) else ""
        return in_class if in_class in languages.names() else super().preset_language()

    def _check_teacher(self) -> None:
        """Before each request too, so that a replaced key is void at once."""
        view = self.parts.get("view")
        if isinstance(view, TeacherPage) and view.signed_out:
            self._go_home(_("This browser is signed out of the class. Its key opens it again."))

    def redraw(self) -> None:
        """News from other people is gathered into one frame."""
        if self._at_once:
            super().redraw()
        elif not self._due:
            self._redraw_after(0)

    def _redraw_after(self, seconds: float) -> None:
        self._due = True
        if not soon(self._catch_up, seconds):
            self._catch_up()

    def _catch_up(self) -> None:
        self._due = False
        if not self._closed:
            super().redraw()

    def close(self) -> None:
        self._closed = True
        self.set_part("view", None)
        if self._visitor:
            self._visitor.site.pages.discard(self)

    # Requests

    def receive(self, text: str) -> None:
        if self._closed:
            return
        if len(text) > _LONGEST_REQUEST:
            self._refuse(
                text, _("An upload can be up to {size:g} MB.", size=limits.UPLOAD_BYTES / 1e6)
            )
        elif self._allowance.left < 1:
            too_fast = ngettext(
                "This page sent over {n} request a second; wait a moment.",
                "This page sent over {n} requests a second; wait a moment.",
                limits.REQUESTS_PER_SECOND,
            )
            self._refuse(text, too_fast)
        else:
            began = time.thread_time()
            self._answer(text)
            cost = (time.thread_time() - began) / limits.SECONDS_PER_REQUEST
            self._allowance.spend(min(max(cost, 1), limits.DEAREST_REQUEST))

    def _refuse(self, text: str, words: str) -> None:
        found = _REQUEST_ID.search(text[:80])
        self._answering, self._at_once = found[1] if found else "", False
        self.tell(words, "refusal")
        if not self._due:
            self._redraw_after(_CALM_SECONDS)

    def _answer(self, text: str) -> None:
        self._at_once = True
        try:
            self._check_teacher()
            super().receive(text)
        except Exception:
            log.exception("A request failed.")
            self.tell(self._broke, "refusal")
            self.redraw()
        finally:
            self._at_once = False

    def on_hello(
        self,
        key: Key,
        base: Base,
        page: Word = "",
        code: Word = "",
        game: Word = "",
        open: Word = "",
        secret: Word = "",
    ) -> None:
        """`secret` is the key to the room or class, or among the lessons to their notes."""
        if self._visitor:
            raise Refusal(_("This page already has a visitor; reload it."))
        site = self._find_site()
        site.admit(self, self._address)
        device = site.device_with(key)
        if secret and self._section == "lessons":
            self._try_notes_key(site, secret)
        self._visitor = Visitor(
            site, device, self._address, base, self._open, self._notes == "open"
        )
        if self._section:
            waiting = site.warming if self._section in sections.SLOW_TO_IMPORT else None
            self._after(waiting, partial(self._show_section, open), open=open)
            return
        try:
            self.on_go(page, secret or code, game, open)
        except StoneAgeError as error:
            self._go_home(error.message, "refusal")

    def _try_notes_key(self, site: Site, secret: str) -> None:
        self._notes = "open" if site.opens_notes(secret) else "refused"
        if self._notes == "refused":
            wrong = _("That is not the key to the notes; ask whoever started this server for it.")
            self.tell(wrong, "refusal")

    def _show_section(self, opened: str) -> None:
        self._show(self._section, sections.SECTIONS[self._section](self._known))
        if self._addressed:
            self._addressed.turn_to(opened)

    def _after(self, waiting: Waiting | None, go_on: Callable[[], None], **query: str) -> None:
        """Go on when the wait is over, unless the page has gone elsewhere by then."""
        if waiting is None or waiting.over:
            go_on()
            return
        self._show("waiting", None, **query)
        waited_at = self._query

        def end_wait() -> None:
            if self._query is waited_at and not self._closed:
                try:
                    go_on()
                except StoneAgeError as error:
                    if self._section:
                        self.complain(error)
                    else:
                        self._go_home(error.message, "refusal")
                self.redraw()

        waiting.add(end_wait)

    def on_restore(self, name: Word, text: str) -> None:
        self._keeping.restore(self.parts.get("view"), name, text)

    def on_ping(self) -> None:
        """A phone that wakes asks whether its connection still works."""

    def on_go(self, page: Word = "", code: Word = "", game: Word = "", open: Word = "") -> None:
        if self._addressed and (self._section or code == self._query.get("code")):
            self._addressed.turn_to(open)
        elif self._section:
            raise Refusal(_("Reload the page to go on."))
        elif code:
            self._open(code, open)
        elif page in FORMS:
            self._show("form", form_for(self._known, page, game), page=page, game=game)
        else:
            self._show("home", Home(self._known))

    @property
    def _known(self) -> Visitor:
        if self._visitor is None:
            raise Refusal(_("This page has not said who it is for; reload it."))
        return self._visitor

    def _open(self, typed: str, opened: str = "") -> None:
        site = self._known.site
        site.charge(self._address, 0)
        code, key = (keys.code_of(typed), typed) if keys.looks_like_key(typed) else (typed, "")
        self._after(site.loading(code), partial(self._enter, code, key, opened), code=code)

    def _enter(self, code: str, key: str, opened: str) -> None:
        visitor = self._known
        place = visitor.site.find(code, visitor.device)
        if place is None:
            visitor.site.charge(visitor.address)
            raise Refusal(
                ngettext(
                    "No game or class has the code {code}. Check its five letters; "
                    "a game that nobody plays for {n} day is deleted.",
                    "No game or class has the code {code}. Check its five letters; "
                    "a game that nobody plays for {n} days is deleted.",
                    limits.KEPT_DAYS,
                    code=shown(code, 14),
                )
            )
        if key:
            if not keys.fits(key, place.record.key):
                visitor.site.charge(visitor.address)
                raise Refusal(_WRONG_KEY)
            place.admit_key_holder(visitor.device)
        if isinstance(place, Room):
            self._show("room", RoomPage(visitor, place, visitor.device), code=place.record.code)
        elif visitor.device in place.record.teachers:
            self._show("teacher", TeacherPage(visitor, place), code=place.record.code)
        else:
            self._show("pupil", PupilPage(visitor, place), code=place.record.code)
        self._place = place
        if self._addressed:
            self._addressed.turn_to(opened)

    def _go_home(self, why: str, tone: str = "info") -> None:
        self._show("home", home := Home(self._known))
        home.tell(why, tone)

    def _show(self, view: str, screen: Screen | None, **query: str) -> None:
        self._view, self._place, self._query = view, None, {"page": self._section} | query
        self._addressed = screen if isinstance(screen, sections.Addressed) else None
        self.set_part("view", screen)


@cache
def _kit() -> Data:
    return {
        "sprite": art.sprite(["hand"]),
        "build": sha256(BUNDLE.read_bytes()).hexdigest()[:12],
        "connection": connection.WORDS,
    }
