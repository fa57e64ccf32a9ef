"""The numbered steps from an empty database to today's schema.

A released step never changes, and uses nothing that may: add a new one at the end.
"""

import re
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec


def _create_tables(link: Connection) -> None:
    # One by one, since `executescript` would end the transaction.
    for statement in Path(__file__).with_name("schema.sql").read_text(encoding="utf-8").split(";"):
        link.execute(statement)


def _add_position_versions(link: Connection) -> None:
    """With its version, a position gets the same upgrades as a save when it is read."""
    link.execute("ALTER TABLE steps ADD COLUMN version INTEGER NOT NULL DEFAULT 1")


_GAME_NAMES = {
    "Gömda dalen": "gomda-dalen",
    "Jäger und Späher": "jaeger-spaeher",
    "Paleo": "paleo",
}
_QUESTION_IDS = {
    r"Which card is turned up first\?": "first-card",
    r"Is a player dealt at least one hero\?": "hero-dealt",
    r"Is a player dealt the (.+)\?": r"stone-dealt:\1",
    r"How much meat does a new hunting ground offer\?": "meat-offered",
    r"How much wood does a new wilderness offer\?": "wood-offered",
    r"What does a die show\?": "die",
    r"Which backs do a group's first three cards have\?": "first-backs",
}
_OUTCOME_IDS = {
    "first-card": {"a hero": "hero"},
    "meat-offered": {r"(\d+) meat": r"\1"},
    "wood-offered": {r"(\d+) wood": r"\1"},
}


def _key_results_by_ids(link: Connection) -> None:
    """A result named its game, and its tally's questions and outcomes, in English."""
    for row, text in link.execute("SELECT rowid, CAST(record AS BLOB) FROM results").fetchall():
        try:
            record = msgspec.json.decode(text)
            title = record.pop("title")
            record["game_name"] = _GAME_NAMES.get(title, title)
            if title in _GAME_NAMES:
                record["tally"] = _tally_by_ids(record["tally"])
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # A damaged result stays as it is, and spoils only its own class.
        changed = msgspec.json.encode(record).decode()
        link.execute("UPDATE results SET record = ? WHERE rowid = ?", (changed, row))


def _tally_by_ids(tally: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    by_ids = {}
    for sentence, counts in tally.items():
        question = _id_of(sentence, _QUESTION_IDS)
        outcomes = _OUTCOME_IDS.get(question, {})
        by_ids[question] = {_id_of(words, outcomes): count for words, count in counts.items()}
    return by_ids


def _id_of(words: str, ids: dict[str, str]) -> str:
    for pattern, id_ in ids.items():
        if found := re.fullmatch(pattern, words):
            return found.expand(id_)
    return words


def _add_sheets(link: Connection) -> None:
    """Each pupil's work in each of a class's activities."""
    link.execute(
        "CREATE TABLE sheets (class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, "
        "activity TEXT NOT NULL, pupil TEXT NOT NULL, record TEXT NOT NULL, "
        "PRIMARY KEY (class, activity, pupil))"
    )


MIGRATIONS: dict[int, list[Callable[[Connection], None]]] = {
    1: [_create_tables],
    2: [_add_position_versions, _key_results_by_ids, _add_sheets],
}
"""By the `user_version` that they lead to."""
