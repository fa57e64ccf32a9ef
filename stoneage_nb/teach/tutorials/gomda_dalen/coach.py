"""A whole game of Gömda dalen, and the blunders that its coach warns of."""

from collections.abc import Sequence
from functools import partial

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.gomda_dalen.box import ValleyBox
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.tutorials.goals import all_of, happened, seen
from stoneage_nb.teach.tutorials.gomda_dalen.positions import STONE, ZEBRA, table
from stoneage_nb.teach.tutorials.steps import Chapter, CoachedGame, EditPuzzle


def blunder(box: ValleyBox, view: View, move: Action, moves: Sequence[Action]) -> str:
    hand, choice = view["hand"], next(iter(move.args), "")
    missing = box.winning_set.difference(hand)
    ids = {other.id for other in moves}
    if move.id == "draw:pile" and "draw:discard" in ids and view["discard_pile"][-1] in missing:
        return f"{view['discard_pile'][-1]} lies on the discard pile, and you still need that hero."
    if move.verb in ("take", "fetch", "rob") and choice not in missing:
        for card in (box.stone, *box.heroes):
            if card in missing and ids & {f"take:{card}", f"fetch:{card}"}:
                return f"You could take {card}, which you need to win."
    if move.verb in ("discard", "swap"):
        if "play:Rex" in ids and len(missing) == 1 and missing <= {*view["discard_pile"]}:
            return f"Rex can fetch {min(missing)} from the discards, and that wins the game."
        if choice in box.heroes and hand.count(choice) == 1:
            return f"That is your only {choice}, and you need one to win."
        if choice in box.rodents and box.stone in hand and _has_junk(box, hand):
            return f"A {choice} starts a panic, in which you may lose the {box.stone}."
    return ""


def _has_junk(box: ValleyBox, hand: Sequence[str]) -> bool:
    return any(card not in {*box.winning_set, *box.specials, *box.rodents} for card in hand)


WHOLE_GAME = Chapter(
    "game",
    "A game with a coach",
    [
        CoachedGame(
            "Ada against Tusk",
            partial(new_game, "gomda-dalen", ["Ada", bot(name="Tusk")]),
            key="ada-against-tusk",
            text="Now for a real game. I will remind you of each rule as it comes up, and speak "
            "up before a blunder.",
            task="Collect Charles, Clara, Simian and the Magic Stone.",
            blunder=blunder,
            cues={"reshuffle": "reshuffle", "rodent": "rodent", "look": "malus", "fetch": "rex"},
        )
    ],
    EditPuzzle(
        "A sure thief",
        table(["Charles", "Rex", "Halo", "Fairy", ZEBRA, "Zena"], discards=["Zena"]),
        text="Rex robs without looking, so luck decides what Ada gets. Or does it?",
        task="Change Tusk's hand so that Rex is sure to bring her the Magic Stone.",
        goal=all_of(
            happened("steal", how="rob", card=STONE), seen(lambda view: not view["sizes"][1])
        ),
        moves=2,
        hint="A hand may have fewer than five cards.",
        answer='game.state.players[1].hand = ["Magic Stone"]',
        point=["rivals"],
    ),
)
