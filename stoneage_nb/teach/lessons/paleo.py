"""Paleo's first level, for one group. The lessons use no secret card."""

from stoneage_nb.games.paleo import RULES

TITLE = RULES.title
BOX = RULES.box(1, level=1)
FACES = {name: face for name, face in RULES.faces(BOX).items() if not face.spoiler}
