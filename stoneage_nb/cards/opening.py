"""The ways to get a pack: our own, a template, a file or an upload."""

import inspect
import traceback
import warnings
from itertools import takewhile

from stoneage_nb.cards.columns import AnyRules
from stoneage_nb.cards.delimited import read_delimited
from stoneage_nb.cards.pack import Pack, cards_in_play
from stoneage_nb.cards.reading import Draft, read_sheets
from stoneage_nb.cards.sheets import MAX_BYTES, Sheet
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import FileError, SetupError, shown
from stoneage_nb.core.files import FilePath, as_path, check_size, read_limited
from stoneage_nb.core.messages import _
from stoneage_nb.games import AnyGame, find

_ZIP = b"PK"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


def cards(name: AnyGame) -> Pack:
    """A game's own cards, to look at, change, save or print."""
    rules = find(name)
    if not (own := tuple(rules.cards())):
        raise SetupError(f"{rules.title} has no cards; give its class a method cards().")
    return Pack(rules.name, own)


def module_template(name: AnyGame) -> Pack:
    """A small module to start your own from. It is playable as it stands."""
    rules = find(name)
    if rules.module_template is None:
        raise SetupError(f"{rules.title} has no modules; change sa.cards({rules.name!r}) instead.")
    return Pack(rules.name, tuple(rules.module_template()), is_module=True)


def load_cards(path: FilePath) -> Pack:
    """Read a pack from .xlsx, .ods or .csv. Raises `FileError`, which lists every mistake.

    Warns about each column that is skipped or missing, and about an encoding that was guessed.
    """
    return _with_warning(load_draft(path))


def read_pack(data: bytes, name: str) -> Pack:
    """The playable pack in a file's bytes. `name` is for the messages."""
    return _with_warning(read_draft(data, name))


def _with_warning(draft: Draft) -> Pack:
    pack = draft.playable()
    if draft.notes:
        # The warning points at the user's own line, however many of our calls lie between.
        modules = (
            frame.f_globals.get("__name__", "")
            for frame, _line in traceback.walk_stack(inspect.currentframe())
        )
        ours = [*takewhile(lambda module: module.startswith("stoneage_nb."), modules)]
        warnings.warn(str(draft.notice()[0]), stacklevel=len(ours) + 1)
    return pack


def load_draft(path: FilePath) -> Draft:
    return read_draft(read_limited(path, MAX_BYTES), as_path(path).name)


def read_draft(data: bytes, name: str) -> Draft:
    """The pack in a file's bytes, mistakes and all. The content decides the format."""
    check_size(len(data), MAX_BYTES, name)
    if not data:
        raise FileError(_("{file} is empty; save the pack again.", file=name))
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise FileError(
            _("{file} is an old .xls workbook or has a password; save it as .xlsx.", file=name)
        )
    if data.startswith(_ZIP) and not data[2:4].isalnum():
        return read_sheets(_read_workbook(data, name), name)
    return read_sheets([read_delimited(data, name)], name)


def _read_workbook(data: bytes, name: str) -> list[Sheet]:
    # These are slow to import, openpyxl above all.
    from stoneage_nb.cards.excel import read_excel
    from stoneage_nb.cards.opendocument import is_opendocument, read_opendocument
    from stoneage_nb.cards.unzipping import Archive

    try:
        archive = Archive(data, name)
        return (read_opendocument if is_opendocument(archive) else read_excel)(archive, name)
    except FileError:
        raise
    except Exception as error:
        # A damaged archive, or damaged XML in it, can make the libraries raise anything.
        raise FileError(
            _(
                "{file} is damaged or is no workbook; save it again as .xlsx, .ods or .csv.",
                file=name,
            )
        ) from error


def as_pack(given: object) -> Pack:
    """A pack, or the pack at a path."""
    if isinstance(given, Pack):
        return given
    if isinstance(given, str) or hasattr(given, "__fspath__"):
        return load_cards(as_path(given))
    raise SetupError(f"cards must be a pack from sa.cards() or a file's name, not {shown(given)}.")


def pack_named(given: object) -> Pack:
    """A pack, the pack at a path, or a game's own by the game's name or class."""
    if isinstance(given, type) or (isinstance(given, str) and given and not as_path(given).suffix):
        return cards(given)
    return as_pack(given)


def cards_for(rules: AnyRules, pack_or_path: object) -> tuple[Card, ...]:
    """The cards that a box gets for the option `cards=`. A variant takes its game's packs too."""
    pack = as_pack(pack_or_path)
    if pack.game not in (getattr(kind, "name", None) for kind in type(rules).__mro__):
        raise SetupError(
            _(
                "These cards are for {other}, not {game}; choose that game or another pack.",
                other=find(pack.game).title,
                game=rules.title,
            )
        )
    return cards_in_play(pack)
