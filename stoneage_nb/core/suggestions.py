"""Which phrases a mistyped one may stand for. It compares whole words, which is quick."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from stoneage_nb.core.spelling import closest

SLOT = re.compile(r"\{(\w+)\}")
_WORD = re.compile(r"\d+|[^\W\d_]+(?:'s)?")
_FILLERS = frozenset(("a", "an", "the", "of", "to", "in", "on", "at", "is", "with", "from", "your"))
_NUMERALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SYNONYMS = {
    "gain": ("get", "receive", "take", "collect", "earn", "score"),
    "pay": ("spend", "cost", "use", "discard"),
    "need": ("require", "have"),
    "have": ("need",),
    "suffer": ("take", "get", "receive"),
    "wound": ("damage",),
    "person": ("people",),
}
_MOST_WORDS = 16
_MOST_FORMS = 12
_TYPO_CUTOFF = 0.7
# What a word counts for, when it is not the very word that was typed.
_OUR_OTHER_WORD, _TYPO, _SYNONYM, _FREE_TEXT = 0.55, 0.75, 0.8, 0.9
_VERB_BONUS = 0.25


class Template(NamedTuple):
    pattern: str
    example: Sequence[str]
    """The values that the phrase's example has in its slots."""


class Suggestion(NamedTuple):
    text: str
    score: float
    is_complete: bool
    """Whether every word that was typed has its counterpart in it, and the reverse."""


def keywords(text: str) -> list[str]:
    """The words that carry meaning, in lower case and in the singular."""
    words = _WORD.findall(text.lower())
    return [_singular(word) for word in words if word not in _FILLERS and not _number(word)]


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 and word != "this" else word


def _number(word: str) -> str:
    """The word in digits, or nothing if it is no number."""
    if word in _NUMERALS:
        return str(_NUMERALS.index(word) + 1)
    return word if word.isdecimal() else ""


class Suggester:
    def __init__(self, templates: Sequence[Template], words: Mapping[str, Sequence[str]]) -> None:
        self._choices = {
            slot: {choice: keywords(choice) for choice in choices}
            for slot, choices in words.items()
        }
        self._templates = [
            (one, keywords(SLOT.sub("", one.pattern).replace("(s)", ""))) for one in templates
        ]
        texts = [text for one in templates for text in one.example]
        texts += [choice for choices in words.values() for choice in choices]
        fixed = {word for _, own in self._templates for word in own}
        self._lexicon = tuple(sorted(fixed.union(*map(keywords, texts))))
        self._verbs = {own[0] for _, own in self._templates if own}
        self._meanings = lru_cache(maxsize=4096)(self._find_meanings)
        self.suggestions = lru_cache(maxsize=4096)(self._suggestions)

    def _suggestions(self, text: str) -> list[Suggestion]:
        """The phrases that are related to `text`, the nearest first."""
        words = _WORD.findall(text)[:_MOST_WORDS]
        numbers = [number for word in words if (number := _number(word.lower()))]
        typed = {word: self._meanings(key) for word in words for key in keywords(word)}
        found = [
            suggestion
            for template, fixed in self._templates
            for suggestion in self._filled(template, fixed, typed, numbers)
        ]
        return sorted(dict.fromkeys(found), key=lambda one: -one.score)

    def _find_meanings(self, word: str) -> dict[str, float]:
        """Our words that `word` may stand for, each with what it counts for."""
        synonyms = [ours for ours, others in _SYNONYMS.items() if word in others]
        alike = [ours for ours in self._lexicon if len(ours) == len(word) and {*ours} == {*word}]
        alike += closest(word, self._lexicon, 3, _TYPO_CUTOFF)
        if word in self._lexicon:  # It may still be a slip for a verb, as "play" is for "pay".
            others = [*synonyms, *(ours for ours in alike if ours in self._verbs)]
            return {word: 1} | {ours: _OUR_OTHER_WORD for ours in others if ours != word}
        if synonyms:
            return dict.fromkeys(synonyms, _SYNONYM) | {word: 1}
        return dict.fromkeys(alike, _TYPO) | {word: 1}

    def _filled(
        self,
        template: Template,
        fixed: Sequence[str],
        typed: Mapping[str, Mapping[str, float]],
        numbers: Sequence[str],
    ) -> Iterator[Suggestion]:
        """One phrase, with its slots filled from what was typed where that is possible."""
        rest = {word: means for word, means in typed.items() if means.keys().isdisjoint(fixed)}
        slots = SLOT.findall(template.pattern)
        if fixed and len(rest) == len(typed) and not (len(rest) == 1 and self._is_ours(*rest)):
            return  # Free text fits anything, so it alone makes no relation.
        given, fillings = iter(numbers), []
        for slot, example in zip(slots, template.example, strict=True):
            if slot == "n":
                fillings.append([next(given, "1"), example])
            elif slot == "text":
                mended = [next(iter(means)) for means in rest.values()]
                fillings.append([" ".join(rest) or example, " ".join(mended) or example, example])
            else:
                fillings.append(self._nearest_choices(slot, rest))
        for values in islice(product(*map(dict.fromkeys, fillings)), _MOST_FORMS):
            if suggestion := _scored(template, fixed, values, typed, numbers):
                yield suggestion

    def _is_ours(self, word: str) -> bool:
        return keywords(word)[0] in self._lexicon

    def _nearest_choices(self, slot: str, typed: Mapping[str, Mapping[str, float]]) -> list[str]:
        scores = {
            choice: sum(_weight(word, typed) for word in words)
            for choice, words in self._choices[slot].items()
        }
        return [choice for choice, score in scores.items() if score == max(scores.values())]


