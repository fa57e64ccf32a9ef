"""A game's columns as the editor's fields, each with the help that suits it."""

from collections.abc import Sequence

from stoneage_nb.cards.columns import AnyRules, Column, columns_of
from stoneage_nb.cards.phrases import commonest_first, vocabulary_of
from stoneage_nb.core.vocabulary import Vocabulary
from stoneage_nb.ui.screen import Data

_SHORT = 24
_LONG = 50


def fields_of(rules: AnyRules) -> list[Data]:
    columns = columns_of(rules)
    return [_field(column, _examples(column, columns), rules.vocabularies) for column in columns]


def phrase_book(rules: AnyRules, vocabulary: Vocabulary) -> Data:
    phrases = [
        {
            "example": phrase.example,
            "meaning": phrase.meaning,
            "words": [
                ", ".join(words)
                for slot, words in vocabulary.words.items()
                if f"{{{slot}}}" in phrase.pattern
            ],
        }
        for phrase in commonest_first(rules, vocabulary)
    ]
    return {"title": vocabulary.title, "phrases": phrases}


def _field(column: Column, examples: Sequence[str], vocabularies: Sequence[Vocabulary]) -> Data:
    book = vocabulary_of(examples, vocabularies)
    longest = 0 if column.name == "picture" else max(map(len, examples), default=0)
    short = longest <= _SHORT
    return {
        "name": column.name,
        "label": column.name.replace("_", " ").capitalize(),
        "doc": column.doc,
        "numbers": column.numbers and (column.numbers[0], column.numbers[-1]),
        "book": book,
        "many": any("," in text for text in examples),
        "width": "narrow" if column.numbers else "wide" if longest > _LONG else "",
        "choices": column.choices or (sorted(examples) if short and book is None else ()),
    }


def _examples(column: Column, columns: Sequence[Column]) -> list[str]:
    """What our own cards say in this column and its numbered siblings."""
    stem = column.name.rstrip("0123456789")
    siblings = [one for one in columns if one.name.rstrip("0123456789") == stem]
    return list(dict.fromkeys(text for one in siblings for text in one.usual))
