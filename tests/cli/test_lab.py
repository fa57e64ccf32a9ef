import sys
from importlib import import_module

import jupyterlab.labapp
import pytest

import stoneage_nb as sa
from stoneage_nb.cli import main

lab = import_module("stoneage_nb.cli.lab")


def test_the_notebooks_are_copied_and_a_changed_one_is_never_replaced(tmp_path):
    assert lab.copy_notebooks(tmp_path) == []
    (tmp_path / lab.WELCOME).write_text("mine")
    (tmp_path / "notebooks/play/gomda-dalen.ipynb").unlink()
    assert lab.copy_notebooks(tmp_path) == [lab.WELCOME]
    assert (tmp_path / lab.WELCOME).read_text() == "mine"
    assert (tmp_path / "notebooks/play/gomda-dalen.ipynb").exists()


def test_an_upgrade_renews_only_what_is_untouched(tmp_path, monkeypatch):
    monkeypatch.setattr(lab, "_bundled", lambda: [("a", b"old"), ("b", b"old")])
    lab.copy_notebooks(tmp_path)
    (tmp_path / "b").write_text("mine")
    monkeypatch.setattr(lab, "_bundled", lambda: [("a", b"new"), ("b", b"new")])
    assert lab.copy_notebooks(tmp_path) == ["b"]
    assert [(tmp_path / name).read_text() for name in "ab"] == ["new", "mine"]


def test_a_write_protected_notebook_is_not_renewed(tmp_path, monkeypatch):
    monkeypatch.setattr(lab, "_bundled", lambda: [("a", b"old")])
    lab.copy_notebooks(tmp_path)
    for file in tmp_path.iterdir():
        file.chmod(0o444)
    monkeypatch.setattr(lab, "_bundled", lambda: [("a", b"new")])
    assert lab.copy_notebooks(tmp_path) == ["a"]
    assert (tmp_path / "a").read_text() == "old"


def test_a_folder_that_cannot_be_made_gets_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(sa.FileError, match="name another folder"):
        lab.copy_notebooks(tmp_path / "file" / "notebooks")


@pytest.mark.parametrize(("named", "folder"), [([], "stoneage-notebooks"), (["mine"], "mine")])
def test_other_flags_pass_to_jupyterlab(tmp_path, monkeypatch, named, folder):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(jupyterlab.labapp, "main", lambda: None)
    monkeypatch.setattr(sys, "argv", ["stoneage", "lab", *named, "--port", "8899", "--no-browser"])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 0
    assert sys.argv[-3:] == ["--port", "8899", "--no-browser"]
    assert (tmp_path / folder / lab.WELCOME).exists()
