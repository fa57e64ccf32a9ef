"""A photo as a card's picture: a small JPEG, written as one word of the `picture` cell.

So it goes wherever text goes: into spreadsheets, saves and rooms. It is checked in pure Python.
"""

import binascii
import io
import re
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import lru_cache

from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import FileError, SetupError
from stoneage_nb.core.files import FilePath, as_path, read_limited
from stoneage_nb.core.messages import _

SIZE = (480, 300)
"""What photos are cropped and scaled to: over 200 dots an inch on a printed card."""
USUAL_LENGTH = 20_000
"""The characters that scaling aims to stay under."""
LONGEST = 30_000
"""A spreadsheet's cell holds 32,767 characters."""
LONGEST_IN_ALL = 4_000_000
MAX_FILE_BYTES = 30_000_000
MAX_FILE_PIXELS = 110_000_000

_START = "data:image/jpeg;base64,"
_ANY_IMAGE = re.compile(r"data:image/\S*")
_LONGEST_SIDE = 1000
_FRAMES = (0xC0, 0xC1, 0xC2)
_SCAN, _END = 0xDA, 0xD9
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_QUALITIES = (85, 75, 65, 55, 45, 35, 25, 15, 5)


def split(picture: str) -> tuple[str, str]:
    """A picture's words, and what is meant as its photo."""
    if not (found := _ANY_IMAGE.search(picture)):
        return picture, ""
    return f"{picture[: found.start()]}{picture[found.end() + 1 :]}".strip(), found[0]


def with_photo(picture: str, photo: str) -> str:
    """The words stay, for still pictures and for when the photo is removed."""
    return f"{split(picture)[0]} {photo}".strip()


def check(photo: str) -> None:
    """Raises `SetupError` unless this is a small, whole JPEG."""
    too_large = _("this photo is too large; add it in the card editor, which scales it down.")
    if len(photo) > LONGEST:
        raise SetupError(too_large)
    if not (size := _size_of(photo)):
        raise SetupError(
            _("this photo is damaged, cut short or no JPEG; add it again in the card editor.")
        )
    if max(size) > _LONGEST_SIDE:
        raise SetupError(too_large)


def is_photo(word: str) -> bool:
    """Whether `check` passes it. It is then safe in markup too."""
    size = word.startswith(_START) and len(word) <= LONGEST and _size_of(word)
    return bool(size and max(size) <= _LONGEST_SIDE)


def check_room(cards: Iterable[Card]) -> None:
    """Raises `SetupError` if the photos would make the pack's file too large to open."""
    if sum(len(split(card.picture)[1]) for card in cards) > LONGEST_IN_ALL:
        raise SetupError(
            _(
                "A pack holds {size} MB of photos at most; remove another photo first.",
                size=LONGEST_IN_ALL // 10**6,
            )
        )


@lru_cache(maxsize=256)
def _size_of(photo: str) -> tuple[int, int] | None:
    """The width and height, if the JPEG's segments lead from its start to its end."""
    try:
        data = b64decode(photo.removeprefix(_START), validate=True)
    except (binascii.Error, ValueError):
        return None
    if not (photo.startswith(_START) and data.startswith(b"\xff\xd8")):
        return None
    at, size, scanned = 2, None, False
    while data[at : at + 1] == b"\xff" and at + 1 < len(data):
        kind = data[at + 1]
        if kind == _END:
            return size if scanned and size and all(size) else None
        if kind in _FRAMES:
            if size:
                return None
            size = int.from_bytes(data[at + 7 : at + 9]), int.from_bytes(data[at + 5 : at + 7])
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
        if kind == _SCAN:
            if not (after := _MARKER.search(data, at)):
                return None
            at, scanned = after.start(), True
    return None


def from_file(path: FilePath) -> str:
    """The middle of an image file, scaled down. The editor does the same in the browser."""
    name, data = as_path(path).name, read_limited(path, MAX_FILE_BYTES)
    try:
        from PIL import Image, ImageOps  # Compiled, so not there under Pyodide.
    except ImportError:
        raise FileError(
            f"Scaling {name} needs Pillow; install it, or add the photo in sa.card_editor()."
        ) from None
    too_large = FileError(
        _(
            "{file} has over {size} megapixels; save a smaller copy.",
            file=name,
            size=MAX_FILE_PIXELS // 10**6,
        )
    )
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "GIF")) as opened,
        ):
            if opened.width * opened.height > MAX_FILE_PIXELS:
                raise too_large
            opened.draft("RGB", (2 * max(SIZE),) * 2)
            upright = ImageOps.exif_transpose(opened) or opened
            small = ImageOps.fit(upright.convert("RGBA"), SIZE, Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise FileError(
            _("{file} is damaged or is no photo; save it again as JPEG.", file=name)
        ) from error
    on_white = Image.alpha_composite(Image.new("RGBA", SIZE, "white"), small).convert("RGB")
    for quality in _QUALITIES:
        on_white.save(jpeg := io.BytesIO(), "JPEG", quality=quality, optimize=True)
        if len(photo := _START + b64encode(jpeg.getvalue()).decode()) <= USUAL_LENGTH:
            break
    return photo
