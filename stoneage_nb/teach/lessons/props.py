"""Things to handle in a lesson: a deck, a hand, and the record of what came up."""

from collections.abc import Callable, Collection, Sequence

from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import _, joined
from stoneage_nb.teach.classroom.blocks import Block, Node, card, el

_MARKS_SHOWN = 100


def deck(top: Face, label: str, press: Callable[[], None]) -> Node:
    """A face-down pile that deals when it is clicked."""
    return el("button.deck", card(top, down=True, aria_hidden=True), el("b", label), press=press)


def spread(faces: Sequence[Face], lit: Collection[int], deal: int, size: str = "normal") -> Node:
    """Cards that are turned up one after another, anew for each `deal`."""
    turned = [card(face, size, lit=place in lit) for place, face in enumerate(faces)]
    return el("div.cards.turned", turned, key=f"deal {deal}")


def gaps(count: int) -> Node:
    """Where cards will lie."""
    return el("div.cards", [el("div.gap") for _ in range(count)])


def cloth(*blocks: Block) -> Node:
    return el("div.cloth", *blocks)


def labelled(label: str, *blocks: Block) -> Node:
    return el("div.labelled", *blocks, el("span", label))


def news(words: str, good: bool = False) -> Node:
    """What has just happened, which a screen reader announces."""
    return el("p.came-up", words, role="status", class_="good" if good else None)


def marks(hits: Sequence[float], names: Sequence[str] = ()) -> Node:
    """A disc for each of the latest trials: a tick for a hit, unless `names` fill them."""
    hits, names = hits[-_MARKS_SHOWN:], names[-_MARKS_SHOWN:]
    words = names or ["✓" if hit else "" for hit in hits]
    discs = [
        el("span", word, class_="hit" if hit else None)
        for hit, word in zip(hits, words, strict=True)
    ]
    told = joined(names or [_("yes") if hit else _("no") for hit in hits], ", ")
    spoken = _("The record: {results}", results=told) if hits else _("The record: empty")
    return el("div.marks", discs, role="img", aria_label=spoken)
