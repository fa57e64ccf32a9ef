"""A whole game of Jäger und Späher, and the blunders that its coach warns of."""

from collections.abc import Sequence
from functools import partial

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.messages import _, card_text, ngettext
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.view.foresight import sunset_points
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.tutorials.goals import all_of, happened
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import scores, table
from stoneage_nb.teach.tutorials.steps import Chapter, CoachedGame, EditPuzzle

_MANY_CHARACTERS = 3


def blunder(box: JaegerBox, view: View, move: Action, moves: Sequence[Action]) -> str:
    if move.verb == "sunset":
        return _early_sunset(box, view, move.seat)
    if move.verb == "play":
        return _own_trip_spoiled(box, view, move)
    if move.verb == "done" and current_step(view).kind == "trade":
        return _("That turns down a point, and built items are good for nothing else.")
    if move.verb == "done" and (items := [one.args[0] for one in moves if one.verb == "build"]):
        return _(
            "You could build {item} now. Resources that you do not use are lost.",
            item=card_text(items[0]),
        )
    return ""


def _free_fields(box: JaegerBox, place: View) -> list[str]:
    fields = box.designs[place["card"]].fields
    return [field for index, field in enumerate(fields) if index not in place["covered"]]


def _early_sunset(box: JaegerBox, view: View, seat: int) -> str:
    player = view["players"][seat]
    if player["score"] + sunset_points(view, seat) >= box.target:
        return ""
    for place in view["places"]:
        if player["hunger"] and seat in place["members"] and "meat" in _free_fields(box, place):
            return _(
                "Each hunger costs a point, and you could fetch meat from {place} first.",
                place=card_text(place["card"]),
            )
    if len(player["hand"]) >= _MANY_CHARACTERS:
        return ngettext(
            "You still hold {n} character, which costs a point.",
            "You still hold {n} characters, and each costs a point.",
            len(player["hand"]),
        )
    return ""


def _own_trip_spoiled(box: JaegerBox, view: View, move: Action) -> str:
    covers = {s.word: s.n for s in box.designs[move.args[0]].effect if s.kind == "cover"}
    for place in view["places"]:
        covering = covers.get(box.designs[place["card"]].kind, 0)
        if move.seat in place["members"] and 0 < len(_free_fields(box, place)) <= covering:
            return _(
                "That uses up {place}, so your own members come home with nothing.",
                place=card_text(place["card"]),
            )
    return ""


WHOLE_GAME = Chapter(
    "game",
    _("A game with a coach"),
    [
        CoachedGame(
            _("Ada against Tusk"),
            partial(new_game, "jaeger-spaeher", ["Ada", bot(name="Tusk")], mode="intro"),
            key="ada-against-tusk",
            text=_(
                "Now for a real game. I will remind you of each rule as it comes up, and speak up "
                "before a blunder."
            ),
            task=_("Reach 24 points, with three hunger or fewer."),
            blunder=blunder,
            cues={
                "lay": "stacks",
                "used_up": "covering",
                "build": "building",
                "feed": "feeding",
                "grow": "growth",
                "join": "growth",
                "sunset": "sunset",
                "starve": "starving",
                "trade": "bonus",
                "too_hungry": "ending",
                "last_turn": "ending",
            },
        )
    ],
    EditPuzzle(
        _("A painting pays"),
        table({"Birch Grove": [], "Chalk Cliff": []}, [], hunger=0),
        text=_("Sunset would take Ada from 10 points to the cave painting at 12."),
        task=_("Give her something to trade there, so that she gets to 13."),
        goal=all_of(happened("trade"), scores(13)),
        moves=2,
        hint=_("The items that she has built are in game.state.players[0].built."),
        answer='game.state.players[0].built = ["Torch", "Basket"]',
        point=["built"],
    ),
)
