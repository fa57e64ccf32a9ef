"""Makes a pack or a file ready for the desk, in whichever process has the time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec.structs import asdict

from stoneage_nb.cards import Pack, photos
from stoneage_nb.cards.columns import card_from
from stoneage_nb.cards.opening import read_draft
from stoneage_nb.cards.sheets import MAX_CARDS
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import Problem, SetupError
from stoneage_nb.core.messages import _
from stoneage_nb.games import find
from stoneage_nb.ui.editor.review import Options, Review, review

Cells = Mapping[str, str]

_LONGEST_CELL = 2000


class Row(NamedTuple):
    key: int
    """Stays the same when the card is renamed."""
    cells: Cells
    card: Card
    misread: Sequence[Problem]
    known_as: str = ""
    """What the other cards still call it, while they cannot follow its name."""


class Opening(NamedTuple):
    pack: Pack
    rows: Sequence[Row]
    """Their keys are their places, until a desk takes them."""
    options: Options
    review: Review
    """With those options."""
    notice: tuple[str, str] = (_("Undo brings back the cards that you had before."), "info")
    """What to tell the user, and in which tone."""


def row_from(game: str, key: int, cells: Cells) -> Row:
    card, misread = card_from(find(game), cells)
    sendable = {
        name: text[: _LONGEST_CELL + photos.LONGEST * (name == "picture")]
        .encode(errors="replace")
        .decode()
        for name, text in cells.items()
    }
    return Row(key, {**_cells(card), **sendable}, card, misread)


def _cells(card: Card) -> Cells:
    return {name: str(value) for name, value in asdict(card).items()}


def open_pack(pack: Pack, options: Mapping[str, Options], typed: Sequence[Cells] = ()) -> Opening:
    """`options` are by game. `typed` is the file's own rows, mistakes and all."""
    if not pack.cards and not typed:
        raise SetupError(_("This pack has no cards to edit; start from a game's own."))
    rows = [row_from(pack.game, *numbered) for numbered in enumerate(typed or map(_cells, pack))]
    as_typed, chosen = replace(pack, cards=tuple(row.card for row in rows)), options.get(pack.game)
    return Opening(pack, rows, chosen or {}, review(as_typed, chosen or {}, {}))


def open_typed(game: str, is_module: bool, typed: Sequence[Cells]) -> Opening:
    """What a desk's `typed` gave, perhaps long ago."""
    if len(typed) > MAX_CARDS:
        raise SetupError(
            _("A pack holds {most:,} cards at most; delete one first.", most=MAX_CARDS)
        )
    opening = open_pack(Pack(find(game).name, (), is_module), {}, typed)
    as_typed = replace(opening.pack, cards=tuple(row.card for row in opening.rows))
    return opening._replace(pack=as_typed, notice=(_("Your cards are as you left them."), "info"))


def open_file(data: bytes, name: str, options: Mapping[str, Options]) -> Opening:
    draft = read_draft(data, name)
    draft.check_editable()
    opening = open_pack(draft.pack, options, draft.typed)
    return opening._replace(notice=draft.notice())
