"""A Paleo card as a row of data, and our own card set."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.core.cards import Card, read_cards

KINDS = ("action", "hazard", "person", "idea", "mission", "tool")
COMMON_DECKS = ("base", "people", "dreams", "ideas", "secrets", "workbench", "tools")
BACKS = ("forest", "river", "mountain", "home", "person", "dream", "idea", "red")
DIFFICULTIES = ("easy", "medium", "hard", "deadly")
ABILITIES = ("strength", "perception", "dexterity")
RESOURCES = {"food": 20, "wood": 12, "stone": 8}
"""Each resource, with how many of it there are."""
_AN_OPTION = "'Hunt: need 3 strength, pay 2 cards, gain 4 food'."
_A_CHOICE = "'or' offers a choice: 'pay 1 wood or 1 stone'."


def _text(description: str, limit: int = 400) -> Meta:
    return Meta(max_length=limit, description=description)


def _points(ability: str) -> Meta:
    return Meta(ge=0, le=9, description=f"The {ability} that a person has, or a tool adds once.")


class PaleoCard(Card, frozen=True, kw_only=True):
    """One card, or one kind of tool token. A mission's row also describes its module."""

    deck: Annotated[
        str, _text(f"A module's letter, A to Z, or one of: {', '.join(COMMON_DECKS)}.", 20)
    ] = "base"
    kind: Annotated[str, _text(f"One of: {', '.join(KINDS)}.", 20)] = "action"
    back: Annotated[
        str,
        _text(f"One of: {', '.join(BACKS)}. A motif may follow as a hint: river mammoth.", 40),
    ] = ""
    option_1: Annotated[str, _text(f"A title and phrases, such as {_AN_OPTION} {_A_CHOICE}")] = ""
    option_2: Annotated[str, _text(f"A second option, such as {_AN_OPTION}")] = ""
    option_3: Annotated[str, _text(f"A third option, such as {_AN_OPTION}")] = ""
    option_4: Annotated[str, _text(f"A fourth option, such as {_AN_OPTION}")] = ""
    traits: Annotated[str, _text("What is always true of it, such as: goes to your group")] = ""
    tags: Annotated[
        str, _text("Words by which other cards refer to it, such as: prey, wolf", 100)
    ] = ""
    hearts: Annotated[
        int, Meta(ge=0, le=9, description="The wounds that it can bear. One more ends it.")
    ] = 0
    strength: Annotated[int, _points("strength")] = 0
    perception: Annotated[int, _points("perception")] = 0
    dexterity: Annotated[int, _points("dexterity")] = 0
    number: Annotated[int, Meta(ge=0, le=99, description="A secret's number.")] = 0
    difficulty: Annotated[
        str, _text(f"On a mission, how hard its module is: {', '.join(DIFFICULTIES)}.", 20)
    ] = ""
    text: Annotated[str, _text("A line of story. On a mission, the story of its module.")] = ""


@cache
def our_cards() -> tuple[PaleoCard, ...]:
    """The common decks, then every module."""
    here = Path(__file__).parent
    files = [here / "data" / f"{deck}.toml" for deck in COMMON_DECKS if deck != "secrets"]
    files += sorted((here / "modules").glob("*.toml"))
    return tuple(card for file in files for card in read_cards(file, PaleoCard))


@cache
def module_template() -> tuple[PaleoCard, ...]:
    return read_cards(Path(__file__).parent / "data" / "template.toml", PaleoCard)
