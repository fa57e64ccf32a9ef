"""What is printed on the cards, drawn from their data."""

from stoneage_nb.core.cards import Face
from stoneage_nb.core.effects import worded
from stoneage_nb.core.messages import _, card_text, listed, pgettext
from stoneage_nb.core.spelling import match
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.cards.columns import (
    POWERS,
    SWITCHES,
    ValleyCard,
    role_of,
)


def faces(box: ValleyBox) -> dict[str, Face]:
    return {card.name: _face(box, card) for card in box.cards}


def _face(box: ValleyBox, card: ValleyCard) -> Face:
    role, power = role_of(card), box.powers.get(card.name)
    lines = [phrase.meaning for phrase in POWERS.phrases if phrase.key == power]
    said = box.said[card.name]
    if own := box.rules.effects.get(power or ""):
        lines = [f"{worded(own.key, *said.args or [0]).capitalize()}. {own.words}"]
    if role == "stone":
        heroes = listed(map(card_text, box.heroes))
        goal = _("Hold it with {heroes} to win.", heroes=heroes) if heroes else _("Hold it to win.")
        kind, tone = pgettext("kind of card", "stone"), "violet"
        lines = [goal, _("Never discarded.")]
    elif role == "hero":
        kind, tone = pgettext("kind of card", "hero"), "ochre"
        lines = [_("You need one to win."), *lines]
    elif card.name in box.specials:
        kind, tone = pgettext("kind of card", "special"), "red"
    else:
        kind, tone = pgettext("kind of card", "ordinary"), "green" if power else "bone"
    note = _switched_off(card) if said.key and not power else ""
    name = card_text(card.name)
    return Face(name, card.original, kind, tone, card.picture, tuple(lines), note=note)


def _switched_off(card: ValleyCard) -> str:
    return _(
        "This card's power is off, since its switch is “{switch}”. Tick that under “Optional "
        "powers” in “Players and options”, or empty the switch so that the power always works.",
        switch=match(card.switch, SWITCHES),
    )
