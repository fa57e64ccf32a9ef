"""What happens in a real lesson: absences, second thoughts, double clicks and restarts."""

from collections import Counter

from tests.app.test_classes import charts, game_rows, started
from tests.app.visitors import finish, play_on


def poll(teacher, pupil, question):
    teacher.view("ask", question=question, choices=["a", "b"])
    pupil.view("vote", poll=pupil.data["poll"]["number"], choice=1)


def test_every_shown_poll_stays_among_the_results(school):
    teacher, (ada,) = school.lesson(1)
    poll(teacher, ada, "First?")
    teacher.view("advance_poll", stage="revealed").view("advance_poll", stage="over")
    poll(teacher, ada, "Second?")
    assert list(charts(teacher)) == ["First?"]
    teacher.view("advance_poll", stage="revealed")
    seen = [(title, [bar["seen"] for bar in bars]) for title, bars in charts(teacher).items()]
    assert seen == [("Second?", [0, 1]), ("First?", [0, 1])]


def test_an_open_poll_is_neither_asked_twice_nor_buried(school):
    teacher, (ada,) = school.lesson(1)
    poll(teacher, ada, "First?")
    assert not teacher.view("ask", question="First?", choices=["a", "b"]).notice
    assert "still open" in teacher.view("ask", question="Other?", choices=["a", "b"]).notice
    assert (teacher.data["poll"]["number"], teacher.data["poll"]["votes"]) == (1, 1)


def test_another_game_waits_for_the_next_round_even_after_a_restart(school):
    teacher, _ = started(school, 2, "gomda-dalen", ["", "random", ""])
    form = {"game": "paleo", "seats": [{}] * 2, "options": {}, "seed": ""}
    teacher.view("set_up", wanted=True).send("start", ["view", "setup"], **form)
    school.restart()
    teacher, late = school.page(teacher.key, code=teacher.code), school.page(code=teacher.code)
    listed = school.page(teacher.key).data["own"][0]
    assert {teacher.kit["title"], late.kit["title"], listed["title"]} == {"Gömda dalen"}
    assert teacher.data["nextGame"] == "Paleo"
    assert "hand" in late.view("join", name="Late").seen
    assert len(late.room["seats"]) == 3 and late.room["seats"][1]["bot"] == "random"
    teacher.view("start_round", after=1)
    assert (teacher.kit["title"], teacher.data["nextGame"]) == ("Paleo", None)
    assert "skulls" in late.seen


def seated(teacher):
    return {s["name"] for table in teacher.data["tables"] for s in table["seats"] if s["taken"]}


def test_a_pupil_who_is_away_gets_a_seat_only_on_coming_back(school):
    teacher, (_, _, cy, _) = school.lesson(["Ada", "Bo", "Cy", "Di"])
    cy.leave()
    teacher.view("release", pupil="pupil-4").view("start_round", after=0)
    assert seated(teacher) == {"Ada", "Bo"} and len(teacher.data["tables"]) == 1
    school.restart()
    teacher = school.page(teacher.key, code=teacher.code)
    assert seated(teacher) == {"Ada", "Bo"}
    assert "Every pupil is away" in teacher.view("start_round", after=1).notice
    assert school.page(cy.key, code=teacher.code).room["number"] == 1
    assert school.page(code=teacher.code).view("join", name="Di").room["number"] == 2


def test_a_rematch_does_not_wait_for_a_pupil_who_has_gone(school):
    _, (ada, bo) = started(school, 2, "gomda-dalen", ["", ""])
    finish([ada, bo])
    seat = bo.at_room("take_back").room["seat"]
    bo.leave()
    assert ada.at_table("again").room["seats"][seat]["bot"] == "basic" and ada.table["actions"]


