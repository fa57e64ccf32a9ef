"""A whole game of Gömda dalen, and the blunders that its coach warns of."""

from collections.abc import Sequence
from functools import partial

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.messages import _, card_text
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.tutorials.goals import all_of, happened, seen
from stoneage_nb.teach.tutorials.gomda_dalen.positions import STONE, ZEBRA, table
from stoneage_nb.teach.tutorials.steps import Chapter, CoachedGame, EditPuzzle


def blunder(box: ValleyBox, view: View, move: Action, moves: Sequence[Action]) -> str:
    hand, choice = view["hand"], next(iter(move.args), "")
    missing = box.winning_set.difference(hand)
    ids = {other.id for other in moves}
    if move.id == "draw:pile" and "draw:discard" in ids and view["discard_pile"][-1] in missing:
        return _(
            "{hero} lies on the discard pile, and you still need that hero.",
            hero=card_text(view["discard_pile"][-1]),
        )
    if move.verb in ("take", "fetch", "rob") and choice not in missing:
        for card in (box.stone, *box.heroes):
            if card in missing and ids & {f"take:{card}", f"fetch:{card}"}:
                return _("You could take {card}, which you need to win.", card=card_text(card))
    if move.verb in ("discard", "swap"):
        if "play:Rex" in ids and len(missing) == 1 and missing <= {*view["discard_pile"]}:
            return _(
                "Rex can fetch {hero} from the discards, and that wins the game.",
                hero=card_text(min(missing)),
            )
        if choice in box.heroes and hand.count(choice) == 1:
            return _("That is your only {hero}, and you need one to win.", hero=card_text(choice))
        if choice in box.rodents and box.stone in hand and _has_junk(box, hand):
            return _("A Rodent starts a panic, in which you may lose the Magic Stone.")
    return ""


def _has_junk(box: ValleyBox, hand: Sequence[str]) -> bool:
    return any(card not in {*box.winning_set, *box.specials, *box.rodents} for card in hand)


WHOLE_GAME = Chapter(
    "game",
    _("A game with a coach"),
    [
        CoachedGame(
            _("Ada against Tusk"),
            partial(new_game, "gomda-dalen", ["Ada", bot(name="Tusk")]),
            key="ada-against-tusk",
            text=_(
                "Now for a real game. I will remind you of each rule as it comes up, and speak up "
                "before a blunder."
            ),
            task=_("Collect Charles, Clara, Simian and the Magic Stone."),
            blunder=blunder,
            cues={"reshuffle": "reshuffle", "rodent": "rodent", "look": "malus", "fetch": "rex"},
        )
    ],
    EditPuzzle(
        _("A sure thief"),
        table(["Charles", "Rex", "Halo", "Fairy", ZEBRA, "Zena"], discards=["Zena"]),
        text=_("Rex robs without looking, so luck decides what Ada gets. Or does it?"),
        task=_("Change Tusk's hand so that Rex is sure to bring her the Magic Stone."),
        goal=all_of(
            happened("steal", how="rob", card=STONE), seen(lambda view: not view["sizes"][1])
        ),
        moves=2,
        hint=_("A hand may have fewer than five cards."),
        answer='game.state.players[1].hand = ["Magic Stone"]',
        point=["rivals"],
    ),
)
