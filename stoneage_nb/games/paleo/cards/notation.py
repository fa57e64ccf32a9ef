"""Reads an option as a row writes it, or as the manual and a card's face print it.

These three say the same:

    Hunt: extra action, need 3 strength, pay 1 card, gain 4 food
    Hunt (extra action): need 3 strength, pay 1 card → gain 4 food
    Hunt (extra action): 3 [strength], pay 1 [card] → 4 [food]

Phrases with "or" between them are a choice, as in "pay 1 wood or 1 stone".

In the first form the title is only a title, whatever it says: see `Vocabulary.read_exactly`.
"""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.spelling import fold
from stoneage_nb.core.vocabulary import Check, Said, Vocabulary, split_phrases
from stoneage_nb.games.paleo.cards.terms import SLOT, TERMS, short_forms

_COLON = re.compile("[:：]")
# Word processors turn "-->" into U+F0E0, an arrow in a symbol font.
_ARROW = re.compile("[→⇒⟶➔➜➝➞\uf0e0]|[-–—=]{1,3}>")
BETWEEN_PHRASES = re.compile(f"([,，、]|{_COLON.pattern}|{_ARROW.pattern})")
OR = re.compile(r"\s+or\s+", re.IGNORECASE)
EITHER = Said("or", ())
"""Stands between two phrases of which the players take one."""
_ANY = re.compile(r"(?:\bany (\d+)|(\d+) (?:of )?any|\bany) (resource|tool)(s?)\b", re.IGNORECASE)
_SPELLED_OUT = re.compile(r"\b(need|pay|have|roll|gain) \d", re.IGNORECASE)
_MOON = "[moon]"
_NO_EFFECT = ("nothinghappens", "noharmdone", "safefortonight")
_ASKS = ("need", "cost")
printed_forms = cache(short_forms)


class Written(NamedTuple):
    title: str
    said: list[Said]
    mistakes: list[str]
    note: str = ""


def read_option(text: str, words: Vocabulary, check: Check) -> Written:
    title, _colon, body = text.rpartition(":")
    said = words.read_exactly(body, check)
    if said is None:
        return _as_printed(text, words, check)
    return Written(title.strip(), said, [], _title_note(title.strip(), body, said, words, check))


def _title_note(title: str, body: str, said: list[Said], words: Vocabulary, check: Check) -> str:
    """How to write the timing or price that a title seems to hold, if it does."""
    rest, in_title = _title(title.split(":"), said, words, check)
    phrases = [_in_words(one) for one in in_title if one not in said]
    if not phrases:
        return ""
    mended = ", ".join([*phrases, *split_phrases(body)])
    return _(
        "{title} was read as the option's title, which has no effect on play. "
        "To make it a timing or a price, write {mended}.",
        title=shown(title),
        mended=repr(f"{rest}: {mended}" if rest else mended),
    )


def _in_words(said: Said) -> str:
    values = map(str, said.args)
    pattern = TERMS[said.key].pattern.replace("(s)", "" if 1 in said.args else "s")
    return SLOT.sub(lambda slot: next(values), pattern)


def _as_printed(text: str, words: Vocabulary, check: Check) -> Written:
    *heads, body = _COLON.split(text)
    sides = _ARROW.split(body)
    said, mistakes = list[Said](), list[str]()
    if len(sides) > 2:
        mistakes.append(_("An option has one arrow at most; put commas between the other phrases."))
    # Beside "gain 1 spear", a bare "1 wood" may well be meant as its price.
    is_short = len(sides) > 1 or not _SPELLED_OUT.search(body)
    for number, side in enumerate(sides):
        before = ""
        for part in split_phrases(side):
            try:
                found = _choice(part, before, is_short, words, check)
                if len(sides) == 2:
                    _check_side(part, found, asks=number == 0)
                said += found
            except SetupError as error:
                mistakes.append(error.message)
            before = before if part[:1].isdigit() else part.partition(" ")[0]
    title, first = _title(heads, said, words, check)
    return Written(title, [*(one for one in first if one not in said), *said], mistakes)


def _title(
    heads: list[str], said: list[Said], words: Vocabulary, check: Check
) -> tuple[str, list[Said]]:
    """The title without the phrases that stand in it, and those phrases."""

    def phrases(text: str, roles: Collection[str]) -> list[Said]:
        found = [words.find(part, check) for part in split_phrases(text)]
        fitting = [one for one in found if one and TERMS[one.key].role in roles]
        return fitting if len(fitting) == len(found) else []

    first = []
    is_free = all(
        TERMS[s.key].role == "effect" and "lose" not in s.key for s in said if s != EITHER
    )
    if heads and is_free and (first := phrases(heads[-1], _ASKS)):  # "pay 1 wood: gain 1 torch"
        heads = heads[:-1]
    title = ":".join(heads).strip()
    if title.startswith(_MOON):
        title, first = title.removeprefix(_MOON), [Said("night", ()), *first]
    for at in (found.start() for found in re.finditer(r"\(", title)):
        if title.endswith(")") and (timing := phrases(title[at + 1 : -1], ["timing"])):
            return title[:at].strip(), [*dict.fromkeys([*first, *timing])]
    return title.strip(), first


def _choice(
    text: str, verb_before: str, is_short: bool, words: Vocabulary, check: Check
) -> tuple[Said, ...]:
    """One phrase, or several with `EITHER` between them."""
    if said := words.find(text, check):  # A card's name may have "or" in it.
        return (said,)
    first, *others = OR.split(_ANY.sub(lambda m: f"{m[1] or m[2] or 1} {m[3]}{m[4]}", text))
    found, verb = [*_phrase(first, verb_before, is_short, words, check)], first.partition(" ")[0]
    for other in others:
        if not other[:1].isdigit():
            verb = other.partition(" ")[0]
        elif words.knows(carried := f"{verb} {other}") and (
            words.find(carried, check) or not printed_forms().find(other, check)
        ):
            other = carried  # As in "pay 1 wood or 1 stone".
        found += [EITHER, *_phrase(other, "", is_short, words, check)]
    roles = {TERMS[one.key].role for one in found if one != EITHER}
    alike = roles == {"effect"} or roles.issubset(_ASKS)
    if others and not (alike and len(found) == 2 * len(others) + 1):
        raise SetupError(
            _(
                "In {text}, 'or' must join what is asked, or else effects; make it two options.",
                text=shown(text),
            )
        )
    return tuple(found)


def _phrase(
    text: str, verb_before: str, is_short: bool, words: Vocabulary, check: Check
) -> tuple[Said, ...]:
    if fold(text) in _NO_EFFECT:
        return ()
    has_symbol = "[" in text
    short = (is_short or has_symbol) and not words.find(text, check)
    if not (said := short and printed_forms().find(text, check)):
        return words.read(text, check)
    if said.key in ("die", "dice"):  # One symbol stands for both.
        said = said._replace(key="die" if said.args == (1,) else "dice")
    carried = f"{verb_before} {text}"
    if not has_symbol and words.find(carried, check) not in (None, said):
        raise SetupError(
            _(
                "{text} needs its own verb here; did you mean {phrase}?",
                text=shown(text),
                phrase=repr(carried),
            )
        )
    return (said,)


def _check_side(text: str, said: Collection[Said], asks: bool) -> None:
    roles = {TERMS[one.key].role for one in said}
    if asks and "effect" in roles:
        raise SetupError(
            _(
                "{text} is an effect; move it after the arrow, or say 'pay' or 'need'.",
                text=shown(text),
            )
        )
    if not asks and roles.intersection(_ASKS):
        raise SetupError(
            _("{text} is asked of the group; move it before the arrow.", text=shown(text))
        )
