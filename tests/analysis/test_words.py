"""Reports follow the viewer's language, and their data do not."""

import html
import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.analysis import exports
from stoneage_nb.analysis.measures import measure_title
from stoneage_nb.analysis.plan import make_plan
from stoneage_nb.analysis.playing import play_games
from stoneage_nb.core.messages import _, render, speaking
from stoneage_nb.games import find
from stoneage_nb.ui.editor.findings import Side, findings
from tests.messages.catalogue import english_in, pseudo_language
from tools.catalogues.extraction import OUR_GAMES

GAME = "gomda-dalen"
QUICK = {"games": 6, "seed": 1, "workers": 1}
TYPED = ["hand_size", "hand size", "count"]
"""Options and columns go by the names that the caller typed."""


def english_on(markup, allowed=()):
    labels = re.findall('aria-label="(.*?)"', markup)
    text = html.unescape(" ".join([re.sub("<[^>]*>", " ", markup), *labels]))
    return english_in(text, [*(find(name).title for name in OUR_GAMES), *TYPED, *allowed])


def uneven():
    bots = [sa.bot("strong", playouts=2), "random", sa.restricted(cards="Malus")]
    return sa.simulate(GAME, bots, rotate=True, move_limit=20, hand_size=6, **QUICK)


def even():
    return sa.simulate(GAME, 3, **QUICK)


@pytest.mark.parametrize(
    "made",
    [
        uneven,
        lambda: sa.simulate("paleo", "random", **QUICK),
        lambda: sa.compare(uneven(), even()),
        lambda: sa.compare(even(), even()),
        lambda: sa.sweep(GAME, "hand_size", [4, 5], **QUICK),
        lambda: sa.sweep(GAME, ("Malus", "count"), [1], move_limit=5, **QUICK),
        lambda: sa.balance(GAME, worth="Malus", **QUICK),
        lambda: sa.balance("paleo", "random", worth=False, **QUICK),
    ],
)
def test_a_report_made_in_english_is_shown_in_another_language(made):
    report = made()
    assert english_on(report._repr_html_())
    with speaking(pseudo_language()):
        assert not english_on(report._repr_html_())


@pytest.mark.parametrize("game", OUR_GAMES)
def test_every_measure_of_our_games_has_a_title(game):
    (row,) = play_games(replace(make_plan(game, "random", 1, {}), move_limit=1), [0])
    with speaking(pseudo_language()):
        assert not english_in(" ".join(render(measure_title(name)) for name in row.measures))


def test_data_are_plain_english_in_every_language():
    def data():
        results, balance = uneven(), sa.balance(GAME, worth=False, **QUICK)
        frames = [results.frame, results.summary(), results.averages(), balance.cards]
        frames.append(sa.compare(results, even()).frame)
        moments = sa.review(even().replay(0)).moments
        texts = [name for frame in frames for name in (*frame.columns, *map(format, frame.index))]
        texts += [*results.summary().index, *(one.verdict for one in moments)]
        assert moments and {type(text) for text in texts} == {str}
        return texts, exports.file_of(results, Path("games.csv"))

    english = data()
    with speaking(pseudo_language()):
        assert data() == english


def test_a_review_is_shown_in_another_language():
    game = even().replay(0)
    review = sa.review(game)
    stories = [moment.story for moment in review.moments]
    with speaking(pseudo_language()):
        assert not english_on(review._repr_html_(), [*game.names, *stories])


@pytest.mark.parametrize("extra", [0, 9])
def test_the_editors_findings_come_from_a_worker_and_are_drawn_for_the_viewer(extra):
    def side(name, pack):
        plan = replace(make_plan(GAME, 2, 1, {"cards": pack}), count_uses=True)
        return Side.of(name, plan, [*play_games(plan, range(20))])

    ours = sa.cards(GAME)
    changed = ours.replace("Malus", count=ours["Malus"].count + extra)
    found = pickle.loads(pickle.dumps(findings(side(_("Card"), changed), side("B", ours), {})))
    assert english_on(found.html())
    with speaking(pseudo_language()):
        assert not english_on(found.html())


def test_an_exported_page_says_its_language_and_is_known_again(tmp_path):
    page = tmp_path / "games.html"
    with speaking(pseudo_language()):
        page.write_bytes(exports.file_of(even(), page))
    assert '<html lang="en-XA">' in page.read_text(encoding="utf-8")
    assert not exports.holds_other_work(page)
    page.write_text("<!doctype html><title>My homework</title>")
    assert exports.holds_other_work(page)
