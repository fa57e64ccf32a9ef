"""The turn, and how to win."""

from stoneage_nb.core.messages import _, card_text, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, seen, won
from stoneage_nb.teach.tutorials.gomda_dalen.positions import STONE, ZEBRA, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_DEALT = ["Charles", "Zena", "Halo", ZEBRA, "Fairy"]

TURN = Chapter(
    "turn",
    _("The turn, and winning"),
    [
        Step(
            _("Save the valley"),
            table(_DEALT, top=["Clara"]),
            key="save-the-valley",
            text=_(
                "You are Ada, and the five cards at the bottom are your secret hand. To win, "
                "collect the three **heroes** (Charles, Clara and Simian) and the **Magic Stone**. "
                "A turn starts with drawing one card."
            ),
            task=_("Draw from the face-down pile."),
            solution=["draw:pile"],
            goal=seen(lambda view: "Clara" in view["hand"]),
            hint=_("Whatever you can choose glows. The draw pile shows the back of a card."),
            wrong={"*": _("That would give you Zena, who is no hero. Draw a face-down card.")},
            after=_("Clara! Two of the four little cards beside the piles now have a tick."),
            point=["goal", "draw-pile"],
            teaches=["setup", "goal", "draw"],
        ),
        Step(
            _("Back to five"),
            table([*_DEALT, "Clara"]),
            key="back-to-five",
            text=_(
                "You hold six cards, and a turn must end with five. So you **discard** one: it "
                "goes face up on the discard pile. Then the next player has a turn."
            ),
            task=_("Choose a card that you do not need."),
            solution=["discard:Zena"],
            goal=seen(lambda view: view["turn"] == 1 and {"Charles", "Clara"} < {*view["hand"]}),
            hint=_("Keep the heroes. Any other card can go."),
            wrong={"*": _("That is a hero, and you need one of each to win.")},
            after=_(
                "Draw one, discard one: that is a whole turn. The youngest player has the first, "
                "and play goes to the left."
            ),
            point=["hand"],
            teaches=["discard", "turns"],
        ),
        Step(
            _("Somebody's rubbish"),
            table(
                ["Charles", "Clara", "Halo", ZEBRA, "Fairy"],
                discards=["Zena", "Simian"],
                top=["Zena"],
            ),
            key="somebodys-rubbish",
            text=_(
                "You may draw the **top discard** instead of a face-down card. Your rival, Tusk, "
                "has just thrown away a hero."
            ),
            task=_("Play a whole turn that leaves you with all three heroes."),
            solution=["draw:discard", "discard:Halo"],
            goal=seen(
                lambda view: view["turn"] == 1 and {"Charles", "Clara", "Simian"} < {*view["hand"]}
            ),
            hint=_("Take Simian from the discard pile, then discard a card that is no hero."),
            wrong={
                "draw:*": _("The draw pile is a gamble, and Simian is lying there face up."),
                "*": _("Keep one of each hero."),
            },
            after=_("Everyone saw you take Simian, so Tusk now knows one of your cards."),
            point=["discard-pile"],
            teaches=["draw"],
        ),
        Step(
            _("The Magic Stone"),
            table(["Charles", "Charles", "Clara", "Clara", "Clara", STONE]),
            key="the-magic-stone",
            text=_(
                "There are four copies of each hero, but only **one Magic Stone**. You have just "
                "drawn it. It can never be discarded, though it can be stolen."
            ),
            task=_("Discard a Clara: one is enough. (Try the Stone first, if you like.)"),
            solution=["discard:Clara"],
            goal=happened("discard", card="Clara"),
            hint=_("Choose any of your three Claras."),
            wrong={"*": _("A second Charles is spare too, but you have even more of Clara.")},
            after=_("Only Simian is missing now."),
            point=["hand"],
            teaches=["stone"],
        ),
        Step(
            _("The pile runs out"),
            table(["Charles", "Clara", STONE, "Halo", ZEBRA], pile_empty=True),
            key="the-pile-runs-out",
            text=_(
                "The draw pile is empty, and the Simian that you need is buried in the discards. "
                "When you draw from an empty pile, all discards but the top one are **shuffled** "
                "into a new one."
            ),
            task=_("Draw from the empty pile."),
            solution=["draw:pile"],
            goal=happened("reshuffle"),
            hint=_("Press the empty place where the draw pile was."),
            wrong={"*": _("Zena is no use to you. A new pile may bring Simian.")},
            after=_("So a discarded hero always comes round again."),
            point=["draw-pile"],
            teaches=["reshuffle"],
        ),
        Step(
            pgettext("step title", "Win!"),
            table(
                ["Charles", "Clara", STONE, "Halo", ZEBRA],
                discards=["Zena", "Simian"],
                top=["Fairy"],
            ),
            key="win",
            text=_(
                "Hold all three heroes and the Stone on your own turn, and you win at once. "
                "You need not discard first."
            ),
            task=_("Win the game."),
            solution=["draw:discard"],
            goal=won,
            hint=_("Which of the four little cards has no tick? Look for it on the table."),
            wrong={"*": _("No need to gamble: the card that you lack is in plain sight.")},
            after=_(
                "The winner calls out “Gömda dalen är räddad!”, which is Swedish for “the Hidden "
                "Valley is saved!”"
            ),
            point=["goal"],
            teaches=["goal"],
        ),
    ],
    EditPuzzle(
        _("Stack your hand"),
        table(_DEALT, discards=["Zena", "Simian"], top=["Fairy"]),
        text=_("This table follows whatever you assign to **game.state** in the cells below."),
        task=_("Change Ada's hand so that she can win in one move."),
        goal=won,
        hint=_("Simian is on the discard pile. Which three cards must she hold already?"),
        answer='game.state.players[0].hand = ["Charles", "Clara", "Magic Stone", "Zena", "Halo"]',
        point=["hand"],
    ),
)

