"""`stoneage site`: a static site that runs in the visitor's browser."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from stoneage_nb.cli.serve import Loaded
from stoneage_nb.core.files import as_path


def site(
    folder: Annotated[
        Path, Argument(metavar="DIR", help="A new or empty folder, or an earlier site's.")
    ],
    pyodide: Annotated[
        Path | None,
        Option(metavar="PATH", help="Pyodide's folder. With it, the site needs no other host."),
    ] = None,
    load: Loaded = None,
) -> None:
    """Write a site that needs no installing and no Python on its server."""
    from stoneage_nb.app.static_site.building import build

    runtime, files = as_path(pyodide) if pyodide else None, [*map(as_path, load or ())]
    echo("\n".join(build(as_path(folder), runtime, files)))
