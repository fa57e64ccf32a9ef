"""How a pack shows itself in a notebook: static HTML, which needs no kernel and no script."""

from stoneage_nb.cards import Pack
from stoneage_nb.cards.pack import summary_of
from stoneage_nb.core.errors import CardError
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.templating import fill
from stoneage_nb.games import find
from stoneage_nb.ui.printing.cards import Front, Press, style
from stoneage_nb.ui.printing.faces import faces_of, unread_face
from stoneage_nb.ui.still import some_cards


def gallery(pack: Pack) -> str:
    press, mistakes = Press(find(pack.game)), []
    try:
        faces = faces_of(pack)
    except CardError as error:
        faces = [unread_face(card) for card in pack.cards]
        mistakes = [problem.with_place() for problem in error.problems]
    cards, spoilers = list[tuple[Front, int]](), list[tuple[Front, int]]()
    for card, face in zip(pack, faces, strict=True):
        (spoilers if face.spoiler else cards).append((press.front(face), card.count))
    return fill(
        "ui/printing/gallery.html",
        style=style("cards"),
        sprite=press.sprite(),
        summary=summary_of(pack),
        unplayable=_("It cannot be played yet:"),
        mistakes=mistakes,
        label=_("Cards"),
        cards=cards,
        spoilers=spoilers,
        warning=ngettext(
            "Spoilers: {n} card that players are meant to discover",
            "Spoilers: {n} cards that players are meant to discover",
            len(spoilers),
        ),
    )


def still_gallery(pack: Pack) -> str:
    try:
        faces = faces_of(pack)
    except CardError:
        faces = [unread_face(card) for card in pack.cards]
    return some_cards(summary_of(pack), faces, find(pack.game).symbols)
