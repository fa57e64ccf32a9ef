import asyncio
import json
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

import stoneage_nb as sa
from stoneage_nb.analysis.plan import make_plan
from stoneage_nb.analysis.playing import play_games
from stoneage_nb.cards import read_pack
from stoneage_nb.cards.pack import file_of
from stoneage_nb.games.paleo.cards.columns import PaleoCard
from stoneage_nb.games.paleo.cards.reading import Reader
from tests.cards.files import HEADER, ROWS, TABLE, TITLE, as_csv, as_xlsx, changed
from tests.cards.test_photos import as_word, jpeg


class User:
    """Sends what the browser would, and reads the frames."""

    def __init__(self, cards):
        self.editor = sa.card_editor(cards)
        self.editor.redraw()

    @property
    def frame(self):
        return json.loads(self.editor.frame)

    @property
    def sees(self):
        return self.frame["data"]

    @property
    def notice(self):
        return self.frame["notice"]["text"]

    def send(self, request, **args):
        self.editor.receive(json.dumps({"type": request, "args": args}))

    def choose(self, name):
        self.send("choose", key=next(r["key"] for r in self.sees["rows"] if r["name"] == name))

    def edit(self, card=None, **cells):
        if card:
            self.choose(card)
        self.send("edit", key=self.sees["chosen"], cells=cells)

    def upload(self, data):
        self.send("open", name="mine.csv", data=b64encode(data).decode())


@pytest.fixture
def user():
    return User("gomda-dalen")


def test_an_edit_changes_the_face_and_the_pack(user):
    user.edit("Zena", power="skip", count="2")
    assert user.sees["face"]["lines"] == ["The player on your left misses a turn."]
    assert user.editor.pack == sa.cards("gomda-dalen").replace("Zena", power="skip", count=2)
    assert [row["name"] for row in user.sees["rows"] if row["changed"]] == ["Zena"]


def test_mistakes_stand_beside_their_fields_and_what_was_typed_stays(user):
    user.edit("Malus", count="lots", power="swop", picture="mamoth")
    assert [one["column"] for one in user.sees["mistakes"]] == ["count", "power"]
    assert "did you mean 'mammoth'" in user.sees["pictureNote"]
    user.choose("Rex")
    user.choose("Malus")
    assert user.sees["cells"]["count"] == "lots"


def test_a_timing_that_was_read_as_a_title_gets_a_note_beside_its_field():
    user = User(sa.module_template("paleo"))
    user.edit("Lake Ducks", option_1="Hunt (extra action): pay 1 card, gain 1 food")
    (note,) = user.sees["notes"]
    assert note["column"] == "option_1" and "'Hunt: extra action, pay 1 card" in note["message"]
    user.edit(option_1="Hunt (extra action): pay 1 card → gain 1 food")
    assert not user.sees["notes"]


def test_an_emptied_count_gets_a_note_beside_its_field(user):
    user.edit("Malus", count="")
    (note,) = user.sees["notes"]
    assert note["column"] == "count" and "is 1" in note["message"]
    user.edit(count="0")
    assert not user.sees["notes"]


def test_a_mistake_on_one_card_does_not_freeze_the_face_of_another(user):
    user.edit("Malus", power="swop")
    user.edit("Zena", power="skip")
    assert "misses a turn" in user.sees["face"]["lines"][0]


def test_a_mistake_of_the_whole_pack_is_shown_and_stops_play(user):
    user.send("delete")
    assert "role stone" in user.sees["packMistakes"][0]
    user.send("play")
    assert "role stone" in user.notice and not user.editor.parts


def test_undo_goes_back_a_field_a_deletion_or_a_fresh_start_at_a_time(user):
    for typed in ("Z", "Ze", "Zed"):
        user.edit(name=typed)
    renamed = user.editor.pack
    user.send("delete")
    user.send("start_from", game="paleo", module=True)
    user.send("undo")
    user.send("undo")
    assert user.editor.pack == renamed
    user.send("undo")
    assert (user.editor.pack, user.sees["canUndo"]) == (sa.cards("gomda-dalen"), False)


def test_new_and_copied_cards_join_the_module_without_a_mistake():
    user = User(sa.module_template("paleo"))
    user.choose("Lake Ducks")
    user.send("add", copy=True)
    user.send("add", copy=False)
    pack = user.editor.pack
    pack.check()
    assert pack["Lake Ducks 2"].option_1 == pack["Lake Ducks"].option_1
    assert (pack["New card"].deck, pack["New card"].option_1) == (pack["Lake Ducks"].deck, "")


