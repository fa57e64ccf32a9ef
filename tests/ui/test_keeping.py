"""A game on a table in a notebook is kept at every move, and comes back."""

import shutil
import sqlite3
import subprocess
import sys
from base64 import b64encode
from contextlib import closing
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.live import keeping, shelf
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui import displays, start
from stoneage_nb.ui.table import notebook
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import click, frame, send

SAMPLE = Path(__file__).parents[1] / "samples" / "games-v1.sql"
SEATS = [{"name": "Bo"}, {"bot": "basic"}]


@pytest.fixture(autouse=True)
def kernel(monkeypatch, own_data_folder):
    for module in (notebook, start):
        monkeypatch.setattr(module, "in_notebook", lambda: True)
    monkeypatch.setattr(keeping, "_REST", 0)
    yield
    shelf.shelf().close()


def deal(name="gomda-dalen", seed=32, players=None):
    return sa.new_game(name, players or ["Ada", sa.bot()], seed=seed)


def play(game, moves=1, which=0):
    for _ in range(moves):
        game.play(game.actions()[which])
    return game


def on_table(moves=3, **how):
    table = displays.table(game := deal(**how))
    return play(game, moves), table


def whole(game):
    referee = referee_of(game)
    return referee.history, referee.now, referee.players, referee.seed, referee.box.options


def kept():
    return [whole(sa.Game(keeping.reopen(one.id))) for one in keeping.kept_games()]


def offer(table):
    frame(table)
    return table._message.get("notice", {}).get("kept")


@pytest.mark.parametrize("name", ["gomda-dalen", "jaeger-spaeher", "paleo"])
def test_every_move_undo_and_redo_is_kept(name):
    game, _table = on_table(0, name=name)
    changes = [lambda: play(game)] * 4 + [
        game.undo,
        game.undo,
        game.redo,
        lambda: play(game, 1, -1),
    ]
    for change in changes:
        change()
        assert kept() == [whole(game)]
    assert whole(sa.resume()) == whole(game)


def test_an_edit_is_kept_and_can_be_undone_after_resuming():
    game, _table = on_table(1)
    hand = list(game.state.players[0].hand)
    game.state.players[0].hand = ["Zena", "Halo"]
    again = sa.resume()
    assert list(again.state.players[0].hand) == ["Zena", "Halo"]
    again.undo()
    assert list(again.state.players[0].hand) == hand


def test_a_move_writes_as_many_rows_late_in_a_game_as_early():
    game, _table = on_table(2, name="jaeger-spaeher", players=2)
    link, written = shelf.shelf()._link, set()
    for _ in range(60):
        before = link.total_changes
        play(game)
        written.add(link.total_changes - before)
    assert written == {4}


def test_scripts_simulations_tutorials_and_untouched_deals_write_nothing(monkeypatch):
    play(deal(), 3)
    sa.simulate("gomda-dalen", games=2, seed=1)
    assert click(sa.tutorial("gomda-dalen", 1), "draw:pile", ["table"])["now"] == 1
    send(
        sa.start(), "start", ["setup"], game="gomda-dalen", seats=SEATS[::-1], options={}, seed="1"
    )
    on_table(0)
    monkeypatch.setattr(notebook, "in_notebook", lambda: False)
    on_table(3)
    assert not shelf.shelf().path.exists()
    with pytest.raises(sa.FileError, match=r"no game to resume.*sa\.start\(\)"):
        sa.resume()


def test_a_resumed_game_is_kept_only_once_it_is_on_a_table_again():
    game, _table = on_table()
    again = sa.resume()
    again.undo()
    play(again, 2, -1)
    assert kept() == [whole(game)]
    displays.table(again)
    assert kept() == [whole(again)]


def test_a_game_that_was_played_by_code_is_kept_when_it_is_shown():
    displays.table(game := play(deal(), 3))
    assert kept() == [whole(game)]


