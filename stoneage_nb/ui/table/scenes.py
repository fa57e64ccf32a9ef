"""A game's steps as one seat sees them, in the form that the table's script draws."""

from functools import lru_cache
from typing import Any

from stoneage_nb.charts import Axis, Line, line_chart
from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.variants import HOUSE
from stoneage_nb.live.history import last_roll, peek_entry, told
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.rolls import rolls_in_the_open
from stoneage_nb.ui import art
from stoneage_nb.ui.boards import board_of, folder_of
from stoneage_nb.ui.encoding import Kit
from stoneage_nb.ui.kit import card_kit
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.zones.customs import ROLLING
from stoneage_nb.ui.zones.reading import LAST_ROLL

_CHART_POINTS = 120


@lru_cache(maxsize=8)
def table_kit(box: Box) -> Kit:
    """Encoded once, since all the tables of a class have the same."""
    return Kit(_kit(box))


def _kit(box: Box) -> Data:
    rules, board = box.rules, board_of(box.rules)
    drawings = ["star", board.scenery, *art.words_used(board.cover), *board.art]
    drawings += [word for picture in rules.highlights.values() for word in art.words_used(picture)]
    return card_kit(rules.faces(box), rules.symbols, drawings) | {
        "cover": art.picture(board.cover),
        "scenery": art.picture(board.scenery),
        "primer": [*board.primer(box), *_house_rules(rules)],
        "board": folder_of(rules),
        "title": rules.title,
        "credit": rules.credit,
        "rulebook": [rule._asdict() for rule in rules.rulebook_for(box).values()],
        "box": board.kit(box),
    }


def state_at(referee: Referee, number: int) -> Any:
    return referee.state if number == referee.now else referee.position(number)


def with_dice(referee: Referee, number: int, view: View) -> View:
    """A view of a snapshot, and the dice that lie on the table: rolled, or waiting to be."""
    rules = referee.rules
    if not rules.logs_every_move:
        return view
    if rolled := last_roll(referee.history, number):
        return view | {LAST_ROLL: rolled[1]}
    state = state_at(referee, number)
    verbs = (one.verb for seat in rules.to_move(state) for one in rules.legal_actions(state, seat))
    waiting = rolls_in_the_open(state) and any(verb in ROLLING for verb in verbs)
    return view | {LAST_ROLL: []} if waiting else view


def scene(referee: Referee, number: int, seat: int | None, names: Names) -> Data:
    rules, box, step = referee.rules, referee.box, referee.history[number]
    state = state_at(referee, number)
    view = rules.view(state, seat)
    rolled = rules.logs_every_move and last_roll(referee.history, number)
    return {
        "step": number,
        "seat": seat,
        "cause": step.cause,
        "by": step.seat,
        "view": view,
        "toMove": rules.to_move(state),
        "status": rules.status(box, view, names),
        "extras": board_of(rules).extras(box, with_dice(referee, number, view), names),
        "rolledAt": rolled[0] if rolled else None,
        "events": [
            {"kind": event.kind, "seat": event.seat, "data": event.seen_from(seat).data}
            for event in step.events
        ],
    }


def log_lines(referee: Referee, number: int, seat: int | None, names: Names) -> list[Data]:
    entries = told(referee.box, referee.history[number], names, seat)
    return [{"step": number, "seat": entry.seat, "text": entry.sentence} for entry in entries]


def peek_lines(referee: Referee, last: int) -> list[Data]:
    """For a log up to snapshot `last`. A peek made later, and since undone, comes at its end."""
    return [
        {"step": min(move, last), "seat": None, "text": peek_entry(move).sentence}
        for move in referee.peeks
    ]


def odds_row(odds: Odds) -> Data:
    detail: str
    if odds.interval:
        low, high = odds.interval
        detail = _("simulated: {low:.0%} to {high:.0%}", low=low, high=high)
    elif odds.chance in (0, 1):
        detail = _("certain") if odds.chance else _("impossible")
    else:
        detail = str(odds.chance) if odds.chance.denominator < 10**7 else _("exact, then rounded")
    chance = float(odds.chance)
    return {"question": odds.question, "chance": chance, "detail": detail, "working": odds.working}


def ending(referee: Referee) -> Data:
    """Who won, and a chart of how it went."""
    rules, now = referee.rules, referee.now
    lines: dict[str, list[tuple[float, float]]] = {}
    for number in [*range(0, now, now // _CHART_POINTS + 1), now]:
        for name, value in rules.progress(state_at(referee, number), referee.shown_names).items():
            lines.setdefault(name, []).append((number, value))
    drawn = [Line(name, points) for name, points in lines.items()]
    return {
        "winners": rules.winners(referee.state),
        "cooperative": rules.cooperative,
        # The default status would only repeat the headline.
        "explained": type(rules).status is not Rules.status,
        "chart": drawn
        and line_chart(rules.progress_title, drawn, Axis(pgettext("noun", "Move")), Axis(low=0)),
    }


def _house_rules(rules: Rules[Any, Any]) -> list[str]:
    house = rules.rulebook.get(HOUSE) if rules.name != rules.family else None
    return [_("House rule: {rule}", rule=house.text)] if house else []
