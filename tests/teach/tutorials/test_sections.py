"""Positions that are set out card by card, one step by itself, and a step's address."""

import pytest

import stoneage_nb as sa
from stoneage_nb.teach.tutorials.screen import for_a_visitor
from tests.teach.tutorials.learner import click, page_of, press
from tests.ui.screens import frame, send

WITH_REX = ["Charles", "Clara", "Rex", "Halo", "Fairy", "Zena"]


@pytest.mark.parametrize("name", ["gomda-dalen", "jaeger-spaeher", "paleo"])
def test_a_position_needs_no_parts(name):
    game = sa.position(name)
    game.check()
    assert 0 in game.to_move


@pytest.mark.parametrize(
    ("name", "parts", "words"),
    [
        ("gomda-dalen", {"discard": ["Zena"]}, "discards"),
        ("gomda-dalen", {"ada": "Rex"}, "ada cannot be"),
        ("gomda-dalen", {"ada": ["Rexx"]}, "Rex"),
        ("gomda-dalen", {"ada": ["Rex"] * 3}, "no Rex left"),
        ("gomda-dalen", {"known": [[7, "Rex"]]}, "Seat 7"),
        ("gomda-dalen", {"discards": ["Magic Stone"]}, "no such position"),
        ("jaeger-spaeher", {"places": {"Scree": [2]}}, "places cannot be"),
        ("jaeger-spaeher", {"places": {"Scree": [0, 0, 1, 1]}}, "no such position"),
        ("jaeger-spaeher", {"places": {"Spear": []}, "items": []}, "Spear"),
        ("jaeger-spaeher", {"covered": {"Scree": [0]}}, "not in places"),
        ("jaeger-spaeher", {"workers": 9}, "no such position"),
        ("paleo", {"ada": {"show": "Trees"}}, "ada cannot be"),
        ("paleo", {"ada": {"tools": ["speer"]}}, "spear"),
        ("paleo", {"food": 99}, "no such position"),
        ("paleo", {"roll": "6"}, "face of the die"),
    ],
)
def test_a_wrong_position_names_its_fault(name, parts, words):
    with pytest.raises(sa.SetupError, match=words):
        sa.position(name, **parts)


def test_a_step_is_played_on_the_given_game_and_earns_its_tick():
    game = sa.position("gomda-dalen", ada=WITH_REX, discards=["Simian"])
    screen = sa.tutorial("gomda-dalen", step="rex", game=game)
    assert click(screen, "play:Rex", "fetch:Simian")["solved"]
    assert "Simian" in game.state.players[0].hand
    assert page_of(sa.tutorial("gomda-dalen", chapter=2))["ticks"][2]
    press(screen, "go", number=0)
    assert game.state.discard_pile == ["Simian"]


def test_a_changed_position_gets_a_solution_of_its_own():
    game = sa.position("gomda-dalen", ada=["Charles", "Clara", "Halo", "Halo", "Halo", "Fairy"])
    screen = sa.tutorial("gomda-dalen", step="back-to-five", game=game)
    assert press(screen, "show")["closed"] and game.state.discard_pile[-1] in ("Halo", "Fairy")


def test_an_edit_that_spoils_the_task_is_named_as_the_reason():
    screen = sa.tutorial("gomda-dalen", step="win")
    screen.game.state.discard_pile = ["Zena"]
    assert "position was changed" in click(screen, "draw:discard")["remark"]["text"]


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"step": "rexx"}, "rex"),
        ({"step": "rex", "chapter": 1}, "name and a step"),
        ({"game": "gomda-dalen"}, "name and a step"),
        ({"step": "rex", "game": "paleo"}, "not one of paleo"),
        ({"step": "rex", "game": "gomda-dalen"}, "cannot be done"),
    ],
)
def test_a_wrong_section_names_the_remedy(keywords, words):
    if "game" in keywords:
        keywords = keywords | {"game": sa.position(keywords["game"])}
    with pytest.raises(sa.SetupError, match=words):
        sa.tutorial("gomda-dalen", **keywords)


def test_the_rodent_brings_a_card_that_ada_did_not_have():
    screen = sa.tutorial("gomda-dalen", step="rodent")
    ada, tusk, _flint = screen.game.state.players
    assert not set(ada.hand) & set(tusk.hand)
    click(screen, "discard:Rodent")
    assert {"Charles", "Clara", "Simian"} & set(ada.hand)


def test_going_back_and_forward_keeps_a_coached_game():
    screen = for_a_visitor()
    screen.turn_to("gomda-dalen.5.1")
    screen.game.state.players[0].hand = hand = WITH_REX
    screen.turn_to("paleo.2.1")
    assert (screen.opened, page_of(screen)["title"]) == ("paleo.2.1", "Help")
    screen.turn_to("gomda-dalen.5.1")
    assert screen.game.state.players[0].hand == hand


def test_an_address_that_is_no_step_leads_to_the_contents():
    screen = for_a_visitor()
    screen.turn_to("paleo.9.9")
    assert frame(screen)["contents"] and "no such step" in frame(screen)["notice"]


def test_a_visitor_starts_no_game_outside_a_room():
    screen = for_a_visitor()
    assert "Play" in send(screen, "start_game", name="paleo")["notice"]
    assert "game" not in screen.parts
