"""Puts cards into a zone by fetching them from where they lie, so that none is made or lost."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from stoneage_nb.core.cards import Card, card_named
from stoneage_nb.core.errors import ImpossibleEdit
from stoneage_nb.core.fields import Field, card_name, declared, players_of
from stoneage_nb.core.messages import _, card_text, ngettext
from stoneage_nb.core.spelling import match, unknown


class _Pile(NamedTuple):
    field: Field
    cards: list[Any]
    shared: bool

    def takes(self, box: Any, name: str) -> bool:
        return bool(box.rules.fits(box, self.field.attribute, name))

    def laid(self, box: Any, name: str) -> Any:
        lay = self.field.zone and self.field.zone.lay
        return lay(box, name) if lay else name


def fill_zones(state: Any, owner: Any, wanted: Sequence[tuple[Field, list[Any]]]) -> None:
    """Make zones hold these names, or lists of names for a zone of several stacks.

    They are filled together, so that none loses a card to another or gets a displaced one.
    """
    box = state.box
    targets = [pair for field, value in wanted for pair in _targets(state, owner, field, value)]
    displaced = [(pile.field, card) for pile, _names in targets for card in pile.cards]
    arrivals = []
    for pile, names in targets:
        pile.cards.clear()
        for name in names:
            kept = next(
                (d for d in displaced if (d[0], card_name(d[1])) == (pile.field, name)), None
            )
            if kept is not None:
                displaced.remove(kept)
            elif pile.takes(box, name):
                arrivals.append((pile.field, name))
            else:
                never = _("{card} can never lie in {zone}; choose another card.")
                raise ImpossibleEdit(never.format(card=card_text(name), zone=pile.field.name))
            pile.cards.append(pile.laid(box, name) if kept is None else kept[1])
    others = [p for p in _all_piles(state) if all(p.cards is not t.cards for t, _names in targets)]
    leaving = [card_name(card) for _zone, card in displaced]
    from_elsewhere = []
    for field, name in arrivals:
        if name in leaving:
            leaving.remove(name)
        else:
            from_elsewhere.append((field, name))
    for field, name in from_elsewhere:
        if not _fetch(box, name, others, leaving):
            asked = sum(names.count(name) for _zone, names in targets)
            raise ImpossibleEdit(
                ngettext(
                    "This game does not have {n} copy of {card} to put in {zone}; "
                    "ask for fewer, or for another card.",
                    "This game does not have {n} copies of {card} to put in {zone}; "
                    "ask for fewer, or for another card.",
                    asked,
                    card=card_text(name),
                    zone=field.name,
                )
            )
    left = {card_name(card): field for field, card in displaced}
    for name in reversed(leaving):
        _put_away(box, name, others, left[name])


def _targets(state: Any, owner: Any, field: Field, value: Any) -> list[tuple[_Pile, list[str]]]:
    """Each pile of a zone, with the names that it is to hold."""
    piles = _piles_of(owner, field, owner is state)
    stacks = value if field.stacked else [value]
    if len(stacks) != len(piles):
        raise ImpossibleEdit(
            ngettext(
                "{zone} must be {n} list of card names.",
                "{zone} must be {n} lists of card names.",
                len(piles),
                zone=field.name,
            )
        )
    known = [card.name for card in state.box.cards] or sorted(cards_in_zones(state))
    spelled = [[_spelled(name, known, state.box.cards) for name in stack] for stack in stacks]
    return list(zip(piles, spelled, strict=True))


def cards_in_zones(state: Any) -> set[str]:
    return {card_name(card) for pile in _all_piles(state) for card in pile.cards}


def _spelled(name: str, known: list[str], cards: Sequence[Card]) -> str:
    found = match(name, known) or card_named(name, cards)
    if found is None:
        raise ImpossibleEdit(unknown("card", name, known))
    return found


def _piles_of(owner: Any, field: Field, shared: bool) -> list[_Pile]:
    value = getattr(owner, field.attribute)
    return [_Pile(field, cards, shared) for cards in (value if field.stacked else [value])]


def _all_piles(state: Any) -> list[_Pile]:
    """Every pile, with those first that a fetch disturbs least."""
    piles = [
        pile
        for owner in (state, *players_of(state))
        for field in declared(owner.__class__)
        if field.zone
        for pile in _piles_of(owner, field, owner is state)
    ]
    return sorted(piles, key=_disturbance)


def _disturbance(pile: _Pile) -> tuple[bool, ...]:
    """Shared face-down piles come first, and the cards of a half-made move last."""
    in_use = pile.field.internal and not (pile.shared and pile.field.hidden)
    return in_use, not pile.shared, not pile.field.hidden


def _fetch(box: Any, name: str, piles: list[_Pile], leaving: list[str]) -> bool:
    """Take the lowest copy of a card, and leave a displaced card in its place if one fits."""
    for pile in piles:
        for place, card in enumerate(pile.cards):
            if card_name(card) == name:
                swaps = () if pile.field.internal else leaving
                swap = next((other for other in swaps if pile.takes(box, other)), None)
                pile.cards[place : place + 1] = [] if swap is None else [pile.laid(box, swap)]
                if swap is not None:
                    leaving.remove(swap)
                return True
    return False


def _put_away(box: Any, name: str, piles: list[_Pile], edited: Field) -> None:
    home = box.rules.home(box, name)
    homes = [home] if isinstance(home, str) else home
    shared = [pile for pile in piles if pile.shared and pile.takes(box, name)]
    choices = [[pile for pile in shared if pile.field.attribute == zone] for zone in homes]
    fitting = next(filter(None, choices), [pile for pile in shared if not pile.field.internal])
    if not fitting:
        nowhere = _("{card} would have nowhere to lie; keep it in {zone}, or move it first.")
        raise ImpossibleEdit(nowhere.format(card=card_text(name), zone=edited.name))
    pile = min(fitting, key=lambda pile: len(pile.cards))
    pile.cards.insert(0, pile.laid(box, name))
