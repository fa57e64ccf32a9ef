"""What is printed on the cards, drawn from their data."""

from stoneage_nb.core.cards import Face
from stoneage_nb.core.spelling import listed
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.cards.columns import POWERS, ValleyCard, role_of


def faces(box: ValleyBox) -> dict[str, Face]:
    return {card.name: _face(box, card) for card in box.cards}


def _face(box: ValleyBox, card: ValleyCard) -> Face:
    role, power = role_of(card), box.powers.get(card.name)
    lines = [phrase.meaning for phrase in POWERS.phrases if phrase.key == power]
    if role == "stone":
        company = f" with {listed(box.heroes)}" if box.heroes else ""
        kind, tone, lines = "stone", "violet", [f"Hold it{company} to win.", "Never discarded."]
    elif role == "hero":
        kind, tone, lines = "hero", "ochre", ["You need one to win.", *lines]
    elif card.name in box.specials:
        kind, tone = "special", "red"
    else:
        kind, tone = "ordinary", "green" if power else "bone"
    return Face(card.name, card.original, kind, tone, card.picture, tuple(lines))
