"""`sa.check_game` explains a student's mistakes, each made by changing one line of a good game."""

import pytest

import stoneage_nb as sa
from tests.fourth_game.own_games import HIGH_CARD_CELL, PIG_CELL, run_cell

CELLS = {"Pig": "import random\n" + PIG_CELL, "HighCard": "import random\n" + HIGH_CARD_CELL}
WINNERS = "    def winners("


def method(head, body):
    return WINNERS, f"    def {head}:\n        {body}\n\n{WINNERS}"


def view_with(more):
    return method("view(self, state, seat)", f"return super().view(state, seat) | {more}")


MISTAKES = [
    ("Pig", ("def winners", "def winner"), r"Pig: A game needs four methods; write winners\(\)"),
    ("Pig", ("state, seat):", "state):"), r"has a method actions\(self, state, seat\)"),
    ("Pig", method("home(self, state)", "pass"), "another name if it has another job"),
    ("Pig", ("seats = 2", "seats = [2, 3]"), r"seats must be a number .* not \[2, 3\]"),
    ("Pig", ("State(sa.State)", "State"), "has no state"),
    ("Pig", ("pot: int = 0", "pot = 0"), "State.pot has no type"),
    ("Pig", ("pot: int = 0", "pot: int"), "Give each field of State a default"),
    ("Pig", ("pot: int = 0", "log: list[str] = []"), "State.log is taken"),
    ("Pig", ("pot: int = 0", "rng: random.Random | None = None"), "a save cannot hold"),
    ("Pig", ("pot: int", "pot: sa.Owned[int]"), "must be a list with an item for each seat"),
    ("Pig", ("list[int]", "list[sa.Hidden[int]]"), "mark the whole field"),
    ("Pig", ("state.pot += die", "state.pot += die / 4"), "does not fit its type.*pot"),
    ("Pig", ('["roll", "hold"]', "[]"), r"actions\(\) gives nothing for seat 0"),
    ("Pig", ('["roll", "hold"]', "[1, 2]"), r"actions\(\) must give ids"),
    ("Pig", ('["roll", "hold"]', '[sa.core.moves.action(seat, "hold")] * 2'), "gives an id twice"),
    ("Pig", ("else [state.turn]", "else state.turn"), r"to_move\(\) gives 0; give a list"),
    ("Pig", ("[] if self.winners(state) else ", ""), "had not finished after 5,000 moves"),
    ("Pig", ("state.chance.roll(6)", "random.randint(1, 6)"), "none from `random`"),
    ("Pig", ("roll(6)", "roll(0)"), "A die has a whole number of sides"),
    ("Pig", ("scores[state.turn]", "scores[2]"), r"apply\(\) raised IndexError.* at line \d+"),
    ("Pig", ("0, 1 - state.turn", "state.pot, state.turn"), "changes nothing for 'hold'"),
    ("Pig", method("basic(self, box, view, actions, rng)", "return 1"), r"basic\(\) gives 1"),
    ("Pig", view_with("{'all': state.scores}"), "shares a list with the state"),
    ("Pig", view_with("{'luck': state.chance.seed}"), "gives away a secret in 'luck'"),
    ("Pig", method("view(self, state, seat)", "return {'seat': seat}"), "leaves out the field"),
    ("HighCard", view_with("{'next': state.deck[-1]}"), "gives away a secret in 'next'"),
    ("HighCard", view_with("{'hands': [h[:] for h in state.hands]}"), "a secret in 'hands'"),
    ("HighCard", ("state.chance.shuffle", "random.shuffle"), r"setup\(\) uses random.shuffle"),
    ("HighCard", ("state.chance.shuffle", "random.Random().shuffle"), r"setup\(\) deals two games"),
    ("HighCard", ('f"Stone {value}"', '"Stone"'), r"cards\(\) has 'Stone' twice"),
    ("HighCard", ("list(state.box.deck)", "state.box.deck"), r"copy it with list\(...\)"),
    ("HighCard", ("state.box.card[name].value", "name.value"), r"state.box.card\[name\] is"),
    ("HighCard", ("range(3)]", "range(5)]"), "A pile has run out"),
    ("HighCard", ("hands[action.seat]", "hands[card]"), "args are texts"),
    ("HighCard", ("range(2)]", "range(1)] * 2"), r"hands\[0\] and state.hands\[1\] one and the"),
    ("HighCard", ("def setup", "def set_up"), r"Nothing uses set_up\(\); did you mean setup\(\)"),
    ("Pig", ("seats = 2", "seat = 3"), "did you mean seats"),
    ("HighCard", ("action.seat == 1", 'action == "lay"'), "write action.verb == 'lay'"),
    ("HighCard", ('emit("lay"', 'emit("laid"'), "The event 'laid' has no words"),
    ("HighCard", ("card=card", "name=card"), "has the placeholder 'card'"),
    ("HighCard", ('"lay:{card}" for', '"lay{state.deck[0]}:{card}" for'), "depend on what it"),
    ("HighCard", ("[state.scores.index(max(state.scores))]", "None"), r"winners\(\) gives None"),
]


