"""`stoneage site` and the worker's Python, without a browser."""

import gzip
import json
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

import stoneage_nb as sa
from stoneage_nb.app.static_site import archives, own_files, runtime, wheels
from stoneage_nb.app.static_site.building import build
from stoneage_nb.app.static_site.folder import RECORD, publish
from stoneage_nb.app.static_site.inside.door import Door, Settings
from tests.app.visitors import BASE, Page

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
LESSON = """import stoneage_nb as sa
from pathlib import Path
from my_dice import roll
lesson = sa.Lesson(Path("data/title.txt").read_text(), roll)
"""


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECORD)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_a_newer_site_replaces_only_what_the_older_one_wrote(tmp_path):
    site = fill(tmp_path / "site", {"index.html": "1", "app/a/x.js": "1", ".git/HEAD": "mine"})
    shutil.copy(SAMPLES / "site-v1.json", site / RECORD)
    mine = {"CNAME": "mine", "app/notes.txt": "mine", ".git/HEAD": "mine"}
    fill(site, mine)
    publish(fill(tmp_path / "draft", new := {"index.html": "2", "app/b/x.js": "2"}), site)
    assert contents(site) == new | mine and not (site / "app" / "a").exists()
    with pytest.raises(sa.FileError, match="CNAME, which it did not write"):
        publish(fill(tmp_path / "draft", {"index.html": "3", "CNAME": "3"}), site)
    assert contents(site) == new | mine


def record(**changes):
    return json.dumps({"format": "stoneage-site", "version": 1, "files": []} | changes)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"site/index.html": "mine"}, "did not write"),
        ({"site": "mine"}, "is a file"),
        ({f"site/{RECORD}": "{"}, "damaged"),
        ({f"site/{RECORD}": record(version=2)}, "newer version"),
        ({f"site/{RECORD}": record(files=["../essay.txt"]), "essay.txt": "mine"}, "damaged"),
    ],
)
def test_a_folder_that_is_not_its_own_is_left_alone(tmp_path, files, told):
    before = contents(fill(tmp_path, files))
    with pytest.raises(sa.FileError, match=told):
        build(tmp_path / "site", None, [])
    assert contents(tmp_path) == before


def test_a_wrong_runtime_is_refused_and_the_right_one_is_what_the_tests_pin(tmp_path):
    with pytest.raises(sa.FileError, match=r"has no pyodide\.mjs; give --pyodide"):
        build(tmp_path / "site", tmp_path, [])
    lock = json.dumps({"info": {"python": "3.13.2", "abi_version": "2025_0"}})
    with pytest.raises(sa.FileError, match=r"runs Python 3\.13\.2, not 3\.14"):
        build(tmp_path / "site", fill(tmp_path / "old", dict.fromkeys(runtime.FILES, lock)), [])
    assert not (tmp_path / "site").exists()
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert pinned == runtime.VERSION
    assert pinned in (ROOT / "docs/teacher/static-site.md").read_text("utf-8")


def test_without_an_index_it_says_how_to_bring_the_wheel(monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(sa.SetupError, match=r"pip could not get msgspec.*on another computer"):
        wheels.libraries(["msgspec"])


@pytest.fixture
def no_downloads(monkeypatch):
    for module in (archives, own_files):
        monkeypatch.setattr(module, "NEEDS", ["jinja2"])


def test_without_a_compiler_the_sources_travel_but_nothing_native(no_downloads):
    index, data = gzip.decompress(archives.packages({}, None)).split(b"\n", 1)
    sizes = dict(json.loads(index))
    assert sum(sizes.values()) == len(data)
    assert {"stoneage_nb/__init__.py", "markupsafe/_native.py"} < set(sizes)
    assert not [name for name in sizes if name.endswith((".so", ".pyd", ".pyc", ".po"))]


def test_a_loaded_file_takes_along_what_it_reads_and_no_more(tmp_path, monkeypatch, no_downloads):
    dice = "import typer\ndef roll(rng):\n    return rng.random() < 0.5"
    used = {"class/mine.py": LESSON, "class/my_dice.py": dice, "data/title.txt": "Heads"}
    monkeypatch.chdir(fill(tmp_path, used | {"class/marks.csv": "private"}))
    monkeypatch.setattr(sys, "path", [*sys.path])
    own = own_files.gather([Path("class/mine.py")])
    del sys.modules["my_dice"]
    assert {name: data.decode() for name, data in own.files.items()} == used
    assert own.loaded == ["class/mine.py"]
    assert own.lines[0] == "From mine.py: Heads" and "they import typer, which" in own.lines[-1]


class Tab(Page):
    """A page whose worker has these records."""

    def __init__(self, records, settings=Settings(""), **query):  # noqa: B008
        self.changed = set()
        self.door = Door(msgspec.json.encode(settings).decode(), self.changed.add)
        for code, data in records.items():
            self.door.take(code, SimpleNamespace(to_bytes=lambda data=data: data))
        self.door.open("", "en", lambda message: None)
        self.visit = self.door._visit
        self.send("hello", key="0" * 32, base=BASE, **query)

    def written(self):
        return {code: self.door.record_of(code) for code in self.changed}

    @property
    def told(self):
        return json.loads(self.visit.frame)["parts"]["view"]["notice"]["text"]


def test_a_game_of_version_1_opens_with_its_redo_and_can_be_deleted():
    tab = Tab({"BCDFG": (SAMPLES / "browser-game-v1.msgpack").read_bytes()}, code="BCDFG")
    assert tab.table["canUndo"] and tab.table["canRedo"] and not tab.changed
    referee = tab.play().door._site.open["BCDFG"].referee
    again = Tab(tab.written(), code="BCDFG")
    assert again.door._site.open["BCDFG"].referee.history == referee.history
    assert again.send("go").view("delete", code="BCDFG").written() == {"BCDFG": None}


@pytest.mark.parametrize(
    "change",
    [None, {"version": 2}, {"now": 99}, {"steps": [[1]]}, {"recipe": '{"game":"gone"}'}],
)
def test_a_record_that_cannot_be_read_is_listed_and_left_as_it_is(change):
    game = msgspec.msgpack.decode((SAMPLES / "browser-game-v1.msgpack").read_bytes())
    data = msgspec.msgpack.encode(game | change) if change else b"\xc1"
    tab = Tab({"BCDFG": data}, code="BCDFG")
    assert "cannot be opened, and has been left as it is" in tab.told
    assert [game["code"] for game in tab.data["own"]] == ["BCDFG"]
    assert not tab.changed and tab.door.record_of("BCDFG") == data


def test_a_loaded_file_that_fails_in_the_browser_leaves_the_rest_working(tmp_path, monkeypatch):
    monkeypatch.chdir(fill(tmp_path, {"mine.py": "import not_in_a_browser"}))
    monkeypatch.setattr(sys, "path", [*sys.path])
    tab = Tab({}, Settings("", loaded=["mine.py"]))
    assert tab.showing == "home" and "mine.py, line 1" in tab.part()["warning"]
