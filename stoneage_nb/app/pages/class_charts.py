"""A class's wins, luck and votes, as the bars that `bars.js` draws."""

from collections.abc import Iterator, Sequence

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.app import limits
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.pooling import in_words, title_of
from stoneage_nb.app.records import Poll, Result, Tally
from stoneage_nb.core.messages import Message, _, joined, ngettext, pgettext
from stoneage_nb.core.rules import Box
from stoneage_nb.ui.screen import Data

_HOW_MANY_TEAMS = (
    pgettext("teams", "most"),
    pgettext("teams", "about half"),
    pgettext("teams", "few"),
    pgettext("teams", "none"),
)
_BANDS = (_("under 20%"), _("20 to 40%"), _("40 to 60%"), _("60 to 80%"), _("over 80%"))


def _bar(name: str, seen: int, trials: int, exact: float | None = None) -> Data:
    share, low, high = wilson(seen, trials)
    return {"name": name, "seen": seen, "share": share, "interval": (low, high), "exact": exact}


def class_charts(classroom: Classroom) -> Iterator[Data]:
    """The wins and luck of the game on the tables, the predictions, and then earlier games."""
    results, tallies = classroom.results, classroom.tallies()
    current = classroom.playing.box.rules.name
    for game in dict.fromkeys([current, *tallies]):
        yield from _win_charts(title_of(game), [one for one in results if one.game_name == game])
        yield from _luck_charts(game, tallies.get(game, {}))
        if game == current:
            yield from _prediction_charts(classroom)


def _luck_charts(game: str, tally: Tally) -> Iterator[Data]:
    title = title_of(game)
    for question, counts in in_words(game, tally):
        trials = sum(count.seen for _outcome, count in counts)
        bars = [_bar(name, one.seen, trials, one.expected / trials) for name, one in counts]
        count = ngettext("{n} time in {game}", "{n} times in {game}", trials, game=title)
        yield {"title": question, "count": count, "bars": bars}


def _win_charts(title: str, results: Sequence[Result]) -> Iterator[Data]:
    """One for each size of table."""
    groups: dict[int, list[Result]] = {}
    for result in results:
        if result.decided and not result.edited:
            groups.setdefault(len(result.holders), []).append(result)
    for seats, games in groups.items():
        played = len(games)
        if games[0].cooperative:
            question = _("How often does the team win?")
            won = sum(bool(game.winners) for game in games)
            wins = [(pgettext("games", "won"), won), (pgettext("games", "lost"), played - won)]
        else:
            question = _("Which seat wins?")
            wins = [(_seat(n), sum(n in game.winners for game in games)) for n in range(seats)]
        count = ngettext("{n} game of {game}", "{n} games of {game}", played, game=title)
        if mixed := sum(game.with_bots for game in games):
            count = joined([count, ngettext("{n} with bots", "{n} with bots", mixed)], " · ")
        bars = [_bar(name, seen, played) for name, seen in wins]
        yield {"title": question, "count": count, "bars": bars}


def _seat(seat: int) -> Message:
    return _("seat {number}", number=seat + 1)


def _vote_bars(poll: Poll) -> list[Data]:
    votes = list(poll.votes.values())
    return [
        {"name": choice, "seen": votes.count(n), "share": votes.count(n) / max(len(votes), 1)}
        for n, choice in enumerate(poll.choices)
    ]


def poll_row(classroom: Classroom) -> Data:
    """The latest poll. How the votes fell is kept back until the teacher shows it."""
    poll = classroom.record.polls[-1]
    return {
        "number": len(classroom.record.polls),
        "question": poll.question,
        "choices": poll.choices,
        "votes": len(poll.votes),
        "bars": None if poll.stage == "asking" else _vote_bars(poll),
    }


def _prediction_charts(classroom: Classroom) -> Iterator[Data]:
    """Every poll that has been shown, the latest first, to set beside what happened."""
    for poll in reversed(classroom.record.polls):
        if poll.stage != "asking" and poll.votes:
            count = ngettext("{n} prediction", "{n} predictions", len(poll.votes))
            yield {"title": poll.question, "count": count, "bars": _vote_bars(poll)}


def poll_ideas(box: Box) -> list[Data]:
    """Predictions that the class's own games will test."""
    rules, ideas = box.rules, list[tuple[str, Sequence[str]]]()
    if rules.cooperative:
        ideas.append((_("How many of our teams will win?"), _HOW_MANY_TEAMS))
    else:
        seats = [_seat(seat) for seat in range(box.seats)][: limits.CHOICES - 1]
        ideas.append((_("Which seat will win most often?"), [*seats, _("all about the same")]))
    state = box.start(0, [])
    for key, chances in {t.question: t.chances for t in rules.trials(state, state.log)}.items():
        question, outcome = rules.trial_wording(key)
        if list(chances) == ["yes", "no"]:
            ideas.append((joined([question, _("How often is the answer yes?")]), _BANDS))
        elif 2 <= len(chances) <= limits.CHOICES:
            choices = [*map(outcome, chances)]
            ideas.append((joined([question, _("Which will be the most common?")]), choices))
    return [{"question": question, "choices": choices} for question, choices in ideas]
