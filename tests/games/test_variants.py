"""Variants of our games: moments, gifts and card effects."""

import pickle
import warnings

import pytest

import stoneage_nb as sa
from stoneage_nb.core.by_value import dumps
from stoneage_nb.games import find
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.boards.paleo.kit import primer
from stoneage_nb.ui.table.scenes import table_kit
from stoneage_nb.ui.table.table import Table
from tests.fourth_game.own_games import run_cell


class Driftwood(sa.rules("paleo")):
    """Each dawn, the river brings 2 wood."""

    def at_dawn(self, state):
        state.say("The river has left wood on the bank.")
        self.give(state, wood=2)


class Swapping(sa.rules("gomda-dalen")):
    @sa.effect("swap hands")
    def swap_hands(self, state, seat):
        """You and the player on your left swap hands."""
        me, left = state.players[seat], state.players[(seat + 1) % len(state.players)]
        me.hand, left.hand = left.hand, me.hand

    def cards(self):
        return sa.cards("gomda-dalen").replace("Rainbow", power="swap hands")


class Thieves(sa.rules("jaeger-spaeher")):
    @sa.effect("steal {n} point(s)", "Your rival loses them, and you gain them.", worth=2)
    def steal(self, state, seat, n):
        self.give(state, 1 - seat, points=-n)
        self.give(state, seat, points=n)

    def cards(self):
        return sa.cards("jaeger-spaeher").replace("Scout", effect="steal 1 point")


class Feasts(sa.rules("paleo")):
    class State(sa.rules("paleo").State):
        feasts: int = 0

    @sa.effect("feast on {n} food", "Once a game, food for nothing.", worth=3)
    def feast(self, state, seat, n):
        if not state.feasts:
            state.food += n
        state.feasts += 1

    def cards(self):
        return sa.cards("paleo").replace("Trees", option_1="Party: feast on 20 food")


def play_until(game, done):
    while not done():
        game.play(game.hint().action)


def said(game):
    return [str(entry) for entry in game.log]


def test_two_wood_each_dawn():
    game = sa.new_game(Driftwood, 2, seed=1)
    game.state.food = 20
    play_until(game, lambda: game.state.day == 2)
    dawn = said(game).index("Day 2 begins, and the cards are dealt again.")
    assert said(game)[dawn + 1 : dawn + 3] == [
        "The river has left wood on the bank.",
        "The tribe gains 2 wood.",
    ]
    kit = table_kit(referee_of(game).box).encoded()
    assert b"House rule: Each dawn, the river brings 2 wood." in bytes(kit)


def test_swap_hands():
    game = sa.new_game(Swapping, 2, seed=1)
    mine, theirs = ["Rainbow", "Malus", "Malus", "Rex", "Rex"], ["Zena", "Zena", "Clara"]
    game.state.players[0].hand, game.state.players[1].hand = mine, theirs
    game.play("draw:pile")
    mine = [*game.state.players[0].hand][1:]
    game.play("play:Rainbow")
    assert [[*player.hand] for player in game.state.players] == [theirs, mine]
    assert "Player 1: swap hands." in said(game)
    assert sorted(game.view(0)["known"][1]) == sorted(mine)
    assert game.view(None)["known"] == [[], []]
    lines = find(Swapping).faces(referee_of(game).box)["Rainbow"].lines
    assert lines == ("Swap hands. You and the player on your left swap hands.",)


def test_steal_1_point(tmp_path):
    game = sa.new_game(Thieves, 2, seed=1)
    game.play("play:Scout")
    assert [player.score for player in game.state.players] == [11, 9]
    assert find(Thieves).faces(referee_of(game).box)["Scout"].lines == ("Steal 1 point",)
    game.save(tmp_path / "game.json")
    assert said(sa.load(tmp_path / "game.json")) == said(game)


def test_a_paleo_effect_keeps_to_the_supply_and_to_a_field_of_its_own():
    game = sa.new_game(Feasts, 1, seed=1)
    game.state.players[0].revealed = ["Trees"]
    assert game.hint().action.id == game.hint(bot=sa.bot("strong", playouts=8)).action.id
    assert "feast on 20 food" in game.hint().action.label
    game.state.food = 3
    game.play("act:0:0")
    assert (game.state.food, game.view(0)["feasts"]) == (20, 1)


@pytest.mark.parametrize("variant", [Driftwood, Swapping, Thieves, Feasts])
def test_a_variant_keeps_the_contract_and_has_a_table(variant):
    sa.check_game(variant, 2, games=1)
    game = sa.new_game(variant, 2, seed=1)
    assert "<svg" in Table(referee_of(game)).still()


