import json
import re
import shutil
import sys
from importlib import import_module
from pathlib import Path

import jupyterlab.labapp
import pytest

import stoneage_nb as sa
from stoneage_nb.app.lab_files import bundled
from stoneage_nb.cli import main
from stoneage_nb.cli.lab_copies import RECORD, Changes, update_copies

lab = import_module("stoneage_nb.cli.lab")

SAMPLES = Path(__file__).parents[1] / "samples"
PALEO = "notebooks/play/paleo.ipynb"


def released_notebook(folder, record):
    """The first release's notebook, as JupyterLab saves it when it was only opened."""
    notebook = json.loads((SAMPLES / "copies-v1-paleo.txt").read_bytes())
    notebook["metadata"]["language_info"] = {"name": "python", "version": "3.12.1"}
    notebook["metadata"]["kernelspec"]["display_name"] = "Python 3 (at school)"
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    (folder / PALEO).parent.mkdir(parents=True)
    (folder / PALEO).write_text(json.dumps(notebook))
    if record:
        shutil.copy(SAMPLES / record, folder / RECORD)
    return notebook


@pytest.mark.parametrize("record", ["copies-v1.json", "copies-v2.json", None])
def test_a_notebook_that_was_only_opened_is_renewed(tmp_path, record):
    released_notebook(tmp_path, record)
    assert update_copies(tmp_path, {PALEO: b"second"}) == Changes(renewed=[PALEO])
    assert update_copies(tmp_path, {PALEO: b"second"}) == Changes()
    assert update_copies(tmp_path, {PALEO: b"third"}) == Changes(renewed=[PALEO])
    assert (tmp_path / PALEO).read_bytes() == b"third"


@pytest.mark.parametrize(
    "work",
    [
        {"source": "1 + 1"},
        {"outputs": [{"output_type": "stream", "name": "stdout", "text": "My answer"}]},
        {"execution_count": 99},
        {"metadata": {"tags": ["homework"]}},
    ],
)
def test_a_notebook_with_any_work_in_it_is_kept(tmp_path, work):
    notebook = released_notebook(tmp_path, "copies-v1.json")
    next(cell for cell in notebook["cells"] if cell["cell_type"] == "code").update(work)
    (tmp_path / PALEO).write_text(json.dumps(notebook))
    for _ in range(2):
        assert update_copies(tmp_path, {PALEO: b"new"}) == Changes(kept=[PALEO])
    assert update_copies(tmp_path, {}) == Changes(left=[PALEO])
    assert update_copies(tmp_path, {}) == Changes()
    assert json.loads((tmp_path / PALEO).read_text()) == notebook


def test_a_changed_file_is_mentioned_only_if_we_have_a_newer_one(tmp_path):
    update_copies(tmp_path, {"a": b"old"})
    (tmp_path / "a").write_text("mine")
    assert update_copies(tmp_path, {"a": b"old"}) == Changes()
    assert update_copies(tmp_path, {"a": b"new"}) == Changes(kept=["a"])
    (tmp_path / "a").rename(tmp_path / "b")
    assert update_copies(tmp_path, {"a": b"new"}) == Changes(added=["a"])
    assert [(tmp_path / name).read_text() for name in "ab"] == ["new", "mine"]


def test_an_unchanged_file_that_we_ship_no_longer_is_removed(tmp_path):
    update_copies(tmp_path, {"old/a": b"a"})
    changes = update_copies(tmp_path, {"new/a": b"a"})
    assert changes == Changes(added=["new/a"], removed=["old/a"])
    assert not (tmp_path / "old").exists()


def test_nothing_outside_the_folder_is_removed(tmp_path):
    folder = tmp_path / "work"
    update_copies(folder, {"linked/a": b"a", "../b": b"b"})
    (folder / "linked").rename(tmp_path / "elsewhere")
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    assert update_copies(folder, {}).removed == []
    assert (tmp_path / "b").exists() and (tmp_path / "elsewhere/a").exists()


def test_a_write_protected_file_is_neither_renewed_nor_removed(tmp_path):
    update_copies(tmp_path, {"a": b"old", "b": b"old"})
    for file in tmp_path.iterdir():
        file.chmod(0o444)
    assert update_copies(tmp_path, {"a": b"new"}) == Changes(kept=["a"], left=["b"])
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text() == "old"


@pytest.mark.parametrize("damaged", ["", "[]", '{"version": 2, "files": {"a": []}}'])
def test_with_a_damaged_record_what_differs_is_the_users(tmp_path, damaged):
    update_copies(tmp_path, {"a": b"old"})
    (tmp_path / RECORD).write_text(damaged)
    assert update_copies(tmp_path, {"a": b"new"}) == Changes(kept=["a"])


def test_a_newer_releases_folder_is_left_as_it_is(tmp_path):
    (tmp_path / RECORD).write_text('{"version": 3, "files": []}')
    assert update_copies(tmp_path, {"a": b"old"}) == Changes(from_newer_release=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ['{"version": 3, "files": []}']


def test_a_folder_that_cannot_be_made_gets_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(sa.FileError, match="name another folder"):
        update_copies(tmp_path / "file" / "notebooks", {})


def test_every_link_in_the_copied_manual_leads_where_jupyterlab_can_follow(tmp_path):
    update_copies(tmp_path, bundled())
    followed = 0
    for page in tmp_path.rglob("*.md"):
        prose = re.sub(r"(?s:```.*?```)|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
        for path, anchor in re.findall(r"\]\(([^\s():#]*)(?:#([^\s)]+))?\)", prose):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor and target.suffix == ".md":
                titles = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [one.replace("`", "").replace(" ", "-") for one in titles], page
            followed += 1
    assert followed > 100


def test_the_command_says_what_it_did(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(jupyterlab.labapp, "main", lambda: None)
    monkeypatch.setattr(sys, "argv", [])
    update_copies(tmp_path, dict.fromkeys([lab.WELCOME, PALEO, "gone", "worked"], b"old"))
    for name in (PALEO, "worked"):
        (tmp_path / name).write_text("mine")
    lab.lab([str(tmp_path)])
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"Added: {len(bundled()) - 2} files.",
        f"Brought up to date: {lab.WELCOME}.",
        "Removed, as unchanged and no longer part of stoneage-nb: gone.",
        f"Kept, as changed or write-protected: {PALEO}. Rename one to get our latest beside it.",
        "No longer part of stoneage-nb, but kept as yours: worked.",
    ]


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


def test_a_hub_has_the_notebooks_copied_and_nothing_started(tmp_path, monkeypatch):
    monkeypatch.setattr(jupyterlab.labapp, "main", lambda: pytest.fail("JupyterLab was started."))
    monkeypatch.setattr(sys, "argv", ["stoneage", "lab", str(tmp_path / "work"), "--copy-only"])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 0
    assert (tmp_path / "work" / lab.WELCOME).exists()
