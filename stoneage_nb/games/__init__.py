"""The games. Each folder's `rules` module has a `RULES`, which is imported on first use."""

import copyreg
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.spelling import match, unknown

_TITLES = {
    "gomda-dalen": "Gömda dalen",
    "jaeger-spaeher": "Jäger und Späher",
    "paleo": "Paleo",
}
_added: dict[str, Rules[Any, Any]] = {}


def names() -> list[str]:
    return [*_TITLES, *_added]


def register(rules: Rules[Any, Any]) -> None:
    """Make a game from outside this package known by its name."""
    if rules.name in _TITLES:
        raise SetupError(f"{rules.name!r} is one of our own games; choose another name.")
    _added[rules.name] = rules


def find(name: object) -> Rules[Any, Any]:
    """A game by its name or title, however it is spelled."""
    titles = _TITLES | {rules.name: rules.title for rules in _added.values()}
    spellings = {
        spelling: key
        for key, title in titles.items()
        for spelling in (
            key,
            title,
            title.replace(" und ", " & "),
            title.replace("ä", "ae").replace("ö", "oe"),
        )
    }
    found = match(name, spellings)
    if found is None:
        raise SetupError(unknown("game", name, titles))
    key = spellings[found]
    if key in _added:
        return _added[key]
    rules: Rules[Any, Any] = import_module(f"{__name__}.{key.replace('-', '_')}.rules").RULES
    copyreg.pickle(type(rules), _pickled_by_name)
    return rules


def _pickled_by_name(rules: Rules[Any, Any]) -> Any:
    """Another process has our own games already, so their name is enough."""
    if rules.name in _TITLES and rules is find(rules.name):
        return find, (rules.name,)
    return rules.__reduce_ex__(2)


class _Callable(ModuleType):
    """`stoneage_nb.games` is both this folder and the public function that lists the games."""

    def __call__(self) -> list[str]:
        return names()


sys.modules[__name__].__class__ = _Callable
