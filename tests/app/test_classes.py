from collections import Counter
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.app.visitors import finish, play_on

STONE = "Is a player dealt the Magic Stone?"


def started(school, pupils, *how, **options):
    teacher, pupils = school.lesson(pupils, *how, **options)
    return teacher.view("start_round", after=0), pupils


def charts(teacher):
    return {chart["title"]: chart["bars"] for chart in teacher.data["charts"]}


def sheets(teacher):
    book = load_workbook(BytesIO(teacher.view("export").download))
    return {sheet.title: list(sheet.iter_rows()) for sheet in book}


@pytest.mark.parametrize(
    ("pupils", "seats", "sizes"),
    [(30, 3, {3: 10}), (30, 4, {4: 6, 3: 2}), (5, 2, {2: 2, 1: 1}), (1, 3, {1: 1})],
)
def test_pupils_are_spread_evenly_and_bots_fill_the_rest(school, pupils, seats, sizes):
    teacher, pages = started(school, pupils, "gomda-dalen", [""] * seats)
    tables = teacher.data["tables"]
    assert Counter(sum(not seat["bot"] for seat in table["seats"]) for table in tables) == sizes
    for page in pages:
        assert page.table["players"][page.table["seats"][0]]["name"] == page.data["me"]["name"]


def test_a_round_needs_pupils_and_a_double_click_deals_once(school):
    teacher, _ = school.lesson(0)
    assert "Nobody has joined" in teacher.view("start_round", after=0).notice
    school.page(code=teacher.code).view("join", name="Ada")
    assert teacher.view("start_round", after=0).view("start_round", after=0).data["round"] == 1
    assert "needs a seat for a pupil" in school.start("class", seats=["basic"] * 2).notice


def test_latecomers_take_a_bots_seat_or_get_a_new_table(school):
    teacher, _ = started(school, 2)
    late = [school.page(code=teacher.code).view("join", name=name) for name in ("Al", "Bo", "Cy")]
    assert [page.room["number"] for page in late] == [1, 2, 2]


def test_the_overview_follows_every_table_and_watching_shows_no_hand(school):
    teacher, pupils = started(school, 6)
    play_on([page for page in pupils if page.room["number"] == 2], 1)
    assert [table["moves"] for table in teacher.data["tables"]] == [0, 1]
    pupils[0].leave()
    away = [s["name"] for table in teacher.data["tables"] for s in table["seats"] if not s["here"]]
    assert away == ["P0"]
    assert teacher.view("watch", table=2).seen["seat"] is None
    assert pupils[1].part("view", "room", "table")["silent"] is True
    assert teacher.at_room("inspect", wanted=True).part("view", "room", "inspector")


def test_hidden_deals_are_pooled_only_when_their_game_is_over(school):
    teacher, pupils = started(school, 6)
    tables = school.site.open[teacher.code].tables
    assert sum(bar["seen"] for bar in charts(teacher)["Which card is turned up first?"]) == 2
    assert STONE not in charts(teacher)
    finish(pupils)
    yes, no = charts(teacher)[STONE]
    dealt = sum(table.referee.state.stone_dealt_to >= 0 for table in tables)
    assert (yes["seen"], no["seen"]) == (dealt, 6 - dealt)
    assert yes["exact"] == pytest.approx(5 / len(tables[0].referee.box.deck))
    winners = Counter(table.referee.state.winner for table in tables)
    assert [bar["seen"] for bar in charts(teacher)["Which seat wins?"]] == [
        winners[seat] for seat in range(3)
    ]


def test_results_add_up_over_rematches_rounds_games_and_a_restart(school):
    teacher, pupils = started(school, 3)
    finish(pupils)
    for page in pupils:
        page.at_table("again")
    assert [page.table["seats"] for page in pupils] == [[page.room["seat"]] for page in pupils]
    finish(pupils)
    teacher.view("set_up", wanted=True)
    form = {"game": "paleo", "seats": [{}] * 3, "options": {}, "seed": ""}
    teacher.send("start", ["view", "setup"], **form).view("start_round", after=1)
    before = charts(teacher)
    assert sum(bar["seen"] for bar in before["Which seat wins?"]) == 2
    assert "skulls" in pupils[0].seen
    first, *others = (chart["count"] for chart in teacher.data["charts"])
    assert first.endswith("in Paleo")
    assert ["Gömda dalen" in count for count in others] == [True] * 4
    school.restart()
    assert charts(school.page(teacher.key, code=teacher.code)) == before
    assert school.page(pupils[1].key, code=teacher.code).seen == pupils[1].seen


