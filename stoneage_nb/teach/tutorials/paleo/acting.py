"""Choosing by backs, and acting."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, never, won
from stoneage_nb.teach.tutorials.paleo.positions import Side, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_STAY_UP = _("It is far too early to sleep. Click one of your three cards.")

ACTING = Chapter(
    "acting",
    _("Choose a card, and act"),
    [
        Step(
            _("One tribe"),
            table(
                Side(top=["Salmon Run", "Trees", "Flint Seam"]),
                tusk(chosen="Berry Thicket"),
                morning=True,
            ),
            key="one-tribe",
            text=_(
                "In Paleo you are all one tribe, and win or lose together. Each player leads a "
                "**group** of people, and has a **deck** of face-down cards: you are Ada. Every "
                "round, each group chooses one of its top three cards, by its **back** alone."
            ),
            task=_("Go looking for wood: choose the forest."),
            solution=["choose:0:1"],
            goal=happened("reveal", card="Trees"),
            hint=_("Your three cards glow. The forest is the middle one."),
            wrong={"sleep:*": _STAY_UP, "*": _("Wood mostly lies behind forest backs.")},
            after=_(
                "Tusk had chosen too, so both cards are turned up together. The two that you left "
                "stay on top of your deck. A word in italics is a card's name in the Dutch box."
            ),
            point=["card-0"],
            teaches=["setup", "choosing"],
        ),
        Step(
            pgettext("step title", "Act"),
            table(Side("Trees")),
            key="act",
            text=_(
                "Your card offers **actions**, and you may take one. Left of the arrow is what it "
                "asks, and right of it what you get. To pay 1 [card], you put your deck's top card "
                "away unseen: cards are your time for the day."
            ),
            task=_("Click “Gather sticks”, to get 1 wood [wood]."),
            solution=["act:0:0"],
            goal=happened("gain", good="wood", n=1),
            hint=_("It is the first line on your card."),
            wrong={
                "ignore:*": _("That would put the card away, and give you nothing."),
                "*": _("That one comes next. Start with the simplest action, the first."),
            },
            after=_(
                "Food [food], wood [wood] and stone [stone] go to the **base camp** at the top, "
                "where every group can use them at once. It holds 20 food, 12 wood and 8 stone at "
                "most."
            ),
            point=["options-0"],
            teaches=["options", "costs", "loot"],
        ),
        Step(
            pgettext("step title", "Abilities"),
            table(Side("Flint Seam")),
            key="abilities",
            text=_(
                "People have three **abilities**: strength [strength], perception [perception] and "
                "dexterity [dexterity], which is skill with the hands. Your group's totals stand "
                "beside your name. An action may need them, but never uses them up."
            ),
            task=_("Get 3 stone [stone] with one action."),
            solution=["act:0:1"],
            goal=happened("gain", good="stone", n=3),
            hint=_("Your Warrior Woman has 2 strength."),
            wrong={"*": _("That does not give 3 stone. Look for the action that needs strength.")},
            after=_("It cost two cards, but your group is as strong as before."),
            point=["abilities-0", "options-0"],
            teaches=["abilities"],
        ),
        Step(
            _("Read the backs"),
            table(Side(top=["Flint Seam", "Viper", "Salmon Run"]), tusk(chosen="Trees"), food=1),
            key="read-the-backs",
            text=_(
                "A back tells what is likely, but never what is sure. Forests mostly hide wood, "
                "mountains stone, and rivers food. **Red** nearly always means danger."
            ),
            task=_("The camp is short of food [food]. Choose the best card."),
            solution=["choose:0:2"],
            goal=happened("reveal", card="Salmon Run"),
            hint=_("Where would you find fish?"),
            wrong={
                "choose:0:0": _("Mountains mostly give stone, and nobody can eat that."),
                "choose:0:1": _("A red back is nearly always danger."),
                "*": _STAY_UP,
            },
            after=_(
                "Fish! Some backs also have a small picture, such as an animal's tracks, as a "
                "further hint."
            ),
            point=["card-0"],
            teaches=["backs"],
        ),
        Step(
            _("Red backs hurt"),
            table(Side("Salmon Run", top=["Viper", "Angry Boar"])),
            key="red-backs-hurt",
            text=_(
                "Each red back that you pay gives one of your people a **wound** [wound]. The "
                "strip under your people shows all your backs, with the top card on the left. If "
                "no action is worth its price, you may **ignore** your card."
            ),
            task=_("Deal with Salmon Run so that nobody is hurt."),
            solution=["ignore:0"],
            goal=happened("ignore"),
            hint=_("Your next two cards are red. Which button costs no cards?"),
            wrong={"*": _("You would pay two red backs: two wounds for one fish.")},
            after=_("Ignoring costs nothing, and gives nothing."),
            point=["deck-0"],
            teaches=["costs", "options"],
        ),
        Step(
            _("Gone for good"),
            table(Side("Berry Thicket")),
            key="gone-for-good",
            text=_(
                "Used and paid cards go to the **wilderness** at the top, and are dealt again "
                "tomorrow. But an action with [destroy] **destroys** its card, which goes to the "
                "**graveyard** for good."
            ),
            task=_("Get food, and keep the thicket for tomorrow."),
            solution=["act:0:0"],
            goal=all_of(happened("gain", good="food"), never("destroy")),
            hint=_("Two actions give food. Only one is without [destroy]."),
            wrong={
                "act:0:1": _("That gives more, but [destroy] means that it never comes back."),
                "*": _("That gives no food [food]."),
            },
            after=_("More now, or some every day? You will often face that choice."),
            point=["wilderness", "graveyard"],
            teaches=["piles"],
        ),
        Step(
            _("The cave painting"),
            table(
                Side("Deep Cave", ["Tracker", "Tracker", "Scout"]),
                Side(),
                stone=1,
                victory=4,
                skulls=2,
                day=4,
            ),
            key="the-cave-painting",
            text=_(
                "Each **victory token** [victory] is a piece of your cave painting, and the fifth "
                "wins the game. Hunger and death bring **skulls** [skull], and the fifth of those "
                "loses it."
            ),
            task=_("You have four pieces. Win the game!"),
            solution=["act:0:0"],
            goal=won,
            hint=_("Look for the action that gives [victory]."),
            wrong={"*": _("That gives no victory token [victory], and you need only one more.")},
            after=_(
                "Victory tokens are hard to get alone. The next chapter shows how to help each "
                "other."
            ),
            point=["night-board"],
            teaches=["goal"],
        ),
    ],
    EditPuzzle(
        _("Paint the wall"),
        table(Side("Deep Cave", ["Tracker", "Tracker", "Scout"]), Side(), victory=3),
        text=_("Ada has found the Deep Cave, but something is missing for its first action."),
        task=_("Change two numbers, so that her next move wins."),
        goal=all_of(won, happened("victory")),
        hint=_("What does painting cost? And which victory token wins the game?"),
        answer="game.state.stone = 1\ngame.state.victory = 4",
        point=["camp", "night-board"],
    ),
)
