"""The faces of a pack's cards."""

from collections.abc import Mapping

from msgspec.structs import asdict

from stoneage_nb.cards import Pack
from stoneage_nb.cards.pack import cards_in_play
from stoneage_nb.cards.playability import any_box
from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.messages import card_text, pgettext
from stoneage_nb.games import find


def faces_of(pack: Pack, options: Mapping[str, object] | None = None) -> list[Face]:
    """A face for each of the pack's rows. Raises `SetupError` if it cannot be played."""
    rules, cards = find(pack.game), cards_in_play(pack)
    box = rules.box(rules.seat_range[0], cards, **options) if options else any_box(rules, cards)
    faces = rules.faces(box)
    return [faces.get(card.name) or unread_face(card) for card in pack.cards]


def unread_face(card: Card) -> Face:
    """A card as it was typed, for when the game cannot read it."""
    own = {key: value for key, value in asdict(card).items() if key not in Card.__struct_fields__}
    lines = tuple(f"{key.replace('_', ' ')}: {value}" for key, value in own.items() if value)
    return Face(
        card_text(card.name),
        card.original,
        pgettext("kind of card", "draft"),
        "bone",
        card.picture,
        lines,
    )