def test_a_poll_keeps_its_votes_back_until_the_teacher_shows_them(school):
    teacher, (ada, bo, cy) = school.lesson(3)
    teacher.view("ask", **teacher.kit["ideas"][0])
    ada.view("vote", poll=1, choice=2).view("vote", poll=1, choice=0)
    bo.view("vote", poll=1, choice=0)
    assert "not one of the answers" in cy.view("vote", poll=1, choice=9).notice
    assert "Join the class" in school.page(code=ada.code).view("vote", poll=1, choice=0).notice
    poll = teacher.data["poll"]
    assert (poll["votes"], poll["bars"], ada.data["poll"]["mine"]) == (2, None, 0)
    teacher.view("advance_poll", stage="revealed")
    assert [bar["seen"] for bar in cy.data["poll"]["bars"]] == [2, 0, 0, 0]
    assert "closed" in cy.view("vote", poll=1, choice=1).notice
    teacher.view("advance_poll", stage="over")
    assert ada.data["poll"] is None and poll["question"] in charts(teacher)
    assert "2 to 6 different" in teacher.view("ask", question="?", choices=["a", "a"]).notice


def test_the_spreadsheet_has_every_seat_and_nicknames_stay_text(school):
    names = ["=1+1", "<b>Åsa</b>", "007"]
    teacher, pupils = started(school, names)
    teacher.view("ask", question="=A1", choices=["+1", "no"])
    pupils[0].view("vote", poll=1, choice=0)
    finish(pupils)
    book, games = sheets(teacher), game_rows(teacher)
    (winner,) = pupils[0].table["ending"]["winners"]
    assert sorted(game["nickname"] for game in games) == sorted(names)
    assert [game["won"] for game in games] == [seat == winner for seat in range(3)]
    assert [cell.value for cell in book["Polls"][1]] == [1, "=A1", "=1+1", "+1"]
    assert STONE in [row[1].value for row in book["Dice and deals"]]
    assert "f" not in {cell.data_type for rows in book.values() for row in rows for cell in row}


def game_rows(teacher):
    head, *rows = ([cell.value for cell in row] for row in sheets(teacher)["Games"])
    return [dict(zip(head, row, strict=True)) for row in rows]


def test_a_row_has_its_own_seats_measures_and_the_whole_games(school):
    teacher, pupils = started(school, 1, "jaeger-spaeher", ["", "random"])
    finish(pupils)
    measures, rows = school.site.open[teacher.code].results[0].measures, game_rows(teacher)
    assert measures["score_0"] != measures["score_1"]
    assert [(row["seat"], row["score"], row["lead_changes"]) for row in rows] == [
        (1, measures["score_0"], measures["lead_changes"]),
        (2, measures["score_1"], measures["lead_changes"]),
    ]
    assert not [name for name in rows[0] if name[-1].isdigit()]


def test_a_game_that_ends_with_no_pupil_in_it_is_nobodys_win(school):
    teacher, _ = started(school, 1)
    teacher.view("remove", pupil="pupil-1")
    assert STONE in charts(teacher) and "Which seat wins?" not in charts(teacher)
    assert [(row["finished"], row["won"]) for row in game_rows(teacher)] == [(True, None)] * 3


def on_disk(school):
    return b"".join(file.read_bytes() for file in school.folder.iterdir())


def test_a_removed_pupil_leaves_no_trace_and_a_bot_plays_on(school):
    teacher, (rude, other) = started(school, ["Rudolph", "Bo"])
    seat = rude.room["seat"]
    assert b"Rudolph" in on_disk(school)
    teacher.view("remove", pupil="pupil-1").view("door", wanted=False)
    assert rude.table is None and "taken you out" in rude.notice
    assert other.table["players"][seat]["bot"] == "basic"
    assert b"Rudolph" not in on_disk(school)
    assert "Rudolph" not in other.visit.frame + teacher.visit.frame
    assert "nobody new" in school.page(code=teacher.code).view("join", name="Again").notice


def test_a_pupil_can_be_moved_to_another_device_only_by_the_teacher(school):
    teacher, (old, _) = started(school, ["Ada", "Bo"])
    hand, new = old.seen["hand"], school.page(code=teacher.code)
    assert "already called" in new.view("join", name="ada").notice
    teacher.view("release", pupil="pupil-1")
    assert new.view("join", name="ada").seen["hand"] == hand and old.table is None


def test_a_deleted_class_leaves_nothing_and_no_address_was_ever_stored(school):
    teacher, (pupil,) = started(school, ["Rudolph"])
    assert b"127.0.0.1" not in on_disk(school)
    teacher.view("delete")
    assert (teacher.showing, pupil.showing) == ("home", "home")
    assert b"Rudolph" not in on_disk(school)
    for table in ("classes", "rooms", "steps", "results", "boxes"):
        assert school.site.store.database.run(f"SELECT * FROM {table}") == []
