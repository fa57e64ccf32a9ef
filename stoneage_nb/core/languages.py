"""The languages in `locales/`: which there are, which one a viewer asks for, and loading one."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from stoneage_nb.core.errors import FileError, SetupError, shown
from stoneage_nb.core.files import write_atomically
from stoneage_nb.core.messages import (
    ENGLISH,
    Language,
    Message,
    forms_of,
    speak_by_default,
)

FOLDER = Path(__file__).parents[1] / "locales"
SETTINGS = "language.toml"
COMPILED = "language.json"
"""In a language's folder, `to_json` of it stands in for its catalogues, and for Babel."""


@cache
def names() -> dict[str, str]:
    """Each language's own name for itself, by its code."""
    files = sorted(FOLDER.glob(f"*/{SETTINGS}"))
    return {file.parent.name: tomllib.loads(file.read_text("utf-8"))["name"] for file in files}


def best(wishes: Iterable[str | None]) -> str | None:
    """The code of the first wish that we can meet. A wish may be a whole Accept-Language header."""
    codes = {code.lower(): code for code in names()}
    for wish in wishes:
        for tag in re.findall(r"(?:^|,) *([a-z]+(?:[-_][a-z0-9]+)*)", (wish or "")[:200].lower()):
            exact = tag.replace("_", "-")
            if code := codes.get(exact) or codes.get(exact.partition("-")[0]):
                return code
    return None


def find(given: object) -> Language:
    """The language with a code such as "nl" or "de-AT"."""
    if not isinstance(given, str) or not (code := best([given])):
        choices = ", ".join(f"{code!r} ({name})" for code, name in names().items())
        raise SetupError(f"There is no language {shown(given)}; choose from {choices}.")
    return _load(code)


def set_language(language: str) -> None:
    """Show screens, charts and printed pages in this language from now on, such as "nl"."""
    speak_by_default(find(language))


def translations(message: Message) -> list[str]:
    """A message without values, such as a card's name, in each language but English."""
    found = (language.messages.get(message.key) for language in at_hand())
    return [forms_of(one[0])[""] for one in found if one]


@cache
def at_hand() -> tuple[Language, ...]:
    """Each translation, loaded. The static site has only those that it has fetched."""
    folders = (FOLDER / code for code in names())
    there = (one for one in folders if (one / COMPILED).exists() or (one / "LC_MESSAGES").exists())
    return tuple(_load(folder.name) for folder in there)


def to_json(language: Language) -> bytes:
    return msgspec.json.encode(language)


def from_json(data: bytes) -> Language:
    return msgspec.json.decode(data, type=Language)


@cache
def _load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    folder = FOLDER / code
    if (folder / COMPILED).exists():
        at_hand.cache_clear()
        return from_json((folder / COMPILED).read_bytes())
    # Parsing the catalogues takes fifty times as long as reading the result.
    code_files = [Path(__file__).with_name(name) for name in ("compiling.py", "messages.py")]
    files = [*sorted(folder.glob("LC_MESSAGES/*.po")), *code_files]
    digest = sha256(b"".join(file.read_bytes() for file in files)).hexdigest().encode()
    from platformdirs import user_cache_path

    kept = user_cache_path("stoneage-nb", appauthor=False) / f"language-{code}"
    with suppress(OSError, ValueError):
        made_from, _, data = kept.read_bytes().partition(b"\n")
        if made_from == digest:
            return from_json(data)
    from stoneage_nb.core.compiling import compiled

    language = compiled(folder)
    with suppress(OSError, FileError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, digest + b"\n" + to_json(language))
    return language
