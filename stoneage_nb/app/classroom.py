"""A class: its pupils, their tables, its polls, and the results of its games."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import suppress
from random import SystemRandom
from typing import Any, Literal

from msgspec.structs import replace

from stoneage_nb.app import limits
from stoneage_nb.app.audience import Audience
from stoneage_nb.app.database import StorageError
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pooling import Ledger, pooled
from stoneage_nb.app.records import (
    Poll,
    Pupil,
    Recipe,
    Result,
    RoomRecord,
    Seat,
    Tally,
    clean_text,
)
from stoneage_nb.app.room import SPARE, Room, dealt
from stoneage_nb.app.store import Store, StoredRoom
from stoneage_nb.live.referee import Referee


class Classroom:
    """The teacher's methods trust their caller: only the teacher's page has them."""

    def __init__(self, store: Store, code: str, executor: Executor | None) -> None:
        self._store, self._executor = store, executor
        self.record, self.recipe = store.class_record(code)
        self.audience = Audience()
        self.closed = False
        self._results = {(one.round, one.table, one.game): one for one in store.results(code)}
        self._ledgers: dict[Room, Ledger] = {}
        self.tables = [self._lay(stored) for stored in store.tables(code)]

    @staticmethod
    def bots_in(game: Referee) -> tuple[str, ...]:
        if not game.humans:
            raise Refusal("A table needs a seat for a pupil; change one bot to a person.")
        return tuple(bot.kind if bot else "" for _, bot in game.players)

    def resume(self) -> None:
        for table in self.tables:
            table.resume()
        with suppress(StorageError):  # The server may have stopped as somebody joined.
            self._seat_latecomers()

    def close(self) -> None:
        self.closed = True
        self.audience.tell()
        for table in self.tables:
            table.close()

    def _change(self, **fields: Any) -> None:
        if self.closed:
            raise Refusal("This class has been closed.")
        record = replace(self.record, **fields)
        self._store.put_class(record, self.recipe)
        self.record = record

    def tell_teacher(self) -> None:
        self.audience.tell(self.record.teacher)

    # Pupils

    def pupil_on(self, device: str) -> Pupil | None:
        return next((pupil for pupil in self.record.pupils if pupil.device == device), None)

    def _pupil(self, pupil_id: str) -> Pupil:
        for pupil in self.record.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise Refusal("That pupil is no longer in the class.")

    def _with(self, pupil: Pupil) -> tuple[Pupil, ...]:
        return tuple(pupil if one.id == pupil.id else one for one in self.record.pupils)

    def join(self, device: str, name: str) -> None:
        name, record = clean_text(name, "A nickname", limits.NICKNAME), self.record
        namesake = next((p for p in record.pupils if p.name.casefold() == name.casefold()), None)
        if self.pupil_on(device):
            raise Refusal("You are in this class already.")
        if namesake and namesake.device:
            raise Refusal(
                f"Somebody is already called {name}; choose another nickname. If that is you on "
                "another device, ask your teacher to move you."
            )
        if namesake:
            self._change(pupils=self._with(replace(namesake, device=device)))
        elif not record.door_open:
            raise Refusal("The class takes nobody new just now; ask your teacher to open it.")
        elif len(record.pupils) >= limits.PUPILS:
            raise Refusal(f"The class is full at {limits.PUPILS} pupils; ask for a second class.")
        else:
            pupil = Pupil(record.joined + 1, name, device)
            self._change(pupils=(*record.pupils, pupil), joined=record.joined + 1)
            self._seat_latecomers()
        self.audience.tell(device)
        self.tell_teacher()

    def release(self, pupil_id: str) -> None:
        """The next device to give this pupil's nickname gets their place."""
        pupil = self._pupil(pupil_id)
        self._change(pupils=self._with(replace(pupil, device="")))
        self.audience.tell(pupil.device)

    def remove(self, pupil_id: str) -> None:
        """Forget a pupil's nickname and votes. A bot takes their seat."""
        pupil = self._pupil(pupil_id)
        if table := self.table_of(pupil):
            table.put(table.seat_of(pupil.id) or 0, SPARE)
        polls = tuple(
            replace(poll, votes={who: vote for who, vote in poll.votes.items() if who != pupil.id})
            for poll in self.record.polls
        )
        self._change(pupils=tuple(p for p in self.record.pupils if p != pupil), polls=polls)
        self._store.database.scrub()
        self.audience.tell(pupil.device)

    def set_door(self, wanted: bool) -> None:
        self._change(door_open=wanted)

    # Tables

    def table_of(self, pupil: Pupil) -> Room | None:
        return next((table for table in self.tables if table.seat_of(pupil.id) is not None), None)

    def _lay(self, stored: StoredRoom) -> Room:
        table = Room(self._store, stored, self._executor)
        table.on_change, table.before_rematch = self._table_changed, self._keep_result
        self._ledgers[table] = Ledger()
        return table

    def _deal_table(self, number: int, pupils: Sequence[Pupil]) -> StoredRoom:
        waiting = (pupil.seat for pupil in pupils)
        seats = tuple(Seat(bot=bot) if bot else next(waiting, SPARE) for bot in self.record.bots)
        code, teacher = self.record.code, self.record.teacher
        record = RoomRecord(f"{code}/{number}", "table", teacher, "", seats)
        return dealt(replace(record, class_code=code, number=number), self.recipe)

    def choose_game(self, game: Referee) -> None:
        """For the next round."""
        record, recipe = replace(self.record, bots=self.bots_in(game)), Recipe.of(game.box)
        self._store.put_class(record, recipe)
        self.record, self.recipe = record, recipe
        self.audience.tell()

    def start_round(self) -> None:
        """Mix the pupils over as few tables as will hold them. Bots fill the seats left over."""
        pupils = SystemRandom().sample(self.record.pupils, len(self.record.pupils))
        if not pupils:
            raise Refusal("Nobody has joined yet; show the class the code.")
        for table in self.tables:
            self._keep_result(table)
        count = math.ceil(len(pupils) / self.record.bots.count(""))
        tables = [self._deal_table(n + 1, pupils[n::count]) for n in range(count)]
        record = replace(self.record, round=self.record.round + 1)
        with self._store.together():
            self._store.clear_tables(record.code)
            self._store.put_class(record, self.recipe)
            for stored in tables:
                self._store.put_room(stored)
        old, self.record, self._ledgers = self.tables, record, {}
        self.tables = [self._lay(stored) for stored in tables]
        self.audience.tell()
        for table in old:
            table.close()
        self.resume()

    def _seat_latecomers(self) -> None:
        seated = {seat.holder for table in self.tables for seat in table.record.seats}
        for pupil in self.record.pupils if self.record.round else ():
            if pupil.id not in seated:
                self._seat(pupil)

    def _seat(self, pupil: Pupil) -> None:
        """In a seat that a bot was keeping, or else at a new table."""
        for table in self.tables:
            if not table.over and (number := table.free_seat) is not None:
                table.put(number, pupil.seat)
                return
        stored = self._deal_table(len(self.tables) + 1, [pupil])
        self._store.put_room(stored)
        self.tables.append(table := self._lay(stored))
        table.resume()

    # Results

    def _table_changed(self, table: Room) -> None:
        if table in self._ledgers and table.over and not self._is_kept(table):
            # A failure is made good at the table's next change, rematch or loading.
            with suppress(StorageError, Refusal):
                self._keep_result(table)
        self.tell_teacher()

    def _key(self, table: Room) -> tuple[int, int, int]:
        return self.record.round, table.record.number, table.record.game

    def _is_kept(self, table: Room) -> bool:
        kept = self._results.get(self._key(table))
        return kept is not None and kept.finished

    def _keep_result(self, table: Room) -> None:
        if self._is_kept(table):
            return
        if len(self._results) >= limits.RESULTS:
            raise Refusal(f"This class has played {limits.RESULTS:,} games; start a new class.")
        referee, seats = table.referee, table.record.seats
        rules, steps = referee.rules, referee.steps[: referee.now + 1]
        result = Result(
            *self._key(table),
            title=rules.title,
            cooperative=rules.cooperative,
            holders=tuple(seat.holder for seat in seats),
            bots=tuple(seat.bot for seat in seats),
            finished=table.over,
            edited=any(step.cause == "edit" for step in steps),
            winners=rules.winners(referee.state) if table.over else (),
            moves=referee.now,
            measures=dict(rules.measures(referee.state)) if table.over else {},
            tally=self._ledgers[table].tally(referee, secrets_too=True),
        )
        self._store.put_result(self.record.code, result)
        self._results[self._key(table)] = result

    @property
    def results(self) -> list[Result]:
        """Of games that have ended or were cut short, in order."""
        going = {self._key(table) for table in self.tables if not self._is_kept(table)}
        return [self._results[key] for key in sorted(self._results) if key not in going]

    def tallies(self) -> dict[str, Tally]:
        """Everybody's luck so far, by title. What is secret counts only once its game is over."""
        games: dict[str, list[Tally]] = {}
        for result in self.results:
            games.setdefault(result.title, []).append(result.tally)
        for table in self.tables:
            if not self._is_kept(table):
                live = self._ledgers[table].tally(table.referee, secrets_too=False)
                games.setdefault(table.referee.rules.title, []).append(live)
        return {title: pooled(tallies) for title, tallies in games.items()}

    # Polls

    @property
    def poll(self) -> Poll | None:
        polls = self.record.polls
        return polls[-1] if polls and polls[-1].stage != "over" else None

    def ask(self, question: str, choices: Sequence[str]) -> None:
        if len(self.record.polls) >= limits.POLLS:
            raise Refusal(f"A class can have up to {limits.POLLS} polls; start a new class.")
        question = clean_text(question, "The question", limits.QUESTION)
        answers = [clean_text(one, "An answer", limits.CHOICE) for one in choices if one.strip()]
        if not 2 <= len(set(answers)) == len(answers) <= limits.CHOICES:
            raise Refusal(f"Give 2 to {limits.CHOICES} different answers, one on each line.")
        self._change(polls=(*self.record.polls, Poll(question, tuple(answers))))
        self.audience.tell()

    def vote(self, pupil: Pupil, number: int, choice: int) -> None:
        poll = self.poll
        if not poll or poll.stage != "asking" or number != len(self.record.polls):
            raise Refusal("That poll is closed.")
        if not 0 <= choice < len(poll.choices):
            raise Refusal("That is not one of the answers.")
        self._change_poll(replace(poll, votes=poll.votes | {pupil.id: choice}))
        self.tell_teacher()

    def advance_poll(self, stage: Literal["revealed", "over"]) -> None:
        if poll := self.poll:
            self._change_poll(replace(poll, stage=stage))
            self.audience.tell()

    def _change_poll(self, poll: Poll) -> None:
        self._change(polls=(*self.record.polls[:-1], poll))
