"""The small language that cards are written in, such as "gain 2 food, draw 1 item"."""

import difflib
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.spelling import listed

_SLOT = re.compile(r"\{(\w+)\}")
_JOINER = re.compile(r" and | then | ?[;+] ")
_USUALLY_MEANT = {"get": "gain", "receive": "gain", "spend": "pay", "costs": "pay", "a": "1"}


class Phrase(NamedTuple):
    """One thing that a card can say.

    In `pattern`, `{n}` is a whole number, `{text}` is any text, any other `{slot}` is one of the
    vocabulary's words for that slot, and `(s)` is an optional plural.
    """

    key: str
    pattern: str
    meaning: str
    example: str


class Said(NamedTuple):
    """A phrase as one card says it: its key, and the values of its slots in order."""

    key: str
    args: tuple[Any, ...]


class Vocabulary:
    """The phrases that one kind of column may hold. Letter case and spacing do not matter."""

    def __init__(
        self, title: str, phrases: Sequence[Phrase], words: Mapping[str, Sequence[str]]
    ) -> None:
        self.title = title
        self.phrases = tuple(phrases)
        self.words = words

    def read(self, text: str) -> tuple[Said, ...]:
        """The comma-separated phrases of `text`. Raises `SetupError`, with a suggestion."""
        parts = (" ".join(part.split()) for part in text.split(","))
        return tuple(self._read_one(part) for part in parts if part)

    def knows(self, text: str) -> bool:
        """Whether `text` is one of the phrases."""
        return any(pattern.fullmatch(" ".join(text.split())) for _, pattern in self._patterns)

    def _read_one(self, text: str) -> Said:
        for phrase, pattern in self._patterns:
            if found := pattern.fullmatch(text):
                slots = _SLOT.findall(phrase.pattern)
                return Said(phrase.key, tuple(map(self._value, slots, found.groups())))
        raise SetupError(f"{shown(text)} is not in the vocabulary; {self._suggestion(text)}")

    def _value(self, slot: str, text: str) -> str | int:
        if slot == "n":
            return int(text)
        if slot == "text":
            return text
        return next(word for word in self.words[slot] if word.casefold() == text.casefold())

    def _how_to_write(self) -> str:
        first = self.phrases[:2]
        slots = dict.fromkeys(slot for one in first for slot in _SLOT.findall(one.pattern))
        examples = listed((repr(one.example) for one in first), "or")
        return f"write words, such as {examples}." + "".join(
            f" The {slot} may be {listed(self.words[slot], 'or')}."
            for slot in slots
            if slot in self.words
        )

    def _suggestion(self, text: str) -> str:
        if not any(map(str.isalpha, text)):  # No phrase is nearer to a bare number than another.
            return self._how_to_write()
        reworded = " ".join(_USUALLY_MEANT.get(word, word) for word in text.lower()[:200].split())
        parts = _JOINER.split(reworded)
        verb = parts[0].partition(" ")[0]  # It may serve twice: "gain 1 food and 1 wood".
        parts[1:] = [f"{verb} {part}" if part[:1].isdigit() else part for part in parts[1:]]
        if all(map(self.knows, parts)):
            return f"did you mean {', '.join(parts)!r}?"
        number = next(iter(re.findall(r"\d{1,3}", text)), "1")
        candidates = []
        for phrase in self.phrases:
            forms = [
                phrase.pattern.replace("{n}", number).replace("(s)", "" if number == "1" else "s")
            ]
            for slot, words in self.words.items():
                if f"{{{slot}}}" in phrase.pattern:
                    forms = [f.replace(f"{{{slot}}}", word) for f in forms for word in words]
            candidates += [phrase.example] if "{text}" in phrase.pattern else forms
        nearest = difflib.get_close_matches(text.lower()[:200], candidates, n=1, cutoff=0)
        return f"did you mean {nearest[0]!r}?"

    @cached_property
    def _patterns(self) -> list[tuple[Phrase, re.Pattern[str]]]:
        slots = {"n": r"[+-]?\d{1,3}", "text": ".+"} | {
            slot: "|".join(map(re.escape, words)) for slot, words in self.words.items()
        }

        def compiled(pattern: str) -> re.Pattern[str]:
            pieces = _SLOT.split(pattern)
            pieces[::2] = [re.escape(piece).replace(r"\(s\)", "s?") for piece in pieces[::2]]
            pieces[1::2] = [f"({slots[slot]})" for slot in pieces[1::2]]
            return re.compile("".join(pieces), re.IGNORECASE)

        return [(phrase, compiled(phrase.pattern)) for phrase in self.phrases]
