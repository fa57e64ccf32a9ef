"""What cards say, in the reader's language: goods, backs, phrases and whole options.

A phrase's message is its term's pattern, so a user's card is translated as ours are.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache, reduce

from stoneage_nb.core.messages import Message, _, card_plural, card_text, joined, listed, pgettext
from stoneage_nb.games.paleo.cards.columns import ABILITIES, RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Points, grouped
from stoneage_nb.games.paleo.cards.symbols import SYMBOLS
from stoneage_nb.games.paleo.cards.terms import SLOT, TERMS, Clause, Term

_COUNTED = re.compile(r"\{n\} \{(?:good|tool|ability)\}")
_ONE_TOOL = {
    "torch": _("a torch"),
    "hand axe": _("a hand axe"),
    "spear": _("a spear"),
    "hide": _("a hide"),
    "root": _("a root"),
    "talisman": _("a talisman"),
    "tent": _("a tent"),
    "raft": _("a raft"),
    "bow": _("a bow"),
    "rope": _("a rope"),
}


def noun_forms(good: str) -> tuple[str, str]:
    """The English singular and plural of what cards count. A tool's name may be a user's."""
    noun = good.replace("{", "{{").replace("}", "}}")
    if good in RESOURCES or good in ABILITIES:
        return noun, noun
    if good == "person":
        return noun, "people"
    return noun, noun + ("es" if good.endswith(("ch", "s", "x")) else "s")


def amount_forms(good: str) -> tuple[str, str]:
    one, many = noun_forms(good)
    return f"{{n}} {one}", f"{{n}} {many}"


@lru_cache(maxsize=2048)
def goods(count: int, good: str, symbols: bool = False) -> Message:
    """A number of resources, tools or ability points: "2 torches", or "2 [torch]"."""
    if symbols and (symbol := _symbol(good)):
        return joined([count, symbol])
    return card_plural(*amount_forms(good), count)


def one_tool(tool: str) -> Message:
    return _ONE_TOOL.get(tool) or goods(1, tool)


def _symbol(good: str) -> str:
    motif = good.replace(" ", "-")
    return f"[{motif}]" if motif in SYMBOLS else ""


def point_words(points: Points, symbols: bool = False) -> list[Message]:
    """The abilities above zero: ["2 strength", "1 dexterity"]."""
    return [goods(n, name, symbols) for n, name in zip(points, ABILITIES, strict=True) if n > 0]


def shortfall_words(left: Points, symbols: bool = False) -> list[Message]:
    """The abilities below zero."""
    return point_words((-left[0], -left[1], -left[2]), symbols)


def die_face(face: str) -> Message:
    """A face by its id, which is how the option `dice` writes it: "2 strength" or "blank"."""
    count, _space, ability = face.partition(" ")
    return goods(int(count), ability) if ability else pgettext("face of a die", "blank")


def die_faces(faces: Iterable[str]) -> Message:
    return listed(map(die_face, faces))


def back_name(back: str) -> Message:
    """A back in words: "river (mammoth)"."""
    kind, _space, hint = back.partition(" ")
    return _with_note(card_text(kind), card_text(hint))


def _with_note(text: str, note: str) -> Message:
    return joined([text, note and joined(["(", note, ")"], "")])


def phrase_forms(term: Term, symbols: bool) -> tuple[str, ...]:
    """A term's message, and its plural if it has a number of its own."""
    return _forms((symbols and term.face) or term.pattern, term.role == "trait")


@cache
def _forms(pattern: str, starts_line: bool) -> tuple[str, ...]:
    pattern = _COUNTED.sub("{amount}", pattern)
    if starts_line:
        pattern = pattern[0].upper() + pattern[1:]
    if "{n}" not in pattern:
        return (pattern,)
    return pattern.replace("(s)", ""), pattern.replace("person(s)", "people").replace("(s)", "s")


def phrase(step: Clause, symbols: bool = False) -> Message:
    one, *many = phrase_forms(TERMS[step.kind], symbols)
    values = {slot: _slot(slot, step, symbols) for slot in SLOT.findall(one) if slot != "n"}
    return card_plural(one, many[0], step.n, **values) if many else card_text(one).format(**values)


def _slot(slot: str, step: Clause, symbols: bool) -> str:
    if slot == "amount":
        return goods(step.n, step.what, symbols)
    if slot in ("good", "tool"):
        count = 2 if step.kind == "lose-all" else step.n or 1
        return (symbols and _symbol(step.what)) or card_plural(*noun_forms(step.what), count)
    return card_text(step.card if slot == "card" or (slot == "tag" and step.card) else step.what)


def phrases(option: Option, roles: tuple[str, ...], symbols: bool = False) -> Message:
    choices = (steps for steps in grouped(option.said) if TERMS[steps[0].kind].role in roles)
    return joined((_any_of(steps, symbols) for steps in choices), ", ")


def _any_of(steps: Iterable[Clause], symbols: bool) -> Message:
    """With "or" between all of them, since a comma would mean "and"."""
    return reduce(lambda a, b: listed([a, b], "or"), (phrase(step, symbols) for step in steps))


def option_terms(option: Option, symbols: bool = False) -> Message:
    """What an option asks and gives: "need 2 strength, pay 1 card → gain 3 food"."""
    asks = phrases(option, ("need", "cost"), symbols)
    gives = phrases(option, ("effect",), symbols)
    if not asks:
        return gives or _("nothing happens")
    safe = _("safe for tonight") if option.timing == "night" else _("no harm done")
    return joined([asks, gives or safe], " → ")


def option_line(option: Option, symbols: bool = True) -> Message:
    moon = symbols and option.timing == "night"
    timing: str = phrases(option, ("timing",))
    if moon:
        timing = phrase(Clause("negative")) if option.negative else ""
    head = joined(["[moon]" * moon, _with_note(card_text(option.title), timing)])
    return joined([head, option_terms(option, symbols)], ": ")


def option_name(option: Option) -> Message:
    """How a sentence refers to an option: "'Hunt' on Mammoth"."""
    card = card_text(option.card)
    if option.title:
        card = _("'{title}' on {card}", title=card_text(option.title), card=card)
    return _with_note(card, joined(map(phrase, option.way), ", ")) if option.way else card
