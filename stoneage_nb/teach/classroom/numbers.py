"""Numbers as pupils write them, and as we write them back."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from stoneage_nb.core.messages import Message, _, current_language, formatted, pgettext, render

MAX_LENGTH = 40

_DECIMAL = r"\d+(?:[.,]\d+)?|[.,]\d+"
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*")
_WHOLE = rf"[1-9]\d{{0,2}}(?:[.,'’]\d{{3}})+|{_DECIMAL}"
_RATIO = re.compile(rf"(?:(\d+) )?({_WHOLE}) ?[/÷] ?({_WHOLE})")
_COLON = re.compile(rf"[=≈~]? ?({_WHOLE}) ?[:∶] ?({_WHOLE})\.?")
_LEAD = re.compile(r"^[=≈~] ?")
_WORDS = {
    # Translators: All that a pupil may type between the numbers of "1 in 3", with commas between.
    "/": pgettext("in a typed answer", "in, out of, of"),
    # Translators: All that a pupil may type for the sign %, with commas between.
    "%": pgettext("in a typed answer", "percent, per cent"),
    # Translators: All that a pupil may type before a rounded number, with commas between.
    "~": pgettext("in a typed answer", "about, roughly"),
}


class Reading(NamedTuple):
    """One way to read a text. `step` is the worth of its last digit, and 0 for a fraction."""

    value: Fraction
    step: Fraction = Fraction(0)

    def rounds(self, exact: Fraction) -> bool:
        """Whether this is `exact`, perhaps rounded to two figures or more, or cut off at three."""
        if self.value == exact or not self.step:
            return self.value == exact
        figures, short = abs(self.value) / self.step, abs(exact) - abs(self.value)
        cut_off = figures >= 100 and 0 < short < self.step and self.value * exact > 0
        return cut_off or (figures >= 10 and abs(self.value - exact) <= self.step / 2)

    def __str__(self) -> str:
        """A text that has just this reading in every language. No group begins with a zero."""
        if not self.step:
            return str(self.value)
        places = len(str(self.step.denominator)) - 1
        digits = str(abs(self.value) / self.step).zfill(places + 1)
        cut = len(digits) - places
        return f"{'-' * (self.value < 0)}0{digits[:cut]}.{digits[cut:]}".rstrip(".")


def readings(text: str) -> list[Reading]:
    """What a text may mean. "1,081" has two readings: a decimal, and then a whole number."""
    if len(text) > MAX_LENGTH:
        return []
    spaced = re.sub("([¼-¾⅐-⅞])", r" \1", re.sub("[⁰¹²³⁴-⁹]", "^", text))
    plain = unicodedata.normalize("NFKC", spaced).replace("⁄", "/").replace("−", "-")
    plain = _LEAD.sub("", _with_signs(" ".join(plain.lower().split()))).rstrip(". ")
    scale = Fraction(-1 if plain.startswith("-") else 1)
    plain, percent = re.subn(" ?%$", "", re.sub(r"^[-+] ?", "", plain))
    scale /= 100 if percent else 1
    return [Reading(value * scale, step * abs(scale)) for value, step in _unsigned(plain)]


def around_colon(text: str) -> tuple[str, str] | None:
    """The two numbers of "1:3", which has no reading: it is a third to some, and odds to others."""
    plain = " ".join(unicodedata.normalize("NFKC", text).split())
    found = _COLON.fullmatch(plain) if len(text) <= MAX_LENGTH else None
    return (found[1], found[2]) if found else None


def _with_signs(text: str) -> str:
    """Signs for the words of the current language, and for English ones."""
    signs = {
        word.strip().lower(): sign
        for sign, words in _WORDS.items()
        for word in f"{words},{render(words)}".split(",")
    }
    for word in sorted(filter(None, signs), key=len, reverse=True):
        text = text.replace(word, signs[word])
    return text


def as_written_here(text: str, both: list[Reading]) -> Reading | None:
    """Of the two readings of "1,081" or "1.081", the current language's, if it has one."""
    signs, mark = current_language().numbers, re.findall(r"\d([.,])\d", text)[:1]
    return both[0] if mark == [signs.decimal] else both[1] if mark == [signs.group] else None


def _unsigned(text: str) -> list[Reading]:
    if ratio := _RATIO.fullmatch(text):
        whole, top, bottom = int(ratio[1] or 0), _unsigned(ratio[2])[-1], _unsigned(ratio[3])[-1]
        return [Reading(whole + top.value / bottom.value)] if bottom.value else []
    found = []
    if re.fullmatch(_DECIMAL, text):
        units, _point, decimals = text.replace(",", ".").partition(".")
        step = Fraction(1, 10 ** len(decimals))
        found.append(Reading(int(units + decimals) * step, step))
    if _GROUPED.fullmatch(text):
        found.append(Reading(Fraction(int(re.sub(r"\D", "", text)))))
    return found


def notation(pattern: str, /, **values: object) -> Message:
    """Numbers and signs without words. It needs no translation, but its values may."""
    return Message(pattern, "", None, values)


def percent(chance: Fraction | float) -> Message:
    """10.6%, with more decimals where fewer would look like never or always."""
    places, hundredths = _places(chance), _as_shown(chance)
    if places == 1 and hundredths % 1 == 0:
        places = 0
    return formatted(hundredths / 100, f"z,.{places}%")


def points_between(one: Fraction | float, other: Fraction | float) -> Message:
    """The gap between two chances as `percent` writes them."""
    places = max(_places(one), _places(other))
    gap = formatted(abs(_as_shown(one) - _as_shown(other)), f".{places}f")
    return _("{gap} points", gap=gap)


def _as_shown(chance: Fraction | float) -> float:
    return round(100 * float(chance), _places(chance))


def _places(chance: Fraction | float) -> int:
    nearest_end = min(abs(float(chance)), abs(1 - float(chance)))
    return 1 if nearest_end == 0 or nearest_end >= 0.01 else 2 if nearest_end >= 0.001 else 4


def decimal(number: Fraction | float, places: int = 2) -> Message:
    """With its thousands grouped, and at most this many decimals."""
    needed = f"{float(number):.{places}f}".partition(".")[2].rstrip("0")
    return formatted(float(number), f"z,.{len(needed)}f")


def equals(chance: Fraction) -> Message:
    """The end of a sum: "= 25%", or "≈ 10.6%" where that is rounded."""
    sign = "=" if (1000 * chance).denominator == 1 else "≈"
    return notation("{sign} {share}", sign=sign, share=percent(chance))


def both_ways(chance: Fraction) -> Message:
    """5/47 ≈ 10.6%. A fraction too long to take in is left out."""
    if chance.denominator >= 10_000:
        return percent(chance)
    return notation("{chance} {equals}", chance=chance, equals=equals(chance))
