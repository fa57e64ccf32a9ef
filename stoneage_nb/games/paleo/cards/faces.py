"""What is printed on a card, drawn from its data."""

import re
from collections.abc import Collection, Iterable, Mapping

from stoneage_nb.core.cards import Face
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.reading import Option, Spec
from stoneage_nb.games.paleo.cards.terms import SLOT, TERMS, Clause

SYMBOLS = {
    "food": "Food: each person eats one at night.",
    "wood": "Wood: a resource.",
    "stone": "Stone: a resource.",
    "strength": "Strength: required, not spent.",
    "perception": "Perception: required, not spent.",
    "dexterity": "Dexterity: required, not spent.",
    "heart": "Heart: one wound that can be borne.",
    "wound": "Wound: all of one harm falls on one person.",
    "heal": "Healing: take wounds away.",
    "skull": "Skull: the fifth loses the game.",
    "victory": "Victory token: the fifth wins the game.",
    "card": "Card: from the top of your deck. A red back is a wound.",
    "die": "Die: what it shows is required too.",
    "moon": "At night: one such action must be taken every night.",
    "person": "Person: joins a group.",
    "dream-cloud": "Dream: goes unseen on top of your deck.",
    "idea": "Idea: goes on the workbench.",
    "secret": "Secret: turn up the one with this number.",
    "build": "Build: make an idea from the workbench.",
    "destroy": "Destroy: this card goes to the graveyard for good.",
    "torch": "Torch: spend it for perception.",
    "hand-axe": "Hand axe: spend it for dexterity.",
    "spear": "Spear: spend it for strength.",
    "hide": "Hide: spend it to ward off a wound.",
    "root": "Root: spend it to heal a wound.",
    "talisman": "Talisman: spend it to discard a hazard.",
    "tent": "Tent: some cards ask for one.",
    "raft": "Raft: some cards ask for one.",
    "bow": "Bow: spend it for strength and perception.",
    "rope": "Rope: spend it for dexterity and strength.",
}
_UNCOUNTED = ("food", "wood", "stone", *ABILITIES)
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


def goods(count: int, good: str) -> str:
    """A number of resources or tools: "2 food", "2 torches"."""
    if count == 1 or good in _UNCOUNTED:
        return f"{count} {good}"
    return f"{count} {good}{'es' if good.endswith(('ch', 's', 'x')) else 's'}"


def filled(template: str, step: Clause, symbols: bool = False) -> str:
    """A term's pattern or question with a step's values in its slots."""

    def value(slot: re.Match[str]) -> str:
        name, motif = slot[1], step.what.replace(" ", "-")
        if name == "n":
            return str(step.n)
        if name == "card" or (name == "tag" and step.card):
            return step.card
        if name in ("good", "tool", "ability"):
            if symbols and motif in SYMBOLS:
                return f"[{motif}]"
            return goods(step.n or 1, step.what).partition(" ")[2]
        return step.what

    if step.n != 1:
        template = template.replace("person(s)", "people")
    return SLOT.sub(value, template.replace("(s)", "" if step.n == 1 else "s"))


def phrase(step: Clause, symbols: bool = False) -> str:
    term = TERMS[step.kind]
    return filled(term.face or term.pattern if symbols else term.pattern, step, symbols)


def _phrases(steps: Iterable[Clause], roles: tuple[str, ...], symbols: bool) -> str:
    return ", ".join(phrase(step, symbols) for step in steps if TERMS[step.kind].role in roles)


def option_terms(option: Option, symbols: bool = False) -> str:
    """What an option asks and gives: "need 2 strength, pay 1 card → gain 3 food"."""
    asks = _phrases(option.said, ("need", "cost"), symbols)
    gives = _phrases(option.said, ("effect",), symbols)
    safe = "safe for tonight" if option.timing == "night" else "no harm done"
    return f"{asks} → {gives or safe}" if asks else gives or "nothing happens"


def option_line(option: Option, symbols: bool = True) -> str:
    timing = _phrases(option.said, ("timing",), False)
    moon = symbols and option.timing == "night"
    if moon:
        timing = "negative" if option.negative else ""
    head = " ".join(filter(None, ("[moon]" * moon, option.title, timing and f"({timing})")))
    return f"{head}: {option_terms(option, symbols)}" if head else option_terms(option, symbols)


def remarks(spec: Spec, asked_for: Collection[str], symbols: bool = True) -> list[str]:
    """A card's numbers and traits, and its tags that others ask for."""
    figures = [
        f"{n} [{name}]" if symbols else f"{n} {name}{'s' * (name == 'heart' and n > 1)}"
        for n, name in zip((*spec.points, spec.hearts), (*ABILITIES, "heart"), strict=True)
        if n
    ]
    traits = [phrase(step, symbols) for steps in spec.traits.values() for step in steps]
    said = [", ".join(figures)] if figures else []
    said += [trait[0].upper() + trait[1:] for trait in traits]
    written = {tag.strip().lower() for tag in spec.row.tags.split(",")}
    said += [
        f"Counts as {t}" for t in sorted(written) if t in asked_for and t not in spec.name.lower()
    ]
    return said


def lines(spec: Spec, asked_for: Collection[str] = (), symbols: bool = True) -> tuple[str, ...]:
    """The options in order, then the remarks. A card with no options or numbers has its story."""
    said = [option_line(option, symbols) for option in spec.options]
    if spec.row.text and not (spec.options or spec.hearts or any(spec.points)):
        said.append(spec.row.text)
    return (*said, *remarks(spec, asked_for, symbols))


def back_picture(back: str) -> str:
    """The picture on a back such as "river mammoth"."""
    kind, *hint = back.split() or [""]
    if kind == "secret":
        hint = []
    elif not hint and kind in _BACK_MOTIFS:
        hint = [_BACK_MOTIFS[kind]]
    return " ".join([_BACK_PICTURES.get(kind, ""), *hint]).strip()


def back_name(back: str) -> str:
    """A back in words: "river (mammoth)"."""
    kind, _, hint = back.partition(" ")
    return f"{kind} ({hint})" if hint else kind


def face(spec: Spec, asked_for: Collection[str]) -> Face:
    special = {"dreams": "dream", "secrets": f"secret {spec.row.number}"}.get(spec.deck)
    return Face(
        name=spec.name,
        original=spec.row.original,
        kind=special or spec.kind,
        tone=_TONES.get(spec.kind, "violet" if special else "blue"),
        picture=spec.row.picture,
        lines=lines(spec, asked_for),
        back=back_picture(spec.back),
        spoiler=spec.deck == "secrets",
        mark=f"module {spec.deck}" if len(spec.deck) == 1 else "" if special else spec.deck,
    )


def tags_asked_for(box: PaleoBox) -> set[str]:
    # What a card holds is not among these: finding the right berries is the players' puzzle.
    return {step.what for card in box.in_game for _, step in box.specs[card].phrases()}


def faces(box: PaleoBox) -> Mapping[str, Face]:
    asked_for = tags_asked_for(box)
    return {name: face(spec, asked_for) for name, spec in box.specs.items()}


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
