"""What a seat may know, and a whole position guessed from that."""

from itertools import accumulate
from random import Random

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.rules.memory import SPECTATOR, blank_memories, recall
from stoneage_nb.games.gomda_dalen.state import Memory, Player, Valley
from stoneage_nb.games.gomda_dalen.view.stone import stone_weights, unknown_places


def view(state: Valley, seat: int | None) -> View:
    memory = recall(state, SPECTATOR if seat is None else seat)
    return {
        "seat": seat,
        "turn": state.turn,
        "turns": state.turns,
        "step": state.step,
        "hand": [] if seat is None else state.players[seat].hand[:],
        "sizes": [len(player.hand) for player in state.players],
        "pile": len(state.draw_pile),
        "discard_pile": state.discard_pile[:],
        "in_play": state.in_play[:],
        "target": state.target,
        "rodent": state.rodent,
        "winner": state.winner,
        "known": [*map(list.copy, memory.hands)],
        "held": memory.held[:],
        "clues": memory.clues[:],
        "drawn": state.drawn[:],
        "first_pile": state.first_pile,
    }


def unseen_cards(box: ValleyBox, view: View) -> dict[str, int]:
    """The copies of each card that the seat has no trace of: in the draw pile, or in any hand."""
    unseen = dict(box.counts)
    for cards in (
        view["hand"],
        view["discard_pile"],
        view["in_play"],
        view["held"],
        *view["known"],
    ):
        for card in cards:
            unseen[card] -= 1
    return unseen


def deal_unknown(box: ValleyBox, view: View, rng: Random) -> tuple[list[list[str]], list[str]]:
    """Hands and a draw pile that agree with the view, with the Stone as likely as the clues say."""
    hands = [list(cards) for cards in view["known"]]
    if view["seat"] is not None:
        hands[view["seat"]] = list(view["hand"])
    held, room = list(view["held"]), unknown_places(view)
    pile = [card for card, copies in unseen_cards(box, view).items() for _ in range(copies)]

    stone, buried = box.stone, False
    if box.counts[stone] == 1 and (stone in pile or stone in held):
        (pile if stone in pile else held).remove(stone)
        totals = list(accumulate(stone_weights(box, view)))
        ticket = rng.randrange(totals[-1])
        place = next(place for place, total in enumerate(totals) if ticket < total)
        room[place] -= 1
        buried = place == box.seats
        if not buried:
            hands[place].append(stone)

    rng.shuffle(pile)
    held += [pile.pop() for _ in range(sum(room[:-1]) - len(held))]
    rng.shuffle(held)
    for hand, free in zip(hands, room, strict=False):
        hand += [held.pop() for _ in range(free)]
    if buried:
        pile.insert(rng.randint(0, len(pile)), stone)
    return hands, pile


def determinize(box: ValleyBox, view: View, rng: Random) -> Valley:
    """The other seats start with no memories, since the view does not hold theirs."""
    hands, pile = deal_unknown(box, view, rng)
    memories = blank_memories(box.seats)
    for memory in memories:
        memory.clues.append(("drew", tuple(view["sizes"])))
    if view["target"] is not None:
        memories[view["turn"]].hands[view["target"]] = sorted(hands[view["target"]])
    memories[SPECTATOR if view["seat"] is None else view["seat"]] = Memory(
        [list(cards) for cards in view["known"]],
        list(view["held"]),
        [(kind, tuple(facts)) for kind, facts in view["clues"]],
    )
    return Valley(
        box=box,
        chance=Chance(rng.getrandbits(63)),
        players=[Player(hand) for hand in hands],
        draw_pile=pile,
        discard_pile=list(view["discard_pile"]),
        turn=view["turn"],
        turns=view["turns"],
        step=view["step"],
        in_play=list(view["in_play"]),
        target=view["target"],
        rodent=view["rodent"],
        winner=view["winner"],
        memories=memories,
        first_pile=view["first_pile"],
        drawn=list(view["drawn"]),
    )
