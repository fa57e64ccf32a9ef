"""What a need or a cost asks for, such as "2 wood", and the circumstances that bar an option."""

from collections.abc import Iterable
from functools import lru_cache

from stoneage_nb.core.messages import Message, _, card_text, listed, ngettext
from stoneage_nb.games.paleo.cards.terms import Clause
from stoneage_nb.games.paleo.cards.wording import goods, phrase


@lru_cache(maxsize=2048)
def amount(step: Clause, symbols: bool = False) -> Message:
    """A circumstance, or anything else that is no amount, is worded as on the card."""
    n = step.n
    match step.kind:
        case "ability" | "have" | "pay":
            return goods(n, step.what, symbols)
        case "pay-cards":
            return goods(n, "card", symbols)
        case "pay-each":
            return _("{goods} per person", goods=goods(n, step.what, symbols))
        case "pay-resources" | "have-resources":
            return ngettext("{n} resource", "{n} resources", n)
        case "pay-tools":
            return ngettext("{n} tool", "{n} tools", n)
        case "pay-stock":
            return _("{goods} from this card", goods=goods(n, step.what, symbols))
        case "stocked":
            return _("{goods} on this card", goods=goods(n, step.what, symbols))
        case "painted":
            return goods(n, "victory token")
        case "destroyed":
            tag = card_text(step.what)
            return ngettext("{n} {tag} card destroyed", "{n} {tag} cards destroyed", n, tag=tag)
        case "in-deck":
            back = card_text(step.what)
            return ngettext(
                "{n} card with a {back} back", "{n} cards with a {back} back", n, back=back
            )
        case "gain":
            return _("{good} in the supply", good=card_text(step.what))
    return phrase(step, symbols)


def amounts(steps: Iterable[Clause]) -> Message:
    return listed(map(amount, steps))


def circumstance(step: Clause) -> Message | None:
    """Why a need bars its option, if it is nothing that players could gather."""
    match step.kind:
        case "while":
            return _("Only while {card} is in play.", card=card_text(step.card))
        case "unless":
            return _("Not while {card} is in play.", card=card_text(step.card))
        case "small-group":
            return _("Only with a group of at most {size}.", size=step.n)
        case "calm":
            return _("Only while the beast is calm.")
        case "angry":
            return _("Only while the beast is angry.")
    return None
