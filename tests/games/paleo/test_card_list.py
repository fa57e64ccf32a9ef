"""The manual's card list. To write it anew: python -m tests.games.paleo.test_card_list"""

import re
from pathlib import Path

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.faces import lines
from stoneage_nb.games.paleo.cards.wording import back_name

PAGE = Path(__file__).parents[3] / "docs" / "player" / "paleo-cards.md"
COMMAND = "python -m tests.games.paleo.test_card_list"
BOX = RULES.box(2)

INTRODUCTION = f"""\
# The cards of Paleo

[Paleo](paleo.md) is a game of discovery, so all but the people, tools and first ideas are folded
away. Open a part only if you do not mind knowing it.

A name in brackets is the card's name in the Dutch rules, and the card agrees with what those say
of it. A New World, the Hunter, the Warrior Woman's hearts, the guards, the Red Deer's first action
and one secret follow what is published of the boxed cards. Everything else is our own design.

This page is generated from the card data by `{COMMAND}`.
"""


def table(header, rows):
    written = [f"| {' | '.join(row)} |" for row in (header, *rows)]
    return "\n".join([written[0], "|---" * len(header) + "|", *written[1:], ""])


def folded(summary, text):
    return f"<details>\n<summary>{summary}</summary>\n\n{text}\n</details>\n"


def cards(deck, backs=True):
    specs = sorted((s for s in BOX.specs.values() if s.deck == deck), key=lambda s: s.row.number)
    rows = []
    for spec in specs:
        name = spec.name
        name += f" ({spec.row.original})" if spec.row.original not in ("", name) else ""
        name += f", {spec.kind}" if spec.kind in ("hazard", "mission") else ""
        back = [back_name(spec.back)] if backs else []
        rows.append([name, str(spec.row.count), *back, "<br>".join(lines(spec, ["prey"], False))])
    return table(["Card", "Copies", *["Back"] * backs, "What it says"], rows)


def phrases(vocabulary):
    rows = sorted((f"`{phrase.example}`", phrase.meaning) for phrase in vocabulary.phrases)
    return folded(f"Phrases for {vocabulary.title.lower()}", table(("Example", "Meaning"), rows))


def card_list():
    modules = [
        folded(f"{letter}: {mission.name} ({mission.row.difficulty})", cards(letter))
        for letter, mission in BOX.missions.items()
    ]
    return "\n".join(
        [
            INTRODUCTION,
            *("## People\n", cards("people", backs=False)),
            *("## Tools\n", cards("tools", backs=False)),
            *("## Ideas known from the start\n", cards("workbench", backs=False)),
            "## In every game\n",
            folded("The base cards", cards("base")),
            folded("The ideas", cards("ideas", backs=False)),
            folded("The dreams", cards("dreams", backs=False)),
            *("## Modules\n", *modules),
            *("## Secrets\n", folded("All the secrets", cards("secrets"))),
            *("## The vocabulary\n", *map(phrases, RULES.vocabularies)),
        ]
    )


def test_the_card_list_in_the_manual_is_current():
    assert PAGE.read_text(encoding="utf-8") == card_list(), f"Run: {COMMAND}"


def test_no_secret_is_named_outside_a_fold():
    shown = re.sub(r"</summary>.*?</details>", "", card_list(), flags=re.DOTALL)
    for reader in ("player", "designer"):
        shown += (PAGE.parents[1] / reader / "paleo.md").read_text(encoding="utf-8")
    secrets = [spec.name for spec in BOX.specs.values() if spec.deck == "secrets"]
    assert [name for name in secrets if re.search(rf"\b{name}\b", shown)] == []


if __name__ == "__main__":
    PAGE.write_text(card_list(), encoding="utf-8")
