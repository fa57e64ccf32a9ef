"""Why a move is not allowed, with the rule that says so."""

from stoneage_nb.core.errors import IllegalMove, shown
from stoneage_nb.core.spelling import counted
from stoneage_nb.games.paleo.cards.faces import filled
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import TERMS, Party
from stoneage_nb.games.paleo.rules.day import open_seats, party_of, urgent_seats
from stoneage_nb.games.paleo.rules.flow import to_move
from stoneage_nb.games.paleo.rules.needs import margin, plus, reserves
from stoneage_nb.games.paleo.rules.tribe import within_reach
from stoneage_nb.games.paleo.state import NOBODY, PaleoState
from stoneage_nb.games.paleo.view.outlook import missing_abilities, unmet
from stoneage_nb.games.paleo.words.amounts import amounts
from stoneage_nb.games.paleo.words.rulebook import RULEBOOK

Why = tuple[str, str]
"""A rule's key, and how it applies."""

_TURN_VERBS = ("act", "use", "ignore", "charm", "help", "ask", "wait")
_OUT_OF_PLACE = {
    "pass": ("tools", "Tools are never handed from one group to another"),
    "spend": ("tools", "A tool is spent when an action needs it, by a group that takes part"),
    "ward": ("wards", "Harm is warded off just before it is taken, with a tool that can"),
    "cure": ("wards", "That takes a healing tool, and a wounded person within its reach"),
    "build": ("building", "Building takes a build action, and the idea's whole price"),
    "call": ("solo", "Only a lone group calls for help: once a card, when it falls short"),
    "venture": ("choosing", "Your group has no way into that pile now"),
    "charm": ("tools", "That takes a talisman, and a revealed hazard of your own"),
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
        return "goal", "The game is over"
    # An id names its seat, and that is the group whose move is wanted.
    if _number(args, 0) in state.box.everyone:
        seat = _number(args, 0)
    if verb == "pay" and not state.box.teamwork:
        return "helping", "Cards are paid by the group whose action it is, never by a helper"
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
        return "sleep", "This group is asleep until morning"
    if state.steps:
        return None
    if any(other.revealed for other in state.players):
        return "options", "Every revealed card is dealt with before the next is chosen"
    if group.chosen:
        return "choosing", "This group has chosen, and waits for the others"
    if verb == "sleep":
        return None
    reach = counted(min(state.box.reach, len(group.deck)), "card")
    return "choosing", f"You can choose only among the top {reach} of your deck"


def _why_not_now(state: PaleoState, seat: int, verb: str) -> Why | None:
    group = state.players[seat]
    if group.asleep and not group.revealed:
        return "sleep", "A sleeping group plays no cards and cannot help"
    if verb in ("help", "ask") and state.tasks and state.tasks[-1].rolled:
        return "dice", "The dice have been rolled, and nobody may join after that"
    if verb == "ignore" and group.revealed and state.box.specs[group.revealed[-1]].kind == "hazard":
        return "hazards", f"{group.revealed[-1]} is a hazard, and cannot be ignored"
    if state.steps:
        return None
    if group.helping != NOBODY:
        return "options", "This group is helping, and that is its one option this round"
    if not group.revealed:
        return "options", "This group has no revealed card to do that with"
    if (urgent := urgent_seats(state, open_seats(state))) and seat not in urgent:
        return "options", f"{state.players[urgent[0]].revealed[-1]} comes first"
    if group.yielded:
        return "options", "This group has let another go first"
    return None


def _why_not_turn(state: PaleoState, seat: int, verb: str, number: int) -> Why | None:
    if state.steps:
        return None
    spec = state.box.specs[state.players[seat].revealed[-1]]
    if verb == "act":
        for option in spec.turn_options:
            if option.index == number:
                return _why_not_option(state, party_of(state, seat), option)
        return "options", f"{spec.name} has no such action"
    if verb == "wait":
        return "options", "No other group can go first"
    if verb not in ("help", "ask"):
        return None
    if verb == "help" and not spec.offers_help:
        return "hazards", f"{spec.name} is a hazard: it must be faced, and cannot be used to help"
    if number == seat or number not in state.box.everyone:
        return "helping", "Help passes between two different groups"
    if state.players[number].asleep:
        return "sleep", "A sleeping group plays no cards and cannot help"
    if number not in open_seats(state):
        return "helping", "That group has already made its choice this round"
    if verb == "help":
        return "options", f"{spec.name} comes first"
    if number in state.players[seat].asked:
        return "helping", "That group has already been asked this round"
    return "hazards", "That group has a hazard of its own to face"


def _why_not_option(state: PaleoState, party: Party, option: Option) -> Why | None:
    name = option.title or option.card
    if missing := list(unmet(state, party, option)):
        return "costs", f"For '{name}' you lack: {amounts(missing)}"
    spare = plus(margin(state, party, option), reserves(state, party, option))
    if missing := missing_abilities(spare):
        return "abilities", f"For '{name}' you lack {amounts(missing)}, even with all your tools"
    return ("dice", f"No roll would let '{name}' succeed") if option.dice else None


def _why_not_lasting(state: PaleoState, seat: int, verb: str, args: list[str]) -> Why | None:
    card = ":".join(args[1:-1])
    party = party_of(state, seat) if verb == "use" else [seat]
    if any(laid.card == card for laid in within_reach(state, party)):
        for option in state.box.specs[card].options:
            wanted = option.index == _number(args, len(args) - 1)
            if wanted and (why := _why_not_option(state, party, option)):
                return why
    if verb == "use":
        return (
            "alternative-actions",
            "That takes a revealed card that could help, and the help of any group that holds it",
        )
    return "extra-actions", "No such extra action is open to this group now"


def _instead(state: PaleoState, seat: int, move_id: str) -> Why:
    """For an id that fits no rule: what the game is waiting for."""
    start = f"{shown(move_id)} is not a move here"
    if state.steps:
        term = TERMS[state.steps[-1].kind]
        wanted = filled(term.question or "choose", state.steps[-1])
        who = "you" if seat in to_move(state) else "another group"
        return term.rule, f"{start}: first {who} must {wanted}"
    if any(group.revealed for group in state.players):
        return "options", f"{start}: act on your card, help, or ignore it"
    return "choosing", f"{start}: choose a card, or go to sleep"
