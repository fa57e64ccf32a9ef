"""Keys that people carry from one device to another: a teacher's, a host's, and the notes'.

A key is the code of what it opens and 15 random letters, such as BCDFG-HJKMN-PQRST-VWXZB.
"""

import logging
import os
import re
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from stoneage_nb.app.store import CODE_LENGTH, random_code

NOTES_FILE = "notes-key.json"

_NOTES = "NOTES"
"""In the place of a code. No code has a vowel."""
_SECRET_GROUPS = 3
_SHORTEST = 2 * CODE_LENGTH

log = logging.getLogger(__name__)


def new_key(code: str) -> str:
    return "-".join([code, *(random_code() for _group in range(_SECRET_GROUPS))])


def letters_of(typed: str) -> str:
    """Of a code or a key, however it was spaced."""
    return re.sub(r"[\s-]", "", typed[:100]).upper()


def looks_like_key(typed: str) -> bool:
    """Also if it is mistyped, so that no message repeats most of a key."""
    return len(letters_of(typed)) >= _SHORTEST


def code_of(key: str) -> str:
    return letters_of(key)[:CODE_LENGTH]


def digest_of(key: str) -> str:
    return sha256(letters_of(key).encode(errors="replace")).hexdigest()[:32]


def fits(typed: str, digest: str) -> bool:
    return secrets.compare_digest(digest_of(typed), digest)


class _NotesFile(msgspec.Struct):
    version: int
    key: str


def notes_key(folder: Path) -> str:
    """The key to the teacher's notes. Whoever can read the data folder may have it."""
    file = folder / NOTES_FILE
    with suppress(OSError, ValueError):
        kept = msgspec.json.decode(file.read_bytes(), type=_NotesFile).key
        if looks_like_key(kept):
            return kept
    key = new_key(_NOTES)
    try:
        with open(file, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
            stream.write(msgspec.json.encode(_NotesFile(1, key)))
    except OSError as error:
        log.error("Cannot write %s (%s), so the next start has another key.", file, error.strerror)
    return key
