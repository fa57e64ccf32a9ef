"""What the server will not do, and its limits."""

import json
import re
from pathlib import Path

import pytest

from stoneage_nb.app import limits
from stoneage_nb.teach.classroom.work import MAX_WORDS
from tests.app.visitors import Page


def test_a_move_for_another_seat_is_refused(school):
    ada, bo = school.room()
    for intruder in (bo, school.page(code=ada.code)):
        assert intruder.play(ada.table["actions"][0]["id"]).notice
    assert school.referee(ada).now == 0


def test_in_a_simultaneous_choice_nobody_chooses_for_another_seat(school):
    ada, bo = school.room("paleo")
    theirs = ada.table["actions"][0]["id"]
    assert bo.table["actions"] and bo.play(theirs).notice and school.referee(ada).now == 0
    assert ada.play(theirs).table["now"] == 1


def test_a_repeated_or_stale_move_is_played_once(school):
    ada, bo = school.room(seed="3")
    move = {"action": "draw:pile", "turn": ada.table["turn"]}
    assert "table changed" in ada.at_table("play", **move).at_table("play", **move).notice
    ada.undo()
    bo.view("answer_undo", agreed=True)
    assert "table changed" in ada.at_table("play", **move).notice
    assert school.referee(ada).now == 0


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[" * 5000,
        '{"type": "play"}',
        '{"type": "play", "to": ["view", "table"], "args": {"action": 1, "turn": "x"}}',
        '{"type": "play", "to": ["view", "nowhere"]}',
        '{"type": "sit", "to": ["view"], "args": {"name": "Al", "who": "somebody else"}}',
        '{"type": "hello", "args": {"key": "1234", "base": "http://localhost/"}}',
    ],
    ids=lambda text: text[:40],
)
def test_a_malformed_message_changes_nothing_and_the_page_goes_on(school, text):
    ada, _ = school.room()
    ada.visit.receive(text)
    assert "made no sense" in ada.notice
    assert ada.play().table["now"] == 1


def test_a_page_cannot_change_who_it_is(school):
    ada, bo = school.room()
    bo.send("hello", key=ada.key, base="http://localhost/")
    assert "already has a visitor" in bo.notice and bo.table["seats"] == [1]


def test_the_hosts_controls_are_the_hosts_alone(school):
    host = school.start("room")
    guest = school.page(code=host.code).view("sit", name="Bo")
    assert "Only the host can start" in guest.view("start").notice
    host.view("sit", name="Ada")
    for page in (guest, school.page(code=host.code)):
        assert "Only the host" in page.view("inspect", wanted=True).notice
        assert "Only the host" in page.view("free", seat=1).notice
        assert "made no sense" in page.send("peek", ["view", "inspector"], wanted=True).notice
        assert "does not offer" in page.at_table("set_up", wanted=True).notice
        assert "finish the game first" in page.at_table("review").notice
        assert page.part("view", "inspector") is None


def test_a_pupil_has_none_of_the_teachers_controls(school):
    teacher, (pupil, other) = school.lesson(2)
    before = teacher.view("start_round", after=0).data
    for request, args in {
        "start_round": {"after": 1},
        "remove": {"pupil": "pupil-2"},
        "release": {"pupil": "pupil-2"},
        "door": {"wanted": False},
        "ask": {"question": "?", "choices": ["a", "b"]},
        "watch": {"table": 1},
        "set_up": {"wanted": True},
        "export": {},
        "new_key": {},
        "sign_out": {},
        "let_back": {},
        "delete": {},
    }.items():
        assert "made no sense" in pupil.view(request, **args).notice
    assert "Only the teacher" in pupil.at_room("inspect", wanted=True).notice
    assert "Only the teacher" in pupil.at_table("save").notice
    assert "cannot be changed" in pupil.at_room("free", seat=other.room["seat"]).notice
    assert "Only whoever" in school.page(pupil.key).view("delete", code=teacher.code).notice
    assert teacher.data == before and pupil.download is None


def test_the_key_to_a_seat_is_128_bits_and_neither_stored_nor_sent(school):
    ada, bo = school.room()
    record = school.site.open[ada.code].record
    nearly = f"{int(ada.key, 16) ^ 1:032x}"
    # Not even somebody who has read the database has a key.
    for guess in (nearly, record.host):
        assert school.page(guess, code=ada.code).table["seats"] == []
    assert "made no sense" in school.page(ada.key[:-1]).notice
    stored = b"".join(file.read_bytes() for file in school.folder.iterdir())
    assert record.host.encode() in stored and ada.key.encode() not in stored
    assert not re.search(r"[0-9a-f]{32}", "".join(ada.received + bo.received))


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "x" * 10**6, "a\x00b", "\u200b"], ids=len)
def test_a_nickname_is_one_short_line(school, name):
    host = school.start("room").view("sit", name=name)
    assert "must be 1 to 24 characters" in host.notice and host.room["seat"] is None


