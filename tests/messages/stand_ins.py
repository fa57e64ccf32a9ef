"""Languages for tests that must not depend on a translation's wording."""

from dataclasses import replace
from functools import cache

import pytest

from stoneage_nb.core import languages, messages
from stoneage_nb.core.compiling import compiled
from tests.messages.catalogue import pseudo_language

_TYPED = "in a typed answer\x04"
_OWN_WORDS = {
    "nl": {f"{_TYPED}in, out of, of": ["op, op de"], f"{_TYPED}percent, per cent": ["procent"]},
    "de": {f"{_TYPED}in, out of, of": ["von"]},
    "sv": {f"{_TYPED}in, out of, of": ["av"]},
}
_FAIRY = {"nl": "Fee", "de": "Elfe | acc=die Elfe", "sv": "Älva"}


@cache
def _folder(base):
    """The pseudo-language with each locale's data. "Player 1" has the code at its end."""
    pseudo = pseudo_language()
    for code in ("en", *_OWN_WORDS):
        (folder := base / "locales" / code).mkdir(parents=True)
        (folder / languages.SETTINGS).write_text(f'name = "{code}"')
        if code != "en":
            own = {"card\x04Fairy": [_FAIRY[code]], "Player {number}": [f"Þ{{number}} {code}"]}
            words = pseudo.messages | _OWN_WORDS[code] | own
            made = replace(compiled(folder), messages=words, script_messages=pseudo.script_messages)
            (folder / languages.COMPILED).write_bytes(languages.to_json(made))
    return base / "locales"


@pytest.fixture
def stand_ins(tmp_path_factory, monkeypatch):
    use_stand_ins(tmp_path_factory, monkeypatch)


def use_stand_ins(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", _folder(tmp_path_factory.getbasetemp()))
    monkeypatch.setattr(messages, "_default", None)
    for cached in ("names", "_load", "at_hand"):
        monkeypatch.setattr(languages, cached, cache(getattr(languages, cached).__wrapped__))
