"""The last resort for what the vocabulary cannot say: the players carry it out themselves.

Each change is a move, so it can be made at any table, and is logged, saved and undone as one.
"""

from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Term
from stoneage_nb.games.paleo.rules.tribe import at_hand, in_supply
from stoneage_nb.games.paleo.state import PaleoState

_FATES = ("destroy", "to-group", "to-waiting", "to-missions")
PLAIN_CHANGES = (
    *("person", "dream", "idea", "build", "victory", "heal", "unskull"),
    *("harm", "harm-other", "skull", "lose-person", "lose-cards", *_FATES),
)


def changes(state: PaleoState) -> list[Choice]:
    """The phrases that would do something now, each as its key and any good."""
    task = state.tasks[-1]
    party, goods = task.party, (*RESOURCES, *state.box.tools)
    people = [person for seat in party for person in state.players[seat].people]
    useful = {
        "person": state.people_deck,
        "dream": state.dream_deck,
        "idea": state.idea_deck,
        "heal": any(person.wounds for person in people),
        "unskull": state.skulls,
        "harm": people,
        "harm-other": not state.box.solo,
        "lose-person": people,
        "lose-cards": state.players[party[0]].deck,
        **dict.fromkeys(_FATES, not task.fate),
    }
    return [
        *(("gain", good) for good in goods if in_supply(state, good)),
        *(("lose", good) for good in goods if at_hand(state, party, good)),
        *((key,) for key in PLAIN_CHANGES if useful.get(key, True)),
    ]


def step_of(change: Choice) -> Clause:
    return Clause(change[0], 1, *change[1:])


@Term(
    "by-hand",
    "effect",
    "resolve by hand",
    "The game waits while the players do what the column text says. Bots skip it.",
    choices=lambda state, step: [
        *(("adjust", *change) for change in changes(state)),
        ("resume",),
        ("skip",),
    ],
    rule="options",
    sealed=True,
)
def _resolve(state: PaleoState, step: Clause, choice: Choice) -> None:
    if choice[0] == "adjust":
        state.steps += (step, step_of(choice[1:]))
    else:
        state.emit(choice[0], None, card=state.tasks[-1].card)
