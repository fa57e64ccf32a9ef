"""What the board needs to know of the cards, beyond their faces."""

from stoneage_nb.games.paleo.box import WORKBENCH_PLACES, PaleoBox
from stoneage_nb.games.paleo.cards import ABILITIES, RESOURCES
from stoneage_nb.games.paleo.reading import Option, Spec
from stoneage_nb.games.paleo.state import TOKENS_TO_END
from stoneage_nb.games.paleo.words.faces import back_name, back_picture, option_terms
from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Data

ART = ("camp", "cave-painting", "grave", "help", "hunger", "item", "sleep", "sun")


def kit(box: PaleoBox) -> Data:
    """Whatever users can name comes as a list of pairs, since "__proto__" is no safe key."""
    return {
        "cards": [(name, _card(box.specs[name])) for name in (*box.in_game, *box.known_ideas)],
        "backs": [(back, _back(back)) for back in sorted(set(box.back.values()))],
        "tools": [
            (tool, {"card": spec.name, "motif": _motif(spec.row.picture, spec.name)})
            for tool, spec in box.tools.items()
        ],
        "pileKeys": list(box.pile_keys.items()),
        "abilities": ABILITIES,
        "resources": list(RESOURCES),
        "knownIdeas": box.known_ideas,
        "places": WORKBENCH_PLACES,
        "reach": box.reach,
        "paintingWins": "painting-unlocks" not in box.traits,
        "goal": TOKENS_TO_END,
    }


def _card(spec: Spec) -> Data:
    return {
        "kind": spec.kind,
        "secret": spec.row.number if spec.deck == "secrets" else 0,
        "story": spec.row.text,
        "hearts": spec.hearts,
        "points": spec.points,
        "options": [
            {
                "card": spec.name,
                "index": option.index,
                "title": option.title,
                "terms": _terms(option),
                "timing": option.timing,
                "negative": option.negative,
            }
            for option in spec.options
        ],
    }


def _terms(option: Option) -> str:
    terms = option_terms(option, symbols=True)
    return terms.removesuffix(" → no harm done") if option.timing == "night" else terms


def _back(back: str) -> Data:
    picture = back_picture(back)
    kind = back.partition(" ")[0]
    return {"name": back_name(back), "kind": kind, "picture": picture, "motif": _motif(picture)}


def _motif(picture: str, name: str = "") -> str:
    return next((word for word in art.words_used(picture, name) if word in art.motifs()), "item")