@pytest.mark.parametrize(
    ("game", "column", "title"),
    [
        ("gomda-dalen", "power", "Powers"),
        ("jaeger-spaeher", "cost", "Resources"),
        ("jaeger-spaeher", "otherwise", "Effects"),
        ("paleo", "option_4", "Options"),
        ("paleo", "traits", "Traits"),
    ],
)
def test_each_field_is_helped_by_its_own_vocabulary(game, column, title):
    kit = json.loads(User(game).editor.kit)["data"]
    books = {field["name"]: field["book"] for field in kit["fields"]}
    assert kit["books"][books[column]]["title"].startswith(title)
    assert books["picture"] is None


def test_an_unfinished_pack_can_be_downloaded_and_opened_again(user):
    user.edit("Malus", power="swop")
    user.send("download", ending="xlsx")
    other = User("paleo")
    other.upload(b64decode(user.frame["download"]["data"]))
    assert other.editor.pack == user.editor.pack
    assert "row 7 (Malus), column F" in other.notice


def test_an_unreadable_cell_is_kept_for_mending_and_never_saved_as_something_else(user):
    user.upload(file_of(user.editor.pack, "a.csv").replace(b'"Rex","",2', b'"Rex","",two'))
    user.choose("Rex")
    assert user.sees["cells"]["count"] == "two"
    user.send("download", ending="csv")
    assert "download" not in user.frame and "Rex, count" in user.notice
    user.edit(count="3")
    user.send("download", ending="csv")
    assert read_pack(b64decode(user.frame["download"]["data"]), "a")["Rex"].count == 3


MISLEADING = {
    "no column 'Copies'; did you mean 'count'?": as_xlsx(changed(C2="Copies")),
    "a second column is headed 'count'": as_csv(changed(B2="count")),
    "stands above the headings": as_csv([TITLE, ROWS[0], HEADER, *ROWS[1:]]),
    "more cells than the header": as_csv([*TABLE[:-1], [*ROWS[-1], "slipped"]]),
    "has only a name": as_csv([*TABLE, ["Made by me"]]),
    "turned this into a date": as_xlsx(changed(A4=date(2026, 2, 1))),
}


@pytest.mark.parametrize("mistake", MISLEADING)
def test_a_file_with_a_mistake_that_no_field_can_show_is_not_opened(user, mistake):
    user.edit("Rex", count="9")
    user.upload(MISLEADING[mistake])
    assert "mine.csv was not opened" in user.notice and mistake in user.notice
    assert user.editor.pack == sa.cards("gomda-dalen").replace("Rex", count=9)


def test_a_bad_upload_loses_nothing(user):
    user.edit("Rex", count="9")
    user.upload(b"PK\3\4 no workbook")
    assert "damaged" in user.notice
    assert user.editor.pack["Rex"].count == 9


def test_a_simulation_has_the_figures_that_code_would_give(user):
    user.edit("Clara", count="1", name="<b>x</b>")
    user.send("set_up", seats=2, options={"hand_size": 6})
    user.send("simulate", games=10)
    how = {"players": 2, "games": 10, "seed": 1, "workers": 1, "hand_size": 6}
    mine = sa.simulate("gomda-dalen", cards=user.editor.pack, **how)
    names = ("Your cards", "Usual cards")
    expected = sa.compare(mine, sa.simulate("gomda-dalen", **how), names=names)
    report = user.sees["experiment"]["report"]
    assert "{difference:+.2f} ({low:+.2f} to".format(**expected.frame.loc["reshuffles"]) in report
    assert "name is now “&lt;b&gt;x&lt;/b&gt;” (was “Clara”)" in report and "<b>x" not in report
    assert not user.sees["experiment"]["old"]
    user.edit(count="2")
    assert user.sees["experiment"]["old"]


def test_a_simulation_names_the_changed_card_and_counts_its_uses():
    user = User("jaeger-spaeher")
    user.edit("Stone Axe", cost="wood")
    user.send("simulate", games=10)
    report = user.sees["experiment"]["report"]
    assert "Stone Axe: cost is now “wood” (was “wood, 2 flint”)." in report
    before, now = (
        Counter(card for row in play_games(plan, range(10)) for _, card in row.uses.elements())
        for cards in (None, user.editor.pack)
        for plan in [replace(make_plan("jaeger-spaeher", 2, 1, {"cards": cards}), count_uses=True)]
    )
    assert before["Stone Axe"] != now["Stone Axe"]
    assert f"It was used {before['Stone Axe'] / 10:.2f} (" in report
    assert f"and now {now['Stone Axe'] / 10:.2f} (" in report
    assert "first player" in report and "seat 0" not in report


