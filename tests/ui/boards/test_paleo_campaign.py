import json
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.core.messages import render, speaking
from stoneage_nb.games.paleo.cards import difficulty
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.boards.paleo import campaign
from stoneage_nb.ui.boards.paleo.advice import after_a_game, before_a_game, levels
from stoneage_nb.ui.table.table import Table
from tests.messages.catalogue import english_in, pseudo_language
from tests.ui.boards.paleo_positions import morning, refereed
from tests.ui.screens import click, frame, send

SAMPLE = Path(__file__).parents[2] / "samples" / "paleo-campaign-v1.json"


def finish(outcome, seed=0, **options):
    state = morning(**options)
    state.outcome = outcome
    referee = refereed(state)
    referee.seed = seed
    return after_a_game(referee)


def form(seats=2, start=None, **options):
    return send(
        start or sa.start(), "choose", ["setup"], game="paleo", seats=seats, options=options
    )


def said(shown):
    return " ".join(line["text"] for line in shown["advice"] if not line["picture"])


def lose_by_clicks(table):
    while actions := frame(table)["actions"]:
        click(table, next((one for one in actions if one["verb"] == "sleep"), actions[0])["id"])


def test_the_first_format_still_opens_and_the_form_offers_the_next_level():
    campaign.record_path().write_bytes(SAMPLE.read_bytes())
    shown = form()
    assert [tile["won"] for tile in shown["presets"]["paleo"]] == [True] * 2 + [False] * 5
    assert "You have won levels I and II" in said(shown)
    assert shown["advice"][0]["button"] == "On to level III"
    campaign.write(campaign.read()[0])
    assert json.loads(campaign.record_path().read_bytes()) == json.loads(SAMPLE.read_bytes())


def test_a_mix_of_our_cards_gets_its_measured_difficulty_and_a_level_or_a_pack_does_not():
    won, games = difficulty.measured().mixes["CFJ"]
    assert f"won {won} of {games} test games" in said(form(modules="jfc"))
    assert "test games" not in said(form(modules="AB"))
    pack = sa.cards("paleo").replace("Trees", count=4)
    box = referee_of(sa.new_game("paleo", modules="CFJ", cards=pack)).box
    assert not any("test games" in line.text for line in before_a_game(box, False))


def test_the_difficulties_were_measured_on_todays_cards():
    table = difficulty.measured()
    assert len(table.mixes) == 72
    assert table.cards == difficulty.fingerprint(), "Run: python -m benchmarks.paleo_balance mixes"


def test_a_win_offers_the_next_level_and_a_loss_or_a_free_mix_does_not():
    assert finish("lost") == [] and finish("won", modules="AC") == []
    assert campaign.read()[0].levels_won == []
    assert [line.options["level"] for line in finish("won", level=3)] == [4]
    (last,) = finish("won", level=7, seed=1)[:1]
    assert "last one" in last.text and not last.button
    assert campaign.read()[0].levels_won == [3, 7]


@pytest.mark.parametrize(("outcome", "variant"), [("won", "backpack"), ("lost", "big-tribe")])
def test_three_in_a_row_suggest_a_variant_until_it_is_taken(outcome, variant):
    suggested = [finish(outcome, seed, modules="AC") for seed in range(3)]
    assert [[line.options for line in lines] for lines in suggested] == [
        [],
        [],
        [{"variants": [variant]}],
    ]
    assert "in a row" in said(form()) and "in a row" not in said(form(variants=[variant]))
    assert finish(outcome, 3, modules="AC", variants=[variant]) == []


def test_a_deal_that_ends_again_counts_once_with_its_latest_ending():
    for outcome in ("lost", "lost", "lost", "won"):
        finish(outcome)
    assert [game.won for game in campaign.read()[0].games] == [True]


