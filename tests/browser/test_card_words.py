"""The card editor, the set-up form and the inspector show no English but through messages."""

import pytest

import stoneage_nb as sa
from stoneage_nb.core.messages import speaking
from stoneage_nb.games import find
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.setup.form import SetupForm
from tests.browser.direct import Direct
from tests.browser.unmarked import unmarked_on
from tests.messages.catalogue import accented, pseudo_language
from tests.ui.screens import send

GAME = "gomda-dalen"


@pytest.fixture(scope="module")
def allowed():
    return [card.original for card in find(GAME).cards() if card.original]


def shown(page, make):
    with speaking(pseudo_language()):
        screen = make()
    direct = Direct(page, screen.script)
    direct.show(screen)
    return direct


def test_the_editor(page, allowed):
    editor = shown(page, lambda: sa.card_editor(GAME))
    allowed = [*allowed, "'mamoth'", "'mammoth'", "xlsx", "csv", "Letter", "role: ordinary"]
    assert not unmarked_on(page, allowed)
    cells = {"picture": "mamoth", "count": "100"}
    send(editor.screen, "edit", key=1, cells=cells)
    editor.show(editor.screen)
    page.locator("[name=power]").focus()
    assert page.locator(".mistake").count() == 1
    assert not unmarked_on(page, allowed)
    send(editor.screen, "undo")
    send(editor.screen, "add", copy=False)
    editor.show(editor.screen)
    for name in ("Edit", "Simulate", "Print"):
        page.get_by_role("button", name=accented(name), exact=True).click()
        assert not unmarked_on(page, allowed)


def test_the_set_up_form(page, allowed):
    form = shown(page, lambda: SetupForm(print, keeps_records=False))
    page.locator(".cover", has_text=accented("dalen")).click()
    send(form.screen, "choose", game=GAME, seats=2, options={"hand_size": 99})
    form.show(form.screen)
    assert page.locator(".refusal").count() == 1
    assert not unmarked_on(page, [*allowed, "hand_size"])


def test_the_inspector(page, allowed):
    game = sa.new_game(GAME, players=["A", "B"], seed=1)
    inspector = shown(page, game.inspector)
    referee = referee_of(game)
    status = referee.rules.status(referee.box, referee.view(None), referee.names)
    owners = {f"game.state.players[{seat}]": one for seat, one in enumerate(game.state.players)}
    owners["game.state"] = game.state
    paths = [f"{path}.{name}" for path, owner in owners.items() for name in owner.param]
    for peeking in (False, True):
        send(inspector.screen, "peek", wanted=peeking)
        inspector.show(inspector.screen)
        assert not unmarked_on(page, [*allowed, *paths, *[status] * (type(status) is str)])
