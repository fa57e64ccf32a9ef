"""What has happened since a seat's last move, in the form that `news.js` draws."""

from collections.abc import Collection

from stoneage_nb.core.moves import SAID, Names
from stoneage_nb.core.news import Highlight, News, Weight
from stoneage_nb.live.history import OWN_WORDS
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Data

_MOVES_AT_MOST = 60
_MOVES_FOR_A_SPECTATOR = 12


def news_up_to(
    referee: Referee, last: int, seat: int | None, here: Collection[int], names: Names
) -> list[Data]:
    """From `seat`'s last move, with its outcome, to snapshot `last`. `here` share the screen."""
    rules, history = referee.rules, referee.history
    # People who look at a screen together are told together, and none of them is "you".
    together = len(here) > 1 and not rules.secret_hands
    reader = None if together else seat
    movers = here if together else () if seat is None else (seat,)
    earliest = max(0, last - (_MOVES_AT_MOST if movers else _MOVES_FOR_A_SPECTATOR))
    moved = (
        number
        for number in range(last, earliest, -1)
        if (step := history[number]).cause != "edit" and step.seat in movers and step.events
    )
    numbers = range(next(moved, earliest), last + 1)
    happened = [(number, event) for number in numbers for event in history[number].events]
    seen = [event.seen_from(seat) for _number, event in happened]
    lines = []
    for at, (number, event) in enumerate(happened):
        if event.kind in OWN_WORDS:
            own_move = number == numbers[0] and reader is not None and event.seat == reader
            words = OWN_WORDS[event.kind](seen[at], names)
            usual = Weight.DETAIL if own_move else Weight.ROUTINE
            news: News | None = News(words, Weight.NOTABLE if event.kind == SAID else usual)
        else:
            news = rules.news(referee.box, seen, at, reader, names)
        if not (news and news.text):
            continue
        # Whoever is let into the secret of another's move is the one that it was done to.
        done_to_reader = reader in event.seen_by and event.seat not in (reader, None)
        lines.append(
            {
                "step": number,
                "seat": event.seat,
                "text": news.text,
                "weight": int(Weight.PERSONAL if done_to_reader else news.weight),
                "highlight": _drawn(news.highlight, rules.highlights.get(event.kind)),
            }
        )
    return lines


def _drawn(highlight: Highlight | None, picture: str | None) -> Data | None:
    if highlight is None or picture is None:
        return None
    return highlight._asdict() | {"picture": art.picture(picture)}