@pytest.mark.parametrize(("seed", "moves_in_cell"), [(32, 0), (None, 0), (32, 1)])
def test_a_cell_that_is_run_again_offers_its_game_and_does_not_push_it_out(seed, moves_in_cell):
    old, _table = on_table()
    for _ in range(shelf.MAX_GAMES + 1):
        table = displays.table(game := play(deal(seed=seed), moves_in_cell))
    assert kept() == [whole(old)]
    send(table, "carry_on", kept=offer(displays.table(game)))
    assert whole(game) == whole(old) and frame(table)["canUndo"] and not offer(table)
    play(game)
    assert kept()[0] == whole(game) and whole(old) not in kept()


def test_no_other_game_and_no_finished_one_is_offered():
    game, _table = on_table()
    assert not offer(displays.table(deal("jaeger-spaeher")))
    assert not offer(displays.table(deal(players=["Bo", sa.bot()])))
    while not game.over:
        game.play(game.hint().action)
    assert not offer(displays.table(deal()))


def test_a_bot_of_ones_own_comes_from_the_cell_or_is_replaced_with_a_warning():
    def first(view, actions, rng):
        return actions[0]

    on_table(players=["Ada", first])
    with pytest.warns(UserWarning, match="basic bot takes"):
        sa.resume()
    game, table = on_table(0, players=["Ada", first])
    players = referee_of(game).players
    send(table, "carry_on", kept=offer(table))
    assert game.move > 0 and referee_of(game).players[1].bot is players[1].bot


def test_new_game_and_opening_a_save_keep_the_old_game_under_carry_on(tmp_path):
    game, table = on_table()
    first = whole(game.copy())
    send(table, "set_up", wanted=True)
    assert "is kept" in frame(table, ["setup"])["note"]
    send(table, "start", ["setup"], game="gomda-dalen", seats=SEATS, options={}, seed="5")
    second = whole(play(game).copy())
    (saved := play(deal("paleo"), 2)).save(tmp_path / "a.json")
    send(table, "set_up", wanted=True)
    data = b64encode((tmp_path / "a.json").read_bytes()).decode()
    send(table, "open_save", ["setup"], name="a.json", data=data)
    assert kept() == [whole(saved), second, first]

    rows = frame(form := sa.start(), ["setup"])["kept"]
    assert [(row["title"], row["names"][0], row["now"]) for row in rows] == [
        ("Paleo", "Ada", saved.move),
        ("Gömda dalen", "Bo", second[1]),
        ("Gömda dalen", "Ada", first[1]),
    ]
    send(form, "carry_on", ["setup"], kept=rows[2]["id"])
    assert whole(form.game) == whole(sa.resume()) == first
    assert "made way" in send(table, "carry_on", kept=99)["notice"]


def test_a_new_deal_from_a_table_that_keeps_nothing_does_not_overwrite_the_old_game():
    game, _table = on_table()
    old = whole(game.copy())
    send(Table(referee_of(game)), "again")
    play(game)
    assert kept() == [whole(game), old]


def test_two_who_resume_one_game_each_keep_their_own():
    one, _table = on_table()
    displays.table(other := sa.resume())
    for _ in range(2):
        other.undo()
        play(one)
        assert kept() == [whole(one), whole(other)]


KERNEL = """import sys, stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.keeping import autosave_of
game = sa.resume()
(autosave := autosave_of(referee_of(game))).lay_on_table()
print(flush=True), input()
for _ in range(40):
    game.play(game.actions()[int(sys.argv[1])])
    assert not autosave.trouble, autosave.trouble
game.save(sys.argv[2])
"""


