"""Setting up the table."""

from stoneage_nb.games.paleo.cards.box import STARTING_PEOPLE
from stoneage_nb.games.paleo.cards.terms import Clause, Term
from stoneage_nb.games.paleo.rules.flow import advance
from stoneage_nb.games.paleo.rules.night import deal
from stoneage_nb.games.paleo.rules.tasks import open_task
from stoneage_nb.games.paleo.state import Group, Laid, PaleoState


def setup(state: PaleoState) -> None:
    box, starts = state.box, state.box.starts
    state.players = [Group() for _ in box.everyone]
    state.food = box.starting_food
    state.workbench = [*starts.get("workbench", ())]
    state.missions = [*map(Laid, starts.get("missions", ()))]
    state.waiting = [*map(Laid, starts.get("waiting", ()))]
    state.people_deck = _shuffled(state, "people_deck")
    state.dream_deck = _shuffled(state, "dream_deck")
    state.idea_deck = _shuffled(state, "idea_deck")
    state.secrets = [*starts.get("secrets", ())]
    state.piles = [_shuffled(state, f"pile {name}") for name in box.pile_names]
    if state.log is not None:
        state.emit("start", modules=[box.missions[letter].name for letter in box.modules])
    deal(state, [*starts.get("dealt", ())], box.everyone)
    state.agenda = [Clause("gather", group=seat) for seat in reversed(box.everyone)]
    if "supplies" in box.variants:
        state.wood = state.stone = 2
        open_task(state, box.everyone, Clause("idea", 2))
    advance(state)


def _shuffled(state: PaleoState, zone: str) -> list[str]:
    pile = [*state.box.starts.get(zone, ())]
    state.chance.shuffle(pile)
    return pile


@Term("gather", "rule")
def _gather_group(state: PaleoState, step: Clause) -> None:
    open_task(state, [step.group], Clause("recruit", STARTING_PEOPLE, group=step.group))
