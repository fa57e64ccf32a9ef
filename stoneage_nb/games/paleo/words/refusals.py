"""Why a move is not allowed, with the rule that says so."""

from stoneage_nb.core.errors import IllegalMove, shown
from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import TERMS, Party
from stoneage_nb.games.paleo.cards.wording import shortfall_words
from stoneage_nb.games.paleo.rules.day import open_seats, party_of, urgent_seats
from stoneage_nb.games.paleo.rules.flow import to_move
from stoneage_nb.games.paleo.rules.needs import margin, plus, reserves
from stoneage_nb.games.paleo.rules.tribe import within_reach
from stoneage_nb.games.paleo.state import NOBODY, PaleoState
from stoneage_nb.games.paleo.view.outlook import unmet
from stoneage_nb.games.paleo.words.amounts import amounts
from stoneage_nb.games.paleo.words.rulebook import RULEBOOK
from stoneage_nb.games.paleo.words.status import step_question

Why = tuple[str, Message]
"""A rule's key, and how it applies."""

_TURN_VERBS = ("act", "use", "ignore", "charm", "help", "ask", "wait")
_OUT_OF_PLACE = {
    "pass": ("tools", _("Tools are never handed from one group to another")),
    "spend": ("tools", _("A tool is spent when an action needs it, by a group that takes part")),
    "ward": ("wards", _("Harm is warded off just before it is taken, with a tool that can")),
    "cure": ("wards", _("That takes a healing tool, and a wounded person within its reach")),
    "build": ("building", _("Building takes a build action, and the idea's whole price")),
    "call": ("solo", _("Only a lone group calls for help: once a card, when it falls short")),
    "venture": ("choosing", _("Your group has no way into that pile now")),
    "charm": ("tools", _("That takes a talisman, and a revealed hazard of your own")),
}


def refusal(state: PaleoState, seat: int, move_id: str) -> IllegalMove:
    verb, *args = move_id.split(":")
    key, reason = _why(state, seat, verb, args) or _instead(state, seat, move_id)
    return IllegalMove(RULEBOOK[key], reason)


def _number(args: list[str], place: int) -> int:
    text = args[place] if place < len(args) else ""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 4 else NOBODY


def _why(state: PaleoState, seat: int, verb: str, args: list[str]) -> Why | None:
    if state.outcome:
        return "goal", _("The game is over")
    # An id names its seat, and that is the group whose move is wanted.
    if _number(args, 0) in state.box.everyone:
        seat = _number(args, 0)
    if verb == "pay" and not state.box.teamwork:
        return "helping", _("Cards are paid by the group whose action it is, never by a helper")
    if verb == "give" and not (state.steps and state.steps[-1].kind.startswith(("pay", "lose"))):
        verb = "pass"
    if verb in ("use", "extra") and (why := _why_not_lasting(state, seat, verb, args)):
        return why
    if verb in _OUT_OF_PLACE:
        return _OUT_OF_PLACE[verb]
    if verb in ("choose", "sleep"):
        return _why_not_choose(state, seat, verb)
    if verb in _TURN_VERBS:
        return _why_not_now(state, seat, verb) or _why_not_turn(state, seat, verb, _number(args, 1))
    return None


def _why_not_choose(state: PaleoState, seat: int, verb: str) -> Why | None:
    group = state.players[seat]
    if group.asleep:
        return "sleep", _("This group is asleep until morning")
    if state.steps:
        return None
    if any(other.revealed for other in state.players):
        return "options", _("Every revealed card is dealt with before the next is chosen")
    if group.chosen:
        return "choosing", _("This group has chosen, and waits for the others")
    if verb == "sleep":
        return None
    return "choosing", ngettext(
        "You can choose only among the top {n} card of your deck",
        "You can choose only among the top {n} cards of your deck",
        min(state.box.reach, len(group.deck)),
    )


