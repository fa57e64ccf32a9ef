"""Effects on cards that lie face up: this one, the other revealed ones, and those that stay."""

from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Term
from stoneage_nb.games.paleo.rules.effects.costs import others_showing
from stoneage_nb.games.paleo.rules.tasks import put_away
from stoneage_nb.games.paleo.rules.tribe import drop_revealed, find, in_supply, lift
from stoneage_nb.games.paleo.state import PaleoState

_FATES = {
    "destroy": ("graveyard", "destroy this card", "It goes to the graveyard for good."),
    "to-group": ("group", "keep this card", "It stays with the acting group."),
    "to-waiting": ("waiting", "lay this card in the waiting area", "It stays there."),
    "to-missions": ("missions", "lay this card on the night board", "It joins the missions."),
    "to-discard": ("discard", "discard this card", "A lasting card goes back to the wilderness."),
    "to-pile": ("pile", "put this card under its pile", "The pile that it started in."),
}


def _seal_fate(state: PaleoState, step: Clause) -> None:
    task, fate = state.tasks[-1], _FATES[step.kind][0]
    if fate not in ("discard", "pile") or state.box.can_be_dealt(task.card):
        task.fate = fate


for _key, (_, _pattern, _meaning) in _FATES.items():
    Term(
        _key,
        "effect",
        _pattern,
        _meaning,
        face="[destroy]" if _key == "destroy" else "",
    )(_seal_fate)


@Term(
    "destroy-named",
    "effect",
    "destroy {card}",
    "That card, if it is the one just revealed or lies on the table.",
    "destroy Trees",
    worth=3,
)
def _destroy_named(state: PaleoState, step: Clause) -> None:
    task = state.tasks[-1]
    if step.card == task.card:
        task.fate = "graveyard"
    elif step.card == task.turn:
        task.turn_fate = "graveyard"
    elif laid := find(state, step.card, task.party):
        put_away(state, task.party[0], lift(state, laid), "graveyard")


@Term(
    "put",
    "effect",
    "put {n} {good} on {card}",
    "From the supply, if that card is in play.",
    "put 1 wood on A New World",
    rule="tokens-on-cards",
)
def _put_tokens(state: PaleoState, step: Clause) -> None:
    laid = find(state, step.card, state.tasks[-1].party)
    count = min(step.n, in_supply(state, step.what))
    if laid and count and state.box.specs[laid.card].kind != "person":
        laid.tokens += [step.what] * count
        state.emit("place", None, n=count, good=step.what, card=laid.card)


def _cancel(state: PaleoState, seat: int) -> None:
    drop_revealed(state, seat, state.face_up)
    state.emit("cancel", seat, card=state.face_up[-1])


@Term(
    "cancel-one",
    "effect",
    "discard another group's revealed {tag} card",
    "Without effect, as if it were ignored.",
    "discard another group's revealed hazard card",
    holds=lambda state, party, option, step: bool(others_showing(state, party, step.what)),
    choices=lambda state, step: [
        ("target", seat) for seat in others_showing(state, state.tasks[-1].party, step.what)
    ],
    worth=3,
)
def _cancel_one(state: PaleoState, step: Clause, choice: Choice) -> None:
    _cancel(state, choice[1])


@Term(
    "cancel-all",
    "effect",
    "all other revealed {tag} cards are discarded",
    "Without effect. It goes well with the trait 'comes first'.",
    "all other revealed forest cards are discarded",
    worth=-1,
)
def _cancel_all(state: PaleoState, step: Clause) -> None:
    for seat in others_showing(state, state.tasks[-1].party, step.what):
        _cancel(state, seat)
