"""Finding a card by its printed name, and renaming one that others mention."""

import pytest

import stoneage_nb as sa
from stoneage_nb.games import find
from stoneage_nb.games.paleo.cards.reading import tool_word
from tests.ui.editor.test_editor import User


def test_a_printed_name_finds_a_card_in_a_pack_and_in_an_edit():
    pack = sa.cards("paleo").replace("bomen", count=4).replace("Ibex", original="Steenbok")
    assert (pack["Trees"].count, pack["steenbok"].name, "Steenbok" in pack) == (4, "Ibex", True)
    game = sa.new_game("paleo", cards=pack, seed=1)
    game.state.players[0].revealed = ["Steenbok"]
    assert game.state.players[0].revealed == ["Ibex"]


def test_a_cards_own_name_beats_anothers_printed_one():
    assert sa.cards("paleo").replace("Trees", original="Ibex")["Ibex"].name == "Ibex"


def meaning(pack, names):
    """All that the rules read from a Paleo pack, with `names` in place of its cards' and tools'."""
    words = names | {tool_word(old): tool_word(new) for old, new in names.items() if "token" in old}
    specs = find("paleo").box(2, pack.cards).specs.values()
    return [
        (
            spec.tags,
            [
                (s.kind, s.n, words.get(s.what, s.what), words.get(s.card, s.card))
                for _column, s in spec.phrases()
            ],
        )
        for spec in specs
    ]


def test_every_paleo_card_that_is_mentioned_can_be_renamed():
    ours = renamed = sa.cards("paleo")
    specs = find("paleo").box(2).specs.values()
    mentioned = {step.card for spec in specs for _column, step in spec.phrases()}
    chosen = [c for c in ours if c.name in mentioned or c.kind == "tool" or "Wol" in c.name]
    names = {card.name: f"Kaart {number}" for number, card in enumerate(chosen)}
    for old, new in names.items():
        renamed = renamed.replace(old, name=new)
    assert len(names) > 20
    assert meaning(renamed, {}) == meaning(ours, names)


@pytest.mark.parametrize("game", ["gomda-dalen", "jaeger-spaeher"])
def test_the_other_games_play_alike_with_every_card_renamed(game):
    ours = renamed = sa.cards(game)
    for card in ours:
        renamed = renamed.replace(card, name=f"{card.name} 2")
    before, after = (sa.simulate(game, games=2, cards=one, seed=1) for one in (ours, renamed))
    assert before.frame.equals(after.frame)
    backs = {getattr(card, "back_of", "") for card in renamed} - {""}
    assert backs <= {card.name for card in renamed}
    assert bool(backs) == (game == "jaeger-spaeher")


def test_a_tool_is_followed_in_every_notation_and_in_titles_and_stories():
    pack = sa.cards("paleo").add(
        "Probe",
        back="forest",
        option_1="Throw a spear (instead of acting on Trees): pay 1 [spear] → 2 Spears or 1 food",
        option_2="pay 1 spear per person, lose all spears, gain 1 person",
        text="Spears fly. The spearhead holds, and so does the spear.",
    )
    probe = pack.replace("Spear token", name="Lance token").replace("Trees", name="Oaks")["Probe"]
    assert (probe.option_1, probe.option_2, probe.text) == (
        "Throw a lance (instead of acting on Oaks): pay 1 lance → 2 lances or 1 food",
        "pay 1 lance per person, lose all lances, gain 1 person",
        "Lances fly. The spearhead holds, and so does the lance.",
    )


@pytest.mark.parametrize("name", ["Spear, long", "Food token", "Torch", "Person token"])
def test_a_name_that_cards_could_not_say_is_refused(name):
    with pytest.raises(sa.SetupError, match=r"choose a name of its own|another card has"):
        sa.cards("paleo").replace("Spear token", name=name)


def test_the_editor_follows_a_name_through_empty_taken_and_unusable_ones():
    module = sa.module_template("paleo").replace("Lake Ducks", option_2="destroy The Great Lake")
    user = User(module)
    for name in ("", "a", "Lake Ducks"):
        user.edit(name=name)
    user.send("choose", key=user.sees["chosen"])
    user.edit(name="Loch, deep")
    assert "no comma" in user.sees["mistakes"][0]["message"]
    user.edit(count="1", text="Deep.")
    user.edit(name="Loch")
    assert user.editor.pack == module.replace("The Great Lake", name="Loch", text="Deep.")
    assert user.editor.pack["Lake Ducks"].option_2 == "destroy Loch"
    while user.sees["canUndo"]:
        user.send("undo")
    assert user.editor.pack == module
