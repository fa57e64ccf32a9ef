"""The small language that cards are written in, such as "gain 2 food, draw 1 item"."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined, listed
from stoneage_nb.core.spelling import typewritten
from stoneage_nb.core.suggestions import SLOT, Suggester, Template

_SYMBOL = re.compile(r"\[([\w-]+)\]")
_COMMA = re.compile("[,，、]")
_JOINER = re.compile(r" (?:and then|and|then|&) | ?(?:[;+.?/→]|[-=]>) ", re.IGNORECASE)
_AMOUNT = re.compile(r"\d|an? |one |two |three ", re.IGNORECASE)
_MOST_SUGGESTIONS = 3
_MOST_PARTS = 8
_LONGEST_COMPARED = 200


class Phrase(NamedTuple):
    """One thing that a card can say.

    In `pattern`, `{n}` is a whole number, `{text}` is any text, any other `{slot}` is one of the
    vocabulary's words for that slot, and `(s)` is an optional plural.
    """

    key: str
    pattern: str
    meaning: str
    example: str
    also: tuple[str, ...] = ()
    """Other patterns for it, such as its wording on a card's face. They have the same slots."""


class Said(NamedTuple):
    """A phrase as one card says it: its key, and the values of its slots in order."""

    key: str
    args: tuple[Any, ...]


Check = Callable[[Said], object]
"""Raises `SetupError` for a phrase that the game cannot use, such as one with an unknown name."""


def split_phrases(text: str) -> list[str]:
    return [part.strip() for part in _COMMA.split(text) if part.strip()]


def _bare(text: str) -> str:
    """A phrase without stray spaces, quotation marks, a full stop or its symbols' brackets."""
    return " ".join(_SYMBOL.sub(r"\1", text).split()).strip("\"“”„«»`'‘’ ").rstrip(".。,;! ")


def _first_usable(readings: Iterable[Said], check: Check) -> Said | None:
    for said in readings:
        with suppress(SetupError):
            check(said)
            return said
    return None


