"""`stoneage lab`: the notebooks and the manual in a folder of the user's, open in JupyterLab."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from stoneage_nb.app.lab_files import MANUAL, SETTINGS, WELCOME, bundled
from stoneage_nb.cli.lab_copies import Changes, update_copies
from stoneage_nb.cli.lab_trust import trust
from stoneage_nb.core.files import as_path

_NAMED = 8
"""More files than this are only counted."""


def lab(
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="[DIR] [JUPYTERLAB FLAGS]", show_default=False)
    ] = None,
    copy_only: Annotated[
        bool, typer.Option("--copy-only", help="Do not open JupyterLab, as on a JupyterHub.")
    ] = False,
) -> None:
    """Copy the notebooks and the manual to DIR, and open JupyterLab there.

    DIR is stoneage-notebooks unless you name one. A file that you changed is never replaced.
    """
    flags = list(arguments or ())
    named = flags and not flags[0].startswith("-")
    folder = Path(os.path.realpath(as_path(flags.pop(0) if named else "stoneage-notebooks")))
    changes = update_copies(folder, files := bundled())
    trust(files)
    typer.echo(f"The notebooks are in {folder}. The manual begins at {MANUAL} there.")
    for line in _report(changes):
        typer.echo(line)
    if copy_only:
        return

    from jupyterlab.labapp import main as run_jupyterlab

    defaults = {
        "--ServerApp.root_dir": str(folder),
        "--LabApp.default_url": f"/lab/tree/{WELCOME}",
        # Turns off JupyterLab's news, whose prompt would cover the table and needs the internet.
        "--LabApp.app_settings_dir": str(SETTINGS),
    }
    given = {flag.partition("=")[0] for flag in flags}
    ours = [f"{flag}={value}" for flag, value in defaults.items() if flag not in given]
    sys.argv = ["jupyter-lab", *ours, *flags]
    run_jupyterlab()  # type: ignore[no-untyped-call, unused-ignore]


def _report(changes: Changes) -> Iterator[str]:
    if changes.from_newer_release:
        yield "A newer stoneage-nb filled it, so it is left as it is. Upgrade, or name another."
    for names, sentence in (
        (changes.added, "Added: {}."),
        (changes.renewed, "Brought up to date: {}."),
        (changes.removed, "Removed, as unchanged and no longer part of stoneage-nb: {}."),
    ):
        if names:
            yield sentence.format(
                ", ".join(names) if len(names) <= _NAMED else f"{len(names)} files"
            )
    if changes.kept:
        yield (
            f"Kept, as changed or write-protected: {', '.join(changes.kept)}. "
            "Rename one to get our latest beside it."
        )
    if changes.left:
        yield f"No longer part of stoneage-nb, but kept as yours: {', '.join(changes.left)}."
