"""Kits and frames as JSON, with their messages in the current language."""

from functools import lru_cache
from typing import Any

import msgspec

from stoneage_nb.core.messages import Language, Message, current_language, forms_of, render


class Kit:
    """What a screen seldom changes. It is encoded once for each language, however many share it."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._encoded: dict[Language, msgspec.Raw] = {}

    def encoded(self) -> msgspec.Raw:
        language = current_language()
        if language not in self._encoded:
            self._encoded[language] = msgspec.Raw(_ENCODER.encode(self._data))
        return self._encoded[language]


def _plain(value: object) -> object:
    if isinstance(value, Message):
        return render(value)
    raise TypeError(f"A screen cannot show a {type(value).__name__}.")


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)


def as_json(data: object) -> str:
    return _ENCODER.encode(data).decode()


@lru_cache(maxsize=16)
def for_scripts(language: Language) -> msgspec.Raw:
    """A language as `web/messages.js` takes it."""
    # Scripts get names as plain text, by which they look up the other forms.
    inflected = (
        forms_of(one) for each in language.messages.values() for one in each if " | " in one
    )
    names = {forms[""]: forms for forms in inflected if len(forms) > 1 and "{" not in forms[""]}
    data = {
        "code": language.code,
        "messages": language.script_messages,
        "plurals": language.plurals if language.script_messages else [],
        "numbers": language.numbers,
        "names": names,
    }
    return msgspec.Raw(_ENCODER.encode(data))
