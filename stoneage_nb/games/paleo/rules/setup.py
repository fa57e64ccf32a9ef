"""Setting up the table."""

from stoneage_nb.games.paleo.cards.box import STARTING_PEOPLE
from stoneage_nb.games.paleo.cards.terms import Clause, Term
from stoneage_nb.games.paleo.rules.flow import advance
from stoneage_nb.games.paleo.rules.night import deal
from stoneage_nb.games.paleo.rules.tasks import open_task
from stoneage_nb.games.paleo.state import Group, Laid, PaleoState


def setup(state: PaleoState) -> None:
    box = state.box

    def cards(zone: str) -> list[str]:
        return list(box.starts.get(zone, ()))

    def shuffled(zone: str) -> list[str]:
        pile = cards(zone)
        state.chance.shuffle(pile)
        return pile

    state.players = [Group() for _ in box.everyone]
    state.food = box.starting_food
    state.workbench = cards("workbench")
    state.missions = [Laid(card) for card in cards("missions")]
    state.waiting = [Laid(card) for card in cards("waiting")]
    state.people_deck = shuffled("people_deck")
    state.dream_deck = shuffled("dream_deck")
    state.idea_deck = shuffled("idea_deck")
    state.secrets = cards("secrets")
    state.piles = [shuffled(f"pile {name}") for name in box.pile_names]
    if state.log is not None:
        state.emit("start", modules=[box.missions[letter].name for letter in box.modules])
    deal(state, cards("dealt"), box.everyone)
    state.agenda = [Clause("gather", group=seat) for seat in reversed(box.everyone)]
    if "supplies" in box.variants:
        state.wood = state.stone = 2
        open_task(state, box.everyone, Clause("idea", 2))
    advance(state)


@Term("gather", "rule")
def _gather_group(state: PaleoState, step: Clause) -> None:
    open_task(state, [step.group], Clause("recruit", STARTING_PEOPLE, group=step.group))
