"""Numbers as pupils write them, and as we write them back."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from stoneage_nb.core.messages import Message, _, formatted

MAX_LENGTH = 40

_DECIMAL = r"\d+(?:[.,]\d+)?|[.,]\d+"
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*")
_WHOLE = rf"[1-9]\d{{0,2}}(?:[.,'’]\d{{3}})+|{_DECIMAL}"
_RATIO = re.compile(rf"(?:(\d+) )?({_WHOLE}) ?(?:/|÷|in|out of|of) ?({_WHOLE})")
_PERCENT = re.compile(r" ?(?:%|per ?cent)$")
_LEAD = re.compile(r"^(?:about|roughly|[=≈~]) ?")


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


def readings(text: str) -> list[Reading]:
    """What a text may mean, the likeliest first: "1,081" is a decimal in half of the world."""
    if len(text) > MAX_LENGTH:
        return []
    spaced = re.sub("([¼-¾⅐-⅞])", r" \1", re.sub("[⁰¹²³⁴-⁹]", "^", text))
    plain = unicodedata.normalize("NFKC", spaced).replace("⁄", "/").replace("−", "-")
    plain = _LEAD.sub("", " ".join(plain.lower().split())).rstrip(". ")
    scale = Fraction(-1 if plain.startswith("-") else 1)
    plain, percent = _PERCENT.subn("", re.sub(r"^[-+] ?", "", plain))
    scale /= 100 if percent else 1
    return [Reading(value * scale, step * abs(scale)) for value, step in _unsigned(plain)]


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
    number = decimal(hundredths, 1) if places == 1 else formatted(hundredths, f".{places}f")
    return _("{number}%", number=number)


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
