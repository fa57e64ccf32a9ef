"""Cards and art in the form that `web/cards.js` draws."""

from collections.abc import Iterable, Mapping

from stoneage_nb.core.cards import Face
from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.symbols import symbol_name

CARD_BACK = "hand"
TOTEMS = (
    "mammoth fox owl bear horse hare bison eagle deer boar wolf fish ibex lion bird rhino "
    "duck reindeer bee sabre-toothed-tiger raven aurochs snake goose hyena giant-deer "
    "sun moon star shell mushroom"
)
"""The motif of each seat, or pupil, so that colour is not all that tells them apart."""


def card_kit(
    faces: Mapping[str, Face], symbols: Mapping[str, str], more_art: Iterable[str] = ()
) -> Data:
    """The faces, the symbols' tooltips, and one sprite with all the art that they need."""
    backs = {face.back for face in faces.values() if face.back}
    words = {CARD_BACK, *symbols, *more_art}
    for face in faces.values():
        words.update(art.words_used(face.picture, face.name))
    for back in backs:
        words.update(art.words_used(back))
    return {
        # Lists of pairs, since users name their cards and "__proto__" is no safe key.
        "faces": [(name, drawn_face(face)) for name, face in faces.items()],
        "backs": [(back, art.picture(back)) for back in sorted(backs)],
        "symbols": dict(symbols),
        "symbolNames": {motif: symbol_name(motif) for motif in symbols},
        "sprite": art.sprite(sorted(words)),
    }


def drawn_face(face: Face) -> Data:
    drawn = face._asdict() | {"picture": art.picture(face.picture, face.name)}
    del drawn["note"]
    return drawn
