"""Choosing by backs, and acting."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, never, won
from stoneage_nb.teach.tutorials.paleo.figures import gains
from stoneage_nb.teach.tutorials.paleo.positions import Side, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_STAY_UP = _("It is far too early to sleep. Choose one of your three cards.")
_STONE = gains("Flint Seam", "Break it open", "stone")

# The table fills up as its parts are taught.
_LATER = ("workbench", "tonight")
_UNTIL_PAINTING = (*_LATER, "night-board")
_UNTIL_DESTROYING = (*_UNTIL_PAINTING, "graveyard")
_UNTIL_IGNORING = (*_UNTIL_DESTROYING, "wilderness", "sleep-0", "sleep-1")
_UNTIL_ABILITIES = (*_UNTIL_IGNORING, "abilities-0", "abilities-1")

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
                "In Paleo you are all one tribe, and win or lose together. You are Ada, and your "
                "**deck** of face-down cards is the land that you will explore today. Every "
                "round, each player chooses one of their top three cards, by its **back** alone."
            ),
            task=_("Go looking for wood: choose the forest."),
            solution=["choose:0:1"],
            goal=happened("reveal", card="Trees"),
            hint=_("Your three cards glow. The forest is the middle one."),
            wrong={"sleep:*": _STAY_UP, "*": _("Wood mostly lies behind forest backs.")},
            after=_(
                "Tusk had chosen too, so both cards are turned up together. The two that you left "
                "stay on top of your deck."
            ),
            point=["card-0"],
            hide=(*_UNTIL_ABILITIES, "camp", "deck-0", "deck-1", "help-0", "help-1"),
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
            task=_("Press “Gather sticks”, to get 1 wood [wood]."),
            solution=["act:0:0"],
            goal=happened("gain", good="wood", n=1),
            hint=_("It is the first line on your card."),
            wrong={
                "ignore:*": _("That would put the card away, and give you nothing."),
                "*": _("That one comes next. Start with the simplest action, the first."),
            },
            after=_(
                "Food [food], wood [wood] and stone [stone] go to the **base camp** at the top. "
                "They belong to the whole tribe, and anyone can use them at once."
            ),
            point=["options-0"],
            hide=_UNTIL_ABILITIES,
            teaches=["options", "costs", "loot"],
        ),
        Step(
            pgettext("step title", "Abilities"),
            table(Side("Flint Seam")),
            key="abilities",
            text=_(
                "The people that you lead are your **group**, and they have three **abilities**: "
                "strength [strength], perception [perception] and dexterity [dexterity], or skill "
                "with the hands. Your group's totals stand beside your name. An action may need "
                "them, but never uses them up."
            ),
            task=_("Get {stone} stone [stone] with one action.", stone=_STONE),
            solution=["act:0:1"],
            goal=happened("gain", good="stone", n=_STONE),
            hint=_("Your Warrior Woman is strong enough to break it open."),
            wrong={"*": _("That gives too little stone. Look for the action that needs strength.")},
            after=_("It cost you cards, but your group is as strong as before."),
            point=["abilities-0", "options-0"],
            hide=_UNTIL_IGNORING,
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
            hide=_UNTIL_IGNORING,
            teaches=["backs"],
        ),
        Step(
            _("Nothing for you"),
            table(Side("Berry Thicket"), food=20),
            key="nothing-for-you",
            text=_(
                "You never have to take an action on a card like this one: you may **ignore** it. "
                "Cards that you have ignored, used or paid go to the **wilderness** at the top, "
                "and are dealt again tomorrow."
            ),
            task=_("The camp can hold no more food. Leave the thicket for another day."),
            solution=["ignore:0"],
            goal=happened("ignore"),
            hint=_("The button is under the thicket's actions."),
            wrong={"*": _("That costs a card, and your time is better spent elsewhere.")},
            after=_(
                "Ignoring costs nothing, and gives nothing. The thicket now lies face up in the "
                "wilderness."
            ),
            point=["wilderness"],
            hide=_UNTIL_DESTROYING,
            teaches=["options"],
        ),
        Step(
            _("Red backs hurt"),
            table(Side("Salmon Run", top=["Viper", "Angry Boar"])),
            key="red-backs-hurt",
            text=_(
                "Each red back that you pay gives one of your people a **wound** [wound]. The "
                "strip under your people shows all your backs, with the top card on the left. So "
                "look before you pay!"
            ),
            task=_("Deal with Salmon Run so that nobody is hurt."),
            solution=["ignore:0"],
            goal=happened("ignore"),
            hint=_("Your next two cards are red. Which button costs no cards?"),
            wrong={"*": _("You would pay red backs, and each is a wound. No fish is worth that.")},
            after=_("No fish, but no wounds either. The red cards are still on top of your deck."),
            point=["deck-0"],
            hide=_UNTIL_DESTROYING,
            teaches=["costs", "options"],
        ),
        Step(
            _("Gone for good"),
            table(Side("Berry Thicket")),
            key="gone-for-good",
            text=_(
                "The best hauls use the land up. An action with [destroy] **destroys** its card, "
                "which goes to the **graveyard** and is never dealt again."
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
            hide=_UNTIL_PAINTING,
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
            hide=_LATER,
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
