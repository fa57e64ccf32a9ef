"""What our three games offer to a subclass: moments, card effects, gifts, and fields of its own.

All of it is fitted to the variant's one instance, so that the printed games do not pay for it.
"""

from collections.abc import Callable, Collection, Mapping
from functools import partial, wraps
from random import Random
from typing import Any

import msgspec

from stoneage_nb.core import own_code
from stoneage_nb.core.effects import effects_of, with_effects, worded
from stoneage_nb.core.errors import Rule, RulesError, shown
from stoneage_nb.core.fields import declared
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import EFFECT, Action, Event, Names, View
from stoneage_nb.core.rules import B, Rules, S
from stoneage_nb.core.spelling import listed
from stoneage_nb.core.values import plain

HOUSE = "house"
"""The key of the rule that a variant's docstring gives."""


class Variable(Rules[S, B], abstract=True):
    """A game that has variants. Its first vocabulary is the one of its cards' effects."""

    _moments: Collection[str] = ()
    """Those that the variant overrides."""

    # For a variant

    def at_turn_start(self, state: S, seat: int) -> None:
        """A seat's turn begins."""

    def at_end(self, state: S) -> None:
        """The game has ended."""

    def give(self, state: S, seat: int | None = None, **amounts: int) -> None:
        """Hand things out by the rules, and log that. An amount below zero takes them away."""
        gifts, seat = self._gifts(state.box), plain(seat)
        if seat is not None and (type(seat) is not int or not 0 <= seat < state.box.seats):
            raise RulesError(
                f"give() takes a seat from 0 to {state.box.seats - 1}, not {shown(seat)}; "
                "name what you give, as in give(state, seat, wood=2)."
            )
        for name, amount in amounts.items():
            what, amount = name.replace("_", " "), plain(amount)
            if what not in gifts:
                known = listed(gift.replace(" ", "_") for gift in gifts)
                raise RulesError(f"give() knows no {name!r} in this game; it takes {known}.")
            if type(amount) is not int:
                raise RulesError(f"give() takes whole numbers, not {name}={shown(amount)}.")
            if seat is None and gifts[what]:
                raise RulesError(f"give() needs a seat for {name}: give(state, seat, {name}=1).")
            self._give(state, seat or 0, what, amount)

    # For each game to fill in

    def _gifts(self, box: B) -> Mapping[str, bool]:
        """What `give` takes, and whether it goes to one seat."""
        raise NotImplementedError

    def _give(self, state: S, seat: int, what: str, amount: int) -> None:
        raise NotImplementedError

    def _settle(self, state: S, change: Callable[[], object]) -> None:
        """Make a user's change, and then mend what follows from it."""
        raise NotImplementedError

    def _follow(self, state: S, move: Callable[[], object] | None) -> None:
        """Make a move, or none after the deal, and reach the moments that lie between moves."""
        raise NotImplementedError

    # For the rules

    def reach_moment(self, moment: str, state: S, *args: int) -> None:
        if moment in self._moments:
            self._settle(state, partial(getattr(self, moment), state, *args))

    def carry_out_effect(self, key: str, state: S, seat: int, n: int) -> None:
        if key not in self.effects:
            raise RulesError(f"{self.title} no longer has the effect {worded(key, n)!r}; add it.")
        state.emit(EFFECT, seat, text=worded(key, n))
        method = getattr(self, self.effects[key].method)
        self._settle(state, partial(method, state, seat, *([n] if "{n}" in key else [])))

    def _fit(self) -> None:
        kind, own = type(self), vars(self)
        own["_moments"] = {name for name in own_code.own_methods(kind) if name.startswith("at_")}
        own["effects"] = effects = effects_of(kind)
        if effects:
            first, *others = self.vocabularies
            own["vocabularies"] = (with_effects(first, effects.values()), *others)
        house = " ".join((kind.__doc__ or "").split())
        own["rulebook"] = {
            **({HOUSE: Rule(HOUSE, _("House rules"), house)} if house else {}),
            **self.rulebook,
            **{key: Rule(key, worded(key, 1).capitalize(), e.words) for key, e in effects.items()},
        }
        self._fit_course()
        self._fit_fields()

    def _fit_course(self) -> None:
        setup, apply, sentence = self.setup, self.apply, self.sentence

        @wraps(setup)
        def set_up(state: S) -> None:
            setup(state)
            self._follow(state, None)

        @wraps(apply)
        def applied(state: S, action: Action) -> None:
            self._follow(state, partial(apply, state, action))

        def told(event: Event, names: Names) -> str:
            own = event.kind in self.sentences
            return Rules.sentence(self, event, names) if own else sentence(event, names)

        vars(self).update(setup=set_up, apply=applied, sentence=told)

    def _fit_fields(self) -> None:
        """Public fields that the variant's `State` adds go into views, and from there to search."""
        struct, view, determinize = self.State, self.view, self.determinize
        printed: Any = next(kind for kind in struct.__mro__ if own_code.is_ours(kind))
        if struct is printed:
            return
        added = set(struct.__struct_fields__) - set(printed.__struct_fields__)
        secret = {field.name for field in declared(struct) if field.hidden}
        public = {
            f.name: f.type for f in msgspec.structs.fields(struct) if f.name in added - secret
        }

        @wraps(view)
        def viewed(state: S, seat: int | None) -> View:
            own = {name: getattr(state, name) for name in public if hasattr(state, name)}
            return {**msgspec.to_builtins(own), **view(state, seat)}

        def dealt(box: B, seen: View, rng: Random) -> Any:
            state = determinize(box, seen, rng)
            own = msgspec.to_builtins({name: seen[name] for name in public})
            own = {name: msgspec.convert(value, public[name]) for name, value in own.items()}
            return struct(**msgspec.structs.asdict(state) | own)

        vars(self).update(view=viewed, determinize=dealt)
