"""A game's own words that are plain text, for tests of the screens that merely pass them on."""

from stoneage_nb.core.messages import Message


def unmarked_words_of(rules):
    faces = rules.faces(rules.box(rules.usual_seats)).values()
    options = [*rules.options, *(c for one in rules.options for c in getattr(one, "choices", ()))]
    words = [
        *(rules.title, rules.tagline, rules.credit, *rules.symbols.values()),
        *(text for face in faces for text in (face.name, face.kind, face.mark, *face.lines)),
        *(text for one in options for text in (one.label, one.doc)),
        *(phrase.meaning for book in rules.vocabularies for phrase in book.phrases),
    ]
    return [text for text in words if text and not isinstance(text, Message)]
