"""The default board: what lies where, and which piece plays which move."""

import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.history import told
from stoneage_nb.ui.boards import board_of
from stoneage_nb.ui.printing.faces import faces_of
from stoneage_nb.ui.table.scenes import with_dice
from stoneage_nb.ui.table.table import Table
from stoneage_nb.ui.zones import Cards, Counter, Dice, Grid, Piece, Pile, Track, declared_areas
from tests.fourth_game.board_games import Boar, Chase, Drop, Hunt, Noughts
from tests.fourth_game.own_games import Pig, Raid, TicTacToe


def seen(game, seat=0):
    referee = referee_of(game)
    return referee.box, with_dice(referee, referee.now, game.view(seat))


def zones(game):
    return [area.zones for area in declared_areas(*seen(game), game.names)]


def clicks(game):
    box, view = seen(game)
    return dict(board_of(box.rules).clicks(box, view, game.actions()))


def test_pig_shows_and_logs_the_die_that_it_does_not_keep(tmp_path):
    game = sa.new_game(Pig, ["Ada", "Bo"], seed=3)
    assert zones(game)[0] == [Dice("Last roll", []), Counter("Pot", "0", "pot")]
    game.play("roll")
    die = game.state.pot
    game.play("hold")
    game.save(tmp_path / "pig.json")
    game = sa.load(tmp_path / "pig.json")
    assert [*map(str, game.log)] == [f"Ada rolls {die}.", "Ada chooses “hold”."]
    assert zones(game) == [
        [Dice("Last roll", [str(die)]), Counter("Pot", "0", "pot")],
        [Counter("Score", str(die), "star")],
        [Counter("Score", "0", "star")],
    ]
    assert f"Ada rolls {die}." in Table(referee_of(game)).still()


@pytest.mark.parametrize("rolls", ["six", [4], [[4]], [["<b>", 6]], [[1, 6]] * 99])
def test_a_save_with_damaged_rolls_is_refused(tmp_path, rolls):
    game, path = sa.new_game(Pig, 2, seed=3), tmp_path / "pig.json"
    game.play("roll")
    # Before saving, since the file's checksum would refuse any later change unread.
    referee_of(game).history[-1].events[0].data["rolls"] = rolls
    game.save(path)
    with pytest.raises(sa.FileError):
        sa.load(path)


def test_an_amount_that_all_seats_start_with_lies_with_each_player():
    game = sa.new_game(Raid, 2)
    for move in ("guard:Fox", "raid:Wolf", "draw", "guard:Elk"):
        game.play(move)
    shared, first, second = zones(game)
    assert [zone.label for zone in shared if isinstance(zone, Grid)] == ["Heaps", "Prices"]
    assert (first[-1], second[-1]) == (Counter("Food", "0", "food"), Counter("Food", "1", "food"))
    assert clicks(game)["raid:Bear"] == ["hands/0/0#Bear"]


def raid_as_told(kind, seat, path):
    game = sa.new_game(kind, ["Ada", "Bo"])
    for move in ("guard:Fox", "raid:Wolf", "draw"):
        game.play(move)
    game.save(path)
    referee = referee_of(sa.load(path))
    return [str(one) for at in referee.history for one in told(referee.box, at, game.names, seat)]


def test_the_log_tells_what_everybody_saw_of_a_secret_move(tmp_path):
    assert raid_as_told(Raid, None, tmp_path / "raid.json") == [
        "Ada makes a move.",
        "Bo makes a move that shows Fox and Wolf.",
        "Ada takes a card.",
    ]
    assert raid_as_told(Raid, 1, tmp_path / "raid.json")[:2] == [
        "Ada makes a move.",
        "Bo chooses “raid Wolf”, which shows Fox and Wolf.",
    ]


