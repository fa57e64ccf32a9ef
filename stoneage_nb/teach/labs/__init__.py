"""The game design labs."""

from stoneage_nb.core.errors import SetupError
from stoneage_nb.teach.classroom.unit import Unit, numbered
from stoneage_nb.teach.labs.card_worth import CardWorth
from stoneage_nb.teach.labs.difficulty import Difficulty
from stoneage_nb.teach.labs.in_python import NOTEBOOK_LABS
from stoneage_nb.teach.labs.luck_or_skill import LuckOrSkill
from stoneage_nb.teach.labs.own_module import OwnModule
from stoneage_nb.teach.labs.runaway_leaders import RunawayLeaders

UNITS: tuple[type[Unit], ...] = (LuckOrSkill, CardWorth, RunawayLeaders, Difficulty, OwnModule)


def design_lab(number: int) -> Unit:
    """Game design lab 1 to 5. As a cell's last line it shows its stages."""
    for lab in NOTEBOOK_LABS:
        if type(number) is int and number == lab.number:
            raise SetupError(
                f"Lab {number} is a notebook; run `stoneage lab`, and open labs/{lab.file}.ipynb."
            )
    return numbered(UNITS, number)
