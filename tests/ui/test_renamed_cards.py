"""Once a pack renames a card, no word at the table still uses its old name."""

import json
import re

import pytest
from msgspec.structs import replace

import stoneage_nb as sa
from stoneage_nb.games import find
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import click, frame, send


def renamed(name, kept=lambda card: True, **options):
    """A table at which each card is called by its number, and a pattern for the old names."""
    rules = find(name)
    old = rules.cards()
    cards = [replace(card, name=f"Card {n}") for n, card in enumerate(old) if kept(card)]
    referee = Referee(rules.box(2, cards, **options), seat_players(rules, ["Ada", sa.bot()]), 1)
    pattern = re.compile("|".join(rf"\b{re.escape(card.name)}\b" for card in old))
    return Table(referee, keeps_records=False), pattern


def rulebook(table):
    table.redraw()
    return {rule["key"]: rule for rule in json.loads(table.kit)["data"]["rulebook"]}


@pytest.mark.parametrize(
    ("name", "options"),
    [("gomda-dalen", {"powers": ["fairy", "sand-troll", "halo"]}), ("jaeger-spaeher", {})],
)
def test_rules_statuses_hints_and_refusals_use_the_new_names(name, options):
    table, old_name = renamed(name, **options)
    said = [rule[part] for rule in rulebook(table).values() for part in ("title", "text")]
    said += json.loads(table.kit)["data"]["primer"]
    for _ in range(25):
        if not frame(table)["actions"]:
            break
        click(table, "discard:Card 0")
        said += json.loads(table.frame)["notice"]["rule"].values()
        shown = send(table, "hint")
        said += [shown["notice"], shown["scenes"][-1]["status"], *shown["cautions"].values()]
        said += [move["label"] for move in shown["actions"]]
        click(table, shown["pointed"][0])
    assert len(said) > 100 and [words for words in said if old_name.search(words)] == []


def test_the_rules_follow_the_pack_and_the_hand_size():
    table, _ = renamed("gomda-dalen", lambda card: card.name not in ("Rex", "Clara"), hand_size=4)
    rules = rulebook(table)
    assert rules["goal"]["text"].startswith("Collect these cards: Card 1, Card 3 and Card 0.")
    assert "one special card: Card 4, Card 6." in rules["special"]["text"]
    assert "until you hold 5" in rules["draw"]["text"] and "rex" not in rules
