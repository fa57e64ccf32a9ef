"""Module I: tending the guards, who belong to no group."""

from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Term
from stoneage_nb.games.paleo.rules.tribe import CAMP, again
from stoneage_nb.games.paleo.state import PaleoState


def _wounded_guards(state: PaleoState, step: Clause) -> list[Choice]:
    specs = state.box.specs
    hurt = {
        place: laid.wounds
        for place, laid in enumerate(state.waiting)
        if laid.wounds and specs[laid.card].kind == "person"
    }
    ways: list[Choice] = [("heal", CAMP, place) for place in hurt]
    return ways[:1] if sum(hurt.values()) <= step.n else ways


@Term(
    "guard-heal",
    "effect",
    "the guards heal {n} wound(s)",
    "Spread as you like over the people in the waiting area.",
    "the guards heal 2 wounds",
    face="{n} [heal] for the guards",
    choices=_wounded_guards,
    rule="wards",
)
def _heal_guard(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    guard = state.waiting[choice[2]]
    guard.wounds -= 1
    state.emit("heal", None, card=guard.card, n=1)