def test_a_card_laid_face_down_from_a_hand_that_is_refilled_is_no_draw(tmp_path):
    class Refilled(Raid):
        def apply(self, state, action):
            super().apply(state, action)
            if action.verb == "guard":
                state.hands[action.seat].append(state.deck.pop())

    assert raid_as_told(Refilled, None, tmp_path / "raid.json")[0] == "Ada makes a move."


def test_the_log_names_no_card_that_a_games_own_view_hides(tmp_path):
    class DarkRaid(Raid):
        def view(self, state, seat):
            return super().view(state, seat) | {"discards": ["?"] * len(state.discards)}

    assert raid_as_told(DarkRaid, None, tmp_path / "raid.json")[1] == "Bo makes a move."


@pytest.mark.parametrize("damage", [{"shown": "Fox"}, {"shown": [1]}, {"drawn": "two"}])
def test_a_save_with_a_damaged_sighting_is_refused(tmp_path, damage):
    game, path = sa.new_game(Raid, 2), tmp_path / "raid.json"
    game.play("draw")
    referee_of(game).history[-1].events[0].data.update(damage)
    game.save(path)
    with pytest.raises(sa.FileError):
        sa.load(path)


def test_a_game_with_its_own_sentences_still_shows_the_die():
    class Told(Pig):
        sentences = {"go": "{player} dares."}

        def apply(self, state, action):
            state.emit("go", action.seat)
            state.pot = state.chance.roll(20)
            state.scores[0] += 50

    game = sa.new_game(Told, ["Ada", "Bo"])
    game.play("roll")
    assert [*map(str, game.log)] == ["Ada dares."]
    assert zones(game)[0][0] == Dice("Last roll", [str(game.state.pot)], 20)


def test_no_roll_is_shown_in_a_game_with_a_secret():
    class Marked(Pig):
        class State(Pig.State):
            pot: sa.Hidden[int] = 0

    class Unmarked(Pig):
        def view(self, state, seat):
            return super().view(state, seat) | {"pot": None}

    for rules in (Marked, Unmarked):
        game = sa.new_game(rules, 2, seed=3)
        game.play("roll")
        assert not any("rolls" in event.data for event in referee_of(game).history[-1].events)
        assert not any(isinstance(zone, Dice) for zone in zones(game)[0])


@pytest.mark.parametrize(
    ("rules", "move", "pieces"),
    [
        (TicTacToe, "mark:1:2", ["rows/None/0#5"]),
        (Noughts, "place:1", ["board/None/0#0"]),
        (Drop, "drop:2", ["rows/None/0#37"]),
        (Chase, "step:3:7", ["field/None/0#3", "field/None/0#7"]),
        (Pig, "roll", ["last roll/None/0"]),
        (Pig, "hold", None),
        (Boar, "hold", ["pot/None/0"]),
        (Hunt, "draw", ["deck/None/0"]),
        (Hunt, "discard:Hare", ["hands/0/0#Hare"]),
    ],
)
def test_a_move_lies_on_its_piece(rules, move, pieces):
    game = sa.new_game(rules, 2, seed=3)
    assert move in [action.id for action in game.actions()]
    assert clicks(game).get(move) == pieces


def test_where_a_move_lies_gives_away_neither_luck_nor_a_secret():
    class Lucky(Noughts):
        def apply(self, state, action):
            state.board[state.chance.roll(9) - 1] = "X"

    class Buried(Noughts):
        class State(Noughts.State):
            spot: sa.Hidden[int] = 0

        def apply(self, state, action):
            state.board[state.spot] = "X"
            state.spot = (state.spot + 1) % 9

    assert clicks(sa.new_game(Lucky, 2)) == {}
    game = sa.new_game(Buried, 2)
    before = clicks(game)
    game.state.spot = 7
    assert clicks(game) == before


def test_moves_that_name_some_cards_out_of_sight_are_all_buttons():
    class Guess(Hunt):
        def actions(self, state, seat):
            return [f"guess:{card}" for card in (*state.hands[seat][:1], "Mammoth")]

    assert clicks(sa.new_game(Guess, 2)) == {}


