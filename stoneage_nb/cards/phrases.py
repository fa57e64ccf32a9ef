"""A game's vocabulary in the order in which a newcomer needs it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from stoneage_nb.cards.columns import AnyRules, columns_of
from stoneage_nb.core.vocabulary import Phrase, Vocabulary

_SAMPLE = 12


def commonest_first(rules: AnyRules, vocabulary: Vocabulary) -> list[Phrase]:
    """A vocabulary's phrases, with those that our own cards use most at the top."""
    parts = parts_of(text for column in columns_of(rules) for text in column.usual)
    uses = Counter(
        said.key for part in filter(vocabulary.knows, parts) for said in vocabulary.read(part)
    )
    return sorted(vocabulary.phrases, key=lambda phrase: -uses[phrase.key])


def parts_of(texts: Iterable[str]) -> list[str]:
    return [part for text in texts for part in re.split("[,:]", text)]


def vocabulary_of(examples: Sequence[str], vocabularies: Sequence[Vocabulary]) -> int | None:
    """The vocabulary that most of these texts are written in, by its place."""
    parts = parts_of(examples[:_SAMPLE])
    known = [sum(map(vocabulary.knows, parts)) for vocabulary in vocabularies]
    return known.index(max(known)) if known and max(known) > len(parts) / 2 else None
