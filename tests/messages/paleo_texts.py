"""The texts in Paleo's data, for its catalogue."""

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.columns import (
    ABILITIES,
    COMMON_DECKS,
    DIFFICULTIES,
    KINDS,
    RESOURCES,
)
from stoneage_nb.games.paleo.cards.reading import Reader
from stoneage_nb.games.paleo.cards.terms import TERMS
from stoneage_nb.games.paleo.cards.wording import amount_forms, noun_forms, phrase_forms

_ALSO_COUNTED = ("card", "heart", "person", "dream", "idea", "victory token")


def texts(extra_cards):
    """Each card's name, story, titles, back and tags, and what each phrase means."""
    rows = (*RULES.cards(), *extra_cards)
    for spec in map(Reader(rows, *RULES.vocabularies).spec, rows):
        yield from (spec.name, spec.row.text, spec.back, *spec.back.split(), *spec.tags)
        yield spec.row.difficulty
        yield from (option.title for option in spec.options)
        yield from (step.what for _, step in spec.phrases())
    yield from (*KINDS, *COMMON_DECKS, *DIFFICULTIES, "wound")
    yield from (term.meaning for term in TERMS.values())


def patterns():
    """The forms of each phrase and of each counted noun."""
    for term in TERMS.values():
        if term.pattern:
            yield from (phrase_forms(term, symbols) for symbols in (False, True))
    tools = RULES.box(2).tools
    yield from map(noun_forms, (*RESOURCES, *tools))
    yield from map(amount_forms, (*RESOURCES, *ABILITIES, *tools, *_ALSO_COUNTED))
