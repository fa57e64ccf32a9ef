"""Card pictures, composed from our own drawings.

A picture is a few words, such as "river mammoth spear". `picture` only refers to the drawings, so
a page carries each of them once, in a `sprite`, however many cards it shows. A photo among the
words covers the drawings, and is carried in the same way.
"""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from zlib import crc32

from stoneage_nb.cards import photos
from stoneage_nb.cards.pictures import FOLDER, backdrops, motifs

__all__ = ["backdrops", "motifs", "picture", "sprite", "unknown_words", "words_used"]

# The x, y and size of each motif, by how many there are. Narrow frames crop the sides.
_PLACES = (
    (),
    ((34, 5, 92),),
    ((12, 10, 86), (93, 39, 56)),
    ((39, 11, 82), (109, 50, 45), (6, 50, 45)),
)
_MOST_MOTIFS = len(_PLACES) - 1
_DEFAULT_BACKDROP = "cave"
_DEFAULT_MOTIF = "hand"
_SIGNS = (
    *("spiral", "sun", "moon", "star", "feather", "shell", "totem", "mask", "drum"),
    *("figurine", "talisman", "necklace", "cairn", "lightning", "flower", "antler", "lamp"),
)
"""For names that suggest no drawing, so that such cards differ from each other and from a back."""


def picture(spec: str, name: str = "") -> str:
    """An `<svg>` of a backdrop and up to three motifs, of which the first is the largest.

    If `spec` names no drawing, the card's `name` suggests some. The result needs a `sprite` of
    `words_used(spec, name)` in the same document or shadow root, and holds no text of the caller's.
    """
    words = words_used(spec, name)
    figures = [word for word in words if word in motifs()]
    layers = [
        f'<use href="#sa-{word}" width="160" height="100"/>'
        for word in words
        if word in backdrops()
    ]
    # The subject is painted last, over its companions.
    for word, (x, y, size) in reversed(list(zip(figures, _PLACES[len(figures)], strict=True))):
        layers.append(f'<use href="#sa-{word}" x="{x}" y="{y}" width="{size}" height="{size}"/>')
    if photos.is_photo(words[-1]):
        layers = [f'<use href="#{_photo_id(words[-1])}" width="160" height="100"/>']
    return (
        '<svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">'
        f"{''.join(layers)}</svg>"
    )


def words_used(spec: str, name: str = "") -> tuple[str, ...]:
    """The drawings that `picture(spec, name)` refers to: any backdrop, its motifs, any photo."""
    spec, photo = photos.split(spec)
    backdrop, figures = _choose(spec.lower().split())
    if not backdrop and not figures:
        backdrop, figures = _choose(drawings_named_in(name))
        if not backdrop and not figures:
            figures = [_sign_for(name) if name else _DEFAULT_MOTIF]
        backdrop = backdrop or [_DEFAULT_BACKDROP]
    return (*backdrop, *figures, *filter(photos.is_photo, [photo]))


def unknown_words(spec: str) -> tuple[str, ...]:
    """The words of `spec` that have no drawing, each once, as they were written."""
    words = photos.split(spec)[0].split()
    return tuple(dict.fromkeys(word for word in words if not _is_drawn(word.lower())))


def sprite(words: Iterable[str]) -> str:
    """One hidden `<svg>` with a `<symbol id="sa-NAME">` for each word that has a drawing."""
    words = sorted(set(words))
    symbols = "".join(_symbol(word) for word in words if _is_drawn(word))
    symbols += "".join(map(_photo_symbol, filter(photos.is_photo, words)))
    return f'<svg width="0" height="0" display="none" aria-hidden="true">{symbols}</svg>'


def _photo_id(photo: str) -> str:
    return f"sa-photo-{sha256(photo.encode()).hexdigest()[:16]}"


def _photo_symbol(photo: str) -> str:
    image = f'<image href="{photo}" width="160" height="100" preserveAspectRatio="xMidYMid slice"/>'
    return f'<symbol id="{_photo_id(photo)}" viewBox="0 0 160 100">{image}</symbol>'


def _sign_for(name: str) -> str:
    return _SIGNS[crc32(name.encode(errors="replace")) % len(_SIGNS)]


def _is_drawn(word: str) -> bool:
    return word in motifs() or word in backdrops()


def _choose(words: list[str]) -> tuple[list[str], list[str]]:
    """The first backdrop and the first few motifs among `words`."""
    return (
        [word for word in words if word in backdrops()][:1],
        [word for word in words if word in motifs()][:_MOST_MOTIFS],
    )


def drawings_named_in(name: str) -> list[str]:
    """The drawings that a name mentions. The longest phrase wins: "Hand Axes" is no hand."""
    words = re.findall(r"[^\W\d_]+", name.lower())
    found: list[str] = []
    while words:
        for length in (3, 2, 1):
            phrase = "-".join(words[:length])
            if drawn := next(filter(_is_drawn, _singulars(phrase)), None):
                found.append(drawn)
                break
        del words[:length]
    return list(dict.fromkeys(found))


def _singulars(word: str) -> list[str]:
    endings = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
    return [word.removesuffix(many) + one for many, one in endings if word.endswith(many)]


@cache
def _symbol(word: str) -> str:
    folder, width = ("motifs", 100) if word in motifs() else ("backdrops", 160)
    source = (FOLDER / folder / f"{word}.svg").read_text(encoding="utf-8")
    shapes = source[source.index(">") + 1 : source.rindex("</svg>")]
    return f'<symbol id="sa-{word}" viewBox="0 0 {width} 100">{" ".join(shapes.split())}</symbol>'
