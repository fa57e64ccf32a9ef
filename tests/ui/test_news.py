"""What a table tells each seat of the moves since its last."""

import json
from itertools import takewhile
from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.core.news import Weight
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.hints import basic_choice
from stoneage_nb.ui.table.news import news_up_to
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import click, frame, send

MIA, KODA, EMBER = range(3)


def kodas_turn(card, players=("Mia", "Koda", "Ember")):
    """Mia, who has the Stone, has moved. Koda has drawn, and holds `card`."""
    game = sa.new_game("gomda-dalen", list(players), seed=3, powers=["fairy", "halo"])
    game.state.players[MIA].hand = ["Magic Stone", "Zena", "Zena", "Green Zebra", "Green Zebra"]
    game.state.players[KODA].hand = [card, "Charles", "Charles", "Sand Troll", "Rodent"]
    for move in ("draw:pile", "discard:Zena", "draw:pile"):
        game.play(move)
    return game


def lines(game, seat):
    return frame(Table(referee_of(game), seats=[] if seat is None else [seat]))["scenes"][-1][
        "news"
    ]


def sprite_of(game):
    table = Table(referee_of(game), seats=[])
    table.redraw()
    return json.loads(table.kit)["data"]["sprite"]


def told(game, seat, weight=Weight.PERSONAL):
    return [line["text"] for line in lines(game, seat) if line["weight"] == weight]


def test_a_theft_is_told_to_each_seat_as_far_as_it_may_know():
    game = kodas_turn("Malus")
    for move in ("play:Malus", "look:0", "take:Magic Stone"):
        game.play(move)
    assert told(game, MIA) == ["Koda played Malus and took your Magic Stone."]
    assert told(game, KODA) == ["You took Magic Stone from Mia."]
    for onlooker in (EMBER, None):
        assert told(game, onlooker, Weight.NOTABLE) == [
            "Koda played Malus and took a card from Mia."
        ]
        assert "Magic Stone" not in json.dumps(lines(game, onlooker))
    assert lines(game, MIA)[-1]["highlight"]["cards"] == ["Magic Stone"]


def test_the_news_stays_until_ones_next_move_and_comes_back_with_undo():
    game = kodas_turn("Fairy")
    game.play("play:Fairy")
    answer = "Koda played Fairy. Now everyone knows that you have the Magic Stone."
    assert told(game, KODA) == ["You played Fairy. Mia has the Magic Stone."]
    game.play("draw:pile")
    game.play(next(move for move in game.actions() if move.verb == "discard"))
    assert answer in told(game, MIA)
    game.play("draw:pile")
    assert not told(game, MIA)
    game.undo()
    assert answer in told(game, MIA)


def test_a_missed_turn_is_told_with_its_cause():
    game = kodas_turn("Halo")
    game.play("play:Halo")
    assert told(game, EMBER) == ["Koda played Halo. You miss a turn."]
    assert told(game, KODA, Weight.NOTABLE) == ["You played Halo. Ember misses a turn."]


def test_a_panic_is_told_to_the_mover_and_then_without_cards_at_the_curtain():
    game = kodas_turn("Clara")
    table = Table(referee_of(game))
    send(table, "lift_curtain")
    table.receive(
        json.dumps(
            {
                "type": "play",
                "to": [],
                "args": {"action": "discard:Rodent", "turn": frame(table)["turn"]},
            }
        )
    )
    own, public = json.loads(table.frame)["data"]["scenes"]
    steals = [e for e in referee_of(game).history[-1].events if e.kind == "steal"]
    lost, got = (steals[seat].secret["card"] for seat in (MIA, KODA))
    assert (
        own["news"][1]["text"]
        == f"The Rodent is loose! Mia took your {lost}. You took {got} from Ember."
    )
    (panic,) = [line["text"] for line in public["news"] if line["highlight"]]
    assert panic == "The Rodent is loose! Everyone took a card from the player on their left."


@pytest.mark.parametrize(
    ("name", "options", "titles"),
    [
        ("gomda-dalen", {}, {"Panic!", "Got it!", "Stolen!"}),
        ("jaeger-spaeher", {}, {"Sunset"}),
        (
            "paleo",
            {"level": 2},
            {"The dice fall", "A death", "1 skull", "A piece of the painting!", "Nightfall"},
        ),
    ],
)
def test_whole_games_have_their_scenes_and_the_drawings_for_them(name, options, titles):
    seen = set()
    for seed in takewhile(lambda _seed: not titles <= seen, range(10)):
        game = sa.new_game(name, ["Mia", sa.bot()], seed=seed, **options)
        referee, sprite, rng = referee_of(game), sprite_of(game), Random(seed)
        while not (game.over or titles <= seen):
            # Careless play brings the deaths, and good play the painting.
            game.play(basic_choice(referee, MIA) if seed % 2 else rng.choice(game.actions()))
            news = news_up_to(referee, referee.now, MIA, [MIA], referee.names)
            for shown in filter(None, (line["highlight"] for line in news)):
                seen.add(shown["title"].partition(":")[0])
                motifs = [motif for _count, motif in shown["dice"] if motif]
                motifs += shown["tally"][2:] if shown["tally"] else []
                assert all(f'id="sa-{motif}"' in sprite for motif in motifs)
    assert titles <= seen


def test_people_who_play_paleo_at_one_screen_are_told_together():
    game = sa.new_game("paleo", ["Ada", "Bo"], seed=3)
    table = Table(referee_of(game))
    said = set()
    for _ in range(20):
        news = click(table, game.hint().action.id)["scenes"][-1]["news"]
        said |= {line["text"].split()[0] for line in news}
    assert {"Ada", "Bo"} <= said and not {"You", "Your"} & said


class Hunt(sa.Rules):
    sentences = {"walk": "{player} walks.", "hunt": "{player} hunts a deer."}
    highlights = {"hunt": "forest deer"}

    class State(sa.State):
        moves: int = 0

    def to_move(self, state):
        return [state.moves % 2] if state.moves < 6 else []

    def actions(self, state, seat):
        return ["walk", "hunt", "rest"]

    def apply(self, state, action):
        state.moves += 1
        if action.id != "rest":
            state.emit(action.id, action.seat)

    def winners(self, state):
        return []


def test_a_users_game_has_news_and_declares_its_scenes():
    game = sa.new_game(Hunt, ["Mia", "Koda"])
    for move in ("rest", "rest", "walk", "hunt"):
        game.play(move)
    walk, hunt = lines(game, MIA)
    assert (walk["text"], walk["highlight"]) == ("Mia walks.", None)
    assert hunt["text"] == "Koda hunts a deer." and hunt["weight"] > walk["weight"]
    assert "#sa-deer" in hunt["highlight"]["picture"]
    assert 'id="sa-deer"' in sprite_of(game)
    game.play("rest")
    assert lines(game, KODA)[-1]["text"] == "Mia chooses “rest”."


def test_highlights_without_pictures_are_refused():
    class Careless(Hunt):
        highlights = ("hunt",)

    with pytest.raises(sa.RulesError, match="highlights must give a picture"):
        sa.new_game(Careless)
