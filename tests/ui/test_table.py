import asyncio
import gc
import json
import threading
import weakref
from base64 import b64decode, b64encode

import ipywidgets
import panel as pn
import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import click, frame, send


def seated(players=None, **settings):
    game = sa.new_game("gomda-dalen", players or ["Ada", sa.bot()], seed=7)
    return game, Table(referee_of(game), **settings)


def discard(table):
    return next(move["id"] for move in frame(table)["actions"] if move["verb"] == "discard")


def test_a_game_gives_a_panel_viewable_a_widget_and_a_display():
    game, _ = seated()
    assert isinstance(game.panel(), pn.viewable.Viewable)
    assert isinstance(pn.panel(game.inspector()), pn.viewable.Viewable)
    assert isinstance(game.widget(), ipywidgets.Widget)
    shown = game._repr_mimebundle_()[0]
    assert shown["text/plain"] == "<Gömda dalen. Ada: draw a card>"
    assert shown == game._repr_mimebundle_()[0]


def test_a_click_changes_the_game_and_every_table_follows():
    game, table = seated()
    other = game.widget()
    click(table, "draw:pile")
    assert len(game.state.players[0].hand) == 6
    assert json.loads(other.frame)["data"]["scenes"][-1]["view"] == json.loads(
        json.dumps(game.view(0))
    )


def test_the_bots_replies_come_as_one_scene_each():
    _, table = seated()
    click(table, "draw:pile")
    table.receive(
        json.dumps(
            {"type": "play", "args": {"action": discard(table), "turn": frame(table)["turn"]}}
        )
    )
    causes = [scene["cause"] for scene in json.loads(table.frame)["data"]["scenes"]]
    assert causes[:3] == ["human", "bot", "bot"]


def test_a_repeated_click_plays_once():
    game, table = seated()
    game.state.players[0].hand = ["Zena"] * 3
    turn = frame(table)["turn"]
    send(table, "play", action="draw:pile", turn=turn)
    again = send(table, "play", action="draw:pile", turn=turn)
    assert "draw:pile" in [move.id for move in game.actions()]
    assert len(game.state.players[0].hand) == 4
    assert "was not played" in again["notice"]


def test_a_click_on_the_past_does_not_play():
    game, table = seated()
    click(table, "draw:pile")
    move = discard(table)
    past = send(table, "browse", step=0)
    assert past["actions"] == [] and len(past["scenes"][-1]["view"]["hand"]) == 5
    assert "earlier move" in click(table, move)["notice"]
    assert len(game.state.players[0].hand) == 6


def test_the_curtain_hides_every_hand_until_it_is_lifted():
    game, table = seated(["Ada", "Bo"])
    assert frame(table)["curtain"] == 0 and frame(table)["scenes"][-1]["view"]["hand"] == []
    assert click(table, "draw:pile")["notice"]
    send(table, "lift_curtain")
    click(table, "draw:pile")
    shown = click(table, discard(table))
    assert (shown["curtain"], shown["actions"], shown["scenes"][-1]["seat"]) == (1, [], None)
    assert send(table, "lift_curtain")["scenes"][-1]["view"]["hand"] == game.view(1)["hand"]


def test_a_table_moves_only_for_its_own_seats_and_offers_only_its_tools():
    game, table = seated(["Ada", "Bo"], seats=[1], tools=["hint"])
    assert click(table, "draw:pile")["notice"] and len(game.log) == 1
    assert "does not offer" in send(table, "save")["notice"]
    assert '"download"' not in table.frame


@pytest.mark.parametrize(
    "message",
    ["", "[]", '{"type": "explode"}', '{"type": "play"}', '{"type": "hint", "to": ["x"]}',
     '{"type": "play", "args": {"action": 1, "turn": 1}}', "[" * 10**5],
    ids=range(7),
)  # fmt: skip
def test_a_malformed_message_is_refused(message):
    game, table = seated()
    table.receive(message)
    assert "made no sense" in frame(table)["notice"] and len(game.log) == 1


def test_save_and_open_go_through_the_browser():
    game, table = seated()
    click(table, "draw:pile")
    table.receive('{"type": "save"}')
    saved, log = b64decode(json.loads(table.frame)["download"]["data"]), game.log
    send(table, "again")
    assert len(game.log) == 1 and game.seed != 7
    send(table, "set_up", wanted=True)
    cut = send(table, "open_save", ["setup"], name="a.json", data=b64encode(saved[:99]).decode())
    assert "cut short" in cut["notice"]
    send(table, "open_save", ["setup"], name="a.json", data=b64encode(saved).decode())
    assert game.log == log


def test_the_form_starts_a_game_and_says_what_is_wrong():
    start = sa.start()
    form = {"game": "gomda-dalen", "seats": [{"name": "Ada"}, {"bot": "basic"}], "options": {}}
    assert "seed must be" in send(start, "start", ["setup"], **form, seed="x")["notice"]
    wrong = send(start, "choose", ["setup"], game="paleo", seats=2, options={"level": 9})
    assert "level" in wrong["problem"] and start.game is None
    send(start, "start", ["setup"], **form, seed=" 7 ")
    assert start.game.view(0) == seated()[0].view(0)


def test_another_game_from_the_form_reaches_the_game_object():
    game, table = seated()
    old = game.state
    send(table, "set_up", wanted=True)
    send(table, "start", ["setup"], game="paleo", seats=[{}], options={}, seed="")
    assert (game.name, game.state.skulls) == ("paleo", 0)
    with pytest.raises(ValueError, match="earlier game"):
        old.turn = 1


def test_a_slow_bot_thinks_without_holding_up_the_table():
    may_answer = threading.Event()

    def ponder(view, actions, rng):
        may_answer.wait(30)
        return actions[0]

    async def play():
        game, table = seated(["Ada", ponder])
        click(table, "draw:pile")
        click(table, discard(table))
        assert game.to_move == (1,)
        may_answer.set()
        async with asyncio.timeout(30):
            while game.to_move != (0,):
                await asyncio.sleep(0.01)
        assert frame(table)["actions"]

    asyncio.run(play())


def test_a_game_does_not_keep_a_dropped_table_alive():
    game, table = seated()
    held = weakref.ref(table)
    del table
    gc.collect()
    game.play("draw:pile")
    assert held() is None


@pytest.mark.parametrize("name", sa.games()[:3])
def test_the_inspector_has_every_parameter_and_sends_hidden_cards_only_on_a_peek(name):
    game = sa.new_game(name, 2, seed=1)
    inspector = game.inspector()
    closed, peeked = frame(inspector)["groups"], send(inspector, "peek", wanted=True)["groups"]
    for model, before, after in zip((game.state, *game.state.players), closed, peeked, strict=True):
        values = {row["name"]: row["value"] for row in after["rows"]}
        assert values == {
            key: getattr(model, key) for key in set(model.param) - {"name", "players"}
        }
        assert all(type(row["value"]) is int for row in before["rows"] if row["kind"] == "hidden")
    assert any(row["kind"] == "hidden" for group in closed for row in group["rows"])


def test_the_inspector_edits_the_game_and_shows_the_code():
    game, _ = seated(["Ada", "Bo"])
    inspector = game.inspector()
    assert send(inspector, "set", seat=None, name="turn", value=1)["code"] == "game.state.turn = 1"
    assert game.to_move == (1,)
    assert "whole number" in send(inspector, "set", seat=None, name="turn", value=-1)["notice"]
