"""Finds the mistakes in a pack and draws its faces. That can take seconds, so all of it pickles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from stoneage_nb.cards import Pack
from stoneage_nb.cards.pack import cards_in_play
from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.errors import CardError, Problem, SetupError
from stoneage_nb.games import find
from stoneage_nb.ui.printing.faces import faces_of

Options = Mapping[str, object]


class Review(NamedTuple):
    problems: Sequence[Problem]
    drawn: Mapping[int, tuple[Card, Face]]
    """By place in the pack: each card that could be drawn, or what stood in for it."""
    notes: Sequence[Problem] = ()


def review(pack: Pack, options: Options, stand_ins: Mapping[int, Card]) -> Review:
    """`stand_ins` are, by place, the cards as they last were without a mistake."""
    named = {place: card for place, card in enumerate(pack.cards) if card.name}
    whole = _draw(pack, named, options)
    notes = find(pack.game).card_notes(cards_in_play(replace(pack, cards=(*named.values(),))))
    if not (mistaken := {problem.card for problem in whole.problems} - {""}):
        return whole._replace(notes=notes)
    # One mistake stops the game from reading any card, so stand in for those that have one.
    mended = {
        place: stand_ins[place] if card.name in mistaken else card
        for place, card in named.items()
        if card.name not in mistaken or place in stand_ins
    }
    return Review(whole.problems, _draw(pack, mended, options).drawn, notes)


def _draw(like: Pack, cards: Mapping[int, Card], options: Options) -> Review:
    pack = replace(like, cards=tuple(cards.values()))
    try:
        try:
            faces = faces_of(pack, options)
        except SetupError:
            if not options:
                raise
            faces = faces_of(pack)  # Options that do not suit are no mistake of the cards.
    except CardError as error:
        return Review(error.problems, {})
    return Review((), dict(zip(cards, zip(cards.values(), faces, strict=True), strict=True)))
