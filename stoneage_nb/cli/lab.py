"""`stoneage lab`: the notebooks in a folder of the user's, open in JupyterLab."""

import json
import os
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import typer

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import as_path, is_write_protected, write_atomically

FOLDERS = ("notebooks", "tutorials")
WELCOME = "notebooks/welcome.ipynb"
_RECORD = ".stoneage-copied.json"


def lab(
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="[DIR] [JUPYTERLAB FLAGS]", show_default=False)
    ] = None,
) -> None:
    """Copy the notebooks to DIR and open JupyterLab on the welcome notebook.

    DIR is stoneage-notebooks unless you name one. A file that you changed is never replaced.
    """
    flags = list(arguments or ())
    named = flags and not flags[0].startswith("-")
    folder = Path(os.path.realpath(as_path(flags.pop(0) if named else "stoneage-notebooks")))
    kept = copy_notebooks(folder)
    typer.echo(f"The notebooks are in {folder}.")
    if kept:
        names = ", ".join(kept)
        typer.echo(f"Kept, as changed or write-protected: {names}. Delete one to get ours again.")

    from jupyterlab.labapp import main as run_jupyterlab

    defaults = {
        "--ServerApp.root_dir": str(folder),
        "--LabApp.default_url": f"/lab/tree/{WELCOME}",
        # Turns off JupyterLab's news, whose prompt would cover the table and needs the internet.
        "--LabApp.app_settings_dir": str(Path(__file__).with_name("lab_settings")),
    }
    given = {flag.partition("=")[0] for flag in flags}
    ours = [f"{flag}={value}" for flag, value in defaults.items() if flag not in given]
    sys.argv = ["jupyter-lab", *ours, *flags]
    run_jupyterlab()  # type: ignore[no-untyped-call, unused-ignore]


def copy_notebooks(folder: Path) -> list[str]:
    """Add what is missing and renew what is untouched. Returns the changed files that it kept."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        copied, kept = _read_record(folder), []
        for name, ours in _bundled():
            file = folder / name
            theirs = _digest(file.read_bytes()) if file.exists() else None
            if theirs != _digest(ours):
                if theirs not in (None, copied.get(name)) or is_write_protected(file):
                    kept.append(name)
                    continue
                file.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(file, ours)
            copied[name] = _digest(ours)
        if not is_write_protected(folder / _RECORD):
            write_atomically(folder / _RECORD, json.dumps({"version": 1, "files": copied}).encode())
    except OSError as error:
        raise FileError(
            f"Cannot use {error.filename} ({error.strerror}); name another folder."
        ) from None
    return kept


def _bundled() -> Iterator[tuple[str, bytes]]:
    package = Path(__file__).parent.parent
    # A wheel has them inside the package, and a checkout beside it.
    root = package / "bundled" if (package / "bundled").is_dir() else package.parent
    for file in sorted(file for name in FOLDERS for file in (root / name).rglob("*")):
        name = file.relative_to(root)
        if file.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
            yield name.as_posix(), file.read_bytes()


def _read_record(folder: Path) -> dict[str, str]:
    """What we copied before. Without it, every file that differs counts as the user's."""
    try:
        return dict(json.loads((folder / _RECORD).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
