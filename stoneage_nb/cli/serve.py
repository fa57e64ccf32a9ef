"""`stoneage serve`: the web app."""

from pathlib import Path
from typing import Annotated

from typer import Option

from stoneage_nb.core.files import as_path, data_folder

Loaded = Annotated[
    list[Path] | None,
    Option(
        metavar="FILE",
        help="Run a Python file or notebook, and serve its lessons, steps and games. "
        "May be repeated.",
    ),
]


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="The port to listen on.")] = 5006,
    address: Annotated[str, Option(help="0.0.0.0 lets other devices in.")] = "localhost",
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Where games are kept. [default: your data folder]")
    ] = None,
    prefix: Annotated[str, Option(metavar="PATH", help="Serve under a path, as /games.")] = "",
    origin: Annotated[
        list[str] | None,
        Option(metavar="HOST", help="A proxy's host, as browsers name it. May be repeated."),
    ] = None,
    load: Loaded = None,
) -> None:
    """Serve the games as a web app."""
    from stoneage_nb.app.server import run

    folder, files = as_path(data) if data else data_folder(), [*map(as_path, load or ())]
    run(address, port, folder, prefix, origin or (), files)
