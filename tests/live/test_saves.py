import json
import os
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.live import saves, upgrades

SAMPLES = sorted((Path(__file__).parent.parent / "samples").glob("save-*.json"))
VERSION = b'"version":%d' % upgrades.VERSION


@pytest.fixture
def game():
    game = sa.new_game("gomda-dalen", ['**Åsa** \\"[{', sa.bot()], seed=2**63 - 1, powers=["halo"])
    for _ in range(6):
        game.play(game.hint().action)
    return game


@pytest.fixture
def file(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def resigned(file, change):
    """Alter a save as a program would that knows our checksum."""
    body = json.loads(file.read_bytes())
    head = {key: body.pop(key) for key in ("format", "version", "checksum")}
    change(body)
    file.write_text(json.dumps(head | body | {"checksum": saves._checksum(body)}))


def test_a_save_holds_the_past_and_what_can_be_redone(game, file):
    game.undo()
    game.save(file)
    loaded = sa.load(str(file))
    assert (loaded.names, loaded.seed, loaded.log) == (game.names, game.seed, game.log)
    for step in (sa.Game.redo, sa.Game.undo, sa.Game.undo):
        step(game), step(loaded)
        assert loaded.view(0) == game.view(0)


def test_a_save_holds_its_own_cards(tmp_path):
    pack = sa.cards("gomda-dalen").replace("Zena", count=9)
    sa.new_game("gomda-dalen", 2, cards=pack).save(tmp_path / "game.json")
    assert sa.load(tmp_path / "game.json").view()["pile"] == 52 - 11


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_every_released_format_still_opens_whole_and_plays_on(sample):
    game = sa.load(sample)
    told = sample.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    assert [event.kind for event in game.log] == told
    game.undo()
    for _ in range(20):
        if not game.over:
            game.play(game.hint().action)
    game.check()


def test_there_is_a_sample_of_each_game_in_each_version():
    versions = range(1, upgrades.VERSION + 1)
    wanted = {f"save-v{version}-{name}.json" for version in versions for name in sa.games()[:3]}
    assert wanted <= {sample.name for sample in SAMPLES}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_laid_out_again_still_opens(game, file, encoding):
    text = json.dumps(json.loads(file.read_bytes()), indent=2, sort_keys=True)
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert sa.load(file).log == game.log


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data.replace(b"Zena", b"Halo", 1), "has been altered"),
        (lambda data: data.replace(VERSION, VERSION + b"0"), "newer version"),
        (lambda data: data.replace(VERSION, b'"version":"1"'), "has been altered"),
        (lambda data: b"", "not a saved game"),
        (lambda data: b"[1]", "not a saved game"),
        (lambda data: b"\x80\x04\x95 binary", "not a saved game"),
        (lambda data: b"[" * 100_000, "nested over 40 levels"),
        (lambda data: data + b" " * saves.MAX_BYTES, "over the limit of 20 MB"),
    ],
)
def test_a_bad_file_gets_one_sentence_and_stays_as_it_was(file, spoil, says):
    spoiled = spoil(file.read_bytes())
    file.write_bytes(spoiled)
    with pytest.raises(sa.FileError, match=f"^game.json .*{says}.*$"):
        sa.load(file)
    assert file.read_bytes() == spoiled


@pytest.mark.parametrize(
    "change",
    [
        lambda body: body.update(now=999),
        lambda body: body.update(steps=[]),
        lambda body: body["setup"].update(game="chess"),
        lambda body: body["setup"]["players"].pop(),
        lambda body: body["setup"]["players"][1].update(bot="os.system"),
        lambda body: body["steps"][0]["changes"][0][1]["draw_pile"].pop(),
        lambda body: body["steps"][1].update(changes=[[["nowhere", 3], 1]]),
        lambda body: body["steps"][1].update(events=[{"kind": "unheard-of"}]),
    ],
)
def test_an_impossible_game_is_refused_even_with_a_right_checksum(file, change):
    resigned(file, change)
    with pytest.raises(sa.FileError, match="cannot be played"):
        sa.load(file)


@pytest.mark.parametrize("path", ["missing/game.json", ".", "", None])
def test_a_bad_path_is_a_file_error(game, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for use in (game.save, sa.load):
        with pytest.raises(sa.FileError):
            use(path)


def test_a_failed_write_leaves_the_old_file_and_no_litter(game, file, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    game.undo()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(sa.FileError, match="No space left"):
        game.save(file)
    assert file.read_bytes() == before
    assert list(file.parent.iterdir()) == [file]


def test_a_game_that_could_not_be_opened_again_is_not_saved(game, file, monkeypatch):
    before = file.read_bytes()
    monkeypatch.setattr(saves, "MAX_UNPACKED_BYTES", 2000)
    with pytest.raises(sa.FileError, match="too long to save"):
        game.save(file)
    assert file.read_bytes() == before


def test_a_users_bot_is_seated_again_or_replaced_with_a_warning(file):
    def first(view, actions, rng):
        return actions[0]

    sa.new_game("gomda-dalen", ["Ada", first], seed=1).save(file)
    with pytest.warns(UserWarning, match="basic bot takes that seat"):
        sa.load(file)
    assert sa.load(file, players=["Bo", first]).names == ("Bo", "Koda")
    with pytest.raises(sa.SetupError, match="2 seats"):
        sa.load(file, players=3)
