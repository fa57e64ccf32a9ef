"""Characters and places."""

from stoneage_nb.core.messages import _
from stoneage_nb.teach.tutorials.goals import all_of, happened, seen
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import TUSK, stands_on, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_START: dict[str, list[int]] = {"Birch Grove": [], "Chalk Cliff": []}
_GATHERING = ["play:Gatherer", "place:Birch Grove", "place:Birch Grove"]
_NO_SUNSET = _("That button comes in a later chapter. Choose a character at the bottom.")

CHARACTERS = Chapter(
    "characters",
    _("Characters and places"),
    [
        Step(
            _("Send them out"),
            table(_START),
            key="send-them-out",
            text=_(
                "You are Ada, and your tribe races Tusk's to 24 points [point]. Your **members** "
                "[member] wait in camp until a **character**, one of the cards in your hand, "
                "sends them out to a place in the middle."
            ),
            task=_("Play the Gatherer, then choose Birch Grove twice."),
            solution=_GATHERING,
            goal=all_of(happened("play", card="Gatherer"), stands_on("Birch Grove", 2)),
            hint=_("Whatever you can choose glows. Start with the card called Gatherer."),
            wrong={
                "play:*": _("You will meet that one soon. Start with the Gatherer."),
                "sunset": _NO_SUNSET,
                "*": _("Send both members to Birch Grove this time."),
            },
            after=_("They stay there until you call them home. What they bring earns you points."),
            point=["play:Gatherer", "place:Birch Grove"],
            hide=["supply", "items", "built", "hunger"],
            teaches=["characters", "placing"],
        ),
        Step(
            _("The stacks"),
            table(_START, played=_GATHERING),
            key="the-stacks",
            text=_(
                "A played character goes on the shortest of the three **stacks**, and that ends "
                "your turn. Both tribes will later take new characters from these stacks. Just now "
                "they are equally short, so you choose."
            ),
            task=_("Lay your Gatherer, but do not cover the Elder Shaman."),
            solution=["lay:Gatherer:1"],
            goal=all_of(
                happened("lay"), seen(lambda view: view["stacks"][0][-1] == "Elder Shaman")
            ),
            hint=_("Choose the middle stack or the right one."),
            wrong={
                "*": _("That covers the Elder Shaman, and only a stack's top card can be taken.")
            },
            after=_("One character is one whole turn. Now Tusk would play."),
            point=["stacks"],
            hide=["items", "built", "hunger"],
            teaches=["stacks", "turn"],
        ),
        Step(
            _("Room for three"),
            table({"Birch Grove": [], "Chalk Cliff": [TUSK, TUSK]}, top=["Hand Axe"]),
            key="room-for-three",
            text=_(
                "The **Chief** first draws an **item** [item]: a secret plan for something to "
                "build. Then he sends up to two members. A place has room for three, from either "
                "tribe."
            ),
            task=_("Play the Chief, and take the last spot at Chalk Cliff."),
            solution=["play:Chief", "place:Chalk Cliff"],
            spare_moves=1,
            goal=all_of(happened("play", card="Chief"), stands_on("Chalk Cliff")),
            hint=_("Choose the Chief, and then the place where Tusk's two members stand."),
            wrong={
                "play:*": _("Only the Chief draws an item and sends members too."),
                "sunset": _NO_SUNSET,
                "*": _("There is still one spot at Chalk Cliff. Send a member there."),
            },
            after=_("Chalk Cliff is full. You may always send fewer members than a card allows."),
            point=["play:Chief", "site:Chalk Cliff"],
            teaches=["characters", "placing"],
        ),
        Step(
            _("The Scout"),
            table(_START, top=["Amber Shore"]),
            key="the-scout",
            text=_(
                "These two places are **wildernesses**. Each small picture under one is a "
                "**field**, with something to fetch, such as wood [wood] or flint [flint]. The "
                "**Scout** covers the first free field of every wilderness, but finds a new one."
            ),
            task=_("Play the Scout, and send a member to the new place."),
            solution=["play:Scout", "place:Amber Shore"],
            goal=stands_on("Amber Shore"),
            hint=_("Choose the Scout, and watch a third place appear."),
            wrong={
                "play:*": _("Only the Scout finds a new wilderness."),
                "sunset": _NO_SUNSET,
                "*": _("The new place is Amber Shore."),
            },
            after=_(
                "This one has rare amber [amber]. Other wildernesses have berries [berries] or "
                "bone [bone]."
            ),
            point=["play:Scout", "places"],
            teaches=["covering"],
        ),
        Step(
            _("Used up"),
            table(
                {"Birch Grove": [], "Sunny Glade": [TUSK, TUSK]},
                covered={"Sunny Glade": [0, 1]},
                top=["Scree"],
            ),
            key="used-up",
            text=_(
                "A place with no free field left is **used up**, and leaves the table. Any members "
                "on it go home with nothing."
            ),
            task=_("Spoil Tusk's trip to Sunny Glade."),
            solution=["play:Scout"],
            goal=happened("used_up", card="Sunny Glade"),
            hint=_("Sunny Glade has one free field. Which character covers fields?"),
            wrong={
                "sunset": _NO_SUNSET,
                "*": _("That one covers no field of a wilderness, so Tusk's members would stay."),
            },
            after=_("Tusk can do the same to you, so beware of places that are nearly used up."),
            point=["site:Sunny Glade"],
            teaches=["covering"],
        ),
        Step(
            _("The Hunter"),
            table(_START, top=["Reindeer Ford"]),
            key="the-hunter",
            text=_(
                "Meat [meat] and fur [fur] are found only on **hunting grounds**. The **Hunter** "
                "covers a field on each of those, and then finds a new one. He can send members "
                "only to that new place."
            ),
            task=_("Send both of your members hunting."),
            solution=["play:Hunter", "place:Reindeer Ford", "place:Reindeer Ford"],
            goal=stands_on("Reindeer Ford", 2),
            hint=_("Play the Hunter, then choose the new place twice."),
            wrong={
                "play:*": _("There is no hunting ground yet, and only the Hunter finds one."),
                "sunset": _NO_SUNSET,
                "*": _("You still have a member in camp. Send both."),
            },
            after=_("From now on the Gatherer, Scout and Chief can send members there too."),
            point=["hand"],
            teaches=["characters", "covering"],
        ),
        Step(
            _("The Shaman"),
            table({"Birch Grove": [], "Hare Meadow": []}, ["Gatherer", "Scout", "Shaman"]),
            key="the-shaman",
            text=_(
                "You have taken a **Shaman** from the stacks. He gives you a choice: draw two "
                "items, or take the top character of any stack into your hand."
            ),
            task=_("Use the Shaman to get your Chief back."),
            solution=["play:Shaman", "option:2", "draft:Chief:0"],
            goal=happened("draft", card="Chief"),
            hint=_(
                "Play the Shaman, choose to take a character, and take the Chief from its stack."
            ),
            wrong={
                "play:*": _("Only a Shaman takes a character from the stacks."),
                "sunset": _NO_SUNSET,
                "option:*": _("Items are useful too, but you want a character."),
                "*": _("The Chief lies on top of another stack."),
            },
            after=_(
                "You can play the Chief again on a later turn. The Elder Shaman is better still: "
                "he draws an item and takes a character."
            ),
            point=["play:Shaman", "stacks"],
            teaches=["characters", "stacks"],
        ),
        Step(
            _("The Lookout"),
            table(_START, ["Scout", "Chief", "Lookout"], top=["Amber Shore"]),
            key="the-lookout",
            text=_(
                "At the bottom of each stack lies a **Lookout**, for whoever digs that deep. He "
                "is a better Scout: he covers fields and finds a wilderness in the same way, but "
                "sends up to two members."
            ),
            task=_("Find a new wilderness, and send both of your members there."),
            solution=["play:Lookout", "place:Amber Shore", "place:Amber Shore"],
            goal=stands_on("Amber Shore", 2),
            hint=_("Read the last line of the Scout, and then of the Lookout."),
            wrong={
                "play:Scout": _("The Scout sends only one member."),
                "play:*": _("That one finds no new wilderness."),
                "sunset": _NO_SUNSET,
                "*": _("Send both members to Amber Shore."),
            },
            after=_(
                "Once played, he goes on a stack like any other character, and Tusk may take him "
                "next."
            ),
            point=["hand"],
            teaches=["characters"],
        ),
    ],
    EditPuzzle(
        _("Wear out a place"),
        table({"Birch Grove": [], "Chalk Cliff": [TUSK, TUSK]}, top=["Scree"]),
        text=_("Tusk's members are at Chalk Cliff, which has four fields, numbered 0 to 3."),
        task=_("Cover some fields, so that one move by Ada sends them home with nothing."),
        goal=happened("used_up", card="Chalk Cliff"),
        hint=_("The Scout covers one more field. How many may still be free?"),
        answer="game.state.places_covered = [[], [0, 1, 2]]",
        point=["site:Chalk Cliff"],
    ),
)
