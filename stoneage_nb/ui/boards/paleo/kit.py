"""What the board needs to know of the cards, beyond their faces."""

import re
from collections import Counter

from stoneage_nb.games.paleo.cards.box import WORKBENCH_PLACES, PaleoBox
from stoneage_nb.games.paleo.cards.columns import ABILITIES, RESOURCES
from stoneage_nb.games.paleo.cards.faces import SYMBOLS, back_name, back_picture, option_terms
from stoneage_nb.games.paleo.cards.reading import Option, Spec
from stoneage_nb.games.paleo.state import TOKENS_TO_END
from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Data

ART = ("camp", "cave-painting", "grave", "help", "hunger", "item", "sleep", "sun")

_PROMISES = {
    "home": "build, rest",
    "red": "danger!",
    "person": "a meeting",
    "dream": "good luck",
    "idea": "an idea",
}


def kit(box: PaleoBox) -> Data:
    """Whatever users can name comes as a list of pairs, since "__proto__" is no safe key."""
    return {
        "cards": [(name, _card(box.specs[name])) for name in (*box.in_game, *box.known_ideas)],
        "backs": [(back, _back(box, back)) for back in sorted(set(box.back.values()))],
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


def primer(box: PaleoBox) -> list[str]:
    more = " Here it takes more too: read the missions." * ("painting-unlocks" in box.traits)
    return [
        f"Together, win the {TOKENS_TO_END} pieces [victory] of the cave painting before you "
        f"have {TOKENS_TO_END} skulls [skull].{more}",
        "Pick a card by its back. Then take one of its actions, help a friend, or ignore it.",
        "Actions need abilities [strength][perception][dexterity] and cost cards [card] from "
        "your deck.",
        "When all decks are empty, it is night: everyone eats [food], and each mission [moon] "
        "must be paid.",
    ]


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
                "words": option_terms(option),
                "timing": option.timing,
                "negative": option.negative,
            }
            for option in spec.options
        ],
    }


def legible(terms: str) -> str:
    """Says "pay" once for a row of costs, and puts an arrow before all that an option gives."""
    if "→" not in terms:
        return f"→ {terms}"
    return re.sub(r"pay [^,→]+(?:, pay [^,→]+)+", lambda row: row[0].replace(", pay", " +"), terms)


def _terms(option: Option) -> str:
    terms = legible(option_terms(option, symbols=True))
    if option.timing == "night":
        return terms.removeprefix("→ ") if option.effects else terms.partition(" → ")[0]
    return terms


def _back(box: PaleoBox, back: str) -> Data:
    picture = back_picture(back)
    kind = back.partition(" ")[0]
    return {
        "name": back_name(back),
        "kind": kind,
        "picture": picture,
        "motif": _motif(picture),
        "likely": _PROMISES.get(kind) or _likely_loot(box, kind),
    }


def _likely_loot(box: PaleoBox, kind: str) -> str:
    """What the base cards of a landscape give most often. A module's cards stay a surprise."""
    loot: Counter[str] = Counter()
    for card, count in box.in_game.items():
        spec = box.specs[card]
        if spec.deck == "base" and spec.back.partition(" ")[0] == kind:
            steps = (step for option in spec.turn_options for step in option.effects)
            for good in dict.fromkeys(step.what for step in steps if step.kind == "gain"):
                loot[good.replace(" ", "-")] += count
    symbols = [f"[{good}]" for good, _ in loot.most_common(2) if good in SYMBOLS]
    return f"often {' '.join(symbols)}" if symbols else ""


def _motif(picture: str, name: str = "") -> str:
    return next((word for word in art.words_used(picture, name) if word in art.motifs()), "item")