class Vocabulary:
    """The phrases that one kind of column may hold. Case, spacing and typography do not matter."""

    def __init__(
        self, title: str, phrases: Sequence[Phrase], words: Mapping[str, Sequence[str]]
    ) -> None:
        self.title = title
        self.phrases = tuple(phrases)
        self.words = words

    def read(self, text: str, check: Check = lambda said: None) -> tuple[Said, ...]:
        """The comma-separated phrases of `text`.

        Raises `SetupError`. Whatever that suggests is in the vocabulary and passes `check`.
        """
        parts = filter(None, map(_bare, split_phrases(text)))
        return tuple(self._read_one(part, check, several=True) for part in parts)

    def read_one(self, text: str) -> Said:
        """The phrase in a column that holds only one. Raises `SetupError`, with a suggestion."""
        return self._read_one(_bare(text), lambda said: None, several=False)

    def read_exactly(self, text: str, check: Check) -> list[Said] | None:
        """The phrases of `text`, if it keeps to their own patterns with plain commas between.

        Version 0.1 read nothing else. A game with free text asks this first, so that a more
        forgiving reading never changes what an existing card does.
        """
        phrases = []
        for part in filter(None, (" ".join(part.split()) for part in text.split(","))):
            fitting = (
                Said(key, tuple(map(self._value, slots, found.groups())))
                for key, slots, pattern in self._patterns[: len(self.phrases)]
                if (found := pattern.fullmatch(part))
            )
            if not (said := _first_usable(islice(fitting, 1), check)):
                return None
            phrases.append(said)
        return phrases

    def knows(self, text: str) -> bool:
        """Whether `text` is one of the phrases."""
        return any(self.readings(text))

    def readings(self, text: str) -> Iterator[Said]:
        """Every phrase whose pattern fits `text`, in the vocabulary's order."""
        return (
            Said(key, tuple(map(self._value, slots, values)))
            for key, slots, values in self._matches(text)
        )

    def find(self, text: str, check: Check) -> Said | None:
        """The first reading of `text` that passes `check`."""
        return _first_usable(self.readings(text), check)

    def _matches(self, text: str) -> Iterator[tuple[str, list[str], list[str]]]:
        bare = _bare(text)
        plain = typewritten(bare)
        for key, slots, pattern in self._patterns:
            if found := pattern.fullmatch(plain):
                # Free text comes from the original, so that a name keeps its own punctuation.
                yield (
                    key,
                    slots,
                    [
                        bare[slice(*found.span(at))] if slot == "text" else found[at]
                        for at, slot in enumerate(slots, 1)
                    ],
                )

    def _read_one(self, text: str, check: Check, several: bool) -> Said:
        if said := self.find(text, check):
            return said
        plain = typewritten(text[:_LONGEST_COMPARED])
        meant = self._as_several(plain, check) if several else []
        if not meant and (unusable := next(self.readings(text), None)):
            # The game's own complaint is the more precise, unless another phrase was meant.
            meant = self._nearest(plain, check, complete=True)
            if not (other := meant and self.find(meant[0], check)) or other.key == unusable.key:
                check(unusable)
        meant = meant or self._nearest(plain, check)
        if not meant:
            raise SetupError(self._how_to_write(text))
        raise SetupError(
            _(
                "{text} is not in the vocabulary; did you mean {phrases}?",
                text=shown(text),
                phrases=listed(map(repr, meant), "or"),
            )
        )

    def _value(self, slot: str, text: str) -> str | int:
        if slot == "n":
            return int(text)
        if slot == "text":
            return text
        alike = re.compile(re.escape(text), re.IGNORECASE)
        return next(word for word in self.words[slot] if alike.fullmatch(typewritten(word)))

    def _how_to_write(self, text: str) -> str:
        # Free text in an example may name a card that this pack does not have.
        fixed = [one for one in self.phrases if "{text}" not in one.pattern] or self.phrases
        ranked = sorted(fixed, key=lambda one: "{" not in one.pattern or one.pattern.count(" ") > 2)
        first = ranked[:2]
        slots = dict.fromkeys(slot for one in first for slot in SLOT.findall(one.pattern))
        advice = _(
            "{text} is not in the vocabulary; write words, such as {examples}.",
            text=shown(text),
            examples=listed((repr(one.example) for one in first), "or"),
        )
        choices = (
            _("The {blank} may be {words}.", blank=slot, words=listed(self.words[slot], "or"))
            for slot in slots
            if slot in self.words
        )
        return joined([advice, *choices])

    def _nearest(self, text: str, check: Check, complete: bool = False) -> list[str]:
        """The best suggestion that passes `check`, and any that are as good."""
        meant, best = list[str](), 0.0
        for suggestion in self._suggester.suggestions(text):
            if suggestion.score < best or len(meant) == _MOST_SUGGESTIONS:
                break
            if (suggestion.is_complete or not complete) and self.find(suggestion.text, check):
                meant.append(suggestion.text)
                best = suggestion.score
        return meant

    def _as_several(self, text: str, check: Check) -> list[str]:
        """`text` with commas, if it holds several phrases that are joined in another way."""
        for joiner in (_JOINER, self._before_verb):
            parts = [part.strip() for part in joiner.split(text)]
            if not 1 < len(parts) <= _MOST_PARTS:
                continue
            mended, verb = list[str](), ""
            for part in parts:
                # A verb may serve twice, as in "gain 1 food and 1 wood".
                whole = f"{verb} {part}" if verb[:1].isalpha() and _AMOUNT.match(part) else part
                verb = whole.partition(" ")[0]
                known = self.find(whole, check)
                mended += [whole] if known else self._nearest(whole, check, complete=True)[:1]
            if len(mended) == len(parts):
                return [", ".join(mended)]
        return []

    @cached_property
    def _before_verb(self) -> re.Pattern[str]:
        verbs = {re.escape(phrase.pattern.partition(" ")[0]) for phrase in self.phrases}
        return re.compile(rf" (?=(?:{'|'.join(sorted(verbs))}) )", re.IGNORECASE)

    @cached_property
    def _suggester(self) -> Suggester:
        templates = [
            Template(phrase.pattern, values)
            for phrase in self.phrases
            for key, slots, values in self._matches(phrase.example)
            if key == phrase.key and slots == SLOT.findall(phrase.pattern)
        ]
        return Suggester(templates, self.words)

    @cached_property
    def _patterns(self) -> list[tuple[str, list[str], re.Pattern[str]]]:
        slots = {"n": r"[+-]?\d{1,3}", "text": ".+"} | {
            slot: "|".join(re.escape(typewritten(word)) for word in words)
            for slot, words in self.words.items()
        }

        def compiled(pattern: str) -> re.Pattern[str]:
            pieces = SLOT.split(typewritten(_bare(pattern)))
            pieces[::2] = [re.escape(piece).replace(r"\(s\)", "s?") for piece in pieces[::2]]
            pieces[1::2] = [f"({slots[slot]})" for slot in pieces[1::2]]
            return re.compile("".join(pieces), re.IGNORECASE)

        forms = [(phrase.key, phrase.pattern) for phrase in self.phrases]
        forms += [(phrase.key, form) for phrase in self.phrases for form in phrase.also]
        return [(key, SLOT.findall(form), compiled(form)) for key, form in forms]