def _why_not_now(state: PaleoState, seat: int, verb: str) -> Why | None:
    group = state.players[seat]
    if group.asleep and not group.revealed:
        return "sleep", _("A sleeping group plays no cards and cannot help")
    if verb in ("help", "ask") and state.tasks and state.tasks[-1].rolled:
        return "dice", _("The dice have been rolled, and nobody may join after that")
    if verb == "ignore" and group.revealed and state.box.specs[group.revealed[-1]].kind == "hazard":
        card = card_text(group.revealed[-1])
        return "hazards", _("{card} is a hazard, and cannot be ignored", card=card)
    if state.steps:
        return None
    if group.helping != NOBODY:
        return "options", _("This group is helping, and that is its one option this round")
    if not group.revealed:
        return "options", _("This group has no revealed card to do that with")
    if (urgent := urgent_seats(state, open_seats(state))) and seat not in urgent:
        card = card_text(state.players[urgent[0]].revealed[-1])
        return "options", _("{card} comes first", card=card)
    if group.yielded:
        return "options", _("This group has let another go first")
    return None


def _why_not_turn(state: PaleoState, seat: int, verb: str, number: int) -> Why | None:
    if state.steps:
        return None
    spec = state.box.specs[state.players[seat].revealed[-1]]
    card = card_text(spec.name)
    if verb == "act":
        for option in spec.turn_options:
            if option.index == number:
                return _why_not_option(state, party_of(state, seat), option)
        return "options", _("{card} has no such action", card=card)
    if verb == "wait":
        return "options", _("No other group can go first")
    if verb not in ("help", "ask"):
        return None
    if verb == "help" and not spec.offers_help:
        return "hazards", _(
            "{card} is a hazard: it must be faced, and cannot be used to help", card=card
        )
    if number == seat or number not in state.box.everyone:
        return "helping", _("Help passes between two different groups")
    if state.players[number].asleep:
        return "sleep", _("A sleeping group plays no cards and cannot help")
    if number not in open_seats(state):
        return "helping", _("That group has already made its choice this round")
    if verb == "help":
        return "options", _("{card} comes first", card=card)
    if number in state.players[seat].asked:
        return "helping", _("That group has already been asked this round")
    return "hazards", _("That group has a hazard of its own to face")


def _why_not_option(state: PaleoState, party: Party, option: Option) -> Why | None:
    name = card_text(option.title or option.card)
    if missing := list(unmet(state, party, option)):
        return "costs", _(
            "For '{option}' you lack: {missing}", option=name, missing=amounts(missing)
        )
    spare = plus(margin(state, party, option), reserves(state, party, option))
    if short := shortfall_words(spare):
        return "abilities", _(
            "For '{option}' you lack {missing}, even with all your tools",
            option=name,
            missing=listed(short),
        )
    return ("dice", _("No roll would let '{option}' succeed", option=name)) if option.dice else None


def _why_not_lasting(state: PaleoState, seat: int, verb: str, args: list[str]) -> Why | None:
    card = ":".join(args[1:-1])
    party = party_of(state, seat) if verb == "use" else [seat]
    if any(laid.card == card for laid in within_reach(state, party)):
        for option in state.box.specs[card].options:
            wanted = option.index == _number(args, len(args) - 1)
            if wanted and (why := _why_not_option(state, party, option)):
                return why
    if verb == "use":
        return "alternative-actions", _(
            "That takes a revealed card that could help, and the help of any group that holds it"
        )
    return "extra-actions", _("No such extra action is open to this group now")


def _instead(state: PaleoState, seat: int, move_id: str) -> Why:
    """For an id that fits no rule: what the game is waiting for."""
    move = shown(move_id)
    if state.steps:
        step = state.steps[-1]
        if seat in to_move(state):
            said = _("{move} is not a move here; you have a choice to make first", move=move)
        else:
            said = _("{move} is not a move here; another group has a choice to make", move=move)
        return TERMS[step.kind].rule, joined([said, step_question(step)], ": ")
    if any(group.revealed for group in state.players):
        said = _("{move} is not a move here: act on your card, help, or ignore it", move=move)
        return "options", said
    return "choosing", _("{move} is not a move here: choose a card, or go to sleep", move=move)
