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
from stoneage_nb.games.paleo.cards.terms import our_terms
from stoneage_nb.games.paleo.cards.wording import amount_forms, noun_forms, phrase_forms

_ALSO_COUNTED = ("card", "heart", "person", "dream", "idea", "victory token")


def texts(extra_cards):
    """Each card's name, story, titles, back and tags, and what each phrase means, with a note."""
    rows = (*RULES.cards(), *extra_cards)
    for spec in map(Reader(rows, *RULES.vocabularies).spec, rows):
        yield spec.name, "A card's name."
        yield spec.row.text, f"The story on {spec.name}."
        yield from ((option.title, f"An option on {spec.name}.") for option in spec.options)
        yield from ((back, "A card's back.") for back in (spec.back, *spec.back.split()))
        yield from ((tag, "A tag.") for tag in spec.tags)
        yield from ((step.what, "A word in a phrase.") for _, step in spec.phrases())
        yield spec.row.difficulty, "A difficulty."
    yield from ((word, "A kind of card, or a deck.") for word in (*KINDS, *COMMON_DECKS))
    yield from ((word, "A difficulty.") for word in DIFFICULTIES)
    yield "wound", "A word in a phrase."
    yield from ((term.meaning, "What a phrase means.") for term in our_terms())


def patterns():
    """The forms of each phrase and of each counted noun."""
    for term in our_terms():
        if term.pattern:
            yield from (phrase_forms(term, symbols) for symbols in (False, True))
    tools = RULES.box(2).tools
    yield from map(noun_forms, (*RESOURCES, *tools))
    yield from map(amount_forms, (*RESOURCES, *ABILITIES, *tools, *_ALSO_COUNTED))
