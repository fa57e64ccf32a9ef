"""The teacher's key, the host's key, and the key to the teacher's notes."""

import shutil
import sys
from pathlib import Path

import pytest

from stoneage_nb.app import keys, limits
from tests.app.test_classes import on_disk, started
from tests.app.test_migrations import lay_out
from tests.app.visitors import School, play_on


def key_on(page):
    return page.data["key"]["letters"]


def test_the_key_opens_the_class_by_link_on_the_home_page_and_on_the_nickname_form(school):
    teacher, _ = started(school, 3)
    key, code = key_on(teacher), teacher.code
    assert teacher.data["key"]["link"].endswith(f"/?code={code}#key={key}")
    school.restart()
    others = [
        school.page(code=code, secret=key),
        school.page().view("join", code=key.lower().replace("-", " ")),
        school.page(code=code).view("use_key", key=key),
    ]
    assert [(page.showing, page.code) for page in others] == [("teacher", code)] * 3
    school.page(code=code).view("join", name="Late")
    first = school.page(teacher.key, code=code)
    assert [len(page.data["pupils"]) for page in (first, *others)] == [4] * 4
    others[0].view("watch", table=1).at_room("inspect", wanted=True)
    assert others[0].part("view", "room", "inspector")
    home = school.page(others[1].key)
    assert home.data["own"][0]["hosted"] and not home.view("delete", code=code).data["own"]


def test_only_the_page_that_made_a_key_is_ever_sent_it(school):
    teacher, pupils = started(school, 3)
    key, code = key_on(teacher), teacher.code
    second, guesser = school.page(code=code, secret=key), school.page(code=code)
    guesser.view("use_key", key=key + "B").send("go").view("join", code=key[:-1])
    play_on(pupils, 3)
    teacher.view("ask", question="?", choices=["a", "b"])
    pages = [*pupils, second, guesser, school.page(teacher.key, code=code)]
    sent = "".join(text for page in pages for text in page.received)
    for secret in (*key.split("-")[1:], keys.digest_of(key)):
        assert secret not in sent
    assert key[6:].encode() not in on_disk(school)
    assert key not in teacher.view("put_key_away").visit.frame + teacher.visit.kit


def test_a_wrong_key_opens_nothing_and_counts_as_a_wrong_code(school, clock, monkeypatch):
    teacher, other = school.start("class"), school.start("class")
    code, room = teacher.code, school.start("room")
    monkeypatch.setattr(limits, "PER_ADDRESS_PER_MINUTE", 4)
    page = school.page(code=code, address="another")
    assert "four groups" in page.view("use_key", key=code).notice
    for wrong in (code + key_on(other)[5:], code + "é" * 15, room.code + "B" * 15):
        assert "does not fit" in page.view("use_key", key=wrong).notice
    assert "Wait a few seconds" in page.view("use_key", key=key_on(teacher)).notice
    assert page.showing == "pupil"


def test_a_new_key_voids_the_old_one_and_signs_out_every_other_browser(school):
    teacher, _ = started(school, 3)
    old, code = key_on(teacher), teacher.code
    second = school.page(code=code, secret=old)
    teacher.view("watch", table=1)
    new = key_on(second.view("new_key"))
    assert teacher.showing == "home" and "signed out" in teacher.notice
    assert not teacher.data["own"] and new not in "".join(teacher.received)
    school.restart()
    assert school.page(teacher.key, code=code).showing == "pupil"
    assert "does not fit" in school.page(code=code, secret=old).notice
    assert school.page(teacher.key, code=code, secret=new).showing == "teacher"


def test_a_page_that_has_not_heard_of_a_new_key_yet_can_do_nothing(school, monkeypatch):
    teacher = school.start("class")
    thief = school.page(code=teacher.code, secret=key_on(teacher))
    monkeypatch.setattr("stoneage_nb.app.pages.teacher.soon", lambda *later: True)
    teacher.view("new_key")
    assert thief.showing == "teacher"
    assert thief.view("new_key").showing == "home"
    assert teacher.view("door", wanted=False).data["doorOpen"] is False


def test_signing_out_leaves_a_shared_computer_with_no_rights(school):
    teacher, (pupil,) = started(school, 1)
    key, code = key_on(teacher), teacher.code
    assert teacher.view("sign_out").showing == "home" and not teacher.data["own"]
    assert teacher.send("go", code=code).showing == "pupil" and pupil.table
    assert teacher.view("use_key", key=key).data["round"] == 1


def test_a_teacher_of_the_first_release_keeps_the_class_and_is_given_a_key(tmp_path):
    lay_out(tmp_path, 1)
    school = School(tmp_path)
    assert "does not fit" in school.page(code="SWCZN", secret="SWCZN" + "B" * 15).notice
    laptop = school.page(code="SWCZN", secret=key_on(school.page("a" * 32, code="SWCZN")))
    laptop.view("new_key").view("watch", table=1).at_room("inspect", wanted=True)
    assert laptop.part("view", "room", "inspector")
    school.site.close()


def test_a_host_moves_to_another_device_with_their_seat(school):
    ada, bo = school.room()
    hand, code = ada.seen["hand"], ada.code
    assert "Only the host" in bo.view("new_key").notice
    void, key = key_on(ada.view("new_key")), key_on(ada.view("new_key"))
    assert "does not fit" in school.page(code=code, secret=void).notice
    assert "has a seat" in school.page(bo.key, code=code, secret=key).notice
    phone = school.page(code=code, secret=key)
    assert (phone.room["host"], phone.seen["hand"], phone.room["hostKnows"]) == (True, hand, False)
    assert (ada.room["host"], ada.table["seats"], ada.room["key"]) == (False, [], None)
    assert "other device" in ada.notice and key[6:] not in "".join(bo.received)
    school.restart()
    assert not school.page(ada.key).data["own"] and school.page(phone.key).data["own"][0]["hosted"]


def test_a_host_without_a_seat_leaves_no_inspector_behind(school):
    host = school.start("room")
    for name in ("Ada", "Bo"):
        school.page(code=host.code).view("sit", name=name)
    assert host.view("inspect", wanted=True).part("view", "inspector")
    school.page(code=host.code, secret=key_on(host.view("new_key")))
    assert host.part("view", "inspector") is None


def offers_notes(page):
    return "notes for Lesson 1" in page.visit.frame


def test_the_notes_need_the_servers_key_and_a_class_of_ones_own_is_not_enough(school):
    pupil, key = school.start("class"), school.site.notes_key
    plain = school.page(pupil.key, page="lessons")
    trying = school.page(pupil.key, page="lessons", secret=key_on(pupil))
    assert not offers_notes(plain) and not offers_notes(trying)
    assert "not the key" in trying.notice
    assert key[6:] not in "".join(pupil.received + plain.received + trying.received)
    school.restart()
    assert offers_notes(school.page(page="lessons", secret=key.lower()))


@pytest.mark.parametrize("damage", [None, b"{", b'{"version": 1, "key": ""}'])
def test_a_deleted_or_damaged_notes_key_is_replaced(tmp_path, damage):
    file = tmp_path / keys.NOTES_FILE
    shutil.copy(Path(__file__).with_name("notes-key-v1.json"), file)
    assert (old := keys.notes_key(tmp_path)) == "NOTES-BCDFG-HJKMN-PQRST"
    file.write_bytes(damage) if damage else file.unlink()
    new = keys.notes_key(tmp_path)
    assert new != old and len(new) == len(old) and keys.notes_key(tmp_path) == new
    assert damage or sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