def _weight(word: str, typed: Mapping[str, Mapping[str, float]]) -> float:
    return max((means.get(word, 0) for means in typed.values()), default=0)


def _scored(
    template: Template,
    fixed: Sequence[str],
    values: Sequence[str],
    typed: Mapping[str, Mapping[str, float]],
    numbers: Sequence[str],
) -> Suggestion | None:
    """A filled phrase with its Dice coefficient against what was typed, if they are related."""
    slots = list(zip(SLOT.findall(template.pattern), values, strict=True))
    weights = {
        word: _weight(word, typed) * (_FREE_TEXT if slot == "text" else 1)
        for slot, value in slots
        for word in keywords(value)
    } | {word: _weight(word, typed) for word in fixed}
    shared = sum(not means.keys().isdisjoint(weights) for means in typed.values())
    verb = next(iter(typed.values()), {}).get(fixed[0], 0) if fixed else 0
    # One word that merely looks alike, as "make" and "take" do, makes no relation.
    same_verb = verb > _TYPO or (verb > 0 and shared > 1)
    exact = any(weight >= _FREE_TEXT for weight in weights.values())
    if not (same_verb or (shared == len(typed) > 0) or (exact and shared * 2 >= len(typed))):
        return None
    own_numbers = [value for slot, value in slots if slot == "n"]
    # Each typed word counts once, however many of the phrase's words it resembles.
    matched = sum(max(weights[w] if w in means else 0 for w in weights) for means in typed.values())
    score = 2 * min(matched, sum(weights.values())) / (len(weights) + len(typed))
    score += _VERB_BONUS * same_verb
    score += 0.02 if own_numbers == numbers else 0.01 * (own_numbers == ["1"] and not numbers)
    return Suggestion(
        _written(template.pattern, values), score, shared == len(typed) and all(weights.values())
    )


def _written(pattern: str, values: Sequence[str]) -> str:
    remaining = iter(values)
    text = SLOT.sub(lambda _: next(remaining), pattern)
    return re.sub(r"\b(1 \D*?)\(s\)", r"\1", text).replace("(s)", "s")
