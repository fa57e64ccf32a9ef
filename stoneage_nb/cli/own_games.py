"""`--load`, for the commands that need only a file's games."""

from pathlib import Path
from typing import Annotated

from typer import Option

from stoneage_nb.core.files import as_path

OwnGames = Annotated[
    list[Path] | None,
    Option(
        metavar="FILE",
        help="First run a Python file or notebook that defines your game. May be repeated.",
    ),
]


def define(files: list[Path] | None) -> None:
    if files:
        from stoneage_nb.app.loading import load  # It brings all the lessons along.

        load([*map(as_path, files)])