def test_an_effect_goes_through_a_pack_and_the_editor(tmp_path):
    sa.cards(Thieves).replace("Hunter", effect="Steal 3 points").save(tmp_path / "pack.csv")
    game = sa.new_game(Thieves, 2, cards=tmp_path / "pack.csv")
    game.play("play:Hunter")
    assert [player.score for player in game.state.players] == [13, 7]
    with pytest.raises(sa.CardError, match="did you mean 'steal 2 points'"):
        sa.cards(Thieves).replace("Hunter", effect="steel 2 points").check()
    with pytest.raises(sa.CardError, match="not in the vocabulary"):
        sa.cards("jaeger-spaeher").replace("Hunter", effect="steal 2 points").check()
    assert b"Your rival loses them" in bytes(sa.card_editor(Thieves)._kit()["data"])


def noting(game, *moments):
    def note(moment):
        return lambda self, state, *seat: state.say(f"{moment}{seat}")

    noted = type("Noting", (sa.rules(game),), {moment: note(moment) for moment in moments})
    played = sa.new_game(noted, [sa.bot(), sa.bot()], seed=3)
    assert played.over
    return played, [line for line in said(played) if line.startswith("at_")]


def test_each_moment_of_gomda_dalen_comes_once_in_its_turn():
    game, notes = noting("gomda-dalen", "at_turn_start", "at_end")
    turns = [f"at_turn_start({turn % 2},)" for turn in range(game.state.turns + 1)]
    assert notes == [*turns, "at_end()"]


def test_each_moment_of_jaeger_und_spaeher_comes_once_in_its_turn():
    game, notes = noting("jaeger-spaeher", "at_turn_start", "at_sunset", "at_dawn", "at_end")
    for seat, player in enumerate(referee_of(game).state.players):
        assert notes.count(f"at_turn_start({seat},)") == player.turns
        assert notes.count(f"at_sunset({seat},)") == player.sunsets
    assert notes[notes.index("at_sunset(0,)") + 1] == "at_dawn(0,)"
    assert notes.index("at_end()") == len(notes) - 1


def test_each_moment_of_paleo_comes_once_in_its_turn():
    game, notes = noting("paleo", "at_turn_start", "at_night", "at_dawn", "at_end")
    kinds = [entry.kind for entry in game.log]
    assert notes.count("at_night()") == kinds.count("night") > 1
    assert notes.count("at_dawn()") == game.state.day - 1
    assert sum(note.startswith("at_turn") for note in notes) == kinds.count("reveal")
    assert notes.index("at_end()") == len(notes) - 1


class Lavish(sa.rules("paleo")):
    def setup(self, state):
        super().setup(state)
        self.give(state, 0, people=1, hand_axe=1, stone=99)

    def at_turn_start(self, state, seat):
        self.give(state, seat, food=-1, spear=1 if seat else -1)

    def at_night(self, state):
        state.skulls += 9


class Harsh(sa.rules("jaeger-spaeher")):
    def at_turn_start(self, state, seat):
        self.give(state, 1 - seat, hunger=6 * seat, items=1)
        self.give(state, seat, points=3, hunger=-9 * seat)

    def at_end(self, state):
        self.give(state, 0, points=-99)


class Greedy(sa.rules("gomda-dalen")):
    def at_turn_start(self, state, seat):
        self.give(state, seat, cards=2)
        self.give(state, 1 - seat, cards=-1)


def test_gifts_keep_to_the_rules():
    game = sa.new_game(Lavish, 2, seed=1)
    assert (game.state.stone, len(game.state.players[0].people)) == (8, 3)
    play_until(game, lambda: game.over)
    assert said(game)[-1] == "The last skull came from a house rule: the tribe is lost."

    game = sa.new_game(Harsh, [sa.bot(), sa.bot()], seed=1)
    assert game.winners == (1,) and "starve" in {entry.kind for entry in game.log}
    assert sa.new_game(Greedy, 2).view(0)["sizes"] == [7, 4]
    for variant in (Harsh, Greedy):
        sa.check_game(variant, 2, games=1)


def test_simulation_honours_a_variant_and_takes_its_games_pack():
    usual = sa.simulate("jaeger-spaeher", games=4, seed=1)
    harsh = sa.simulate(Harsh, games=4, seed=1, cards=sa.cards("jaeger-spaeher"))
    assert harsh.frame["score_0"].eq(0).all()
    assert sa.compare(harsh, usual).difference == -usual.wins(0).mean()


