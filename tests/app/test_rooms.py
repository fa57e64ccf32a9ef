from base64 import b64encode

import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from tests.app.visitors import finish, play_on


def names(page):
    return [seat["name"] for seat in page.room["seats"]]


def test_each_visitor_has_a_game_of_their_own_that_nobody_else_can_open(school):
    one, other = (school.start("play", seats=["", "basic"]) for _ in range(2))
    one.play()
    assert (one.table["now"], other.table["now"]) == (1, 0)
    stranger = school.page(code=one.code)
    assert stranger.showing == "home" and "No game or class has the code" in stranger.notice


def test_a_game_on_one_device_has_undo_redo_and_new_game(school):
    page = school.start("play", seats=["", "basic"]).play().undo()
    assert page.table["now"] == 0
    assert page.at_table("redo", turn=page.table["turn"]).table["now"] == 1
    page.at_table("set_up", wanted=True)
    form = {"game": "paleo", "seats": [{"name": "Ada"}], "options": {}, "seed": "4"}
    old_code, old_view = page.code, page.seen
    page.send("start", ["view", "table", "setup"], **form)
    school.restart()
    assert school.page(page.key, code=page.code).seen == sa.new_game("paleo", 1, seed=4).view(0)
    assert school.page(page.key, code=old_code).seen == old_view


@pytest.mark.parametrize("played", [True, False])
def test_opening_a_save_keeps_the_running_game_but_no_untouched_deal(school, tmp_path, played):
    page = school.start("play", seats=["", "basic"])
    if played:
        page.play()
    sa.new_game("paleo", 1).save(tmp_path / "a.json")
    page.at_table("set_up", wanted=True)
    data = b64encode((tmp_path / "a.json").read_bytes()).decode()
    page.send("open_save", ["view", "table", "setup"], name="a.json", data=data)
    titles = [row["title"] for row in school.page(page.key).data["own"]]
    assert titles == ["Paleo", "Gömda dalen"][: 1 + played]


def test_a_code_may_be_typed_loosely(school):
    code = school.start("room").code
    assert school.page().view("join", code=f" {code[:2]}-{code[2:]} ".lower()).code == code


def test_the_game_starts_when_the_last_seat_is_taken(school):
    host = school.start("room", seats=["", "", "basic"]).view("sit", name="Ada")
    assert host.table is None
    guest = school.page(code=host.code).view("sit", name="Bo")
    assert (host.table["seats"], guest.table["seats"]) == ([0], [1])
    assert names(host)[:2] == ["Ada", "Bo"]


def test_bots_keep_the_empty_seats_until_somebody_comes(school):
    host = school.start("room").view("sit", name="Ada").view("start")
    assert host.table["players"][1]["bot"] == "basic"
    late = school.page(code=host.code).view("sit", name="Bo")
    assert late.table["seats"] == [1] and host.table["players"][1] == {"name": "Bo", "bot": None}


def test_a_spectator_follows_the_game_and_gets_no_seat_in_a_full_room(school):
    ada, _ = school.room()
    onlooker = school.page(code=ada.code).view("sit", name="Cy")
    assert "Every seat is taken" in onlooker.notice
    ada.play()
    assert (onlooker.table["now"], onlooker.table["actions"], ada.room["watching"]) == (1, [], 1)


def test_a_reload_returns_to_the_same_seat_and_the_home_page_leads_there(school):
    ada, bo = school.room()
    hand = bo.seen["hand"]
    bo.leave()
    assert not ada.room["seats"][1]["here"]
    assert [one["code"] for one in school.page(bo.key).data["own"]] == [ada.code]
    assert school.page(bo.key, code=ada.code).seen["hand"] == hand
    assert ada.room["seats"][1]["here"]


def test_a_bot_takes_over_from_somebody_who_left_until_they_return(school):
    ada, bo, cy = school.room(names=("Ada", "Bo", "Cy"), seed="3")
    assert "only your own seat" in bo.view("call_bot", seat=0).notice
    ada.leave()
    assert "only your own seat" in school.page(code=bo.code).view("call_bot", seat=0).notice
    bo.view("call_bot", seat=0)
    assert cy.table["now"] >= 2 and bo.table["actions"]
    back = school.page(ada.key, code=bo.code).view("take_back")
    assert back.table["seats"] == [0] and bo.table["players"][0] == {"name": "Ada", "bot": None}


def test_the_host_can_give_a_seat_to_another_device(school):
    ada, bo = school.room()
    hand = bo.seen["hand"]
    ada.view("free", seat=1)
    new = school.page(code=ada.code).view("sit", name="Bo")
    assert (new.seen["hand"], bo.seen["seat"], bo.table["seats"]) == (hand, None, [])


def test_undo_waits_for_every_other_person(school):
    ada, bo, cy = school.room(names=("Ada", "Bo", "Cy"), bots=["basic"])
    ada.play().undo()
    assert bo.room["undo"] == {"seat": 0, "waitingFor": [1, 2]}
    ada.view("answer_undo", agreed=True)
    assert "no request" in school.page(code=ada.code).view("answer_undo", agreed=True).notice
    bo.view("answer_undo", agreed=True)
    assert ada.table["now"] == 1
    cy.view("answer_undo", agreed=True)
    assert (ada.table["now"], bo.room["news"]) == (0, "Ada's move was taken back.")