@pytest.mark.parametrize(("name", "change", "explanation"), MISTAKES)
def test_a_mistake_is_explained(name, change, explanation):
    assert change[0] in CELLS[name]
    game = run_cell(CELLS[name].replace(*change))[name]
    with pytest.raises(sa.RulesError, match=explanation):
        sa.check_game(game, games=2)


def test_each_failure_is_told_once_with_its_seed():
    source = CELLS["HighCard"].replace("card=card", "name=card")
    game = run_cell(source.replace(*view_with("{'all': state.scores}")))["HighCard"]
    with pytest.raises(sa.RulesError) as raised:
        sa.check_game(game, seed=7)
    words, sharing = raised.value.failures
    assert words.startswith("sentences['lay']") and sharing.startswith("view() shares")
    assert sharing.endswith("Seen with 2 players and seed 7.")


def test_it_takes_one_of_our_games_by_name_with_options():
    verdict = sa.check_game("gomda-dalen", 3, games=1, powers=["halo"])
    assert repr(verdict) == "Gömda dalen passes all 9 checks, over 1 game."
    with pytest.raises(sa.SetupError, match="games must be a whole number"):
        sa.check_game("paleo", games=0)


def test_a_card_that_is_copied_gets_a_note():
    assert "Note" not in repr(sa.check_game(run_cell(CELLS["HighCard"])["HighCard"], games=1))
    source = CELLS["HighCard"].replace(
        "laid.append(card)", "laid.append(card); state.deck += [card]"
    )
    verdict = sa.check_game(run_cell(source)["HighCard"], games=1)
    assert "into the piles 2 times, but its count is 1" in repr(verdict)


def test_one_list_in_two_places_passes_if_it_never_changes():
    source = CELLS["Pig"].replace(
        "turn: int = 0", "turn: int = 0\n        old: list[list[int]] = []"
    )
    source = source.replace(*method("setup(self, state)", "state.old = [[1]] * 2"))
    assert sa.check_game(run_cell(source)["Pig"], games=1).games == 1


@pytest.mark.parametrize(
    ("offer", "ids"),
    [
        ('"roll hold roll".split()', "roll hold"),
        ('set("hgfedcba")', "a b c d e f g h"),
        ('[verb for verb in {letter for letter in "hgfedcba"}]', "a b c d e f g h"),
        ("self._verbs()", "a b c d e f g h"),
        ('[*sorted(set("cb")), "a"]', "b c a"),
    ],
)
def test_moves_come_once_each_and_in_the_same_order_in_every_process(offer, ids):
    source = CELLS["Pig"].replace('["roll", "hold"]', offer)
    source = source.replace(*method("_verbs(self)", 'return list(set("hgfedcba"))'))
    box = run_cell(source)["Pig"]().box(2)
    assert [move.id for move in box.rules.legal_actions(box.start(0), 0)] == ids.split()
