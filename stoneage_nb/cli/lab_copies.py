"""Keeps the copies in a user's folder up to date, and never touches the user's work."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import is_write_protected, write_atomically

RECORD = ".stoneage-copied.json"
FORMAT, VERSION = "stoneage-nb copies", 2

_FIRST_RELEASE = Path(__file__).with_name("lab_first_release.json")
"""Its files' fingerprints. Its own record has only their bytes' digests, which opening spoils."""

_PLAIN_PATH = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


class _Record(msgspec.Struct):
    version: int = 1
    files: dict[str, str] = {}


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    renewed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Changed or write-protected, while we have another version than the one that was copied."""
    left: list[str] = field(default_factory=list)
    """Changed or write-protected, and no longer ours."""
    from_newer_release: bool = False


def update_copies(folder: Path, ours: dict[str, bytes]) -> Changes:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        record = _read_record(folder)
        if record.version > VERSION:
            return Changes(from_newer_release=True)
        return _update(folder, ours, record)
    except OSError as error:
        raise FileError(
            f"Cannot use {error.filename} ({error.strerror}); name another folder."
        ) from None


def _update(folder: Path, ours: dict[str, bytes], record: _Record) -> Changes:
    first = json.loads(_FIRST_RELEASE.read_bytes()) if record.version == 1 else {}
    changes, copied = Changes(), {}

    def untouched(name: str, theirs: bytes) -> bool:
        marks = {fingerprint(name, theirs), sha256(theirs).hexdigest()}
        known = {record.files.get(name), first.get(name)}
        return bool(marks & known) and not is_write_protected(folder / name)

    for name, data in ours.items():
        file, latest = folder / name, fingerprint(name, data)
        theirs = file.read_bytes() if file.exists() else None
        copied[name] = latest
        if theirs is not None and fingerprint(name, theirs) == latest:
            continue
        if theirs is None or untouched(name, theirs):
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, data)
            (changes.added if theirs is None else changes.renewed).append(name)
        elif (origin := first.get(name) or record.files.get(name, "")) != latest:
            copied[name] = origin
            changes.kept.append(name)

    for name in sorted((record.files.keys() | first.keys()) - ours.keys()):
        file = folder / name
        if not (_PLAIN_PATH.fullmatch(name) and file.is_file()):
            continue
        if file.resolve() == folder.resolve() / name and untouched(name, file.read_bytes()):
            file.unlink()
            changes.removed.append(name)
            with suppress(OSError):
                file.parent.rmdir()  # If that has left it empty.
        else:
            changes.left.append(name)

    if _Record(VERSION, copied) != record and not is_write_protected(folder / RECORD):
        stored = {"format": FORMAT, "version": VERSION, "files": copied}
        write_atomically(folder / RECORD, json.dumps(stored, indent=1).encode())
    return changes


def _read_record(folder: Path) -> _Record:
    """What we copied before. Without it, only the first release's files can be recognised."""
    try:
        data = (folder / RECORD).read_bytes()
        stored = json.loads(data)
        return (
            _Record(stored["version"])
            if stored["version"] > VERSION
            else msgspec.convert(stored, _Record)
        )
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return _Record()


def fingerprint(name: str, data: bytes) -> str:
    """A digest that stays the same when JupyterLab saves a notebook that was only opened.

    Records hold these, so a change here needs a new version of the record.
    """
    if name.endswith(".ipynb"):
        with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
            data = json.dumps(_content(json.loads(data)), sort_keys=True).encode()
    return sha256(data).hexdigest()


def _content(notebook: Any) -> Any:
    about = notebook["metadata"]
    about.pop("language_info", None)
    about["kernelspec"] = about.get("kernelspec", {}).get("name", "python3")
    for cell in notebook["cells"]:
        cell.pop("id", None)
        cell["metadata"].pop("trusted", None)
    return _joined({"about": about, "cells": notebook["cells"]})


def _joined(value: Any) -> Any:
    """A notebook may store a text whole, or as a list of lines."""
    if isinstance(value, dict):
        return {key: _joined(inner) for key, inner in value.items()}
    if isinstance(value, list):
        lines = all(isinstance(inner, str) for inner in value)
        return "".join(value) if lines else [_joined(inner) for inner in value]
    return value
