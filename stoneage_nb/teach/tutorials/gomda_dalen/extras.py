"""The optional powers, and the puzzles."""

from stoneage_nb.core.messages import _, card_text
from stoneage_nb.teach.tutorials.goals import all_of, happened, seen, won
from stoneage_nb.teach.tutorials.gomda_dalen.positions import STONE, ZEBRA, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_ALL = ("fairy", "sand-troll", "halo")
_JUNK = ["Zena", "Zena", ZEBRA, "Rodent", "Rainbow"]
_STONE_AND_JUNK = [STONE, ZEBRA, "Rodent", "Rainbow", "Halo"]

POWERS = Chapter(
    "powers",
    _("Optional powers"),
    [
        Step(
            card_text("Fairy"),
            table(
                ["Charles", "Clara", "Fairy", "Malus", ZEBRA, "Zena"],
                _JUNK,
                _STONE_AND_JUNK,
                powers=_ALL,
            ),
            key="fairy",
            text=_(
                "Three plain cards can be made special: you choose which when you set up a game. "
                "With its power on, a **Fairy** asks who has the Magic Stone. The answer is true, "
                "and everyone hears it."
            ),
            task=_("Find out who has the Stone, and keep Malus for next turn."),
            solution=["play:Fairy"],
            goal=seen(lambda view: STONE in view["known"][2] and "Malus" in view["hand"]),
            hint=_("Play the Fairy."),
            wrong={
                "play:Malus": _("Malus would have to guess between two players. Ask first."),
                "*": _("Discarding tells you nothing. Play the Fairy."),
            },
            after=_("Flint has it, and the table now shows it among his cards."),
            point=["hand", "rivals"],
            teaches=["fairy"],
        ),
        Step(
            card_text("Sand Troll"),
            table(
                ["Charles", STONE, "Sand Troll", "Rodent", ZEBRA, "Zena"],
                _JUNK,
                top=["Clara", "Charles"],
                powers=_ALL,
            ),
            key="sand-troll",
            text=_(
                "A **Sand Troll** draws two more cards. Then you discard down to five, as always."
            ),
            task=_("Play it, and end your turn with your best cards and no panic."),
            solution=["play:Sand Troll", "discard:Zena", f"discard:{ZEBRA}"],
            goal=seen(
                lambda view: view["turn"] == 1 and {"Charles", "Clara", "Rodent"} < {*view["hand"]}
            ),
            hint=_("Play the Sand Troll. You then hold seven cards, so two must go."),
            wrong={
                "discard:Rodent": _("That starts a panic, which puts your Stone at risk."),
                "discard:C*": _("Keep one of each hero."),
                "*": _("Play the Sand Troll first: it gives you two more chances."),
            },
            after=_("You saw three new cards in one turn, instead of one."),
            point=["hand"],
            teaches=["sand-troll"],
        ),
        Step(
            card_text("Halo"),
            table(["Charles", "Clara", "Halo", "Fairy", ZEBRA, "Zena"], _JUNK, powers=_ALL),
            key="halo",
            text=_("**Halo** makes the player on your left miss a turn."),
            task=_("Get yourself another turn at once."),
            solution=["play:Halo"],
            goal=all_of(happened("skip"), seen(lambda view: view["turn"] == 0)),
            hint=_("With only two players, the turn after Tusk's is yours."),
            wrong={"*": _("Then it would be Tusk's turn. Play Halo.")},
            after=_("Your turn again! Halo is a special card now, so you cannot draw it back."),
            point=["hand"],
            teaches=["halo"],
        ),
    ],
    EditPuzzle(
        _("Stack the pile"),
        table(
            ["Charles", "Clara", STONE, "Sand Troll", ZEBRA, "Zena"],
            _JUNK,
            top=["Fairy", "Rodent"],
            powers=_ALL,
        ),
        text=_("Ada has drawn, and holds a Sand Troll. The draw pile's last card is its top."),
        task=_("Change the draw pile so that the Sand Troll wins the game for her."),
        goal=all_of(won, happened("play", card="Sand Troll")),
        hint=_("She lacks one hero, and the Sand Troll draws the last two cards of the list."),
        answer='pile = list(game.state.draw_pile)\npile.remove("Simian")\n'
        'game.state.draw_pile = [*pile, "Simian"]',
        point=["draw-pile"],
    ),
)

