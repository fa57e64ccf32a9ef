import re
from xml.etree import ElementTree

import pytest

import stoneage_nb as sa
from stoneage_nb import charts
from stoneage_nb.analysis import figures
from stoneage_nb.charts import Axis, Bar, Line, Mark, column_chart, interval_chart, line_chart
from stoneage_nb.core.messages import Language, _, speaking

NASTY = '<b>"x"</b>&'


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall("{*}text")]


def blocks(svg):
    """Each bar's corners."""
    return [tuple(map(float, m)) for m in re.findall(r'"M(\S+) (\S+)H(\S+)V(\S+)H\S+z"', svg)]


def test_bars_are_as_long_as_their_values():
    svg = interval_chart("t", [Bar("a", 0.2), Bar("b", -0.1)], Axis(percent=True))
    (zero, _, a, _), (_, _, b, _) = blocks(svg)
    assert (a - zero) / (b - zero) == pytest.approx(-2, rel=0.01)
    assert {"20.0%", "-10.0%"} <= set(texts(svg))


def test_a_histogram_keeps_its_empty_bins():
    heights = [y1 - y2 for _, y1, _, y2 in blocks(figures.histogram("t", [1, 1, 1, 3], "x"))]
    assert heights == pytest.approx([3 * heights[2], 0, heights[2]], abs=0.5)
    assert heights[2] > 0


def test_text_stays_text_in_every_chart():
    bars, axis, marks = [Bar(NASTY, 1)], Axis(NASTY), [Mark(1, NASTY)]
    lines = [Line(NASTY, [(0, 1)]), Line("other", [])]
    assert texts(column_chart(NASTY, bars, NASTY, axis, marks)).count(NASTY) == 5
    assert texts(interval_chart(NASTY, bars, axis, marks)).count(NASTY) == 4
    assert texts(line_chart(NASTY, lines, axis, axis, marks)).count(NASTY) == 5


@pytest.mark.parametrize("games", [1, 60])
def test_every_experiment_shows_sound_charts_that_name_the_bots(games):
    named = sa.bot(name=NASTY)
    pack = sa.cards("gomda-dalen").replace("Malus", name="<b>M</b>")
    common = {"players": named, "games": games, "seed": 1, "workers": 1, "cards": pack}
    results = sa.simulate("gomda-dalen", **common)
    other = sa.simulate("gomda-dalen", hand_size=6, **common)
    for shown in (
        results,
        sa.compare(results, other, names=(NASTY, "B")),
        sa.sweep("gomda-dalen", ("<b>M</b>", "count"), [1, 2], **common),
        sa.sweep("gomda-dalen", "powers", [[], ["halo"]], **common),
        sa.balance("gomda-dalen", worth="<b>M</b>", **common),
    ):
        page = shown._repr_html_()
        assert len(ElementTree.fromstring(page).findall(".//{*}svg")) >= 2
        assert "<b>" not in page and not re.search(r"\b(nan|inf)\b", page)
        assert "&lt;b&gt;&quot;x" in page and NASTY in repr(shown)


def test_any_column_can_be_charted():
    results = sa.simulate("gomda-dalen", games=5, seed=1, workers=1)
    assert "Stone thefts" in texts(results.chart("stone_thefts"))
    assert "True" in texts(results.chart("finished"))
    with pytest.raises(sa.SetupError, match="did you mean 'turns'"):
        results.chart("turn")


def test_charts_are_measured_and_escaped_in_the_current_language():
    name, long = _("{name}: {value}", name="a", value="b"), "a is <longer> than b"

    def drawn(name):
        return [
            charts.column_chart(name, [Bar(name, 1)], name, Axis(name)),
            charts.interval_chart(name, [Bar(name, 1)], Axis(name), [charts.Mark(1, name)]),
            charts.line_chart(name, [Line(name, [(0, 1)])] * 2, Axis(name), Axis(name)),
            charts.tree_chart(name, [name], [charts.Branch(name, name, result=name)]),
        ]

    with speaking(Language("xx", {name.key: ["{name} is <longer> than {value}"]})):
        assert drawn(name) == drawn(long)
        assert not [chart for chart in drawn(name) if "<longer>" in chart]
