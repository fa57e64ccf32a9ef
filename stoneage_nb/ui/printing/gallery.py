"""How a pack shows itself in a notebook: static HTML, which needs no kernel and no script."""

from collections.abc import Iterable
from html import escape

from stoneage_nb.cards import Pack
from stoneage_nb.core.cards import Face
from stoneage_nb.core.errors import CardError
from stoneage_nb.core.spelling import counted
from stoneage_nb.games import find
from stoneage_nb.ui.printing.cards import Press, style
from stoneage_nb.ui.printing.faces import faces_of, unread_face


def gallery(pack: Pack) -> str:
    press, mistakes = Press(find(pack.game)), ""
    try:
        faces = faces_of(pack)
    except CardError as error:
        faces = [unread_face(card) for card in pack.cards]
        listed = "".join(f"<li>{escape(str(problem))}</li>" for problem in error.problems)
        mistakes = f"<p>It cannot be played yet:</p><ul>{listed}</ul>"
    counts = {card.name: card.count for card in pack.cards}

    def spread(shown: Iterable[Face]) -> str:
        figures = "".join(
            f"<figure>{press.front(face)}<figcaption>× {counts[face.name]}</figcaption></figure>"
            for face in shown
        )
        return f'<div class="spread" tabindex="0" role="group" aria-label="Cards">{figures}</div>'

    cards = spread(face for face in faces if not face.spoiler)
    if secrets := [face for face in faces if face.spoiler]:
        summary = f"Spoilers: {counted(len(secrets), 'card')} that players are meant to discover"
        cards += f"<details><summary>{summary}</summary>{spread(secrets)}</details>"
    return (
        f'<div class="sa-gallery tex2jax_ignore mathjax_ignore"><style>{style("cards")}</style>'
        f"{press.sprite()}<p><b>{escape(str(pack))}</b></p>{mistakes}{cards}</div>"
    )
