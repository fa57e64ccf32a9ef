"""Blocks as the JSON that `blocks.js` draws, with the functions that their clicks call."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any
from zlib import crc32

from stoneage_nb.core.messages import Message
from stoneage_nb.teach.classroom.blocks import Block, Card, Embedded, Node, unmarked
from stoneage_nb.ui import art
from stoneage_nb.ui.kit import CARD_BACK, drawn_face
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.symbols import symbol_name

_EVENTS = ("press", "change", "submit")


def flat(block: Block) -> Iterator[Node | Card | Embedded | str]:
    if isinstance(block, Node | Card | Embedded | str):
        yield block
    elif block is not None:
        for inner in block:
            yield from flat(inner)


class Wire:
    """One frame. A handler's id follows from the keys above it, so it outlasts a redraw."""

    def __init__(self, block: Block, place: str) -> None:
        self.handlers: dict[tuple[str, str], Callable[..., object]] = {}
        self.drawings: set[str] = set()
        self.embedded: dict[str, Embedded] = {}
        self._seen: Counter[str] = Counter()
        self.data = self._all(block, place)

    def _all(self, block: Block, place: str) -> list[Any]:
        return [self._one(one, place) for one in flat(block)]

    def _one(self, block: Node | Card | Embedded | str, place: str) -> Any:
        if isinstance(block, str):
            return block
        if isinstance(block, Embedded):
            name = f"{block.kind} {block.name}".strip()
            self.embedded[name] = block
            return {"part": name, "kind": block.kind}
        place = f"{place}/{block.attributes['key']}" if "key" in block.attributes else place
        attributes = self._attributes(block.attributes, place)
        if isinstance(block, Card):
            return {**self._card(block), "size": block.size, "with": attributes}
        return {"tag": block.selector, "with": attributes, "in": self._all(block.children, place)}

    def _attributes(self, given: Data, place: str) -> Data:
        attributes = {name: value for name, value in given.items() if value is not None}
        if isinstance(attributes.get("key"), Message):
            attributes["key"] = str(attributes["key"])  # An id is the same in every language.
        if attributes.get("role") == "group" and "aria-label" in attributes:
            # It repeats a prompt or a caption, whose marks should not be read aloud.
            attributes["aria-label"] = unmarked(attributes["aria-label"])
        for event in _EVENTS:
            if event in attributes:
                self._seen[place] += 1
                handle = f"{crc32(place.encode()):x}-{self._seen[place]}"
                if not attributes.get("disabled"):
                    self.handlers[event, handle] = attributes[event]
                attributes[event] = handle
        if "drawing" in attributes:
            self.drawings.add(attributes["drawing"])
        if "picture" in attributes:
            attributes["html"] = self._picture(attributes.pop("picture"))
        return attributes

    def _card(self, card: Card) -> Data:
        face = card.face
        if card.down:
            self.drawings.add(CARD_BACK)
            return {"back": face.back and self._picture(face.back)}
        symbols = [name for name in art.motifs() if any(f"[{name}]" in s for s in face.lines)]
        self.drawings.update(art.words_used(face.picture, face.name), symbols)
        return {"face": drawn_face(face), "symbols": {name: symbol_name(name) for name in symbols}}

    def _picture(self, spec: str) -> str:
        self.drawings.update(art.words_used(spec))
        return art.picture(spec)
