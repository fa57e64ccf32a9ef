"""A class: its pupils, their tables, its polls, and the results of its games."""

import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from random import SystemRandom
from typing import Any, Literal

from msgspec.structs import replace

from stoneage_nb.app import keys, limits
from stoneage_nb.app.audience import Audience
from stoneage_nb.app.coursework import Coursework
from stoneage_nb.app.database import StorageError
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pooling import Ledger, pooled
from stoneage_nb.app.records import (
    Assignment,
    Poll,
    Pupil,
    Recipe,
    Result,
    RoomRecord,
    Seat,
    Tally,
    clean_nickname,
    clean_text,
)
from stoneage_nb.app.room import Room, dealt
from stoneage_nb.app.room_seats import SPARE
from stoneage_nb.app.store import Store, StoredRoom
from stoneage_nb.core import languages
from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.live.jobs import Job, Run
from stoneage_nb.live.referee import Referee

_RESULTS_IN_A_SLICE = 100
_TABLE_HOST = "teacher"
"""Whichever device the teacher is on."""
_BAD_QUESTION = _("The question must be 1 to {most} characters of ordinary text.")
_BAD_ANSWER = _("An answer must be 1 to {most} characters of ordinary text.")


class Classroom:
    """The teacher's methods trust their caller: only the teacher's page has them.

    Whatever is done for every pupil or table is done in slices, between other pages' requests.
    """

    def __init__(self, store: Store, code: str, executor: Executor | None) -> None:
        """A class that has played needs `load` before it is used."""
        self._store, self._executor = store, executor
        self.record, self.recipe = store.class_record(code)
        """The recipe is the next round's."""
        self.audience = Audience()
        self.coursework = Coursework(store.database, code)
        self.closed = False
        self.tables: list[Room] = []
        self._results: dict[tuple[int, int, int], Result] = {}
        self._earlier: dict[str, Tally] = {}
        """The luck of the rounds before this one, by game."""
        self._ledgers: dict[Room, Ledger] = {}
        self._dealing: Job[None] = Job(lambda: None)
        self._resuming: Job[None] = Job(lambda: None)
        self._telling: Job[None] = Job(lambda: None)

    def load(self, run: Run) -> Pausable[None]:
        for result in self._store.results(self.record.code):
            self._results[result.round, result.table, result.game] = result
            if result.round < self.record.round:
                self._earlier = _with_luck_of([result], self._earlier)
            if len(self._results) % _RESULTS_IN_A_SLICE == 0:
                yield
        for stored in self._store.tables(self.record.code):
            self.tables.append(self._lay(stored))
            yield
        self.tables.sort(key=lambda table: table.record.number)
        yield from self._count_luck()

    @staticmethod
    def bots_in(game: Referee) -> tuple[str, ...]:
        if not game.humans:
            raise Refusal(_("A table needs a seat for a pupil; change one bot to a person."))
        return tuple(one.bot.kind if one.bot else "" for one in game.players)

    def resume(self) -> None:
        self.welcome()
        self._resuming.start(self._resume_tables, in_slices=True)

    def _resume_tables(self, run: Run) -> Pausable[None]:
        for table in self.tables:
            table.resume()
            yield

    def close(self) -> None:
        self.closed = True
        self._dealing.stop()
        self._resuming.stop()
        for table in self.tables:
            table.close()
        self._tell_everybody()

    def _change(self, **fields: Any) -> None:
        if self.closed:
            raise Refusal(_("This class has been closed."))
        record = replace(self.record, **fields)
        self._store.put_class(record, self.recipe)
        self.record = record

    def tell_teacher(self) -> None:
        for device in self.record.teachers:
            self.audience.tell(device)

    def _tell_everybody(self) -> None:
        self._telling.start(lambda run: self.audience.telling(), in_slices=True)

    # The teacher's devices

    def new_key(self, device: str) -> str:
        """Any earlier key stops working, and every other device stops being the teacher's."""
        key = keys.new_key(self.record.code)
        self._set_teachers([device], key=keys.digest_of(key))
        return key

    def admit_key_holder(self, device: str) -> None:
        if device not in self.record.teachers:
            self._set_teachers([*self.record.teachers, device][-limits.TEACHER_DEVICES :])

    def sign_out(self, device: str) -> None:
        self._set_teachers([one for one in self.record.teachers if one != device])

    def _set_teachers(self, devices: Sequence[str], **more: str) -> None:
        told, (first, *others) = self.record.teachers, devices or [""]
        self._change(teacher=first, other_devices=tuple(others), **more)
        for device in told:
            self.audience.tell(device)

    # Pupils

    def pupil_on(self, device: str) -> Pupil | None:
        return next((pupil for pupil in self.record.pupils if pupil.device == device), None)

    @property
    def here(self) -> list[Pupil]:
        """Those who have the class open."""
        present = self.audience.present.difference(self.record.teachers)
        return [pupil for pupil in self.record.pupils if pupil.device in present]

    def welcome(self) -> None:
        """Seat whoever was away when the round began, and is here now."""
        with suppress(StorageError):  # It is tried again whenever somebody comes.
            self._seat_latecomers()

    def _pupil(self, pupil_id: str) -> Pupil:
        for pupil in self.record.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise Refusal(_("That pupil is no longer in the class."))

    def _with(self, pupil: Pupil) -> tuple[Pupil, ...]:
        return tuple(pupil if one.id == pupil.id else one for one in self.record.pupils)

    def join(self, device: str, name: str) -> None:
        name, record = clean_nickname(name), self.record
        namesake = next((p for p in record.pupils if p.name.casefold() == name.casefold()), None)
        if self.pupil_on(device):
            raise Refusal(_("You are in this class already."))
        if device in record.barred:
            raise Refusal(_("You were removed from this class; ask your teacher to let you back."))
        if namesake and namesake.device:
            raise Refusal(
                _(
                    "Somebody is already called {name}; choose another nickname. If that is you on "
                    "another device, ask your teacher to move you.",
                    name=name,
                )
            )
        if namesake:
            self._change(pupils=self._with(replace(namesake, device=device)))
        elif not record.door_open:
            raise Refusal(_("The class takes nobody new just now; ask your teacher to open it."))
        elif len(record.pupils) >= limits.PUPILS:
            raise Refusal(
                ngettext(
                    "The class is full at {n} pupil; ask for a second class.",
                    "The class is full at {n} pupils; ask for a second class.",
                    limits.PUPILS,
                )
            )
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
        """Forget a pupil and their work, and bar their device. A bot takes their seat."""
        pupil = self._pupil(pupil_id)
        if table := self.table_of(pupil):
            table.seats.put(table.record.seat_of(pupil.id) or 0, SPARE)
        polls = tuple(
            replace(poll, votes={who: vote for who, vote in poll.votes.items() if who != pupil.id})
            for poll in self.record.polls
        )
        others = tuple(one for one in self.record.pupils if one != pupil)
        barred = tuple(filter(None, (*self.record.barred, pupil.device)))[-limits.PUPILS :]
        with self._store.together():
            self.coursework.erase(pupil.id)
            self._change(pupils=others, polls=polls, barred=barred)
        self.coursework.forget(pupil.id)
        self._store.database.scrub()
        self.audience.tell(pupil.device)
        self.tell_teacher()

    def let_removed_back(self) -> None:
        self._change(barred=())
        self._tell_everybody()

    def set_door(self, wanted: bool) -> None:
        self._change(door_open=wanted)

    def set_language(self, code: str) -> None:
        self._change(language=code and languages.find(code).code)
        self._tell_everybody()

    # Activities

    def assign(self, assignment: Assignment | None) -> None:
        before = self.record.assignment
        same = before and assignment and before.key == assignment.key
        self._change(assignment=assignment, paused=bool(same) and self.record.paused)
        if same and before and assignment and before.held == assignment.held:
            self.tell_teacher()
        else:
            self._tell_everybody()

    def pause(self, wanted: bool) -> None:
        self._change(paused=wanted)
        self._tell_everybody()

    # Tables

    def table_of(self, pupil: Pupil) -> Room | None:
        return next(
            (table for table in self.tables if table.record.seat_of(pupil.id) is not None), None
        )

    def _lay(self, stored: StoredRoom) -> Room:
        table = Room(self._store, stored, self._executor)
        table.on_change, table.before_rematch = self._table_changed, self._keep_result
        self._ledgers[table] = Ledger()
        return table

    @property
    def playing(self) -> Recipe:
        """The game of this round, or before the first round the game to come."""
        return self.tables[0].recipe if self.tables else self.recipe

    @property
    def _playing_bots(self) -> Sequence[str]:
        """What `record.bots` was when this round was dealt."""
        if not self.tables:
            return self.record.bots
        return ["" if one.holder or one.spare else one.bot for one in self.tables[0].record.seats]

    @property
    def game_changed(self) -> bool:
        return (self.playing, tuple(self._playing_bots)) != (self.recipe, self.record.bots)

    def _deal_table(
        self, number: int, pupils: Sequence[Pupil], recipe: Recipe, bots: Sequence[str]
    ) -> StoredRoom:
        # Filler bots sit anywhere, or their skill would pass for the luck of the last seat.
        sitters = [*(pupil.seat for pupil in pupils), *[SPARE] * (bots.count("") - len(pupils))]
        SystemRandom().shuffle(sitters)
        seats = tuple(Seat(bot=bot) if bot else sitters.pop() for bot in bots)
        code = self.record.code
        record = RoomRecord(f"{code}/{number}", "table", _TABLE_HOST, "", seats)
        return dealt(replace(record, class_code=code, number=number), recipe)

    def choose_game(self, game: Referee) -> None:
        """For the next round."""
        record, recipe = replace(self.record, bots=self.bots_in(game)), Recipe.of(game.box)
        self._store.put_class(record, recipe)
        self.record, self.recipe = record, recipe
        self._tell_everybody()

    @property
    def dealing(self) -> bool:
        return self._dealing.run is not None

    def start_round(
        self, on_news: Callable[[], None], on_failure: Callable[[StoneAgeError], None]
    ) -> None:
        """Mix those who are here over as few tables as will hold them. Bots fill the rest."""
        if not self.dealing:
            self._dealing = Job(on_news, on_failure=on_failure)
            self._dealing.start(self._deal_round, in_slices=True)

    def _deal_round(self, run: Run) -> Pausable[None]:
        yield from self._count_luck()
        before, recipe = self.record, self.recipe
        if not before.pupils:
            raise Refusal(_("Nobody has joined yet; show the class the code."))
        if not (here := self.here):
            raise Refusal(_("Every pupil is away; ask them to open the class on their devices."))
        pupils = SystemRandom().sample(here, len(here))
        count, tables = math.ceil(len(pupils) / before.bots.count("")), []
        for n in range(count):
            tables.append(self._deal_table(n + 1, pupils[n::count], recipe, before.bots))
            yield
        stayed = {pupil.id for pupil in pupils} <= {pupil.id for pupil in self.record.pupils}
        if stayed and (before.bots, recipe) == (self.record.bots, self.recipe):
            self._begin_round(tables)  # Whoever joined meanwhile is seated as a latecomer.
        else:
            yield from self._deal_round(run)

    def _begin_round(self, tables: Sequence[StoredRoom]) -> None:
        cut_short = self._results_of(self.tables)
        record = replace(self.record, round=self.record.round + 1, assignment=None, paused=False)
        with self._store.together():
            for result in cut_short.values():
                self._store.put_result(record.code, result)
            self._store.clear_tables(record.code)
            self._store.put_class(record, self.recipe)
            for stored in tables:
                self._store.put_room(stored)
        self._results |= cut_short
        ended = (one for one in self._results.values() if one.round == self.record.round)
        self._earlier = _with_luck_of(ended, self._earlier)
        for table in self.tables:
            table.close()
        self.record, self._ledgers = record, {}
        self.tables = [self._lay(stored) for stored in tables]
        self.resume()
        self._tell_everybody()

    def _seat_latecomers(self) -> None:
        seated = {seat.holder for table in self.tables for seat in table.record.seats}
        for pupil in self.here if self.record.round else ():
            if pupil.id not in seated:
                self._seat(pupil)

    def _seat(self, pupil: Pupil) -> None:
        """In a seat that a bot was keeping, or else at a new table."""
        for table in self.tables:
            free = [number for number, seat in enumerate(table.record.seats) if seat.free]
            if free and not table.over:
                table.seats.put(SystemRandom().choice(free), pupil.seat)
                return
        stored = self._deal_table(len(self.tables) + 1, [pupil], self.playing, self._playing_bots)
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

    def _count_luck(self) -> Pausable[None]:
        """Bring the ledgers up to date, so that later counts have little to do."""
        for table in self.tables:
            if not self._is_kept(table):
                self._ledgers[table].tally(table.referee, secrets_too=False)
                yield

    def _keep_result(self, table: Room) -> None:
        for key, result in self._results_of([table]).items():
            self._store.put_result(self.record.code, result)
            self._results[key] = result

    def _results_of(self, tables: Sequence[Room]) -> dict[tuple[int, int, int], Result]:
        """Those that are not kept yet."""
        new = {self._key(one): self._result(one) for one in tables if not self._is_kept(one)}
        if new and len(self._results) + len(new) > limits.RESULTS:
            raise Refusal(
                ngettext(
                    "A class can play up to {n:,} game; start a new class.",
                    "A class can play up to {n:,} games; start a new class.",
                    limits.RESULTS,
                )
            )
        return new

    def _result(self, table: Room) -> Result:
        referee, seats = table.referee, table.record.seats
        rules, steps = referee.rules, referee.history[: referee.now + 1]
        return Result(
            *self._key(table),
            game_name=rules.name,
            cooperative=rules.cooperative,
            holders=tuple(seat.holder for seat in seats),
            bots=tuple(seat.bot for seat in seats),
            finished=table.over,
            edited=any(step.cause == "edit" for step in steps),
            winners=tuple(rules.winners(referee.state)) if table.over else (),
            moves=referee.now,
            measures=dict(rules.measures(referee.state)) if table.over else {},
            tally=self._ledgers[table].tally(referee, secrets_too=True),
            seat_moves=table.seat_moves,
        )

    @property
    def results(self) -> list[Result]:
        """Of games that have ended or were cut short, in order."""
        going = {self._key(table) for table in self.tables if not self._is_kept(table)}
        return [self._results[key] for key in sorted(self._results) if key not in going]

    def tallies(self) -> dict[str, Tally]:
        """Everybody's luck so far, by game. What is secret counts only once its game is over."""
        games = {name: [tally] for name, tally in self._earlier.items()}
        for result in self.results:
            if result.round == self.record.round:
                games.setdefault(result.game_name, []).append(result.tally)
        for table in self.tables:
            if not self._is_kept(table):
                live = self._ledgers[table].tally(table.referee, secrets_too=False)
                games.setdefault(table.referee.rules.name, []).append(live)
        return {name: pooled(tallies) for name, tallies in games.items()}

    # Polls

    @property
    def poll(self) -> Poll | None:
        polls = self.record.polls
        return polls[-1] if polls and polls[-1].stage != "over" else None

    def ask(self, question: str, choices: Sequence[str]) -> None:
        if len(self.record.polls) >= limits.POLLS:
            raise Refusal(
                ngettext(
                    "A class can have up to {n} poll; start a new class.",
                    "A class can have up to {n} polls; start a new class.",
                    limits.POLLS,
                )
            )
        question = clean_text(question, limits.QUESTION, _BAD_QUESTION)
        answers = [clean_text(one, limits.CHOICE, _BAD_ANSWER) for one in choices if one.strip()]
        if not 2 <= len(set(answers)) == len(answers) <= limits.CHOICES:
            raise Refusal(
                _("Give 2 to {most} different answers, one on each line.", most=limits.CHOICES)
            )
        if poll := self.poll:
            if (poll.question, list(poll.choices)) == (question, answers):
                return  # A double click.
            raise Refusal(_("Another poll is still open; close it first."))
        self._change(polls=(*self.record.polls, Poll(question, tuple(answers))))
        self._tell_everybody()

    def vote(self, pupil: Pupil, number: int, choice: int) -> None:
        poll = self.poll
        if not poll or poll.stage != "asking" or number != len(self.record.polls):
            raise Refusal(_("That poll is closed."))
        if not 0 <= choice < len(poll.choices):
            raise Refusal(_("That is not one of the answers."))
        self._change_poll(replace(poll, votes=poll.votes | {pupil.id: choice}))
        self.tell_teacher()

    def advance_poll(self, stage: Literal["revealed", "over"]) -> None:
        if poll := self.poll:
            self._change_poll(replace(poll, stage=stage))
            self._tell_everybody()

    def _change_poll(self, poll: Poll) -> None:
        self._change(polls=(*self.record.polls[:-1], poll))


def _with_luck_of(results: Iterable[Result], by_game: dict[str, Tally]) -> dict[str, Tally]:
    for result in results:
        name = result.game_name
        by_game = by_game | {name: pooled([by_game.get(name, {}), result.tally])}
    return by_game
