"""Restricted play: a bot that may not use some cards or moves."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from random import Random

from stoneage_nb.bots.bot import Bot, offered_action
from stoneage_nb.bots.bot import bot as make_bot
from stoneage_nb.core import cards
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, card_text, listed
from stoneage_nb.core.moves import Action, Policy, View
from stoneage_nb.core.rules import Box
from stoneage_nb.core.spelling import unknown
from stoneage_nb.core.values import plain


@dataclass(frozen=True, repr=False)
class Restricted(Bot):
    cards: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        banned = listed([*map(card_text, self.cards), *self.actions], "or")
        return self.name or _("{bot} without {banned}", bot=super().label, banned=banned)

    def policy(self, box: Box) -> Policy:
        free, cards_used = super().policy(box), box.rules.cards_used
        cards = frozenset(card_named(box, name) for name in self.cards)
        starts = tuple(f"{start}:" for start in self.actions)

        def forbidden(view: View, action: Action) -> bool:
            named = f"{action.id}:".startswith(starts)
            return named or bool(cards and not cards.isdisjoint(cards_used(box, view, action)))

        def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
            # Asking freely first keeps the game move for move the same as the unrestricted one,
            # until the restriction bites. The balance report relies on that.
            offered = tuple(actions)
            wish: object = free(view, actions, rng)
            chosen = offered_action(wish, offered)
            if chosen is not None and forbidden(view, chosen):
                allowed = [action for action in offered if not forbidden(view, action)]
                return free(view, allowed, rng) if allowed else chosen
            return wish  # type: ignore[return-value]  # Whoever asks a user's bot checks it.

        return choose


def card_named(box: Box, name: object) -> str:
    known = [card.name for card in box.cards]
    if (found := cards.card_named(name, box.cards)) is None:
        raise SetupError(unknown("card", name, known))
    return found


def restricted(
    bot: str | Bot | Policy = "basic",
    *,
    cards: str | Sequence[str] = (),
    actions: str | Sequence[str] = (),
) -> Bot:
    """A bot that never uses some `cards` or `actions`, unless it has no other move.

    An action is an id, or the start of one: "draw:discard", or "play" for every "play:...".
    """
    free = make_bot(bot)
    banned, moves = _texts("cards", cards), _texts("actions", actions)
    if not banned and not moves:
        raise SetupError('Say what to forbid, such as cards=["Malus"] or actions=["recall"].')
    if isinstance(free, Restricted):
        banned, moves = free.cards + banned, free.actions + moves
    given = {field.name: getattr(free, field.name) for field in fields(Bot)}
    return Restricted(**given, cards=banned, actions=moves)


def _texts(what: str, given: object) -> tuple[str, ...]:
    given = plain(given)
    texts = [given] if isinstance(given, str) else given
    if not isinstance(texts, list | tuple) or not all(isinstance(t, str) and t for t in texts):
        raise SetupError(f"{what} must be a name or a list of names, not {shown(given)}.")
    return tuple(texts)
