"""A whole game of Paleo, and the blunders that its coach warns of."""

from collections.abc import Sequence
from functools import partial

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.messages import _, card_text, ngettext
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.live.starting import new_game
from stoneage_nb.teach.tutorials.goals import happened
from stoneage_nb.teach.tutorials.paleo.figures import has, needs
from stoneage_nb.teach.tutorials.paleo.positions import WARRIOR, Side, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, CoachedGame, EditPuzzle

_MANY_CARDS = 4


def blunder(box: PaleoBox, view: View, move: Action, moves: Sequence[Action]) -> str:
    if move.verb == "sleep":
        backs = view["players"][move.seat]["backs"]
        good = sum(not back.startswith("red") for back in backs)
        if good >= _MANY_CARDS and not all(back.startswith("red") for back in backs[: box.reach]):
            return ngettext(
                "You still have {n} card that is not red, and sleeping wastes it.",
                "You still have {n} cards that are not red, and sleeping wastes them all.",
                good,
            )
    if move.verb == "wound" and _kills(box, view, move):
        spared = any(one.verb == "wound" and not _kills(box, view, one) for one in moves)
        if spared:
            return _("That person would die, which costs a skull. Somebody else could bear it.")
    offered = [option for one in moves if (option := _option_of(box, view, one))]
    chosen = _option_of(box, view, move)
    if chosen and chosen.negative and (safe := [o for o in offered if _is_harmless(o)]):
        return _(
            "That is the negative action, and “{action}” would spare you it.",
            action=card_text(safe[0].title),
        )
    if move.verb == "ignore" and (wins := [o for o in offered if _gives(o, "victory")]):
        return _("“{action}” would give you a victory token.", action=card_text(wins[0].title))
    return ""


def _kills(box: PaleoBox, view: View, move: Action) -> bool:
    _, group, place = move.args
    people = view["players"][group]["people"]
    if group < 0 or place >= len(people):
        return False
    person, wounds = people[place], view["steps"][-1]["n"]
    return bool(person["wounds"] + wounds > box.specs[person["card"]].hearts)


def _option_of(box: PaleoBox, view: View, move: Action) -> Option | None:
    if move.verb == "act":
        return box.specs[view["players"][move.seat]["revealed"][-1]].option(move.args[1])
    return box.specs[move.args[1]].option(move.args[2]) if move.verb == "option" else None


def _gives(option: Option, kind: str) -> bool:
    return any(step.kind == kind for step in option.effects)


def _is_harmless(option: Option) -> bool:
    return not (option.negative or option.dice or _gives(option, "harm"))


WHOLE_GAME = Chapter(
    "game",
    _("A game with a coach"),
    [
        CoachedGame(
            _("Ada and Tusk together"),
            partial(new_game, "paleo", ["Ada", bot(name="Tusk")], level=1),
            key="ada-and-tusk-together",
            text=_(
                "Now for a real game, in which the computer plays Tusk. I will remind you of each "
                "rule, and speak up before a blunder."
            ),
            task=_("Win five victory tokens [victory] before you have five skulls [skull]."),
            blunder=blunder,
            cues={
                "secret": "secrets",
                "meal": "night",
                "wound": "wounds",
                "roll": "dice",
                "help": "helping",
                "spend": "tools",
                "idea": "card-loot",
                "dream": "card-loot",
                "destroy": "piles",
                "sleep": "sleep",
                "skull": "goal",
                "victory": "goal",
            },
        )
    ],
    EditPuzzle(
        _("Mammoth hunt"),
        table(Side("Mammoth"), tusk("Trees"), level=1),
        text=_(
            "The Mammoth needs {need} strength [strength], and both groups together have {have}.",
            need=needs("Mammoth", "Bring it down", "strength"),
            have=2 * has(WARRIOR, "strength"),
        ),
        task=_("Change the people or the tools, so that the tribe can bring it down."),
        goal=happened("option", title="Bring it down"),
        moves=2,
        hint=_('A "Warrior Woman" is strong, and the game has four of her.'),
        answer='game.state.players[0].people = ["Warrior Woman"] * 3',
        point=["groups"],
    ),
)
