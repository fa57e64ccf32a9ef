"""Each viewer has a language, and games and data have none."""

import json
from fractions import Fraction
from io import BytesIO

import pytest
from openpyxl import load_workbook

import stoneage_nb as sa
from stoneage_nb.core import compiling, languages
from stoneage_nb.core.cards import card_named
from stoneage_nb.core.messages import formatted, listed, render, speaking
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.wire import Wire
from stoneage_nb.ui.encoding import as_json
from tests.app.visitors import School, finish
from tests.messages.catalogue import english_in
from tests.messages.stand_ins import stand_ins  # noqa: F401
from tests.messages.test_catalogues import translate

pytestmark = pytest.mark.usefixtures("stand_ins")


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path)
    yield school
    school.site.close()


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["fr-CH, de-AT;q=0.8, en;q=0.5"], "de"), ([None, "xx", "SV_se"], "sv"), (["../nl"], None)],
)
def test_the_first_wish_that_can_be_met_counts(wishes, code):
    assert languages.best(wishes) == code


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(sa.SetupError, match=r"no language 'Dutch'; choose from 'de'"):
        sa.set_language("Dutch")


def test_a_catalogue_is_parsed_once_until_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *a, **k: tmp_path / "cache")
    parsed, parse, load = [], compiling.compiled, languages._load.__wrapped__
    monkeypatch.setattr(compiling, "compiled", lambda folder: parsed.append(1) or parse(folder))
    translate(tmp_path / "de", "Yes", "Ja")
    assert [load("de").messages["Yes"] for _ in range(2)] == [["Ja"]] * 2 and len(parsed) == 1
    translate(tmp_path / "de", "Goodbye", "Tschüss")
    with speaking(load("de")):
        assert render(listed("abc", "or")) == "a, b oder c" and len(parsed) == 2


@pytest.mark.parametrize(
    ("code", "written"),
    [("en", "-1,019.5%"), ("nl", "-1.019,5%"), ("de", "-1.019,5 %"), ("sv", "−1 019,5 %")],
)
def test_numbers_follow_the_locale(code, written):
    with speaking(languages.find(code)):
        assert render(formatted(-10.195, ",.1%")) == written.replace(" ", "\xa0")


@pytest.mark.parametrize(
    ("code", "answer", "typed", "reply"),
    [
        ("nl", "1/3", "1 op 3", "right"),
        ("nl", "1/3", "1 op de 3", "right"),
        ("nl", "1/2", "50 procent", "right"),
        ("de", "1/3", "1 von 3", "right"),
        ("sv", "1/3", "1 av 3", "right"),
        ("sv", "1/2", "0,5", "right"),
        ("de", "1/2", "0.5", "right"),
        ("nl", "1000", "1.000", "right"),
        ("sv", "1000", "1 000", "right"),
        ("nl", "1.25", "1,250", "right"),
        ("nl", "1.25", "1.250", "asked"),
        ("en", "1.25", "1,250", "asked"),
        ("sv", "1.25", "1.250", "asked"),
        ("nl", "1.25", "2.250", "wrong"),
        ("en", "1/3", "1 op 3", "wrong"),
    ],
)
def test_an_answer_is_read_in_its_language_and_stays_right_in_another(code, answer, typed, reply):
    question, responses = BareQuestion("?", Fraction(answer)), Responses()
    with speaking(languages.find(code)):
        verdict = responses.answer(question, typed)
    assert verdict.right == (reply == "right")
    assert len(responses.attempts(question)) == (reply != "asked")
    asked = "Do you mean 1.25 or 1250? Type it again in one of those ways."
    assert (verdict.words == asked) == (reply == "asked")
    shown = as_json(Wire(responses.ask(question), "").data)
    assert typed in shown and ("Right: " in shown) == (reply == "right")


def test_a_card_is_found_by_its_name_in_any_language_and_a_users_own_comes_first():
    pack, game = sa.cards("gomda-dalen"), sa.new_game("gomda-dalen", 2, seed=1)
    assert {pack[name].name for name in ("fairy", "FEE", "Elfe", "alva")} == {"Fairy"}
    game.state.players[0].hand = ["Älva", *game.state.players[0].hand]
    assert "Fairy" in game.state.players[0].hand
    assert card_named("fee", [sa.Card(name="Fairy"), sa.Card(name="Fee")]) == "Fee"


@pytest.mark.parametrize("name", sa.games())
def test_games_saves_and_results_are_the_same_in_every_language(name, tmp_path):
    def made(code):
        sa.set_language(code)
        game = sa.new_game(name, 2, seed=3)
        for _ in range(12):
            game.play(game.actions()[0])
        game.save(tmp_path / "game.json")
        frame = sa.simulate(name, ["random"] * 2, 2, seed=1).frame
        ids = [action.id for action in game.actions()]
        return (tmp_path / "game.json").read_bytes(), ids, game.names, frame.to_csv()

    assert made("en") == made("de")


def test_a_screen_takes_its_argument_or_else_the_language_that_was_set():
    def code(widget):
        return json.loads(widget.kit)["language"]["code"], json.loads(widget.frame).get("preset")

    game = sa.new_game("gomda-dalen", seed=1)
    assert code(game.widget()) == ("en", None)
    sa.set_language("nl")
    assert code(game.widget()) == ("nl", "nl")
    assert code(game.widget(language="sv")) == code(sa.lesson(1).widget("sv")) == ("sv", "sv")
    assert json.loads(game.panel(language="de").frame)["data"]["players"][0]["name"] == "Þ1 de"
    assert game.names[0] == "Player 1" and type(game.names[0]) is str


def test_three_people_in_one_room_each_read_the_whole_game_in_their_own(school):
    pages = school.room(names=("Ada", "Bo", "Cy"), seed="1")
    finish(pages)
    english = pages[0].table
    for page, code in zip(pages[1:], ("nl", "de"), strict=True):
        page.send("language", code=code)
    assert pages[0].table["log"] == english["log"] and english_in(english["log"][0]["text"])
    for page in pages[1:]:
        said = " ".join(line["text"] for line in page.table["log"])
        assert said and not english_in(said, ["Ada", "Bo", "Cy", "Fee", "Elfe"])
        assert ">Move<" in english["ending"]["chart"]
        assert ">Move<" not in page.table["ending"]["chart"]


def test_a_teacher_sets_the_language_of_the_class_and_it_outlasts_a_restart(school):
    teacher, (pupil,) = school.lesson(1)
    teacher.view("class_language", code="sv")
    assert json.loads(pupil.visit.frame)["preset"] == "sv"
    assert "no language" in teacher.view("class_language", code="xx").notice
    school.restart()
    assert json.loads(school.page(pupil.key, code=pupil.code).visit.frame)["preset"] == "sv"


def test_a_class_s_spreadsheet_is_in_its_teachers_language(school):
    teacher, _pupils = school.lesson(1)
    book = load_workbook(BytesIO(teacher.send("language", code="nl").view("export").download))
    headings = [text for sheet in book for text in (sheet.title, *next(sheet.values))]
    assert len(headings) > 20 and not english_in(" ".join(headings))


def test_a_free_seat_with_a_default_name_counts_as_unnamed_in_any_language(school):
    host = school.start("room").send("language", code="nl")
    assert [(one["name"], one["named"]) for one in host.room["seats"]][1] == ("Þ2 nl", False)
