"""The `stoneage` command."""

import sys

import typer

from stoneage_nb.cli import cards
from stoneage_nb.cli.lab import lab
from stoneage_nb.cli.serve import serve
from stoneage_nb.cli.simulate import simulate
from stoneage_nb.core.errors import StoneAgeError

app = typer.Typer(
    help="Learn, play and teach with three board games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(lab)
app.command()(serve)
app.command()(simulate)
app.add_typer(cards.app, name="cards")


def main() -> None:
    try:
        app(prog_name="stoneage")
    except StoneAgeError as error:
        sys.exit(str(error))
