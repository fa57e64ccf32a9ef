"""The probability lessons."""

from stoneage_nb.teach.classroom.unit import numbered
from stoneage_nb.teach.lessons.base import Lesson
from stoneage_nb.teach.lessons.clues.lesson import Clues
from stoneage_nb.teach.lessons.heroes.lesson import Heroes
from stoneage_nb.teach.lessons.hunt.lesson import Hunt
from stoneage_nb.teach.lessons.illustrated import Illustrated
from stoneage_nb.teach.lessons.mammoth.lesson import Mammoth
from stoneage_nb.teach.lessons.stone.lesson import Stone
from stoneage_nb.teach.lessons.youngest.lesson import Youngest

UNITS: tuple[type[Illustrated], ...] = (Stone, Mammoth, Heroes, Clues, Hunt, Youngest)


def lesson(number: int) -> Lesson:
    """A probability lesson, from 1 to 6. As a cell's last line it shows itself."""
    return numbered(UNITS, number)
