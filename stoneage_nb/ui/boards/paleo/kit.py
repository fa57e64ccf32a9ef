"""What the board needs to know of the cards, beyond their faces."""

from collections import Counter
from collections.abc import Collection

from stoneage_nb.core.messages import _, card_text, joined, ngettext
from stoneage_nb.games.paleo.cards.box import WORKBENCH_PLACES, PaleoBox
from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.faces import back_picture, remarks, tags_asked_for
from stoneage_nb.games.paleo.cards.reading import Points, Spec
from stoneage_nb.games.paleo.cards.symbols import SYMBOLS
from stoneage_nb.games.paleo.cards.wording import (
    back_name,
    die_face,
    one_tool,
    option_line,
    option_terms,
)
from stoneage_nb.games.paleo.rules.dice import face_name
from stoneage_nb.ui import art
from stoneage_nb.ui.boards.paleo.terms import short_terms, upshot
from stoneage_nb.ui.screen import Data

ART = ("camp", "cave-painting", "grave", "help", "hunger", "item", "sleep", "sun")

_PROMISES = {
    "home": _("build, rest"),
    "red": _("danger!"),
    "person": _("a meeting"),
    "dream": _("good luck"),
    "idea": _("an idea"),
}


def kit(box: PaleoBox) -> Data:
    """Whatever users can name comes as a list of pairs, since "__proto__" is no safe key."""
    cards, asked_for = (*box.in_game, *box.known_ideas), tags_asked_for(box)
    return {
        "cards": [(name, _card(box.specs[name], asked_for)) for name in cards],
        "backs": [(back, _back(box, back)) for back in sorted(set(box.back.values()))],
        "tools": [(tool, _tool(tool, spec)) for tool, spec in box.tools.items()],
        "piles": [(pile, _pile(box, pile)) for pile in box.pile_names],
        "dieFaces": [(face_name(face), _die_face(face)) for face in box.die],
        "abilities": ABILITIES,
        "knownIdeas": box.known_ideas,
        "places": WORKBENCH_PLACES,
        "reach": box.reach,
        "paintingWins": "painting-unlocks" not in box.traits,
        "tokensToWin": box.tokens_to_win,
        "skullsToLose": box.skulls_to_lose,
    }


def primer(box: PaleoBox) -> list[str]:
    goal = ngettext(
        "Together, win the {n} piece [victory] of the cave painting before you have "
        "{skulls} [skull].",
        "Together, win the {n} pieces [victory] of the cave painting before you have "
        "{skulls} [skull].",
        box.tokens_to_win,
        skulls=ngettext("{n} skull", "{n} skulls", box.skulls_to_lose),
    )
    if "painting-unlocks" in box.traits:
        goal = joined([goal, _("Here it takes more too: read the missions.")])
    turn = _("Pick a card by its back. Then take one of its actions, help a friend, or ignore it.")
    call = []
    if box.solo:
        turn = _("Pick a card by its back. Then take one of its actions, or ignore it.")
        call = [
            _(
                "Too weak? Call for help, once a card: pay 2 cards [card] for one die [die] or 4 "
                "for two, and add the roll to your abilities."
            )
        ]
    return [
        goal,
        turn,
        _(
            "Actions need abilities [strength][perception][dexterity] and cost cards [card] from "
            "your deck."
        ),
        *call,
        _(
            "When all decks are empty, it is night: everyone eats [food], and each mission [moon] "
            "must be paid."
        ),
    ]


def _card(spec: Spec, asked_for: Collection[str]) -> Data:
    return {
        "kind": spec.kind,
        "secret": spec.row.number if spec.deck == "secrets" else 0,
        "story": card_text(spec.row.text),
        "byHand": spec.by_hand,
        "hearts": spec.hearts,
        "points": spec.points,
        "options": [
            {
                "card": spec.name,
                "index": option.index,
                "title": card_text(option.title),
                "terms": short_terms(option),
                "upshot": upshot(option),
                "words": option_terms(option),
                "line": option_line(option),
                "negative": option.negative,
            }
            for option in spec.options
        ],
        "remarks": remarks(spec, asked_for),
    }


def _tool(tool: str, spec: Spec) -> Data:
    return {
        "card": spec.name,
        "name": card_text(tool),
        "motif": _motif(spec.row.picture, spec.name),
    }


def _pile(box: PaleoBox, pile: str) -> Data:
    if key := box.pile_keys.get(pile):
        use = _("A group with {tool} may choose its top card.", tool=one_tool(key))
    else:
        use = _("Some card will bring them into play.")
    return {"word": card_text(pile), "key": key, "use": use}


def _die_face(face: Points) -> Data:
    count = max(face)
    ability = ABILITIES[face.index(count)] if count else ""
    return {"count": count, "ability": ability, "words": die_face(face_name(face))}


def _back(box: PaleoBox, back: str) -> Data:
    picture = back_picture(back)
    kind, _space, hint = back.partition(" ")
    return {
        "name": back_name(back),
        "caption": joined([card_text(kind), card_text(hint)], ", "),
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
    symbols = [f"[{good}]" for good, _count in loot.most_common(2) if good in SYMBOLS]
    return _("often {symbols}", symbols=" ".join(symbols)) if symbols else ""


def _motif(picture: str, name: str = "") -> str:
    return next((word for word in art.words_used(picture, name) if word in art.motifs()), "item")
