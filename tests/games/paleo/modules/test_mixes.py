"""The box as a whole: its decks, its levels and their set-up."""

from collections import Counter
from itertools import combinations

import pytest

import stoneage_nb as sa
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.options import LEVELS
from tests.games.paleo.modules.setting_out import names

MODULES = {
    "A": (9, "easy", {1, 2}),
    "B": (11, "easy", set()),
    "C": (10, "medium", {3, 4}),
    "D": (11, "easy", {5, 6, 7}),
    "E": (12, "medium", {3, 8, 9, 10, 11}),
    "F": (17, "medium", {7, 12, 13, 14, 15}),
    "G": (15, "medium", {8, 16, 17}),
    "H": (14, "hard", {10, 18, 19, 20}),
    "I": (11, "hard", {6, 9}),
    "J": (14, "deadly", {21, 22}),
}


def test_there_are_222_cards_beside_the_ten_of_the_template():
    decks = Counter()
    for row in RULES.cards():
        decks[row.deck] += row.count
    del decks["tools"], decks["workbench"]
    common = {"base": 32, "people": 20, "dreams": 16, "ideas": 8, "secrets": 22}
    assert decks == common | {letter: facts[0] for letter, facts in MODULES.items()}
    assert decks.total() == 222


@pytest.mark.parametrize("letter", MODULES)
def test_a_module_has_its_difficulty_its_story_and_dice_from_c_on(letter):
    box = RULES.box(2)
    mission = box.missions[letter].row
    assert mission.difficulty == MODULES[letter][1] and mission.text
    options = [o for spec in box.specs.values() if spec.deck == letter for o in spec.options]
    assert any(option.dice for option in options) == (letter not in "AB")


def _steps(option, kind):
    return [step for step in option.said if step.kind == kind]


def test_a_module_offers_three_victory_tokens_and_the_common_cards_two():
    def tokens(cards):
        specs = map(RULES.box(2).specs.get, cards)
        gains = [[s.n for o in spec.options for s in _steps(o, "victory")] for spec in specs]
        # Handicraft stays, and each of its options can be taken once.
        return sum(sum(n) if len(n) == 3 else max(n, default=0) for n in gains)

    rows = [row for row in RULES.cards() for _ in range(row.count)]
    assert tokens(r.name for r in rows if r.deck in ("base", "dreams", "ideas")) == 2
    for letter, (_cards, _difficulty, secrets) in MODULES.items():
        own = [r.name for r in rows if r.deck == letter or r.number in secrets]
        assert tokens(own) == (0 if letter == "J" else 3), letter


def test_every_haul_of_food_destroys_its_card():
    specs = RULES.box(2).specs.values()
    hauls = [
        option
        for option in (option for spec in specs for option in spec.options)
        if any(step.what == "food" and step.n > 1 for step in _steps(option, "gain"))
    ]
    lasting = [o.card for o in hauls if not _steps(o, "destroy") + _steps(o, "to-waiting")]
    assert hauls and lasting == []


def test_no_two_cards_of_the_modules_look_alike():
    pictures = Counter(row.picture for row in RULES.cards() if row.deck in (*MODULES, "secrets"))
    assert [picture for picture, count in pictures.items() if count > 1] == []


def test_the_levels_are_those_of_the_rules():
    assert list(LEVELS.values()) == ["AB", "CD", "EF", "CG", "AH", "BI", "DEJ"]


@pytest.mark.parametrize("beast", ["", "J"])
def test_every_legal_mix_sets_up_with_each_of_its_secrets_once(beast):
    for pair in combinations("ABCDEFGHI", 2):
        modules = "".join(pair) + beast
        state = RULES.box(2, modules=modules).start(0)
        RULES.check(state)
        wanted = set().union(*(MODULES[letter][2] for letter in modules))
        assert RULES.view(state, None)["secrets"] == sorted(wanted), modules
        assert len(state.missions) == len(modules)


@pytest.mark.parametrize(
    ("modules", "reason"),
    [
        ("C", "Choose two modules"),
        ("CDE", "Choose two modules"),
        ("CC", "names a module twice"),
        ("CJ", "Module J goes with exactly 2 other modules"),
        ("CDEJ", "Module J goes with exactly 2 other modules"),
        ("CZ", "no module 'Z'"),
    ],
)
def test_an_illegal_mix_is_refused_with_the_reason(modules, reason):
    with pytest.raises(sa.SetupError, match=reason):
        sa.new_game("paleo", modules=modules)


@pytest.mark.parametrize(
    ("modules", "waiting", "ideas", "piles"),
    [
        ("AC", [], [], []),
        ("AD", ["Handicraft"], [], []),
        ("AE", ["Jhula's Wish", "Orru's Wish", "Darca's Wish", "Ahab's Wish"], [], []),
        ("AF", [], ["Campfire"], []),
        ("AG", [], [], []),
        ("AH", [], ["Raft"], [8]),
        ("AI", ["Warrior Woman"] * 4, [], []),
        ("ACJ", [], [], [6]),
    ],
)
def test_only_what_the_rules_name_is_laid_out(modules, waiting, ideas, piles):
    state = RULES.box(2, modules=modules).start(0)
    assert (names(state.waiting), state.workbench) == (waiting, ideas)
    assert [len(pile) for pile in state.piles] == piles
