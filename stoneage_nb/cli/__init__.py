"""The `stoneage` command."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import NoReturn, TextIO

import typer

from stoneage_nb.cli import cards
from stoneage_nb.cli.lab import lab
from stoneage_nb.cli.serve import serve
from stoneage_nb.cli.simulate import INTERRUPTED, simulate
from stoneage_nb.cli.site import site
from stoneage_nb.core.console import STAND_IN_ERRORS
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
app.command()(site)
app.command()(simulate)
app.add_typer(cards.app, name="cards")


def main() -> None:
    # These streams are the command's own, so it may tell them how to write what they lack.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=STAND_IN_ERRORS)
    try:
        app(prog_name="stoneage")
    except StoneAgeError as error:
        _fail(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        what = error.filename or "the output"
        _fail(f"Cannot use {what} ({error.strerror or error}); choose another place.")
    finally:
        for stream in (sys.stdout, sys.stderr):
            _flush_or_discard(stream)


def _fail(sentence: str) -> NoReturn:
    with suppress(OSError):
        typer.echo(sentence, err=True)
    sys.exit(1)


def _flush_or_discard(stream: TextIO | None) -> None:
    """Python flushes again as it exits, and would report a closed pipe or full disk itself."""
    if stream is not None:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
