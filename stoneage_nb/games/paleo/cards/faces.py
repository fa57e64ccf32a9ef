"""What is printed on a card, drawn from its data."""

from collections.abc import Collection, Mapping

from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import Message, _, card_text, joined
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.reading import Spec
from stoneage_nb.games.paleo.cards.wording import goods, option_line, phrase, point_words

_TONES = {
    "hazard": "red",
    "person": "green",
    "idea": "ochre",
    "mission": "charcoal",
    "tool": "bone",
}
_BACK_PICTURES = {
    "forest": "forest",
    "river": "river",
    "mountain": "mountain",
    "home": "camp hut",
    "person": "plain person",
    "dream": "dream dream-cloud",
    "idea": "cave idea",
    "red": "danger",
    "secret": "night secret",
}
_BACK_MOTIFS = {"forest": "trees", "river": "water", "mountain": "cliff", "red": "hazard"}


def remarks(spec: Spec, asked_for: Collection[str], symbols: bool = True) -> list[Message]:
    """A card's numbers and traits, and its tags that others ask for."""
    figures = point_words(spec.points, symbols)
    figures += [goods(spec.hearts, "heart", symbols)] if spec.hearts else []
    said = [joined(figures, ", ")] if figures else []
    said += [phrase(step, symbols) for steps in spec.traits.values() for step in steps]
    written = {tag.strip().lower() for tag in spec.row.tags.split(",")}
    said += [
        _("Counts as {tag}", tag=card_text(tag))
        for tag in sorted(written)
        if tag in asked_for and tag not in spec.name.lower()
    ]
    return said


def lines(spec: Spec, asked_for: Collection[str] = (), symbols: bool = True) -> tuple[str, ...]:
    """The options in order, then the remarks. Its story is there if nothing else tells it."""
    said = [option_line(option, symbols) for option in spec.printed]
    if spec.row.text and (spec.by_hand or not (spec.options or spec.hearts or any(spec.points))):
        said.append(card_text(spec.row.text))
    return (*said, *remarks(spec, asked_for, symbols))


def back_picture(back: str) -> str:
    """The picture on a back such as "river mammoth"."""
    kind, *hint = back.split() or [""]
    if kind == "secret":
        hint = []
    elif not hint and kind in _BACK_MOTIFS:
        hint = [_BACK_MOTIFS[kind]]
    return " ".join([_BACK_PICTURES.get(kind, ""), *hint]).strip()


def face(spec: Spec, asked_for: Collection[str]) -> Face:
    is_special = spec.deck in ("dreams", "secrets")
    return Face(
        name=card_text(spec.name),
        original=spec.row.original,
        kind=_kind(spec),
        tone=_TONES.get(spec.kind, "violet" if is_special else "blue"),
        picture=spec.row.picture,
        lines=lines(spec, asked_for),
        back=back_picture(spec.back),
        spoiler=spec.deck == "secrets",
        mark="" if is_special else _mark(spec.deck),
    )


def _kind(spec: Spec) -> Message:
    if spec.deck == "secrets":
        return _("secret {number}", number=spec.row.number)
    return card_text("dream" if spec.deck == "dreams" else spec.kind)


def _mark(deck: str) -> Message:
    return _("module {letter}", letter=deck) if len(deck) == 1 else card_text(deck)


def tags_asked_for(box: PaleoBox) -> set[str]:
    # What a card holds is not among these: finding the right berries is the players' puzzle.
    return {step.what for card in box.in_game for _column, step in box.specs[card].phrases()}


def faces(box: PaleoBox) -> Mapping[str, Face]:
    asked_for = tags_asked_for(box)
    return {name: face(spec, asked_for) for name, spec in box.specs.items()}
