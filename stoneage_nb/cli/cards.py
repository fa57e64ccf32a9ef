"""`stoneage cards`: write a game's cards to a spreadsheet, check one, and print one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from stoneage_nb.cards import opening as packs
from stoneage_nb.cards.opening import load_draft, pack_named
from stoneage_nb.cli.own_games import OwnGames, define
from stoneage_nb.core.errors import FileError, StoneAgeError, shown
from stoneage_nb.core.spelling import counted, remedy
from stoneage_nb.ui import art
from stoneage_nb.ui.printing import print_cards

app = typer.Typer(help="Card packs as spreadsheets, and as sheets to print.", no_args_is_help=True)


@contextmanager
def _errors_as_sentences() -> Iterator[None]:
    try:
        yield
    except StoneAgeError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


@app.command()
def export(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    file: Annotated[Path, typer.Argument(help="The .xlsx or .csv file to write.")],
    module: Annotated[
        bool, typer.Option("--module", help="Write the template for a module of your own.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    load: OwnGames = None,
) -> None:
    """Write a game's cards to a spreadsheet."""
    with _errors_as_sentences():
        define(load)
        pack = packs.module_template(game) if module else packs.cards(game)
        if file.is_file() and not force:
            raise FileError(f"{file} exists, and may hold your edits; add --force to replace it.")
        pack.save(file)
    typer.echo(f"Wrote {file} ({pack}).")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="An .xlsx, .ods or .csv pack.")],
    load: OwnGames = None,
) -> None:
    """List every mistake in a pack. Exits with 1 if it cannot be played."""
    with _errors_as_sentences():
        define(load)
        draft = load_draft(file)
        pack = draft.playable()
    for note in draft.notes:
        typer.echo(f"Note: {note}")
    for card in pack:
        for word in art.unknown_words(card.picture):
            advice = remedy(word, (*art.backdrops(), *art.motifs()))
            typer.echo(f"Note: {card.name} is shown without the picture {shown(word)}; {advice}")
    typer.echo(f"{file.name} can be played ({pack}).")


@app.command("print")
def print_sheets(
    cards: Annotated[str, typer.Argument(help="A game's name, or a pack's file.")],
    file: Annotated[Path, typer.Argument(help="The .html file to write.")],
    paper: Annotated[str, typer.Option(help="A4 or Letter.")] = "A4",
    load: OwnGames = None,
) -> None:
    """Write sheets of cards with their backs, to print from a browser."""
    with _errors_as_sentences():
        define(load)
        pack = pack_named(cards)
        print_cards(pack, file, paper)
    copies = counted(sum(card.count for card in pack), "card")
    typer.echo(f"Wrote {copies} to {file}. Open it in a browser, and print it on both sides.")