def test_two_people_cannot_share_a_nickname(school):
    host = school.start("room").view("sit", name="Åsa")
    assert "already called" in school.page(code=host.code).view("sit", name="åSA").notice


@pytest.mark.parametrize(
    ("limit", "page", "words"),
    [
        ("ROOMS", "room", "already holds 2 games"),
        ("ROOMS_PER_DEVICE", "play", "already has 2 games"),
        ("CLASSES", "class", "already holds 2 classes"),
        ("CLASSES_PER_DEVICE", "class", "already has 2 classes"),
    ],
)
def test_rooms_and_classes_are_limited_until_one_is_deleted(
    school, monkeypatch, limit, page, words
):
    monkeypatch.setattr(limits, limit, 2)
    first, _, third = (school.start(page, key="a" * 32) for _ in range(3))
    assert third.showing == "form" and words in third.notice
    school.page(first.key).view("delete", code=first.code)
    assert school.start(page, key=first.key).showing != "form"


def test_a_full_server_says_so_and_lets_people_in_when_a_browser_has_gone(school, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    first, _, third = (school.page() for _ in range(3))
    assert "server is full" in third.notice and third.data is None
    first.gone = True
    school.site.sweep()
    assert school.page().showing == "home"


def test_a_full_class_says_so(school, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS", 2)
    teacher, pupils = school.lesson(3)
    assert "class is full at 2" in pupils[2].notice and len(teacher.data["pupils"]) == 2


def test_an_upload_over_the_limit_is_refused_unread(school):
    page = school.page(page="play").upload("open_save", "big.json", b" " * 7_100_000)
    assert "up to 7 MB" in page.notice


def test_a_simulation_over_the_limit_is_refused(school):
    page = school.page(page="cards").view("simulate", games=2001)
    assert "10 to 2,000 games" in page.notice and page.data["experiment"] is None


def test_a_page_that_asks_too_fast_is_refused_until_it_has_waited(school, clock):
    ada, bo = school.room()
    for _ in range(limits.REQUEST_BURST):
        ada.send("ping")
    move = {"action": "draw:pile", "turn": ada.table["turn"]}
    request = {"id": "mine-1", "type": "play", "to": ["view", "table"], "args": move}
    ada.visit.receive(json.dumps(request))
    assert "requests a second" in ada.notice and bo.table["now"] == 0
    assert json.loads(ada.visit.frame)["answers"] == "mine-1"
    assert not bo.send("ping").notice
    clock.now += 6
    assert ada.play().table["now"] == 1


def test_a_whole_school_fits_in_one_address_but_trying_codes_does_not(school, clock):
    code = school.start("room").code
    for _ in range(limits.PUPILS):
        school.site.charge("127.0.0.1")
    assert school.page(code=code).showing == "room"
    guessers = [school.page() for _ in range(10)]
    for page in guessers * 60:
        page.view("join", code="AAAAA")
    assert "Wait a few seconds" in guessers[0].view("join", code=code).notice
    assert Page(school.site, address="127.0.0.2", code=code).showing == "room"
    clock.now += 1
    assert guessers[0].view("join", code=code).showing == "room"


def test_the_manual_states_the_limits_that_hold():
    manual = (Path(__file__).parents[2] / "docs" / "teacher" / "web-app.md").read_text(
        encoding="utf-8"
    )
    table = manual.partition("## Limits")[2].partition("## Deploy")[0]
    cells = re.findall(r"\| ([\d,; ]+)(?: MB)? \|$", table, re.MULTILINE)
    stated = [int(number.replace(",", "")) for cell in cells for number in cell.split(";")]
    assert stated == [
        *(limits.PAGES, limits.ROOMS, limits.ROOMS_PER_DEVICE),
        *(
            limits.CLASSES,
            limits.CLASSES_PER_DEVICE,
            limits.TEACHER_DEVICES,
            limits.PUPILS,
            limits.POLLS,
            limits.RESULTS,
        ),
        *(limits.NICKNAME, limits.QUESTION, limits.CHOICE, MAX_WORDS, limits.STEPS),
        *(limits.UPLOAD_BYTES / 1e6, limits.SIMULATED_GAMES, limits.TRIALS),
        *(limits.REQUESTS_PER_SECOND, limits.PER_ADDRESS_PER_MINUTE),
    ]
    assert f"for {limits.KEPT_DAYS} days" in manual
