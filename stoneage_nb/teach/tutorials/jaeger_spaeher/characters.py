"""Characters and places."""

from stoneage_nb.teach.tutorials.goals import all_of, happened, seen
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import TUSK, stands_on, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_START: dict[str, list[int]] = {"Birch Grove": [], "Chalk Cliff": []}
_GATHERING = ["play:Gatherer", "place:Birch Grove", "place:Birch Grove"]
_NO_SUNSET = "That button comes in a later chapter. Click a character at the bottom."

CHARACTERS = Chapter(
    "characters",
    "Characters and places",
    [
        Step(
            "Send them out",
            table(_START),
            key="send-them-out",
            text="You are Ada, and your tribe races Tusk's to 24 **points** [point] on the track "
            "at the top. Your **members** [member] wait in camp until a **character**, one of "
            "the cards at the bottom, sends them to a **place** in the middle. The rest of the "
            "table comes later.",
            task="Play the Gatherer, then click Birch Grove twice.",
            solution=_GATHERING,
            goal=all_of(happened("play", card="Gatherer"), stands_on("Birch Grove", 2)),
            hint="Whatever you can click glows. Start with the card called Gatherer.",
            wrong={
                "play:*": "You will meet that one soon. Start with the Gatherer.",
                "sunset": _NO_SUNSET,
                "*": "Send both members to Birch Grove this time.",
            },
            after="They stay there until you call them home. What they bring earns you points.",
            point=["play:Gatherer", "place:Birch Grove"],
            teaches=["characters", "placing"],
        ),
        Step(
            "The stacks",
            table(_START, played=_GATHERING),
            key="the-stacks",
            text="A played character goes on the shortest of the three **stacks**, and that ends "
            "your turn. Both tribes will later take new characters from these stacks. "
            "Just now they are equally short, so you choose.",
            task="Lay your Gatherer, but do not cover the purple card.",
            solution=["lay:Gatherer:1"],
            goal=all_of(happened("lay"), seen(lambda view: len(view["stacks"][0]) == 1)),
            hint="Click the middle stack or the right one.",
            wrong={"*": "That covers the purple card, and only a stack's top card can be taken."},
            after="One character is one whole turn. Now Tusk would play.",
            point=["stacks"],
            teaches=["stacks", "turn"],
        ),
        Step(
            "Room for three",
            table({"Birch Grove": [], "Chalk Cliff": [TUSK, TUSK]}, top=["Hand Axe"]),
            key="room-for-three",
            text="The **Chief** first draws an **item** [item]: a secret plan for something to "
            "build. Then he sends up to two members. A place has room for three, from either "
            "tribe.",
            task="Play the Chief, and take the last spot at Chalk Cliff.",
            solution=["play:Chief", "place:Chalk Cliff"],
            spare_moves=1,
            goal=all_of(happened("play", card="Chief"), stands_on("Chalk Cliff")),
            hint="Click the Chief, and then the place where Tusk's two members stand.",
            wrong={
                "play:*": "Only the Chief draws an item and sends members too.",
                "sunset": _NO_SUNSET,
                "*": "There is still one spot at Chalk Cliff. Send a member there.",
            },
            after="Chalk Cliff is full. You may always send fewer members than a card allows.",
            point=["play:Chief", "site:Chalk Cliff"],
            teaches=["characters", "placing"],
        ),
        Step(
            "The Scout",
            table(_START, top=["Amber Shore"]),
            key="the-scout",
            text="These two places are **wildernesses**. Each small picture under one is a "
            "**field**, with something to fetch, such as wood [wood] or flint [flint]. "
            "The **Scout** covers the first free field of every wilderness, but finds a new one.",
            task="Play the Scout, and send a member to the new place.",
            solution=["play:Scout", "place:Amber Shore"],
            goal=stands_on("Amber Shore"),
            hint="Click the Scout, and watch a third place appear.",
            wrong={
                "play:*": "Only the Scout finds a new wilderness.",
                "sunset": _NO_SUNSET,
                "*": "The new place is Amber Shore.",
            },
            after="This one has rare amber [amber]. Other wildernesses have berries [berries] "
            "or bone [bone].",
            point=["play:Scout", "places"],
            teaches=["covering"],
        ),
        Step(
            "Used up",
            table(
                {"Birch Grove": [], "Sunny Glade": [TUSK, TUSK]},
                covered={"Sunny Glade": [0, 1]},
                top=["Scree"],
            ),
            key="used-up",
            text="A place with no free field left is **used up**, and leaves the table. "
            "Any members on it go home with nothing.",
            task="Spoil Tusk's trip to Sunny Glade.",
            solution=["play:Scout"],
            goal=happened("used_up", card="Sunny Glade"),
            hint="Sunny Glade has one free field. Which character covers fields?",
            wrong={
                "sunset": _NO_SUNSET,
                "*": "That one covers no field of a wilderness, so Tusk's members would stay.",
            },
            after="Tusk can do the same to you, so beware of places that are nearly used up.",
            point=["site:Sunny Glade"],
            teaches=["covering"],
        ),
        Step(
            "The Hunter",
            table(_START, top=["Reindeer Ford"]),
            key="the-hunter",
            text="Meat [meat] and fur [fur] are found only on **hunting grounds**. "
            "The **Hunter** covers a field on each of those, and then finds a new one. "
            "He can send members only to that new place.",
            task="Send both of your members hunting.",
            solution=["play:Hunter", "place:Reindeer Ford", "place:Reindeer Ford"],
            goal=stands_on("Reindeer Ford", 2),
            hint="Play the Hunter, then click the new place twice.",
            wrong={
                "play:*": "There is no hunting ground yet, and only the Hunter finds one.",
                "sunset": _NO_SUNSET,
                "*": "You still have a member in camp. Send both.",
            },
            after="From now on the Gatherer, Scout and Chief can send members there too.",
            point=["hand"],
            teaches=["characters", "covering"],
        ),
        Step(
            "The Shaman",
            table({"Birch Grove": [], "Hare Meadow": []}, ["Gatherer", "Scout", "Shaman"]),
            key="the-shaman",
            text="You have taken a **Shaman** from the stacks. He gives you a choice: draw two "
            "items, or take the top character of any stack into your hand.",
            task="Use the Shaman to get your Chief back.",
            solution=["play:Shaman", "option:2", "draft:Chief:0"],
            goal=happened("draft", card="Chief"),
            hint="Play the Shaman, choose to take a character, and click the Chief on its stack.",
            wrong={
                "play:*": "Only a Shaman takes a character from the stacks.",
                "sunset": _NO_SUNSET,
                "option:*": "Items are useful too, but you want a character.",
                "*": "The Chief lies on top of another stack.",
            },
            after="You can play the Chief again on a later turn. The Elder Shaman is better "
            "still: he draws an item and takes a character.",
            point=["play:Shaman", "stacks"],
            teaches=["characters", "stacks"],
        ),
    ],
    EditPuzzle(
        "Wear out a place",
        table({"Birch Grove": [], "Chalk Cliff": [TUSK, TUSK]}, top=["Scree"]),
        text="Tusk's members are at Chalk Cliff, which has four fields, numbered 0 to 3.",
        task="Cover some fields, so that one move by Ada sends them home with nothing.",
        goal=happened("used_up", card="Chalk Cliff"),
        hint="The Scout covers one more field. How many may still be free?",
        answer="game.state.places_covered = [[], [0, 1, 2]]",
        point=["site:Chalk Cliff"],
    ),
)