def test_a_removed_pupil_stays_out_until_the_teacher_lets_them_back(school):
    teacher, (rude, _) = school.lesson(["Rudolph", "Bo"])
    teacher.view("remove", pupil="pupil-1").view("release", pupil="pupil-2")
    school.restart()
    teacher, rude = (school.page(one.key, code=one.code) for one in (teacher, rude))
    for name in ("Rudolph", "Other", "Bo"):
        assert "You were removed" in rude.view("join", name=name).notice
    assert rude.data["barred"] and teacher.data["barred"] == 1
    teacher.view("let_back")
    assert not rude.data["barred"] and rude.view("join", name="Rudi").data["me"]["name"] == "Rudi"


def test_a_game_that_a_bot_played_is_the_bots_even_if_the_seat_is_taken_back(school):
    teacher, pupils = started(school, ["Ann", "Bo"], "gomda-dalen", ["", ""])
    finish(pupils)
    for page in pupils:
        page.at_room("take_back")
    (table,), ending = teacher.data["tables"], pupils[0].table["ending"]
    (winner,) = table["winners"]
    credited = f"A bot for {table['seats'][winner]['name']}"
    assert credited in table["status"] and ending["names"][winner] == credited
    for page in pupils:
        scene = page.table["scenes"][-1]
        assert scene["status"].startswith(credited) and scene["news"][-1]["text"].startswith(
            credited
        )
    assert table["byBot"] == [True, True]
    assert [row["played by"] for row in game_rows(teacher)] == ["bot", "bot"]
    assert teacher.data["charts"][0]["count"].endswith("1 with bots")


def test_a_pupil_who_made_most_moves_keeps_the_credit(school):
    teacher, (ann,) = started(school, ["Ann"], "gomda-dalen", ["", ""])
    play_on([ann], 10_000)
    assert ann.table["ending"]["names"][ann.room["seat"]] == "Ann"
    played = {row["nickname"]: row["played by"] for row in game_rows(teacher)}
    assert played == {"Ann": "pupil", None: "bot"}


def test_filler_bots_sit_in_every_seat(school):
    teacher, _ = school.lesson(2)
    fillers = Counter()
    for after in range(18):
        (table,) = teacher.view("start_round", after=after).data["tables"]
        fillers.update(n for n, seat in enumerate(table["seats"]) if seat["bot"])
    assert fillers.total() == 18 and min(fillers[seat] for seat in range(3)) >= 3


def test_a_watched_table_and_the_form_have_addresses_within_the_class(school):
    teacher, _ = started(school, 3)
    code = teacher.code
    assert teacher.view("watch", table=1).part()["query"]["open"] == "table-1"
    assert school.page(teacher.key, code=code, open="table-1").room["number"] == 1
    assert teacher.send("go", code=code).data["round"] == 1 and teacher.room is None
    assert teacher.view("set_up", wanted=True).part()["query"]["open"] == "game"
    assert teacher.send("go", code=code, open="table-9").data["round"] == 1
    assert school.page(code=code, open="table-1").room is None
    assert teacher.send("go").showing == "home"


def after_a_restart(school, pages):
    school.restart()
    return [school.page(page.key, code=page.code) for page in pages]


def test_a_request_to_undo_and_its_answers_outlast_a_restart(school):
    ada, bo, cy = school.room(names=["Ada", "Bo", "Cy"], seed="3")
    ada.play().undo()
    bo.view("answer_undo", agreed=True)
    ada, bo, cy = after_a_restart(school, [ada, bo, cy])
    assert ada.room["undo"] == {"seat": 0, "waitingFor": [2]}
    assert cy.view("answer_undo", agreed=True).table["now"] == 0
    ada.play().undo().play()
    assert after_a_restart(school, [ada])[0].room["undo"] is None


def test_a_request_to_play_again_outlasts_a_restart(school):
    finish(players := school.room())
    players[0].at_table("again")
    ada, bo = after_a_restart(school, players)
    assert ada.room["rematch"] == {"waitingFor": [1]}
    assert not bo.view("rematch").room["over"]
