"""The editor's words agree with its figures, its charts and its cards."""

import re
from dataclasses import replace as with_fields

import pytest
from msgspec.structs import replace

import stoneage_nb as sa
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.plan import make_plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.ui.editor.changes import changes
from stoneage_nb.ui.editor.findings import Side, findings
from tests.ui.editor.test_editor import User


def test_a_clear_difference_is_never_rounded_until_it_reaches_zero():
    assert Estimate(-0.02, -0.036, -0.004).as_number("+") == "-0.020 (-0.036 to -0.004)"
    assert Estimate(-0.02, -0.044, 0.004).as_number("+") == "-0.02 (-0.04 to +0.00)"
    assert Estimate(0.02, 0.0003, 0.0397).as_points() == "+2.00 points (+0.03 to +3.97)"
    assert Estimate(0.02, 0.001, 0.039).as_points() == "+2.0 points (+0.1 to +3.9)"


def report_of(more_moves):
    """Games with slightly fewer turns, and with each of `more_moves` by turns."""
    plan = with_fields(make_plan("gomda-dalen", 3, 1, {}), count_uses=True)

    def side(name, changed):
        rows = [
            Row(n, n, 40 + changed * more_moves[n % 2], True, (0,), {"turns": turns}, None, [])
            for n in range(200)
            for turns in [20 - changed * (n % 25 == 0)]
        ]
        return Side.of(name, plan, rows)

    return findings(side("Mine", True), side("Usual", False), {}).html()


def drawn(report):
    return " ".join(re.findall(r"<svg.*?</svg>", report, re.DOTALL))


def test_the_charts_are_of_the_figures_that_the_text_tells_of():
    report = report_of(more_moves=(-20, 21))
    assert "Turns went down from 20.00 to 19.96 a game" in report
    assert "Turns" in drawn(report) and "moves" not in drawn(report).lower()
    assert "several moves" not in report


def test_more_moves_in_fewer_turns_are_explained():
    report = report_of(more_moves=(2, 3))
    assert "Moves went up" in report and "Turns went down" in report and "several moves" in report
    assert "Turns" in drawn(report) and "Moves" in drawn(report)


def test_a_card_renamed_in_the_editor_is_itself_whatever_else_changes():
    user = User("gomda-dalen")
    user.edit("Zena", name="Dodo", count="2", picture="forest owl", original="")
    user.send("start_from", game="jaeger-spaeher", module=False)
    user.send("undo")
    user.send("add", copy=True)
    user.send("simulate", games=10)
    report = user.sees["experiment"]["report"]
    assert "Dodo: name is now “Dodo” (was “Zena”)" in report and "is gone" not in report
    assert "Dodo 2 is new." in report


@pytest.mark.parametrize(("more", "found"), [({"count": 1}, 1), ({"picture": "forest owl"}, 2)])
def test_a_card_renamed_in_a_file_is_known_by_its_picture(more, found):
    clara = next(card for card in sa.cards("gomda-dalen") if card.name == "Clara")
    assert len(changes([clara], [replace(clara, name="Dodo", **more)], {})) == found


def test_a_power_whose_option_is_off_has_a_note_until_it_is_on():
    user = User("gomda-dalen")
    user.choose(next(card.name for card in user.editor.pack if card.switch == "fairy"))
    assert not user.sees["face"]["lines"] and "its switch is “fairy”" in user.sees["faceNote"]
    user.send("set_up", seats=3, options={"powers": ["fairy"]})
    assert user.sees["face"]["lines"] and not user.sees["faceNote"]