def test_an_undo_can_be_declined_and_lapses_with_the_next_move(school):
    ada, bo = school.room(seed="3")
    ada.play().undo()
    bo.view("answer_undo", agreed=False)
    assert (ada.table["now"], ada.room["news"]) == (1, "Bo would rather play on.")
    ada.undo().play()
    assert "no request" in bo.view("answer_undo", agreed=True).notice and bo.table["now"] == 2
    assert "no redo" in ada.at_table("redo", turn=ada.table["turn"]).notice


def test_a_rematch_keeps_the_seats_and_deals_anew_but_only_after_the_end(school):
    ada, bo = school.room(seed="3")
    assert "still going" in bo.at_table("again").notice
    ada.view("call_bot", seat=0)
    while not bo.room["over"]:
        bo.at_table("hint").play(bo.table["pointed"][0])
    assert "Only the host" in school.page(code=ada.code).at_table("again").notice
    bo.at_table("again")
    assert ada.table["ending"] and ada.room["rematch"] == {"waitingFor": [0]}
    ada.view("rematch")
    assert (names(bo), ada.table["ending"], bo.room["hostKnows"]) == (["Ada", "Bo"], None, False)
    assert school.referee(ada).seed != 3


def test_only_the_host_downloads_before_the_end_and_the_players_are_told(school, tmp_path):
    ada, bo = school.room()
    play_on([ada, bo], 1)
    assert bo.at_table("save").download is None and "Only the host" in bo.notice
    assert not bo.room["hostKnows"]
    (tmp_path / "game.json").write_bytes(ada.at_table("save").download)
    assert bo.room["hostKnows"] and sa.load(tmp_path / "game.json").view(1) == bo.seen
    finish([ada, bo])
    (tmp_path / "game.json").write_bytes(bo.at_table("save").download)
    assert sa.load(tmp_path / "game.json").over


@pytest.mark.parametrize("name", sa.games())
def test_a_notebooks_game_goes_on_in_a_room(school, tmp_path, name):
    game = sa.new_game(name, ["Ada", "Bo"], seed=5)
    for _ in range(6):
        game.play(game.hint().action)
    game.save(tmp_path / "game.json")
    host = school.page(page="room")
    host.upload("open_save", "game.json", (tmp_path / "game.json").read_bytes())
    assert names(host) == ["Ada", "Bo"] and host.room["hostKnows"]
    bo = school.page(code=host.code).view("sit", name="Bo")
    host.view("sit", name="Ada")
    assert bo.table["seats"] == [1] and school.referee(bo).history == referee_of(game).history


def test_the_form_names_a_packs_skipped_column(school):
    table = sa.cards("gomda-dalen").frame.assign(notes="good").to_csv(index=False)
    page = school.page(page="room").upload("open_pack", "mine.csv", table.encode())
    assert "Column H ('notes') was skipped" in page.notice


def test_a_bad_save_is_refused_and_the_form_stays(school):
    page = school.page(page="room").upload("open_save", "notes.json", b"[1, 2")
    assert page.showing == "form" and "notes.json is not a saved game" in page.notice


def test_the_hosts_inspector_edits_the_game_but_takes_back_no_move(school):
    ada, bo = school.room()
    ada.play().view("inspect", wanted=True)
    assert "players' consent" in ada.send("undo", ["view", "inspector"]).notice
    ada.send("set", ["view", "inspector"], seat=None, name="turns", value=7)
    assert bo.room["hostKnows"] and bo.table["log"][-1]["text"] == "Edit: turns set to 7."
    assert ada.send("undo", ["view", "inspector"]).table["now"] == 1


def test_deleting_a_room_sends_everybody_home(school):
    ada, bo = school.room()
    code = ada.code
    assert "Only whoever started" in school.page(bo.key).view("delete", code=code).notice
    assert school.page(ada.key).view("delete", code=code).data["own"] == []
    assert bo.showing == "home" and "deleted" in bo.notice
    assert school.page(code=code).showing == "home"


def test_the_link_names_this_computer_on_the_network_and_not_localhost(school):
    host = school.start("room")
    assert not host.kit["invitation"]["reachable"]
    school.site.lan = lambda: ["192.168.1.20", "10.0.0.7"]
    links = school.page(code=host.code).kit["invitation"]["links"]
    assert [one["link"] for one in links] == [
        f"http://{address}:5006/?code={host.code}" for address in school.site.lan()
    ]
    proxied = school.page(code=host.code, base="https://school.example/games/").kit["invitation"]
    assert proxied["links"][0]["link"] == f"https://school.example/games/?code={host.code}"


def test_the_editors_cards_outlast_a_reload(school):
    page = school.page(page="cards").view("start_from", game="paleo", module=True)
    summary = page.data["summary"]
    page.leave()
    assert school.page(page.key, page="cards").data["summary"] == summary
    assert school.page(page="cards").data["summary"] != summary
