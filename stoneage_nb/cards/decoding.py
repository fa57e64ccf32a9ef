"""Turns a CSV file's bytes into text, and says so wherever the encoding had to be guessed."""

import codecs
import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from stoneage_nb.core.errors import FileError, shown
from stoneage_nb.core.messages import _, listed

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WESTERN = "àáâãäåæçèéêëíîïñóôõöøúüß"
_LEGACY = {
    "cp1252": ("Windows-1252", _WESTERN),
    "mac_roman": ("Mac Roman", _WESTERN),
    "cp850": ("DOS code page 850", _WESTERN),
    "cp1250": ("Windows-1250", "áäąăâćčďéęěíîłńňóöőřśşšţťúůüűýźżžß"),
    "cp1251": ("Windows-1251", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєії"),
}
"""What spreadsheets write when not asked for UTF-8, likeliest first, with the common letters."""

_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]{1,40}")
_PUNCTUATION = re.compile(r"^[‘“„«¿¡]|[’”“»…]$|^[–—€£°×]$|(?<=\w)[’–—](?=\w)")
_UNLIKELY = re.compile(r"[À-ɏ]{3}|[a-z][Ѐ-ӿ]|[Ѐ-ӿ][a-z]", re.IGNORECASE)
# The replacement character, or UTF-8 that some program has read as Windows-1252.
_GARBLED = re.compile("\ufffd|[ÂÃ][\x80-\xbf„…–œŸ]|â[€†]")
_WORDS_COMPARED = 300
_WORDS_SHOWN = 3


class Decoded(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


def decode(data: bytes, name: str) -> Decoded:
    declared = _declared_encoding(data)
    with suppress(UnicodeDecodeError):
        text = data.decode(declared or "utf-8")
        if not _GARBLED.search(text):
            return Decoded(text)
        garbled = (word for word in _WORD.findall(text) if _GARBLED.search(word))
        note = _(
            "Some letters look garbled, as in {word}; type them again.",
            word=shown(next(garbled, "")),
        )
        return Decoded(text, (note,))
    # These encodings accept nearly any bytes, so ask for a heading that packs have.
    if declared or not re.search(b"name|count", data, re.IGNORECASE):
        raise FileError(
            _("{file} is not text that we can read; save it as .xlsx or as CSV UTF-8.", file=name)
        )
    return _guessed(data)


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) / 4:
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    return None


def _guessed(data: bytes) -> Decoded:
    """The reading whose words look most like words. Only a clear Windows-1252 gets no note."""
    words = dict.fromkeys(_WORD.findall(data.decode("latin-1")))
    sample = [*islice((word for word in words if not word.isascii()), _WORDS_COMPARED)]
    texts, samples, oddness = {}, {}, dict[str, float]()
    for encoding, (_title, letters) in _LEGACY.items():
        with suppress(UnicodeDecodeError):
            texts[encoding] = data.decode(encoding)
            samples[encoding] = [word.encode("latin-1").decode(encoding) for word in sample]
            oddness[encoding] = sum(_oddness(word, letters) for word in samples[encoding])
    oddness["cp850"] += 0.5  # It is so rare that it never ties with another.
    best = min(oddness, key=oddness.__getitem__)
    if "cp1252" in samples and all(_oddness(word, _WESTERN) < 3 for word in samples["cp1252"]):
        best = "cp1252"  # Rare letters alone, as in "Þórður", do not speak against it.
    has_rival = any(oddness[one] == oddness[best] and texts[one] != texts[best] for one in texts)
    if best == "cp1252" and not oddness[best] and not has_rival:
        return Decoded(texts[best])
    note = _(
        "The file does not name its encoding, and was read as {encoding}, which gives "
        "{words}. If that is wrong, save it as .xlsx or as CSV UTF-8.",
        encoding=_LEGACY[best][0],
        words=listed(map(shown, samples[best][:_WORDS_SHOWN])),
    )
    return Decoded(texts[best], (note,))


def _oddness(word: str, common_letters: str) -> int:
    """How unlike a word this is: 1 for a rare letter, 3 for a symbol or an unlikely sequence."""
    oddness = 0
    for part in _PUNCTUATION.sub(" ", word).split():
        for at, letter in enumerate(part):
            if not letter.isascii() and letter.lower() not in common_letters:
                oddness += 1 if letter.lower() != letter.upper() else 3
            if at and letter.isupper() and not letter.isascii() and not part.isupper():
                oddness += 3
        oddness += 3 * bool(_UNLIKELY.search(part))
    return oddness