PUZZLES = Chapter(
    "puzzles",
    _("Find the best move"),
    [
        Step(
            _("Malus or Rex?"),
            table(
                ["Charles", "Clara", STONE, "Rex", "Malus", "Rainbow"],
                discards=["Zena", "Simian", ZEBRA, "Halo"],
                top=["Fairy", "Zena", "Halo", ZEBRA],
            ),
            key="malus-or-rex",
            text=_(
                "You have drawn, and hold three special cards. Only one of them wins for certain."
            ),
            task=_("Win on this turn."),
            solution=["play:Rex", "fetch:Simian"],
            goal=won,
            hint=_("Press the word “Discards” to look through them."),
            wrong={
                "play:Malus": _(
                    "Tusk may not hold a Simian. Is there one that you can be sure of?"
                ),
                "play:Rainbow": _("New cards are a gamble, and there is a sure way."),
                "discard:*": _("That ends your turn, and there is a win on the table."),
                "*": _("You need Simian, and one lies among the discards."),
            },
            after=_("A discard is never out of reach while somebody holds Rex."),
        ),
        Step(
            _("Two to find"),
            table(
                ["Charles", "Clara", "Rex", "Malus", "Zena"],
                _JUNK,
                _STONE_AND_JUNK,
                discards=["Halo", "Simian"],
                top=["Fairy"],
                known=[(2, STONE)],
                seed=2,
            ),
            key="two-to-find",
            text=_(
                "You lack two cards, and you have not drawn yet. A face-up card in a rival's hand "
                "is one that you know they hold."
            ),
            task=_("Win on this turn, with no luck needed."),
            solution=["draw:discard", "play:Malus", "look:2", f"take:{STONE}"],
            goal=won,
            hint=_("Your draw can bring one card, and a special card the other."),
            wrong={
                "draw:*": _(
                    "You can play only one special card, so your draw must bring a card too."
                ),
                "play:Rex": _("Rex grabs blindly: one chance in five. Something else is certain."),
                "look:*": _("You know who has the Stone, and it is not Tusk."),
                "take:*": _("You hold all three heroes, so take the Stone."),
                "*": _("That ends your turn, and there is a win on the table."),
            },
            after=_("One card by drawing and one by Malus: a turn can bring both."),
        ),
        Step(
            _("Robbed, and glad of it"),
            table(
                [STONE, "Rex", "Halo", "Zena"],
                discards=["Simian", "Zena", "Charles", "Clara"],
                top=["Fairy", ZEBRA],
            ),
            key="robbed-and-glad-of-it",
            text=_("You were robbed, so you draw twice. You have the Stone, but not one hero."),
            task=_("Win on this turn, with no luck needed."),
            solution=["draw:discard", "draw:discard", "play:Rex", "fetch:Simian"],
            goal=won,
            hint=_("Each draw may come from either pile. Look through the discards."),
            wrong={
                "draw:*": _("Rex can fetch only one hero, so each draw must bring one too."),
                "discard:*": _("That ends your turn, and Rex can still win it."),
                "*": _("The hero that you lack lies among the discards."),
            },
            after=_("Being robbed gave you the extra draw, and Rex did the rest."),
        ),
    ],
    EditPuzzle(
        _("Plant the evidence"),
        table(["Charles", "Clara", "Simian", "Malus", ZEBRA, "Zena"]),
        text=_("Ada has all three heroes and Malus. Tusk is **game.state.players[1]**."),
        task=_("Change Tusk's hand so that Malus wins the game for Ada."),
        goal=all_of(won, happened("steal")),
        moves=3,
        hint=_("What would she like to find there?"),
        answer='game.state.players[1].hand = ["Magic Stone", "Halo", "Halo", "Fairy", "Zena"]',
        point=["rivals"],
    ),
)
