"""The tutorial of Jäger und Späher."""

from stoneage_nb.teach.tutorials.jaeger_spaeher.characters import CHARACTERS
from stoneage_nb.teach.tutorials.jaeger_spaeher.coach import WHOLE_GAME
from stoneage_nb.teach.tutorials.jaeger_spaeher.ending import ENDING
from stoneage_nb.teach.tutorials.jaeger_spaeher.homecoming import HOMECOMING
from stoneage_nb.teach.tutorials.jaeger_spaeher.hunger import HUNGER
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import set_up
from stoneage_nb.teach.tutorials.jaeger_spaeher.puzzles import PUZZLES
from stoneage_nb.teach.tutorials.steps import Course

COURSE = Course(
    "jaeger-spaeher",
    "Jäger und Späher",
    [CHARACTERS, HOMECOMING, HUNGER, ENDING, PUZZLES, WHOLE_GAME],
    set_up,
)
