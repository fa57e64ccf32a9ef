"""The tutorial of Paleo."""

from stoneage_nb.teach.tutorials.paleo.acting import ACTING
from stoneage_nb.teach.tutorials.paleo.coach import WHOLE_GAME
from stoneage_nb.teach.tutorials.paleo.danger import DANGER
from stoneage_nb.teach.tutorials.paleo.night import NIGHT
from stoneage_nb.teach.tutorials.paleo.positions import set_up
from stoneage_nb.teach.tutorials.paleo.puzzles import PUZZLES
from stoneage_nb.teach.tutorials.paleo.special_rules import SPECIAL_RULES
from stoneage_nb.teach.tutorials.paleo.tools import TOOLS
from stoneage_nb.teach.tutorials.steps import Course

COURSE = Course(
    "paleo", "Paleo", [ACTING, DANGER, TOOLS, NIGHT, SPECIAL_RULES, PUZZLES, WHOLE_GAME], set_up
)
