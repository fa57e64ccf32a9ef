"""The score track: sunsets, bonus fields and the end of the game."""

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import AFTER_SUNSET
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.characters import LAY
from stoneage_nb.games.jaeger_spaeher.rules.places import wake_holy_places
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, MOST, JaegerState

BONUS_TRADE = Instruction("trade", 2, 1, "bonus")
_INTRO_DRAFT = Instruction("draft", 6, 0, "sunset")
_NORMAL_DRAFT = Instruction("draft", 7, 2, "sunset")


def sunset(state: JaegerState) -> None:
    """One net move on the track, then new hunger, then new characters."""
    state.box.rules.reach_moment("at_sunset", state, state.turn)
    if state.over:
        return
    player = state.player
    workers, hunger, unplayed = player.workers, player.hunger, len(player.hand)
    player.sunsets += 1
    state.emit("sunset", state.turn, members=workers, hunger=hunger, characters=unplayed)
    state.pending += (Instruction("dawn"), Instruction("vigil"), Instruction("hunger", workers))
    move_score(state, workers - hunger - unplayed)


def keep_vigil(state: JaegerState, step: Instruction) -> None:
    for card in reversed(wake_holy_places(state, AFTER_SUNSET)):
        state.pending += reversed(state.box.designs[card].effect)


def dawn(state: JaegerState, step: Instruction) -> None:
    player = state.player
    if state.turn == 1 and state.players[0].score >= state.box.target:
        return  # The game ends with this turn, so there is no new day to prepare.
    state.box.rules.reach_moment("at_dawn", state, state.turn)
    if state.over:
        return
    if not state.box.intro:
        _give_up_items(state, len(player.built) - 1, "keep_one")
    state.in_play += player.hand
    player.hand.clear()
    state.pending += (_INTRO_DRAFT if state.box.intro else _NORMAL_DRAFT, LAY)


def landing(box: JaegerBox, score: int, hunger: int, points: int) -> int:
    """Where a move on the track ends: never below 0, and short of the target while too hungry."""
    highest = box.target - 1 if hunger > FIT_TO_FINISH and score < box.target else MOST
    return max(0, min(score + points, highest))


def gain_points(state: JaegerState, step: Instruction) -> None:
    move_score(state, step.n)


def move_score(state: JaegerState, points: int) -> None:
    box, player = state.box, state.player
    before = player.score
    player.score = landing(box, before, player.hunger, points)
    if player.score != before:
        state.emit("score", state.turn, points=player.score - before, score=player.score)
    if player.score < box.target <= before + points:
        state.emit("too_hungry", state.turn, hunger=player.hunger, target=box.target)
    if won_at_once(state):
        end_game(state)
        return
    if state.turn == 0 and before < box.target <= player.score:
        state.emit("last_turn", 0, target=box.target)
    state.pending += [
        Instruction("bonus", field)
        for field in box.bonus_fields[::-1]
        if before < field <= player.score
    ]


def pass_bonus_field(state: JaegerState, step: Instruction) -> None:
    if len(state.player.built) >= BONUS_TRADE.n:
        state.pending.append(BONUS_TRADE)
    elif state.box.survival:
        state.emit("empty_handed", state.turn, field=step.n)
        state.pending.append(Instruction("hunger", 1))


def offer_trade(state: JaegerState, step: Instruction) -> list[Action]:
    if len(state.player.built) < step.n:
        return []
    return [action(state.turn, "trade"), action(state.turn, "done")]


def trade_items(state: JaegerState) -> None:
    step = state.pending.pop()
    _give_up_items(state, step.n, "trade")
    move_score(state, step.m)


def _give_up_items(state: JaegerState, count: int, why: str) -> None:
    """Built items are all worth the same, so the oldest go."""
    if count > 0:
        built = state.player.built
        state.emit(why, state.turn, cards=built[:count])
        state.item_discards += built[:count]
        del built[:count]


def won_at_once(state: JaegerState) -> bool:
    return state.players[0].score < state.box.target <= state.players[1].score


def end_game(state: JaegerState) -> None:
    state.over = True
    state.pending.clear()
    state.box.rules.reach_moment("at_end", state)
    state.emit("end", winners=list(winners(state)), scores=[p.score for p in state.players])


def winners(state: JaegerState) -> tuple[int, ...]:
    """The higher score wins, then the lower hunger; else both do."""
    if not state.over:
        return ()
    ranks = [(player.score, -player.hunger) for player in state.players]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
