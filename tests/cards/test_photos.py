"""A photo as a card's picture."""

import io
import struct
import sys
import zlib
from base64 import b64decode, b64encode

import pytest
from PIL import Image

import stoneage_nb as sa
from stoneage_nb.cards import photos, read_pack
from stoneage_nb.cards.pack import file_of
from stoneage_nb.ui import art
from stoneage_nb.ui.printing import sheets_html
from tests.cards.files import as_ods

START = "data:image/jpeg;base64,"


def jpeg(size, **options):
    Image.new("RGB", size, "red").save(data := io.BytesIO(), "JPEG", **options)
    return data.getvalue()


def as_word(data):
    return START + b64encode(data).decode()


def png_that_claims(side):
    Image.new("1", (1, 1)).save(data := io.BytesIO(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data.getvalue()[24:29]
    return (
        data.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + data.getvalue()[33:]
    )


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    """The photo is noisy, and was taken sideways: upright, its left half is black."""
    image, exif = Image.effect_noise((900, 1200), 60), Image.Exif()
    image.paste(0, (0, 600, 900, 1200))
    exif[0x0112] = 6
    image.save(path := tmp_path_factory.mktemp("photos") / "malus.jpg", exif=exif)
    return sa.cards("gomda-dalen").replace("Malus", photo=path)


def test_a_photo_is_scaled_down_upright_and_can_be_removed(pack):
    words, photo = photos.split(pack["Malus"].picture)
    small = Image.open(io.BytesIO(b64decode(photo.removeprefix(START)))).convert("L")
    assert (small.size, words) == (photos.SIZE, sa.cards("gomda-dalen")["Malus"].picture)
    assert len(photo) <= photos.USUAL_LENGTH
    assert small.getpixel((20, 20)) < 20 < small.getpixel((460, 280))
    assert pack.replace("Malus", photo=None) == sa.cards("gomda-dalen")


def test_it_survives_every_format_and_a_save(pack, tmp_path):
    for name in ("mine.csv", "mine.xlsx"):
        assert read_pack(file_of(pack, name), name) == pack
    rows = [[*pack.frame.columns], *pack.frame.to_numpy().tolist()]
    assert read_pack(as_ods(rows), "mine.ods") == pack
    sa.new_game("gomda-dalen", cards=pack, seed=1).save(tmp_path / "game.json")
    assert sa.card_editor(sa.load(tmp_path / "game.json")).pack == pack


def test_the_sheets_carry_it_once_for_all_its_copies(pack):
    photo, page = photos.split(pack["Malus"].picture)[1], sheets_html(pack, "A4")
    assert page.count(photo) == 1
    assert page.count('<use href="#sa-photo-') == pack["Malus"].count > 1


def test_a_pack_as_full_of_photos_as_may_be_opens_again(pack):
    padded = as_word(jpeg((8, 8), comment=b"x" * 21_800))
    model, fitting = pack["Rex"], photos.LONGEST_IN_ALL // len(padded) - 1
    more = tuple(type(model)(name=f"Card {n}", picture=padded) for n in range(fitting))
    full = type(pack)(pack.game, pack.cards + more)
    assert read_pack(file_of(full, "full.csv"), "full.csv") == full
    with pytest.raises(sa.SetupError, match="4 MB of photos at most; remove another"):
        full.add("One", picture=padded).add("Two", picture=padded)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (as_word(jpeg((64, 64))[:-20]), "damaged, cut short"),
        (as_word(jpeg((64, 64)))[:-3], "damaged, cut short"),
        (as_word(b"\xff\xd8\xff\xd9"), "damaged, cut short"),
        (as_word(jpeg((8, 8))) + '"onload="x', "damaged, cut short"),
        ("data:image/svg+xml;base64," + b64encode(b"<svg/>").decode(), "no JPEG"),
        (as_word(jpeg((1200, 8))), "too large; add it in the card editor"),
        (START + "A" * 40_000, "too large; add it in the card editor"),
    ],
    ids=range(7),
)
def test_a_bad_photo_in_a_cell_is_a_mistake_and_is_never_drawn(cell, cause):
    with pytest.raises(sa.CardError, match=cause):
        sa.cards("gomda-dalen").replace("Malus", picture=cell)
    assert "data:" not in art.sprite([cell]) + art.picture(cell)
    assert art.picture(f"forest {cell}") == art.picture("forest")


def test_a_progressive_jpeg_is_whole_too():
    assert photos.is_photo(as_word(jpeg((64, 64), progressive=True)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (jpeg((640, 640))[:900], "bad.jpg is damaged or is no photo; save it again"),
        (b"name,count", "bad.jpg is damaged or is no photo; save it again"),
        (png_that_claims(11_000), "over 110 megapixels; save a smaller copy"),
        (png_that_claims(60_000), "over 110 megapixels; save a smaller copy"),
    ],
    ids=range(4),
)
def test_a_bad_file_is_refused(data, cause, tmp_path):
    (path := tmp_path / "bad.jpg").write_bytes(data)
    with pytest.raises(sa.FileError, match=cause):
        sa.cards("gomda-dalen").replace("Malus", photo=path)


def test_without_pillow_photos_are_still_checked_and_python_names_the_editor(pack, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert read_pack(file_of(pack, "mine.csv"), "mine.csv") == pack
    with pytest.raises(sa.FileError, match="card_editor"):
        pack.replace("Rex", photo=__file__)
