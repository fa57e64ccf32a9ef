"""A bot as users name it, and the policy that it becomes once the game is known."""

from collections.abc import Callable, Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Self

from stoneage_nb.bots.search import Strong
from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import BotError, Forfeit, RulesError, SetupError, shown
from stoneage_nb.core.messages import _, ngettext, pgettext
from stoneage_nb.core.moves import Action, Policy, View
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.pickling import PickledByValue
from stoneage_nb.core.rules import Box
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import plain, refused

OWN = "own"
"""The kind of a bot that is a user's function."""

MOST_PLAYOUTS = 100_000

_KIND_LABELS: dict[str, str] = {
    "random": pgettext("bot", "random"),
    "basic": pgettext("bot", "basic"),
    "strong": pgettext("bot", "strong"),
    OWN: pgettext("bot", "own"),
}


@dataclass(frozen=True)
class Kind:
    label: str
    policy: Callable[["Bot", Box], Policy]
    slow: bool = False
    """It thinks for long enough that a table must not wait for it."""


@dataclass(frozen=True)
class Bot(PickledByValue):
    """A computer player. Make one with `bot`."""

    kind: str
    name: str | None = None
    playouts: int | None = None
    function: Policy | None = None

    def policy(self, box: Box) -> Policy:
        return self.function or KINDS[self.kind].policy(self, box)

    @property
    def slow(self) -> bool:
        return self.kind == OWN or KINDS[self.kind].slow

    @property
    def title(self) -> str:
        """What results call it: "basic", or the name of the user's function."""
        return str(self.label)

    @property
    def label(self) -> str:
        """The title as a message, for a screen."""
        kind = _KIND_LABELS.get(self.kind, self.kind)
        if self.playouts:
            kind = ngettext(
                "{bot} ({n:,} playout)", "{bot} ({n:,} playouts)", self.playouts, bot=kind
            )
        return self.name or getattr(self.function, "__name__", kind)

    def __repr__(self) -> str:
        return printable(f"<bot {self.title}>")

    # Without these two, `copy` would go through pickling and duplicate a function's globals.

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return replace(self, function=deepcopy(self.function, memo))


def _any_action(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice(actions)


def _any_but(verbs: Collection[str], view: View, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice([action for action in actions if action.verb not in verbs] or actions)


def _random(bot: Bot, box: Box) -> Policy:
    return partial(_any_but, box.people_only) if box.people_only else _any_action


KINDS = {
    "random": Kind(_("Bot: random (plays any legal move)"), _random),
    "basic": Kind(
        _("Bot: basic (follows rules of thumb)"), lambda bot, box: partial(box.rules.basic, box)
    ),
    "strong": Kind(
        _("Bot: strong (tries its moves out first)"),
        lambda bot, box: Strong(box, bot.playouts),
        slow=True,
    ),
}


def bot(
    kind: str | Policy | Bot = "basic", *, name: str | None = None, playouts: int | None = None
) -> Bot:
    """A bot for a seat: "random", "basic", "strong", or a function `(view, actions, rng)`.

    `playouts` is the most that the strong bot tries for one move. Each game has its own default.
    """
    kind, name = plain(kind), plain(name)
    if not isinstance(name, str | None):
        raise refused(f"A bot's name must be a text, not {shown(name)}.", name)
    if isinstance(kind, Bot):
        made = replace(kind, name=name or kind.name)
    elif kind is bot:
        raise SetupError("A bot is made by calling sa.bot; write sa.bot(), with the brackets.")
    elif callable(kind):
        made = Bot(OWN, name, function=kind)
    elif found := match(kind, KINDS):
        made = Bot(found, name)
    else:
        raise SetupError(unknown("bot", kind, KINDS))
    if playouts is None:
        return made
    if made.kind != "strong":
        raise SetupError('Only the strong bot has playouts; leave them out, or use bot("strong").')
    return replace(made, playouts=whole_number("playouts", playouts, 1, MOST_PLAYOUTS))


def offered_action(returned: object, actions: Sequence[Action]) -> Action | None:
    """The one of `actions` that a bot means by what it returned: an action, or its id."""
    meant = plain(returned)
    wanted = meant.id if isinstance(meant, Action) else meant
    if not isinstance(wanted, str):
        return None
    return next((action for action in actions if action.id == wanted), None)


def ask(
    policy: Policy, view: View, actions: Sequence[Action], rng: Random, where: str
) -> Pausable[Action]:
    """A policy's choice, checked. `where` names the bot, seed and move if it goes wrong."""
    try:
        if isinstance(policy, Strong):
            chosen: object = yield from policy.thinking(view, list(actions), rng)
        else:
            chosen = policy(view, list(actions), rng)
    except (Forfeit, RulesError):
        raise
    except Exception as error:
        raise BotError(f"{where} raised {type(error).__name__}: {error}") from error
    if (action := offered_action(chosen, actions)) is not None:
        return action
    raise BotError(
        f"{where} returned {shown(chosen)}, which it was not offered; return one of `actions`."
    )