_ROBBED = ["Charles", "Clara", "Halo", ZEBRA]
_WITH_STONE = ["Zena", "Halo", STONE, "Fairy", ZEBRA]

SPECIALS = Chapter(
    "specials",
    _("Special cards"),
    [
        Step(
            card_text("Malus"),
            table(["Charles", "Clara", "Malus", "Halo", ZEBRA, "Zena"], _WITH_STONE),
            key="malus",
            text=_(
                "After drawing, you may play one **special card** instead of discarding. "
                "**Malus** lets you look at a player's hand and take any card. Then you discard "
                "down to five."
            ),
            task=_("Play Malus, choose Tusk, and take his best card."),
            solution=["play:Malus", "look:1", f"take:{STONE}"],
            goal=seen(lambda view: STONE in view["hand"]),
            hint=_("Choose Malus in your hand, then Tusk's cards at the top."),
            wrong={
                "discard:Malus": _("You may discard a special card, but then it does nothing."),
                "take:*": _("Look again: Tusk holds the one card that nobody can win without."),
                "*": _("That would end your turn. Play Malus instead."),
            },
            after=_(
                "The Stone is yours, and the cards that you saw stay face up for you. You hold "
                "six, so you would now discard one."
            ),
            point=["hand"],
            teaches=["special", "malus"],
        ),
        Step(
            pgettext("step title", "Robbed!"),
            table(_ROBBED, discards=["Simian", "Malus"], top=["Zena", "Fairy"]),
            key="robbed",
            text=_(
                "Tusk played Malus on you, so you have only four cards. Whoever is short keeps "
                "drawing **until they hold six**. A special card on the discard pile, like this "
                "Malus, cannot be drawn."
            ),
            task=_("Draw up to six cards, then discard one that is no hero."),
            solution=["draw:pile", "draw:pile", "discard:Zena"],
            goal=seen(lambda view: view["turn"] == 1 and {"Charles", "Clara"} < {*view["hand"]}),
            hint=_("Draw from the pile twice."),
            wrong={"*": _("Keep your heroes.")},
            after=_(
                "Five cards again. A robbery costs you a card, but never a place in your hand."
            ),
            point=["draw-pile", "discard-pile"],
            teaches=["draw", "malus"],
        ),
        Step(
            card_text("Rex"),
            table(
                ["Charles", "Clara", "Rex", "Halo", ZEBRA, "Zena"],
                discards=["Fairy", "Simian", "Zena", "Malus"],
            ),
            key="rex",
            text=_(
                "**Rex** either digs any card out of the discard pile, or takes a card from a "
                "player without looking. Then you discard down to five."
            ),
            task=_("Use Rex to get the hero that you lack."),
            solution=["play:Rex", "fetch:Simian"],
            goal=seen(lambda view: "Simian" in view["hand"]),
            hint=_("Play Rex, and the discards are spread out for you."),
            wrong={
                "rob:*": _("A blind grab is a gamble, and your hero lies among the discards."),
                "fetch:*": _("You hold Charles and Clara. Who is the third hero?"),
                "*": _("That would end your turn. Play Rex instead."),
            },
            after=_("You may look through the discards at any time: press the word “Discards”."),
            point=["hand"],
            teaches=["rex"],
        ),
        Step(
            card_text("Rainbow"),
            table(
                ["Charles", STONE, "Rainbow", "Halo", ZEBRA, "Zena"],
                top=["Fairy", "Clara", "Sand Troll"],
            ),
            key="rainbow",
            text=_(
                "**Rainbow** swaps as many cards as you like for new ones from the draw pile. "
                "Choose the cards to swap, one at a time, and then press the button that draws."
            ),
            task=_("Play Rainbow, and swap your three useless cards."),
            solution=["play:Rainbow", "swap:Halo", f"swap:{ZEBRA}", "swap:Zena", "refill"],
            goal=seen(
                lambda view: view["turn"] == 1 and {"Charles", "Sand Troll"} < {*view["hand"]}
            ),
            hint=_("After Rainbow, choose Halo, Green Zebra and Zena."),
            wrong={
                "swap:*": _("Keep Charles: he is a hero."),
                "refill": _("Swap all three useless cards first. Each is one more chance."),
                "*": _("That would end your turn. Play Rainbow instead."),
            },
            after=_("Three fresh cards, and one of them is Clara."),
            point=["hand"],
            teaches=["rainbow"],
        ),
        Step(
            card_text("Rodent"),
            table(
                ["Rodent", "Fairy", "Halo", ZEBRA, "Zena", "Zena"],
                ["Charles", "Charles", "Clara", "Clara", "Simian"],
                ["Zena", "Halo", "Fairy", "Sand Troll", ZEBRA],
            ),
            key="rodent",
            text=_(
                "A **Rodent** is an ordinary card, but when one is discarded, panic breaks out. "
                "Everyone takes a card, without looking, from the player on their left. On your "
                "left is Tusk, who plays after you."
            ),
            task=_("You hold no hero and have nothing to lose, so start a panic."),
            solution=["discard:Rodent"],
            goal=all_of(happened("rodent"), happened("steal", seat=0, loser=1)),
            hint=_("Discard the Rodent."),
            wrong={"*": _("Only a Rodent starts a panic.")},
            after=_(
                "You got a hero from Tusk, and Flint took one of your plain cards. If you hold "
                "the Stone, think twice before you do this."
            ),
            point=["hand", "rivals"],
            teaches=["rodent"],
        ),
    ],
    EditPuzzle(
        _("Bury a treasure"),
        table(["Charles", "Clara", STONE, "Rex", ZEBRA, "Zena"], discards=["Fairy", "Halo"]),
        text=_("Ada has drawn, and holds Rex. A pile is a list, and its last card is on top."),
        task=_("Change the discard pile so that Rex wins the game for her."),
        goal=all_of(won, happened("fetch")),
        moves=2,
        hint=_("Which hero does she lack? Rex can dig it out from any depth."),
        answer='game.state.discard_pile = ["Simian", "Fairy", "Halo"]',
        point=["discard-pile"],
    ),
)