@pytest.mark.parametrize(
    "content",
    [b"", SAMPLE.read_bytes()[:150], b"\xff\xfe{", b"[" * 10**5, b" " * 2 * 10**6,
     b'{"format": "other", "version": 1}', SAMPLE.read_bytes().replace(b"[1, 2]", b'"all"')],
    ids=["empty", "cut short", "no text", "nested", "huge", "another format", "wrong type"],
)  # fmt: skip
def test_a_damaged_record_is_set_aside_whole_and_the_player_is_told(content):
    path = campaign.record_path()
    for number in (1, 2):
        path.write_bytes(content)
        assert "was damaged" in said(form())
        assert path.with_suffix(f".damaged-{number}.json").read_bytes() == content
    finish("won")
    assert campaign.read()[0].levels_won == [1]


def test_a_record_from_a_newer_version_is_left_alone():
    newer = SAMPLE.read_bytes().replace(b'"version": 1', b'"version": 2')
    campaign.record_path().write_bytes(newer)
    assert "newer version" in said(form())
    assert "not in your campaign record" in finish("won")[0].text
    assert campaign.record_path().read_bytes() == newer


def test_a_data_folder_that_cannot_be_made_spoils_no_ending(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("STONEAGE_DATA", str(tmp_path / "file" / "data"))
    assert "check that path" in finish("won")[0].text


@pytest.mark.parametrize(
    ("keeps_records", "edited", "kept"), [(True, False, 1), (False, False, 0), (True, True, 0)]
)
def test_only_an_unedited_game_at_ones_own_table_is_recorded(keeps_records, edited, kept):
    game = sa.new_game("paleo", 2, seed=1)
    table = Table(referee_of(game), keeps_records=keeps_records)
    if edited:
        game.state.food = 6
    lose_by_clicks(table)
    assert game.over and len(campaign.read()[0].games) == kept


def test_a_game_under_other_rules_is_not_recorded():
    class Easier(sa.rules("paleo")):
        """Any change could be made here."""

    game = sa.new_game(Easier, 2, seed=1)
    lose_by_clicks(Table(referee_of(game), keeps_records=True))
    assert game.over and not campaign.read()[0].games


def test_a_visitors_form_does_not_read_the_hosts_record():
    campaign.record_path().write_bytes(SAMPLE.read_bytes())
    shown = form(start=type(sa.start())(keeps_records=False))
    assert not said(shown) and not any(tile["won"] for tile in shown["presets"]["paleo"])


@pytest.mark.parametrize("level", range(1, 8))
def test_the_form_tells_each_levels_story_and_difficulty_but_no_secret(level):
    shown, box = form(level=level), morning(level=level).box
    stories = [line for line in shown["advice"] if line["picture"]]
    rows = [box.missions[letter].row for letter in box.modules]
    assert [line["title"] for line in stories] == [f"{r.name} ({r.difficulty})" for r in rows]
    assert all(line["text"] for line in stories)
    hidden = set(box.secrets.values()) - {row.name for row in rows}
    assert not [card for card in hidden if card in json.dumps(shown, ensure_ascii=False)]
    (chosen,) = (tile for tile in shown["presets"]["paleo"] if tile["chosen"])
    assert form(**chosen["options"])["advice"] == shown["advice"]


def test_an_illegal_mix_is_explained_and_the_levels_stay_on_offer():
    start = sa.start()
    form(start=start)
    shown = form(start=start, modules="AJ")
    assert "exactly 2 other modules" in shown["problem"]
    assert [tile["chosen"] for tile in shown["presets"]["paleo"]] == [False] * 7


def test_four_groups_are_advised_against_for_a_first_game_only():
    assert "three groups at most" in said(form(4)) and not said(form(3))
    finish("lost")
    assert not said(form(4))


def test_the_campaign_and_its_advice_are_all_messages():
    lines = before_a_game(morning(4).box, True)
    for seed, level in enumerate((1, 2, 7)):
        lines += finish("won", seed, level=level)
    box = morning(level=7).box
    lines += before_a_game(box, True) + before_a_game(morning(modules="AC").box, False)
    texts = [text for line in lines for text in (line.title, line.text, line.button)]
    texts += [text for tile in levels(box, True) for text in (tile.title, tile.text)]
    assert any("Three wins in a row" in text for text in texts)
    with speaking(pseudo_language()):
        assert [text for text in texts if english_in(render(text))] == []