def test_a_full_board_keeps_its_figures():
    game = sa.new_game(TicTacToe, 2)
    game.state.rows = rows = [[0, 1, 0], [0, 1, 1], [1, 0, 0]]
    assert zones(game)[0] == [Grid("Rows", rows)]


def test_a_dict_of_numbers_is_a_counter_for_each():
    class Stocked(Noughts):
        class State(Noughts.State):
            stock: dict[str, int] = {"wood": 2, "luck": 1}

    assert zones(sa.new_game(Stocked))[0][1:] == [
        Counter("Wood", "2", "wood"),
        Counter("Luck", "1"),
    ]


def test_hands_piles_and_camps():
    game = sa.new_game(Hunt, 2, seed=3)
    game.play("discard:Hare")
    shared, own, other = zones(game)
    assert shared == [Pile("Deck", 23), Pile("Discards", 1, Piece("Hare"))]
    assert own[0] == Cards("Hand", [*map(Piece, game.state.hands[0])])
    assert other == [Pile("Hand", 5), Cards("Camp", [], "picture"), Counter("Score", "0", "star")]


def test_a_layout_renames_reorders_and_leaves_out():
    class Bare(Hunt):
        layout = {"discards": sa.Show("cards", label="Fire"), "camps": None, "turn": sa.Show()}

    shared, own, _other = zones(sa.new_game(Bare, 2))
    assert [zone.label for zone in (*shared, *own)] == ["Fire", "Turn", "Deck", "Hand", "Score"]
    game = sa.new_game(Boar, 2)
    game.state.scores = [30, 104]
    assert zones(game)[0][0] == Track("Score", 100, [30, 104])
    assert ">100<" in Table(referee_of(game)).still()


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (lambda: {"scroes": None}, "scroes.*scores"),
        (lambda: {"pot": "counter"}, r"sa.Show\("),
        (lambda: {"pot": sa.Show("trak")}, "trak.*track"),
        (lambda: {"pot": sa.Show("track")}, "size=20"),
        (lambda: {"pot": sa.Show("track", size=0)}, "1 or more"),
        (lambda: {"pot": sa.Show("grid")}, "make the field a list"),
        (lambda: ["pot"], "must be a dict"),
    ],
)
def test_a_mistake_in_a_layout_names_its_remedy(layout, words):
    with pytest.raises(sa.RulesError, match=words):
        sa.new_game(type("Slip", (Pig,), {"layout": layout()}))


def test_a_pack_too_small_to_deal_is_not_called_playable():
    pack = sa.cards(Hunt).remove("Hare").remove("Deer")
    pack.check()
    with pytest.raises(sa.CardError, match="see that there are enough"):
        pack.remove("Wolf").check()


def test_own_cards_get_faces_packs_and_sheets(tmp_path):
    pack = sa.cards(Hunt).replace("Wolf", value=7).add("Moss", kind="green")
    pack.save(tmp_path / "hunt.csv")
    assert sa.load_cards(tmp_path / "hunt.csv") == pack
    assert "name,original,count,picture,kind" in (tmp_path / "hunt.csv").read_text("utf-8")
    hare, deer, wolf, _old, moss = faces_of(pack)
    assert (wolf.kind, wolf.number, wolf.lines) == ("hunter", "7", ("Eats 1 [food] a night.",))
    assert (deer.lines, moss.tone) == (("2 [food]",), "green")
    assert hare.tone == deer.tone != wolf.tone
    assert referee_of(sa.new_game(Hunt, cards=pack)).box.card["Wolf"].value == 7
    sa.print_cards(pack, tmp_path / "hunt.html")
    sheets = (tmp_path / "hunt.html").read_text(encoding="utf-8")
    assert sheets.count('<b class="number">7</b>') == 9
    assert "<b>Old one" not in sheets
