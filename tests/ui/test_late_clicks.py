"""Two people act at once in Paleo. The later click counts if it still means the same."""

from functools import cache
from random import Random

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import frame, send


@cache
def races():
    """Positions in which Bo's move is legal before and after Ada's, with the first of each kind."""
    found, rng = {}, Random(1)
    for seed in range(20):
        referee = referee_of(sa.new_game("paleo", ["Ada", "Bo"], seed=seed))
        while referee.to_move and len(found) < 2:
            before, offered = referee.copy(), referee.actions([1])
            first = rng.choice([one for one in referee.actions() if one.verb != "sleep"])
            referee.record(first)
            after = referee.actions([1])
            if first.seat == 0 and (kept := [one for one in after if one in offered]):
                if before.state.steps and before.state.steps != referee.state.steps:
                    found.setdefault("shared decision", (before, first, kept[0]))
                elif after != offered and not referee.state.steps:
                    found.setdefault("own card", (before, first, kept[0]))
    return found


def race(kind):
    before, first, second = races()[kind]
    referee = before.copy()
    table = Table(referee, seats=[1], keeps_records=False)
    click = {"action": second.id, "turn": frame(table)["turn"]}
    referee.record(first)
    referee.announce()
    return referee, table, click


def test_a_move_that_is_still_on_offer_is_played_once():
    referee, table, click = race("own card")
    assert frame(table)["turn"] > click["turn"]
    assert not send(table, "play", **click)["notice"]
    assert referee.history[-1].action == click["action"]
    assert "was not played" in send(table, "play", **click)["notice"]


def test_an_answer_to_what_the_other_has_just_decided_is_not_taken_for_the_next():
    referee, table, click = race("shared decision")
    assert "was not played" in send(table, "play", **click)["notice"]
    assert referee.history[-1].seat == 0
