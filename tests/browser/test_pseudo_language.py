"""Whole games at a table in the pseudo-language, where English that is no message stands out."""

from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.core.messages import speaking
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.browser.direct import Direct, skip_painting
from tests.browser.unmarked import unmarked_on
from tests.messages.catalogue import pseudo_language
from tests.ui.boards import paleo_positions
from tests.ui.screens import frame, send

NAMES = ["Åþ", "Ƀö", "Çý", "Đî"]
"""With no English letters, so that no word has to be let through."""
CURTAINS_SEEN = 3


def bot(seat):
    return sa.bot(name=NAMES[seat])


GAMES = [
    ("gomda-dalen", [NAMES[0], NAMES[1], bot(2)], {}),
    ("gomda-dalen", [NAMES[0], bot(1)], {"powers": ["fairy", "sand-troll", "halo"]}),
    ("jaeger-spaeher", [NAMES[0], NAMES[1]], {"mode": "intro", "target_score": 14}),
    ("jaeger-spaeher", [NAMES[0], bot(1)], {"mode": "normal", "target_score": 11}),
    ("jaeger-spaeher", [NAMES[0], bot(1)], {"mode": "survival", "target_score": 11}),
]


def unmarked_in_a_game(page, game, every=1, wrong_move="{}:99".format):
    """Plays to the end, and looks at every so many moves, each with a hint, a refusal or odds."""
    with speaking(pseudo_language()):
        table = Table(referee_of(game))
    direct, rng, found = Direct(page, Table.script), Random(1), set()
    skip_painting(page)

    def look():
        direct.show(table)
        found.update(unmarked_on(page))

    def open_panel(number):
        page.locator(".tabs .tab").nth(number).click()
        page.locator(".stoneage:not([data-waiting])").wait_for()
        found.update(unmarked_on(page))

    look()
    open_panel(2)
    open_panel(1)
    moves = 0
    while not game.over:
        if frame(table)["curtain"] is not None:
            if moves < CURTAINS_SEEN:
                look()
            send(table, "lift_curtain")
        shown = frame(table)
        if moves % every == 0:
            if rng.random() < 0.5:
                send(table, "hint")
            else:
                send(
                    table,
                    "play",
                    action=wrong_move(shown["actions"][0]["verb"]),
                    turn=shown["turn"],
                )
            look()
        advised = game.hint(shown["actions"][0]["seat"]).action
        send(table, "play", action=advised.id, turn=shown["turn"])
        moves += 1
    open_panel(0)
    look()
    send(table, "browse", step=1)
    look()
    return sorted(found)


@pytest.mark.parametrize(("name", "players", "options"), GAMES)
def test_a_whole_game_shows_no_unmarked_english(page, name, players, options):
    def wrong_move(verb):
        # A move of another moment. An id that is no move at all would be quoted in the refusal.
        if name == "gomda-dalen":
            return "draw:pile" if verb == "refill" else "refill"
        return "sunset" if verb == "trade" else "trade"

    game = sa.new_game(name, players, seed=32, **options)
    assert unmarked_in_a_game(page, game, every=5, wrong_move=wrong_move) == []


@pytest.mark.parametrize(
    ("players", "level"),
    [([NAMES[0]], 5), ([NAMES[0], NAMES[1], bot(2)], 7)],
    ids=["solo", "three"],
)
def test_a_whole_game_of_paleo_shows_no_unmarked_english(page, players, level):
    def wrong_move(verb):
        # An id that fits no rule is quoted in the refusal, so it must hold no English.
        return f"{verb}:99" if verb in ("choose", "act") else "99"

    game = sa.new_game("paleo", players, seed=32, level=level)
    assert unmarked_in_a_game(page, game, every=7, wrong_move=wrong_move) == []


def test_paleos_rare_questions_and_what_its_pieces_tell_are_all_marked(page):
    """The first position with each question, and of each level. Where piles lie, all is clicked."""
    firsts = {}
    for state in paleo_positions.telling_positions():
        firsts.setdefault(paleo_positions.kind_of(state) or state.box, state)
    direct, found = Direct(page, Table.script), set()
    skip_painting(page)
    pieces = page.locator(".land :is([data-zone], .pile, .store, .tonight, .painting, .skulls)")
    with speaking(pseudo_language()):
        for table in paleo_positions.tables(firsts.values()):
            direct.show(table)
            found.update(unmarked_on(page, paleo_positions.NAMES))
            state = table.referee.state
            for piece in pieces.all() if any(state.piles) and not state.steps else []:
                piece.dispatch_event("click")
                found.update(unmarked_on(page, paleo_positions.NAMES))
                if page.locator(".spread").count():
                    page.locator(".spread .shut").dispatch_event("click")
    assert sorted(found) == []