@pytest.mark.parametrize(
    ("game", "options"),
    [("paleo", {"level": 6}), ("jaeger-spaeher", {"mode": "survival"}), ("gomda-dalen", {})],
)
def test_a_variant_that_changes_nothing_is_the_same_game(game, options):
    idle = type("Idle", (sa.rules(game),), {"at_turn_start": lambda self, state, seat: None})
    same, printed = (sa.simulate(one, games=3, seed=1, **options).frame for one in (idle, game))
    assert same.equals(printed)


def test_a_variant_from_a_cell_travels_by_value():
    cell = """
class Quick(sa.rules("paleo")):
    @sa.effect("paint {n} wall(s)", "Victory.")
    def paint(self, state, seat, n):
        self.give(state, victory=n)
    def at_dawn(self, state):
        self.paint(state, 0, 5)
"""
    sent = pickle.loads(dumps(run_cell(cell)["Quick"]))
    assert sa.simulate(sent, games=2, starting_food=20).frame["days"].eq(2).all()
    assert [effect.phrase for effect in find(sent).effects.values()] == ["paint {n} wall(s)"]


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("def at_dwan(self, state): pass", r"at_dwan\(\).* at_dawn\(\)"),
        ("def at_sunset(self, state): pass", r"moments of this game are at_dawn\(\), at_end"),
        ("def on_night(self, state): pass", r"Nothing calls on_night\(\)"),
        ("def at_dawn(self): pass", r"at_dawn\(self, state\)"),
        ("def at_night(self, state): self.give(state, wod=1)", "knows no 'wod'.* wood"),
        ("def at_night(self, state): self.give(state, spear=1)", "needs a seat for spear"),
        ("def at_night(self, state): state.wod += 1", r"at_night\(\) raised AttributeError"),
        ("def at_night(self, state): self.seen = 1", r"at_night\(\) sets self.seen"),
        ("def at_night(self, state): state.say('{player}!')", "and then the seat"),
        ("def at_night(self, state): state.idea_deck.pop()", r"at_night\(\) leaves.*made or lost"),
        ("class State(sa.State): n: int = 0", "extends its game's state"),
        ("@sa.effect('a, b')\n    def f(self, state, seat): pass", "plain words"),
        ("@sa.effect\n    def f(self, state, seat): pass", "plain words"),
        ("@sa.effect('eat {n}', 'Yum.')\n    def f(self, state, seat): pass", r"seat, n\)"),
        ("@sa.effect('eat')\n    def f(self, state, seat): pass", "a docstring"),
    ],
)
def test_a_mistake_in_a_variant_is_explained(body, told):
    with pytest.raises(sa.RulesError, match=told):
        sa.simulate(run_cell(f"class Odd(sa.rules('paleo')):\n    {body}")["Odd"], games=1)


def test_simulating_a_game_whose_watchers_edit_it_warns():
    def watched(watcher):
        game = sa.new_game("paleo", 2, seed=1)
        game.state.param.watch(lambda event: watcher(game), "food")
        return game

    with warnings.catch_warnings(action="error"):
        game = watched(lambda game: game.state.wood)
        game.state.food = 9
        sa.simulate(game, games=1)

    game = watched(lambda game: game.state.param.update(wood=2))
    game.state.food = 9
    with pytest.warns(UserWarning, match="watchers do not run"):
        sa.simulate(game, games=1)

    def not_yet_run(event):
        other.state.wood += 2

    other = sa.new_game("paleo", 2, seed=1)
    other.state.param.watch(not_yet_run, "day")
    with pytest.warns(UserWarning, match=r"subclass of sa.rules\('paleo'\)"):
        sa.simulate(other, games=1)


def test_paleo_is_played_to_other_numbers():
    game = sa.new_game("paleo", 2, seed=1, skulls_to_lose=7, tokens_to_win=2)
    box = referee_of(game).box
    assert "the 2 pieces [victory] of the cave painting before you have 7 skulls" in str(
        primer(box)
    )
    assert "skull number 7" in box.rules.rulebook_for(box)["goal"].text
    game.state.param.update(skulls=6, victory=1)
    assert not game.over
    with pytest.raises(sa.ImpossibleEdit, match="Skulls go up to 7"):
        game.state.skulls = 8
    game.state.victory = 2
    assert game.winners == (0, 1)
    rows = sa.simulate("paleo", games=4, seed=1, skulls_to_lose=1, tokens_to_win=8).frame
    assert rows["skulls"].eq(1).all()
    game = sa.new_game("paleo", [sa.bot()], seed=1, skulls_to_lose=1)
    assert "The tribe takes 1 skull (1 of 1)." in said(game)
