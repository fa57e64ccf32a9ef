"""Makes the cards that mention a card, or a tool, follow its new name."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.spelling import fold, match, typewritten
from stoneage_nb.core.vocabulary import Vocabulary
from stoneage_nb.games.paleo.cards.columns import RESOURCES, PaleoCard
from stoneage_nb.games.paleo.cards.notation import BETWEEN_PHRASES, OR, printed_forms
from stoneage_nb.games.paleo.cards.reading import OPTION_COLUMNS, WOLF, named, tool_word
from stoneage_nb.games.paleo.cards.terms import SLOT, TERMS
from stoneage_nb.games.paleo.cards.wording import noun_forms

_TIMED_TITLE = re.compile(r"(.*?\()(.*)(\)\s*)")


def follow_rename(
    rows: Sequence[PaleoCard], card: PaleoCard, name: str, vocabularies: Sequence[Vocabulary]
) -> list[PaleoCard]:
    renaming = _Renaming(rows, card, name, [*vocabularies, printed_forms()])
    followed = [*map(renaming.row, rows)]
    if WOLF.search(card.name) and not WOLF.search(name):  # Its name was its tag.
        place = rows.index(card)
        tags = dict.fromkeys([*filter(None, map(str.strip, card.tags.split(","))), "wolf"])
        followed[place] = replace(followed[place], tags=", ".join(tags))
    return followed


class _Renaming:
    def __init__(
        self, rows: Sequence[PaleoCard], card: PaleoCard, name: str, books: Sequence[Vocabulary]
    ) -> None:
        self._books, self._name = books, name
        tools = [tool_word(row.name) for row in rows if match(row.kind, ["tool"])]
        self._known = {"card": [row.name for row in rows], "good": [*RESOURCES, *tools]}
        self._changes = {"card": (card.name, name)}
        self._prose = [(re.compile(rf"(?<!\w){re.escape(card.name)}(?!\w)"), name)]
        self._tool_prose: list[tuple[re.Pattern[str], str]] = []
        old, new = tool_word(card.name), tool_word(name)
        if match(card.kind, ["tool"]) and old != new:
            self._changes["good"] = (old, new)
            self._tool_prose = [
                (re.compile(rf"(?<!\w){re.escape(was)}(?!\w)", re.IGNORECASE), now)
                for was, now in ((old, new), (_plural(old), _plural(new)))
            ]

    def row(self, row: PaleoCard) -> PaleoCard:
        cells = {column: self._cell(getattr(row, column)) for column in (*OPTION_COLUMNS, "traits")}
        return replace(row, **cells, text=_reworded(row.text, self._tool_prose or self._prose))

    def _cell(self, text: str) -> str:
        folded = fold(text)
        if not any(fold(old) in folded for old, _new in self._changes.values()):
            return text
        parts = BETWEEN_PHRASES.split(text)
        titles = max((at for at, part in enumerate(parts) if part in (":", "：")), default=0)
        for at in range(0, len(parts), 2):
            parts[at] = self._title(parts[at]) if at < titles else self._part(parts[at])
        return "".join(parts)

    def _title(self, text: str) -> str:
        """It may be a price, or end in a timing, as in "Climb (instead of acting on Trees)"."""
        if (as_phrase := self._part(text)) != text:
            return as_phrase
        if timed := _TIMED_TITLE.fullmatch(text):
            return _reworded(timed[1], self._tool_prose) + self._part(timed[2]) + timed[3]
        return _reworded(text, self._tool_prose)

    def _part(self, text: str) -> str:
        if (whole := self._phrase(text)) != text:
            return whole
        return "".join(map(self._phrase, re.split(f"({OR.pattern})", text, flags=OR.flags)))

    def _phrase(self, text: str) -> str:
        for slot, (old, new) in self._changes.items():
            if (written := self._mention(text, slot, old, self._known[slot])) is None:
                continue
            is_plural = slot == "good" and fold(written) != fold(old)
            *_earlier, found = re.finditer(_however_spaced(written), typewritten(text), re.I)
            word = _plural(new) if is_plural else new
            text = text[: found.start()] + word + text[found.end() :]
            known = [new if one == old else one for one in self._known[slot]]
            taken = [*map(fold, known)].count(fold(new)) > 1
            if taken or BETWEEN_PHRASES.search(new) or not self._mention(text, slot, new, known):
                raise SetupError(
                    _(
                        "Other cards mention this one, and could not call it {name}; choose a "
                        "name of its own, with no comma, colon or arrow.",
                        name=shown(self._name),
                    )
                )
        return text

    def _mention(self, text: str, wanted: str, name: str, known: Sequence[str]) -> str | None:
        """How a phrase spells `name`, if it has that in a slot for a card or for a good."""
        for said in (said for book in self._books for said in book.readings(text)):
            slots = SLOT.findall(TERMS[said.key].pattern.replace("{tool}", "{good}"))
            values = dict(zip(slots, said.args, strict=True))
            if not values.keys() - {"n", "ability"}:
                return None  # As in "gain 1 person", whatever a tool may be called.
            if wanted in values and named(values[wanted], known) == name:
                return str(values[wanted])
        return None


def _plural(tool: str) -> str:
    return noun_forms(tool)[1].format()


def _however_spaced(words: str) -> str:
    return r"\[?" + r"\s+".join(map(re.escape, typewritten(words).split())) + r"\]?"


def _reworded(text: str, changes: Sequence[tuple[re.Pattern[str], str]]) -> str:
    def keeping_capital(new: str) -> Callable[[re.Match[str]], str]:
        return lambda old: new[:1].upper() + new[1:] if old[0][0].isupper() else new

    for pattern, new in changes[::-1] if text else ():
        text = pattern.sub(keeping_capital(new), text)
    return text