def test_two_processes_that_resume_one_game_and_play_at_once(tmp_path):
    on_table(name="jaeger-spaeher", players=2)
    files = {"0": tmp_path / "a.json", "-1": tmp_path / "b.json"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", KERNEL, *x], **pipes) for x in files.items()]
    for one in kernels:
        one.stdout.readline()
    for one in kernels:
        one.stdin.write(b"\n"), one.stdin.flush()
    for one in kernels:
        one.communicate()
        assert one.returncode == 0
    a, b = (whole(sa.load(file)) for file in files.values())
    assert a != b and kept() in ([a, b], [b, a])


def test_the_oldest_games_make_way_and_come_back_whole_if_they_are_played_on(monkeypatch):
    monkeypatch.setattr(shelf, "MAX_GAMES", 3)
    games = [on_table(1, seed=seed)[0] for seed in range(5)]
    assert kept() == [whole(game) for game in games[:1:-1]]
    play(games[0])
    assert kept() == [whole(games[number]) for number in (0, 4, 3)]


def test_the_file_stays_within_its_limit_of_space(monkeypatch):
    monkeypatch.setattr(shelf, "MAX_BYTES", 150_000)
    games = [on_table(30, name="jaeger-spaeher", seed=seed, players=2)[0] for seed in range(6)]
    assert 1 < len(kept()) < 6 and kept()[0] == whole(games[-1])
    shelf.shelf().close()
    assert shelf.shelf().path.stat().st_size < 150_000 + 30_000


def full(monkeypatch):
    link = shelf.shelf()._link
    link.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk.
    return lambda: link.execute("PRAGMA max_page_count = 100000")


def protected(monkeypatch):
    shelf.shelf().path.chmod(0o400)
    return lambda: shelf.shelf().path.chmod(0o600)


def no_folder(monkeypatch):
    shutil.rmtree(folder := shelf.shelf().path.parent)
    folder.touch()
    return folder.unlink


def too_long(monkeypatch):
    monkeypatch.setattr(shelf, "MAX_BYTES", 1000)
    return lambda: monkeypatch.setattr(shelf, "MAX_BYTES", 10**6)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (full, "disk is full"),
        (protected, "write-protected"),
        (no_folder, "Cannot"),
        (too_long, "limit"),
    ],
)
def test_trouble_gives_one_warning_and_play_goes_on(monkeypatch, spoil, cause):
    game, table = on_table(1, name="jaeger-spaeher")
    mend = spoil(monkeypatch)
    notices = [click(table, game.actions()[0].id)["notice"] for _ in range(12)]
    (warning,) = filter(None, notices)
    assert cause in warning and "You can play on" in warning and game.move > 12
    send(table, "set_up", wanted=True)
    assert "cannot be kept" in frame(table, ["setup"])["note"]
    mend()
    play(game)
    assert kept() == [whole(game)]


def write_sample(*statements):
    with closing(sqlite3.connect(shelf.shelf().path)) as link:
        link.executescript(";".join([SAMPLE.read_text(encoding="utf-8"), *statements]))


def test_the_sample_of_version_1_opens_whole():
    write_sample()
    game = sa.resume()
    assert (game.name, game.names, game.seed, game.move) == ("gomda-dalen", ("Ada", "Koda"), 32, 1)
    assert referee_of(game).players[1].bot.kind == "basic"
    game.redo()
    game.check()
    assert game.move == len(referee_of(game).history) - 1 > 2


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("PRAGMA user_version = 2", "newer version"),
        ("UPDATE steps SET version = 99", "newer version"),
        ("PRAGMA application_id = 7", "damaged; move it away"),
        ("UPDATE games SET names = 'x'", "damaged; move it away"),
        ("UPDATE steps SET position = x'00'", "game is damaged"),
        ("DELETE FROM steps WHERE number = 0", "game is damaged"),
        ("UPDATE games SET game = 'snap'", "run the cell that defines it"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(statement, words):
    write_sample(statement)
    with pytest.raises(sa.FileError, match=words):
        sa.resume()


def test_a_file_that_is_no_database_is_left_as_it_is():
    shelf.shelf().path.write_text(text := "my notes " * 100)
    game, table = on_table(0)
    assert "move it away" in click(table, "draw:pile")["notice"] and game.move == 1
    assert shelf.shelf().path.read_text() == text


def test_a_peek_is_kept_though_no_move_follows():
    game, _table = on_table(2)
    send(game.inspector(), "peek", wanted=True)
    assert referee_of(sa.resume()).peeks == (game.move,)
