"""The tutorials, the lessons and the card editor, as one visitor gets them."""

from collections.abc import Callable
from functools import partial
from typing import Literal, Protocol, runtime_checkable

import msgspec

from stoneage_nb.app import limits
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.app.site import Site
from stoneage_nb.cards import cards
from stoneage_nb.core.messages import _
from stoneage_nb.games import find, names
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.ui.editor.editor import CardEditor
from stoneage_nb.ui.editor.opening import open_typed
from stoneage_nb.ui.screen import Data, Screen


@runtime_checkable
class Addressed(Protocol):
    """A screen whose address also says, as `open`, what is open in it."""

    opened: str

    def turn_to(self, key: str) -> None: ...


class _KeptCards(msgspec.Struct):
    version: Literal[1]
    game: str
    is_module: bool
    cards: list[dict[str, str]]


class KeptEditor(CardEditor):
    """The browser keeps its cards. The server remembers the steps to undo, for a while."""

    kept_as = "cards"

    def __init__(self, visitor: Visitor) -> None:
        self._visitor, site = visitor, visitor.site
        draft = site.drafts.get(visitor.device)
        kept = draft[0] if draft else cards(names()[0])
        super().__init__(kept, executor=site.simulators, file_executor=site.clerks)
        self._taken_up = ""

    def work_as_text(self) -> str:
        desk = self._desk
        if desk.can_undo:
            kept = _KeptCards(1, desk.opened.game, desk.opened.is_module, desk.typed)
            return msgspec.json.encode(kept).decode()
        return self._taken_up  # Until it has been opened, or if it cannot be, it stays as it is.

    def take_up(self, text: str) -> None:
        if self._desk.can_undo:  # The server's are at least as new.
            return
        try:
            kept = msgspec.json.decode(text, type=_KeptCards)
        except (ValueError, RecursionError):
            raise Refusal(_("It is damaged, or from a newer version.")) from None
        find(kept.game)
        self._taken_up = text
        work = partial(open_typed, kept.game, kept.is_module, kept.cards)
        self._open(_("Opening the cards…"), work)

    def draw(self) -> Data:
        self._visitor.site.keep_draft(self._visitor.device, self._desk)
        return super().draw()

    def on_simulate(self, games: int, against: str = "") -> None:
        if not 10 <= games <= limits.SIMULATED_GAMES:
            raise Refusal(
                _(
                    "This server simulates 10 to {most:,} games at a time; "
                    "use sa.simulate in a notebook for more.",
                    most=limits.SIMULATED_GAMES,
                )
            )
        super().on_simulate(games, against)


def _tutorials(visitor: Visitor) -> Screen:
    # Imported on first use, as the lessons are, so that the server is back quickly after a crash.
    from stoneage_nb.teach.tutorials.screen import for_a_visitor

    return for_a_visitor(executor=visitor.site.simulators, own=visitor.site.library.own_courses)


def compute_for(site: Site) -> Compute:
    return Compute(
        executor=site.simulators,
        file_executor=site.clerks,
        max_games=limits.SIMULATED_GAMES,
        max_trials=limits.TRIALS,
    )


def _lessons(visitor: Visitor) -> Screen:
    from stoneage_nb.teach.catalogue import Catalogue

    site = visitor.site
    return Catalogue(
        compute=compute_for(site),
        for_teacher=visitor.may_read_notes,
        own=site.library.own_lessons,
        notebooks=site.notebooks,
    )


SECTIONS: dict[str, Callable[[Visitor], Screen]] = {
    "learn": _tutorials,
    "lessons": _lessons,
    "cards": KeptEditor,
}
SLOW_TO_IMPORT = ("learn", "lessons")