def test_what_clearly_moved_comes_before_a_win_rate_that_did_not(user):
    user.edit("Malus", count="20")
    user.send("simulate", games=30)
    report = user.sees["experiment"]["report"]
    assert report.index("Stone thefts went up") < report.index("win rate did not clearly move")


def test_a_card_that_the_options_leave_out_is_said_to_be_unused():
    user = User("jaeger-spaeher")
    assert user.sees["optionWords"].startswith("Game: Introductory.")
    user.edit("Tracker", effect="gain 2 points")
    user.send("simulate", games=10)
    report = user.sees["experiment"]["report"]
    assert "Every game went the same" in report and "luck" not in report
    assert "Tracker was never used with these options. Game: Introductory." in report


def test_a_shared_name_is_one_mistake_in_the_file_and_in_the_editor(user):
    user.edit("Rex", name="Malus")
    user.edit("Zena", power="swop")
    user.upload(file_of(user.editor.pack, "a.csv"))
    assert "has 2 mistakes" in user.notice and user.sees["mistakeCount"] == 2


def test_a_bare_number_is_told_what_a_cost_may_be():
    user = User("jaeger-spaeher")
    user.edit("Stone Axe", cost="0")
    (mistake,) = user.sees["mistakes"]
    assert "such as 'wood' or '2 flint'. The resource may be" in mistake["message"]


def test_a_simulation_runs_beside_the_loop_and_can_be_stopped(user):
    async def session():
        user.send("simulate", games=2000)
        run = user.editor._simulation.run
        while not user.sees["experiment"]["played"]:
            await asyncio.sleep(0.02)
        user.send("stop")
        return run

    run = asyncio.run(asyncio.wait_for(session(), 60))
    assert run.stopped and run.done < 2000
    assert user.sees["experiment"] is None


def test_play_deals_the_edited_cards_and_says_when_they_are_out_of_date(user):
    user.edit("Zena", name="Dodo", count="9")
    user.send("play")
    assert user.editor.parts["table"].referee.box.counts["Dodo"] == 9
    assert not user.sees["tableIsOld"]
    user.edit(count="8")
    assert user.sees["tableIsOld"]


def test_print_offers_the_sheets(user):
    user.edit("Zena", name="Dodo")
    user.send("print", paper="Letter")
    assert b64decode(user.frame["download"]["data"]).count(b">Dodo<") == 4


def test_bad_options_change_nothing(user):
    user.send("set_up", seats=2, options={"workers": 99})
    assert "no option 'workers'" in user.notice
    assert (user.sees["seats"], user.sees["options"]) == (3, {})


def test_the_editor_opens_a_game_or_a_file(tmp_path):
    pack = sa.cards("gomda-dalen").remove("Zena")
    pack.save(tmp_path / "mine.csv")
    assert sa.card_editor(sa.new_game("gomda-dalen", cards=pack)).pack == pack
    assert sa.card_editor(tmp_path / "mine.csv").pack == pack


def test_opening_a_file_names_the_columns_that_are_skipped_or_missing(user):
    frame = sa.cards("gomda-dalen").frame.rename(columns={"count": "stack"})
    user.upload(frame.to_csv(index=False).encode())
    assert "Column C ('stack') was skipped" in user.notice
    assert "The column 'count' is missing" in user.notice


def test_a_photo_stays_out_of_the_frames_and_survives_typing_beside_it(user):
    photo = as_word(jpeg((48, 30)))
    user.send("photo", key=user.sees["chosen"], photo=photo[:-40])
    assert "The card is as it was: this photo is damaged" in user.notice
    user.send("photo", key=user.sees["chosen"], photo=photo)
    user.edit(picture="river")
    assert user.editor.pack.cards[0].picture == f"river {photo}"
    assert (photo in user.editor.frame, photo in user.editor.kit) == (False, True)
    user.send("photo", key=user.sees["chosen"], photo="")
    assert user.editor.pack.cards[0].picture == "river"


def test_every_symbol_writes_a_phrase_that_the_game_reads():
    pack = sa.cards("paleo").replace("Spear token", name="Speer 2 token")
    groups = User(pack).sees["palette"]["groups"]
    forms = [form for group in groups for key in group["keys"] for form in key["forms"]]
    texts = [*(form["one"] for form in forms), *(form["many"].format(n=2) for form in forms)]
    assert {"gain 2 speer 2s", "lose all food", "roll 2 dice"} <= {*texts}
    probes = [PaleoCard(name=text, option_1=text) for text in filter(None, texts)]
    reader = Reader([*pack, *probes], *sa.rules("paleo")().vocabularies)
    assert {len(reader.spec(probe).options[0].said) for probe in probes} == {1}
    assert reader.problems == []
