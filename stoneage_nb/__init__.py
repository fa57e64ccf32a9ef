"""Learn, play and teach with three board games, in Jupyter or on the web.

>>> import stoneage_nb as sa
>>> game = sa.new_game("gomda-dalen")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from stoneage_nb.bots.bot import bot
from stoneage_nb.cards import Pack, cards, load_cards, module_template
from stoneage_nb.core.cards import Card
from stoneage_nb.core.effects import effect
from stoneage_nb.core.errors import (
    BotError,
    BrokenInvariant,
    CardError,
    FileError,
    IllegalMove,
    ImpossibleEdit,
    RulesError,
    SetupError,
    StoneAgeError,
)
from stoneage_nb.core.layout import Show
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.state import Hidden, Owned, Pile, State
from stoneage_nb.games import check_game, names, register, rules
from stoneage_nb.live.game import Game
from stoneage_nb.live.starting import load, new_game

__version__ = "0.1.0"

__all__ = [
    "BotError",
    "BrokenInvariant",
    "Card",
    "CardError",
    "Experiment",
    "FileError",
    "Game",
    "Hidden",
    "IllegalMove",
    "ImpossibleEdit",
    "Lesson",
    "Owned",
    "Pack",
    "Pile",
    "Question",
    "Rules",
    "RulesError",
    "SetupError",
    "Show",
    "State",
    "Step",
    "StoneAgeError",
    "balance",
    "bot",
    "card_editor",
    "cards",
    "check_game",
    "compare",
    "design_lab",
    "effect",
    "games",
    "lesson",
    "load",
    "load_cards",
    "module_template",
    "new_game",
    "position",
    "print_cards",
    "restricted",
    "resume",
    "review",
    "rules",
    "set_language",
    "simulate",
    "start",
    "sweep",
    "tournament",
    "tutorial",
]


def games() -> list[str]:
    """The games' names."""
    return names()


games.register = register  # type: ignore[attr-defined]  # Where release 0.1 documented it.

# These bring in the UI, the charts or SQLite, so each is imported on first use.
_LAZY: dict[str, str] = {
    "card_editor": "ui.editor.editor",
    "lesson": "teach.lessons",
    "print_cards": "ui.printing",
    "balance": "analysis.balancing",
    "compare": "analysis.comparison",
    "design_lab": "teach.labs",
    "restricted": "analysis.restriction",
    "resume": "live.keeping",
    "review": "analysis.reviews",
    "set_language": "core.languages",
    "simulate": "analysis.simulation",
    "start": "ui.start",
    "sweep": "analysis.sweeps",
    "Experiment": "teach.lessons.experiment",
    "Lesson": "teach.lessons.base",
    "Question": "teach.classroom.asking",
    "tournament": "analysis.tournaments",
    "Step": "teach.tutorials.steps",
    "position": "teach.tutorials.opening",
    "tutorial": "teach.tutorials.opening",
}


if TYPE_CHECKING:
    from stoneage_nb.analysis.balancing import balance
    from stoneage_nb.analysis.comparison import compare
    from stoneage_nb.analysis.restriction import restricted
    from stoneage_nb.analysis.reviews import review
    from stoneage_nb.analysis.simulation import simulate
    from stoneage_nb.analysis.sweeps import sweep
    from stoneage_nb.analysis.tournaments import tournament
    from stoneage_nb.core.languages import set_language
    from stoneage_nb.live.keeping import resume
    from stoneage_nb.teach.classroom.asking import Question
    from stoneage_nb.teach.labs import design_lab
    from stoneage_nb.teach.lessons import lesson
    from stoneage_nb.teach.lessons.base import Lesson
    from stoneage_nb.teach.lessons.experiment import Experiment
    from stoneage_nb.teach.tutorials.opening import position, tutorial
    from stoneage_nb.teach.tutorials.steps import Step
    from stoneage_nb.ui.editor.editor import card_editor
    from stoneage_nb.ui.printing import print_cards
    from stoneage_nb.ui.start import start

else:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
