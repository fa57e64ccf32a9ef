"""The symbols from which the card editor builds an option."""

from collections.abc import Sequence
from functools import lru_cache

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.core.palette import Form, Key, Keys, Palette
from stoneage_nb.core.spelling import match
from stoneage_nb.games.paleo.cards.columns import ABILITIES, RESOURCES, PaleoCard, our_cards
from stoneage_nb.games.paleo.cards.reading import OPTION_COLUMNS, tool_word
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.cards.wording import phrase

_EACH, _ALL = _("per person"), pgettext("lose all", "all")
_OTHER_FORMS = {
    "pay": {"pay-each": _EACH},
    "gain": {"gain-each": _EACH},
    "lose": {"lose-each": _EACH, "lose-all": _ALL},
    "lose-resources": {"lose-all-resources": _ALL},
    "lose-tools": {"lose-all-tools": _ALL},
    "lose-cards": {"lose-all-cards": _ALL},
    "harm": {"harm-all": _EACH},
}


def palette(rows: Sequence[PaleoCard]) -> Palette:
    tools = (row for row in rows if row.name and match(row.kind, ["tool"]))
    return _palette(tuple((tool_word(row.name), row.picture) for row in tools))


@lru_cache(maxsize=8)
def _palette(tools: tuple[tuple[str, str], ...]) -> Palette:
    """A tool's symbol is the last drawing that its picture names."""
    drawn = {word for row in our_cards() if row.kind == "tool" for word in row.picture.split()}
    symbols = {good: good for good in RESOURCES} | {
        tool: next((word for word in picture.split()[::-1] if word in drawn), "item")
        for tool, picture in tools
    }

    def goods(kind: str, names: Sequence[str]) -> list[Key]:
        return [_key(symbols[good], kind, good) for good in names]

    resources, owned = [*RESOURCES], [tool for tool, _picture in tools]
    needs = [*(_key(ability, "ability", ability) for ability in ABILITIES), _key("die", "die")]
    costs = [_key("card", "pay-cards"), *goods("pay", resources), _key("basket", "pay-resources")]
    loot = [
        *goods("gain", resources),
        _key("basket", "gain-resources"),
        *(_key(kind, kind) for kind in ("victory", "person", "idea", "build", "heal", "secret")),
        _key("dream-cloud", "dream"),
        _key("skull", "unskull"),
    ]
    harm = [
        *(_key("wound", "harm"), _key("tribe", "harm-other"), _key("skull", "skull")),
        *(_key("destroy", "destroy"), _key("card", "lose-cards"), _key("person", "lose-person")),
        *goods("lose", resources),
        *(_key("basket", "lose-resources"), _key("item", "lose-tools")),
    ]
    timings = [
        *(_key("hazard", "negative"), _key("moon", "night"), _key("sun", "extra")),
        *(_key("help", "alternative"), _key("card", "arrival")),
    ]
    groups = [
        Keys(pgettext("symbols", "Need"), 1, [*needs, *goods("have", owned)]),
        Keys(
            pgettext("symbols", "Pay"), 2, [*costs, _key("item", "pay-tools"), *goods("pay", owned)]
        ),
        Keys(pgettext("symbols", "Gain"), 3, [*loot, *goods("gain", owned)], is_effect=True),
        Keys(pgettext("symbols", "Lose"), 3, [*harm, *goods("lose", owned)], is_effect=True),
        Keys(pgettext("symbols", "When"), 0, timings),
        Keys(pgettext("symbols", "Other"), 3, [_key("hand", "by-hand")], is_effect=True),
    ]
    return Palette(OPTION_COLUMNS, groups)


def _key(symbol: str, kind: str, what: str = "") -> Key:
    others = [_form(other, what, label) for other, label in _OTHER_FORMS.get(kind, {}).items()]
    return Key(symbol, phrase(Clause(kind, 1, what)), [_form(kind, what), *others])


def _form(kind: str, what: str, label: str = "") -> Form:
    """A message's own text is English, as cells are."""
    several = phrase(Clause("dice" if kind == "die" else kind, 2, what))
    many = str(several).replace("2", "{n}", 1) if "{n}" in TERMS[kind].pattern else ""
    return Form(str(phrase(Clause(kind, 1, what))), many, label)
