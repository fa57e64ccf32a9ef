"""A class's results as a workbook."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO

import msgspec

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.export_work import StoredWork, stored_work, work_sheets
from stoneage_nb.app.library import Library
from stoneage_nb.app.pooling import in_words, title_of
from stoneage_nb.app.records import ClassRecord, Result, Tally
from stoneage_nb.core.messages import pgettext, render

Row = Sequence[object]

_WIDEST_COLUMN = 50


class _Snapshot(msgspec.Struct):
    record: ClassRecord
    results: list[Result]
    titles: dict[str, str]
    luck: list[Row]
    """The words are looked up here, since another process may not know a user's game."""
    work: StoredWork


def export_of(classroom: Classroom, library: Library) -> Callable[[], bytes]:
    """The work of making the workbook of a class as it stands now, for another process."""
    tallies = classroom.tallies()
    titles = {game: render(title_of(game)) for game in tallies}
    luck, work = [*_luck_rows(tallies)], stored_work(classroom, library)
    snapshot = _Snapshot(classroom.record, classroom.results, titles, luck, work)
    # Pickling thousands of results would hold the GIL many times as long.
    return partial(_workbook, msgspec.msgpack.encode(snapshot))


def _workbook(snapshot: bytes) -> bytes:
    from openpyxl import Workbook

    classroom = msgspec.msgpack.decode(snapshot, type=_Snapshot)
    book = Workbook()
    book.remove(book.active)
    played = {
        pgettext("spreadsheet", "Games"): _games,
        pgettext("spreadsheet", "Dice and deals"): _luck,
        pgettext("spreadsheet", "Polls"): _polls,
    }
    sheets = {title: list(rows(classroom)) for title, rows in played.items()}
    for title, rows in (sheets | work_sheets(classroom.work)).items():
        sheet = book.create_sheet(render(title))
        for row in rows:
            sheet.append([render(cell) if isinstance(cell, str) else cell for cell in row])
        sheet.freeze_panes = "A2"
        for column in sheet.columns:
            longest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(
                longest + 3, _WIDEST_COLUMN
            )
            for cell in column:
                if isinstance(cell.value, str):
                    # A nickname such as "=1+1" stays text, also when its cell is edited.
                    cell.data_type, cell.quotePrefix = "s", cell.value[:1] in "=+-@"
    stream = BytesIO()
    book.save(stream)
    return stream.getvalue()


def _games(classroom: _Snapshot) -> Iterator[Row]:
    """A row for each seat of each game."""
    names = {pupil.id: pupil.name for pupil in classroom.record.pupils}
    results = classroom.results
    measures = _each_once(name for result in results for name in _measures_for(result, 0))
    who = [
        pgettext("spreadsheet", "round"),
        pgettext("spreadsheet", "table"),
        pgettext("spreadsheet", "game"),
        pgettext("spreadsheet", "title"),
        pgettext("spreadsheet", "seat"),
        pgettext("spreadsheet", "nickname"),
        pgettext("spreadsheet", "bot"),
    ]
    yield [
        *who,
        pgettext("spreadsheet", "finished"),
        pgettext("spreadsheet", "won"),
        pgettext("spreadsheet", "edited"),
        pgettext("spreadsheet", "moves"),
        pgettext("spreadsheet", "played by"),
        *measures,
    ]
    for result in results:
        for seat, (holder, bot) in enumerate(zip(result.holders, result.bots, strict=True)):
            name = names.get(holder, pgettext("spreadsheet", "(removed)")) if holder else None
            won = seat in result.winners if result.decided else None
            title = classroom.titles[result.game_name]
            yield [
                *(result.round, result.table, result.game, title, seat + 1, name),
                *(bot or None, result.finished, won, result.edited, result.moves),
                _played_by(result, seat),
                *map(_measures_for(result, seat).get, measures),
            ]


def _played_by(result: Result, seat: int) -> str | None:
    if not result.holders[seat]:
        return pgettext("spreadsheet", "bot")
    if not result.seat_moves:
        return None
    moves = result.seat_moves[seat]
    if moves.by_bot and moves.by_person:
        return (
            pgettext("spreadsheet", "mostly bot")
            if moves.mostly_by_bot
            else pgettext("spreadsheet", "mostly pupil")
        )
    return pgettext("spreadsheet", "bot") if moves.by_bot else pgettext("spreadsheet", "pupil")


def _measures_for(result: Result, seat: int) -> dict[str, float | str]:
    """The whole game's measures, and this seat's own: seat 0 has `score_0` as `score`."""
    seats = range(len(result.holders))
    measures = {}
    for name, value in result.measures.items():
        stem = name.rpartition("_")[0]
        numbered = [f"{stem}_{number}" for number in seats]
        if name in numbered and all(one in result.measures for one in numbered):
            measures[stem] = result.measures[numbered[seat]]
        else:
            measures[name] = value
    return measures


def _luck(classroom: _Snapshot) -> Iterator[Row]:
    what = [
        pgettext("spreadsheet", "title"),
        pgettext("spreadsheet", "question"),
        pgettext("spreadsheet", "outcome"),
    ]
    yield [
        *what,
        pgettext("spreadsheet", "times"),
        pgettext("spreadsheet", "trials"),
        pgettext("spreadsheet", "share"),
        pgettext("spreadsheet", "95% low"),
        pgettext("spreadsheet", "95% high"),
        pgettext("spreadsheet", "exact"),
    ]
    yield from classroom.luck


def _luck_rows(tallies: dict[str, Tally]) -> Iterator[Row]:
    for game, tally in tallies.items():
        for question, counts in in_words(game, tally):
            trials = sum(count.seen for _outcome, count in counts)
            for outcome, count in counts:
                words = map(render, (title_of(game), question, outcome))
                shares = (*wilson(count.seen, trials), count.expected / trials)
                yield [*words, count.seen, trials, *(round(share, 4) for share in shares)]


def _polls(classroom: _Snapshot) -> Iterator[Row]:
    yield [
        pgettext("spreadsheet", "poll"),
        pgettext("spreadsheet", "question"),
        pgettext("spreadsheet", "nickname"),
        pgettext("spreadsheet", "answer"),
    ]
    for number, poll in enumerate(classroom.record.polls, 1):
        for pupil in classroom.record.pupils:
            if pupil.id in poll.votes:
                yield [number, poll.question, pupil.name, poll.choices[poll.votes[pupil.id]]]


def _each_once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
