"""`stoneage serve`: the web app."""

from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 5006,
    address: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "localhost",
) -> None:
    """Serve the games as a web app."""
    from stoneage_nb.app.server import run

    run(address, port)
