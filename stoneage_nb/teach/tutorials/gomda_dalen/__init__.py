"""The tutorial of Gömda dalen."""

from stoneage_nb.teach.tutorials.gomda_dalen.basics import SPECIALS, TURN
from stoneage_nb.teach.tutorials.gomda_dalen.coach import WHOLE_GAME
from stoneage_nb.teach.tutorials.gomda_dalen.extras import POWERS, PUZZLES
from stoneage_nb.teach.tutorials.gomda_dalen.positions import set_up
from stoneage_nb.teach.tutorials.steps import Course

COURSE = Course("gomda-dalen", "Gömda dalen", [TURN, SPECIALS, POWERS, PUZZLES, WHOLE_GAME], set_up)
