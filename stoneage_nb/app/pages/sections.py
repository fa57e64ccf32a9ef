"""The tutorials, the lessons and the card editor, as one visitor gets them."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from stoneage_nb.app import limits
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.cards import cards
from stoneage_nb.core.messages import _
from stoneage_nb.games import names
from stoneage_nb.ui.editor.editor import CardEditor
from stoneage_nb.ui.screen import Data, Screen


@runtime_checkable
class Addressed(Protocol):
    """A screen whose address also says, as `open`, what is open in it."""

    opened: str

    def turn_to(self, key: str) -> None: ...


class KeptEditor(CardEditor):
    """A card editor whose cards are still there after a reload."""

    def __init__(self, visitor: Visitor) -> None:
        self._visitor, site = visitor, visitor.site
        draft = site.drafts.get(visitor.device)
        kept = draft[0] if draft else cards(names()[0])
        super().__init__(kept, executor=site.simulators, file_executor=site.clerks)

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

    return for_a_visitor(executor=visitor.site.simulators)


def _lessons(visitor: Visitor) -> Screen:
    from stoneage_nb.teach.catalogue import Catalogue
    from stoneage_nb.teach.classroom.resources import Compute

    compute = Compute(
        executor=visitor.site.simulators,
        file_executor=visitor.site.clerks,
        max_games=limits.SIMULATED_GAMES,
        max_trials=limits.TRIALS,
    )
    return Catalogue(compute=compute, for_teacher=visitor.may_read_notes)


SECTIONS: dict[str, Callable[[Visitor], Screen]] = {
    "learn": _tutorials,
    "lessons": _lessons,
    "cards": KeptEditor,
}
SLOW_TO_IMPORT = ("learn", "lessons")
