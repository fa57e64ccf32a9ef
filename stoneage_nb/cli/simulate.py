"""`stoneage simulate`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from stoneage_nb.cli.own_games import OwnGames, define
from stoneage_nb.core.errors import FileError, SetupError, shown
from stoneage_nb.core.files import as_path, check_writable, write_atomically
from stoneage_nb.core.options import Number, PickMany
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.games import find

INTERRUPTED = 130


def simulate(
    game: Annotated[str, typer.Argument(help="gomda-dalen, jaeger-spaeher, paleo or your own.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    out: Annotated[
        Path | None, typer.Option(help="Write the games (.csv, .xlsx, .json) or charts (.html).")
    ] = None,
    players: Annotated[
        str | None, typer.Option(help="A number of basic bots, or bots such as strong,basic.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", "-o", help="A game's option, such as level=2. Repeat for more."),
    ] = None,
    cards: Annotated[Path | None, typer.Option(help="A card pack to play with.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Change seats after each game.")] = False,
    workers: Annotated[
        int | None, typer.Option(help="Processes to use. All cores if left out.")
    ] = None,
    load: OwnGames = None,
) -> None:
    """Let bots play many games, and print who wins. Ctrl-C keeps the games played so far."""
    from stoneage_nb.analysis import exports, simulation  # pandas would slow every other command.

    define(load)
    options = _options(find(game), option or [])
    if out is not None:
        exports.check_format(out)
        _check_folder(out)
        if exports.holds_other_work(as_path(out)):
            raise FileError(f"{out} holds something other than results; choose another name.")
    results = simulation.simulate(
        game,
        _players(players),
        games,
        seed=seed,
        rotate=rotate,
        workers=workers,
        progress=True,
        cards=cards,
        **options,
    )
    try:
        # The file first, so that a closed pipe does not cost the games.
        if out is not None:
            write_atomically(out, exports.file_of(results, out))
    finally:
        typer.echo(repr(results))
    if out is not None:
        typer.echo(f"Wrote {out}.")
    if results.interrupted:
        raise typer.Exit(INTERRUPTED)


def _check_folder(out: Path) -> None:
    """Before the games are played, not after."""
    file = as_path(out)
    check_writable(file)
    if not file.parent.is_dir():
        raise FileError(f"Cannot write {out}; give the name of a file in a folder that exists.")


def _players(text: str | None) -> int | str | list[str] | None:
    if text is None:
        return None
    return text.split(",") if "," in text else _number_or_text(text)


def _number_or_text(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text


def _options(rules: Rules[Any, Any], given: list[str]) -> dict[str, Any]:
    declared = {option.name: option for option in rules.options}
    options: dict[str, Any] = {}
    for setting in given:
        key, equals, value = setting.partition("=")
        if not equals:
            raise SetupError(f"Write an option as NAME=VALUE, not {shown(setting)}.")
        if (name := match(key, declared)) is None:
            raise SetupError(unknown("option", key, declared))
        if isinstance(declared[name], PickMany):
            options[name] = [*options.get(name, []), *filter(None, value.split(","))]
        else:
            options[name] = _number_or_text(value) if isinstance(declared[name], Number) else value
    return options
