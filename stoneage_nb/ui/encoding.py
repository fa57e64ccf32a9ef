"""Kits and frames as JSON, with their messages in the current language."""

from typing import Any

import msgspec

from stoneage_nb.core.messages import Language, Message, current_language, render

_PLURALS_SENT = 200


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


def for_scripts(language: Language) -> dict[str, Any]:
    """A language as `web/messages.js` takes it."""
    messages = language.script_messages
    plurals = [language.plural_form(n) for n in range(_PLURALS_SENT)] if messages else []
    return {"code": language.code, "messages": messages, "plurals": plurals}
