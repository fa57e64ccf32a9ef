import os
import stat

import pytest
from typer.testing import CliRunner

import stoneage_nb as sa
from stoneage_nb.cli import app
from stoneage_nb.core.files import write_atomically
from stoneage_nb.teach.tutorials.progress import Progress


def simulate_into(file):
    words = ["simulate", "gomda-dalen", "--out", str(file)]
    CliRunner().invoke(app, words, catch_exceptions=False)


WRITERS = {
    "game.json": lambda file: sa.new_game("gomda-dalen").save(file),
    "pack.csv": lambda file: sa.cards("gomda-dalen").save(file),
    "cards.html": lambda file: sa.print_cards("gomda-dalen", file),
    "worksheet.html": lambda file: sa.lesson(1).save_worksheet(file),
    "games.csv": simulate_into,
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_write_protected_file_is_never_replaced(name, tmp_path):
    file, link = tmp_path / name, tmp_path / f"link-{name}"
    file.write_text("seed,mine")
    file.chmod(0o444)
    link.symlink_to(file)
    for path in (file, link):
        with pytest.raises(sa.FileError, match="is write-protected"):
            WRITERS[name](path)
    assert file.read_text() == "seed,mine"
    assert set(tmp_path.iterdir()) == {file, link}


@pytest.mark.parametrize(
    "text", ["damaged", '{"format":"stoneage-nb tutorial progress","version":1}']
)
def test_a_write_protected_record_stays_and_the_user_is_told(text, tmp_path):
    file = tmp_path / "progress.json"
    file.write_text(text)
    file.chmod(0o444)
    progress = Progress(file)
    progress.add("a step")
    assert "write-protected" in progress.trouble
    assert [(one, one.read_text()) for one in tmp_path.iterdir()] == [(file, text)]


def test_a_replaced_file_keeps_its_link_mode_and_owner(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_text("old")
    file.chmod(0o640)
    if os.getuid() == 0:
        os.chown(file, 1234, 1234)
    link.symlink_to(file)
    owner = file.stat().st_uid, file.stat().st_gid
    write_atomically(link, b"new")
    assert link.is_symlink() and file.read_text() == "new"
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
    assert (file.stat().st_uid, file.stat().st_gid) == owner


@pytest.mark.parametrize("name", ["loop", "x" * 300, "\ud800", "file/below"], ids=ascii)
def test_an_odd_path_is_a_file_error(name, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "file").touch()
    for use in (sa.load, lambda path: write_atomically(path, b"new")):
        with pytest.raises(sa.FileError):
            use(tmp_path / name)
    assert (tmp_path / "loop").is_symlink()
