"""The editor's screen: what it shows, and its answers to the browser's requests."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from stoneage_nb.analysis.report import Illustrated
from stoneage_nb.bots.bot import bot
from stoneage_nb.cards import Pack, photos
from stoneage_nb.cards import opening as packs
from stoneage_nb.cards.columns import AnyRules
from stoneage_nb.cards.opening import pack_named
from stoneage_nb.cards.pack import cards_in_play, file_of, summary_of
from stoneage_nb.core.cards import other_names
from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.files import FilePath
from stoneage_nb.core.messages import _, card_text, joined
from stoneage_nb.core.options import clean_options
from stoneage_nb.core.rules import Box
from stoneage_nb.core.spelling import unknown
from stoneage_nb.games import AnyGame, find, names
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.jobs import Job
from stoneage_nb.live.players import default_name, seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui import art
from stoneage_nb.ui.editor.album import Album
from stoneage_nb.ui.editor.changes import options_in_words
from stoneage_nb.ui.editor.desk import Desk
from stoneage_nb.ui.editor.experiment import Experiment, NamedPack
from stoneage_nb.ui.editor.fields import fields_of, phrase_book
from stoneage_nb.ui.editor.opening import Opening, Row, open_file, open_pack
from stoneage_nb.ui.editor.review import Review
from stoneage_nb.ui.errand import Errand
from stoneage_nb.ui.kit import drawn_face
from stoneage_nb.ui.printing import PAPERS, sheets_html
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.setup.form import option_entry
from stoneage_nb.ui.still import some_cards
from stoneage_nb.ui.symbols import symbol_name
from stoneage_nb.ui.table.table import Table

_GameCount = Annotated[int, Meta(ge=10, le=2000)]
_picture = lru_cache(maxsize=4096)(art.picture)  # Every frame lists every card.


class _Other(NamedTuple):
    """The words for a pack that the user's can be compared with."""

    name: str
    unsuited: str


_OTHERS = {
    "unedited": _Other(_("Unedited cards"), _("This set-up does not suit the unedited cards.")),
    "usual": _Other(_("Usual cards"), _("This set-up does not suit the usual cards.")),
}


class CardEditor(Screen):
    script = Path(__file__).with_name("editor.js")

    def __init__(
        self,
        cards: Pack | Desk,
        *,
        only: str = "",
        executor: Executor | None = None,
        file_executor: Executor | None = None,
    ) -> None:
        """Editors can share a desk, and keep to `only` one page, such as "Edit".

        Simulated games and slow bots run in `executor`, and the cards are read, checked and written
        in `file_executor`; by default each in a thread.
        """
        super().__init__()
        self._desk = cards if isinstance(cards, Desk) else Desk(cards)
        self._only, self._executor = only, executor
        self._kit_for = ""
        self._photos: set[str] = set()
        self._typed_here = 0
        """The desk's revisions that this browser holds in its fields already."""
        self._on_table: object = None
        self._experiment: Experiment | None = None
        self._simulation: Job[Illustrated] = Job(self.redraw, executor)
        self._review: Job[Review] = Job(self.redraw, file_executor, self._review_failed)
        self._errand = Errand(self, file_executor)
        self._opening = False
        self._after_review: Callable[[], None] | None = None
        self._follow_game()
        self._keep_reviewing()

    @property
    def pack(self) -> Pack:
        """The cards as they stand in the editor."""
        return self._desk.pack

    @property
    def _rules(self) -> AnyRules:
        return find(self._desk.opened.game)

    def close(self) -> None:
        self.on_stop()
        self.on_stop_waiting()  # A review goes on, since the desk may outlive this screen.
        super().close()

    def _follow_game(self) -> None:
        if (rules := self._rules).name != self._kit_for:
            self._kit_for, self._seats = rules.name, rules.usual_seats
            self.on_stop()
            self.set_part("table", None)
            self.set_kit(_kit(rules))

    def _follow_photos(self) -> None:
        shown = {photos.split(row.card.picture)[1] for row in self._desk.rows} - {""}
        if shown != self._photos:
            self._photos = shown
            self.set_part("album", Album(shown) if shown else None)

    # What it shows

    def draw(self) -> Data:
        self._follow_game()
        self._follow_photos()
        desk, pack = self._desk, self.pack
        chosen, opened = desk.row(desk.chosen), set(desk.opened.cards)
        face = desk.face(chosen)
        words, photo = photos.split(chosen.cells["picture"])
        return {
            "summary": summary_of(pack),
            "only": self._only,
            "stamp": desk.revision - self._typed_here,
            "canUndo": desk.can_undo,
            "rows": [self._listed(row, row.card not in opened) for row in desk.rows],
            "chosen": chosen.key,
            "cells": {**chosen.cells, "picture": words} if photo else chosen.cells,
            "hasPhoto": bool(photo),
            "palette": self._rules.palette(cards_in_play(pack)),
            "face": drawn_face(face),
            "faceNote": face.note,
            "back": face.back and art.picture(face.back),
            "mistakes": [one._asdict() for one in desk.problems_of(chosen)],
            "notes": [one._asdict() for one in desk.notes_on(chosen)],
            "mistakeCount": desk.mistake_count(),
            "pictureNote": _picture_note(chosen.card.picture),
            "packMistakes": [
                one.with_place() if one.card else one.message for one in desk.pack_problems
            ],
            "checking": self._review.run is not None,
            "busy": self._errand.doing or (_("Checking the cards…") if self._after_review else ""),
            "opening": self._opening and bool(self._errand.doing),
            "seats": self._seats,
            "options": desk.options,
            "optionWords": options_in_words(self._rules.options, desk.options),
            "others": [(key, _OTHERS[key].name) for key in self._others()],
            "experiment": self._experiment and self._drawn_experiment(self._experiment),
            "tableIsOld": self._on_table != self._setting(),
        }

    def still(self) -> str:
        """The chosen card first, then those that were changed."""
        desk, opened = self._desk, set(self._desk.opened.cards)
        rows = sorted(desk.rows, key=lambda row: (row.key != desk.chosen, row.card in opened))
        return some_cards(summary_of(self.pack), [*map(desk.face, rows)], self._rules.symbols)

    def _listed(self, row: Row, changed: bool) -> Data:
        face = self._desk.face(row)
        return {
            "key": row.key,
            "name": card_text(row.card.name),
            "also": [row.card.name, *other_names(row.card)],
            "count": row.card.count,
            "kind": face.kind,
            "tone": face.tone,
            "picture": _picture(face.picture, face.name),
            "changed": changed,
            "mistakes": len(self._desk.problems_of(row)),
        }

    def _drawn_experiment(self, experiment: Experiment) -> Data:
        setting = (experiment.packs[0].pack, experiment.seats, experiment.options)
        job = self._simulation
        return {
            "running": job.run is not None,
            "played": job.run.done if job.run else experiment.total,
            "total": experiment.total,
            "report": job.result.html() if job.result else "",
            "problem": job.problem,
            "old": setting != self._setting(),
        }

    def _setting(self) -> object:
        return self.pack, self._seats, self._desk.options

    def _others(self) -> Mapping[str, Pack]:
        """The packs worth comparing with, by their keys in `_OTHERS`."""
        ours, opened, pack = packs.cards(self._rules.name), self._desk.opened, self.pack
        others = {"unedited": opened} if opened not in (ours, pack) else {}
        return others | ({"usual": ours} if ours != pack else {})

    # Editing

    def on_choose(self, key: int) -> None:
        self._desk.choose(key)

    def on_edit(self, key: int, cells: dict[str, str]) -> None:
        before = self._desk.revision
        if "picture" in cells and (photo := photos.split(self._desk.row(key).cells["picture"])[1]):
            cells = cells | {"picture": photos.with_photo(cells["picture"], photo)}
        self._desk.edit(key, cells)
        self._typed_here += self._desk.revision - before
        self._keep_reviewing()

    def on_photo(self, key: int, photo: str) -> None:
        try:
            self._desk.set_photo(key, photo)
        except SetupError as error:
            raise SetupError(joined([_("The card is as it was"), error.message], ": ")) from None
        self._keep_reviewing()

    def on_add(self, copy: bool) -> None:
        self._desk.add(copy)
        self._keep_reviewing()

    def on_delete(self) -> None:
        self._desk.delete()
        self._keep_reviewing()

    def on_undo(self) -> None:
        self._desk.undo()
        self._keep_reviewing()

    # Checking

    def _keep_reviewing(self) -> None:
        """One review at a time, so that all that is typed meanwhile costs only one more."""
        if self._desk.reviewed:
            waiting, self._after_review = self._after_review, None
            if waiting:
                waiting()
        elif self._review.run is None:
            work, take = self._desk.next_review()

            def go_on(found: Review) -> None:
                take(found)
                self._keep_reviewing()

            self._review.call(work, go_on)

    def _review_failed(self, error: StoneAgeError) -> None:
        self._after_review = None
        self.complain(error)

    def _with_playable(self, use: Callable[[Pack], None]) -> None:
        """Use the cards as soon as they are known to have no mistake."""
        if self._opening:
            self._errand.check_idle()  # Else it would be the cards that are about to be replaced.
        self._after_review = lambda: use(self._desk.playable())
        self._keep_reviewing()

    def on_stop_waiting(self) -> None:
        self._errand.stop()
        self._after_review = None

    # Files

    def on_start_from(self, game: str, module: bool) -> None:
        pack = packs.module_template(game) if module else packs.cards(game)
        self._open(_("Opening the cards…"), partial(open_pack, pack, self._desk.options_by_game))

    def on_open(self, name: str, data: bytes) -> None:
        work = partial(open_file, data, name[:80], self._desk.options_by_game)
        self._open(_("Opening {file}…", file=name[:80]), work)

    def _open(self, doing: str, work: Callable[[], Opening]) -> None:
        self._errand.check_idle()
        self._opening, self._after_review, before = True, None, self._desk.rows

        def take(opening: Opening) -> None:
            if self._desk.rows is not before:
                raise SetupError(
                    _(
                        "The cards here were edited meanwhile, so they have been kept. "
                        "Open the others again if you still want them."
                    )
                )
            self._desk.take(opening)
            self.tell(*opening.notice)
            self._keep_reviewing()

        self._errand.start(doing, work, take)

    def on_download(self, ending: Literal["xlsx", "csv"]) -> None:
        name = f"{self._file_stem()}.{ending}"
        self._download(name, partial(file_of, self._desk.readable(), name), "", self.request_id)

    def on_print(self, paper: str) -> None:
        request = self.request_id

        def download(pack: Pack) -> None:
            self._box(pack)
            make = partial(_sheets, pack, paper, self._desk.options)
            advice = _("Open the downloaded page in your browser, and print it from there.")
            self._download(f"{self._file_stem()}.html", make, advice, request)

        self._with_playable(download)

    def _download(self, name: str, make: Callable[[], bytes], advice: str, request: str) -> None:
        self._errand.check_idle()
        self._opening = False
        self._errand.download(name, make, advice, request)

    def _file_stem(self) -> str:
        return f"my-{self._rules.name}-{'module' if self.pack.is_module else 'cards'}"

    # Trying the cards

    def on_set_up(self, seats: int, options: dict[str, Any]) -> None:
        count, cleaned = self._rules.seat_count(seats), clean_options(self._rules.options, options)
        self._seats = count
        self._desk.set_options({name: cleaned[name] for name in options})
        self._keep_reviewing()

    def on_simulate(self, games: _GameCount, against: str = "") -> None:
        self._with_playable(partial(self._simulate, games, against))

    def _simulate(self, games: int, against: str, pack: Pack) -> None:
        sides, others = [NamedPack(_("Your cards"), pack)], self._others()
        self._box(pack)
        if other := (against if against in others else next(iter(others), None)):
            sides.append(NamedPack(_OTHERS[other].name, others[other]))
            try:
                self._box(others[other])
            except StoneAgeError as error:
                raise SetupError(joined([_OTHERS[other].unsuited, error.message])) from None
        self.on_stop()
        desk = self._desk
        self._experiment = Experiment(sides, self._seats, desk.options, games, desk.former_names)
        self._simulation.start(self._experiment.play)

    def on_stop(self) -> None:
        self._simulation.clear()
        self._experiment = None

    def on_play(self) -> None:
        self._with_playable(self._deal)

    def _deal(self, pack: Pack) -> None:
        box = self._box(pack)
        name = default_name(1)
        players = seat_players(box.rules, [name, *[bot()] * (box.seats - 1)])
        referee = Referee.dealt(box, players, None)
        table = Table(referee, keeps_records=False, executor=self._executor)
        self.set_part("table", table)
        self._on_table = self._setting()
        table.wake_bots()

    def _box(self, pack: Pack) -> Box:
        box: Box = self._rules.box(self._seats, cards_in_play(pack), **self._desk.options)
        return box


def _sheets(pack: Pack, paper: str, options: Mapping[str, object]) -> bytes:
    return sheets_html(pack, paper, **options).encode()


@cache
def _kit(rules: AnyRules) -> Data:
    games = [find(name) for name in names()]
    starts = [(one, False, _("The cards of {game}", game=one.title)) for one in games]
    starts += [
        (one, True, _("A new module for {game}", game=one.title))
        for one in games
        if one.module_template
    ]
    return {
        "starts": [{"game": one.name, "module": new, "label": label} for one, new, label in starts],
        "fields": fields_of(rules),
        "books": [phrase_book(rules, vocabulary) for vocabulary in rules.vocabularies],
        "options": [option_entry(option) for option in rules.options],
        "seats": list(rules.seat_range),
        "papers": list(PAPERS),
        "photos": {
            "size": photos.SIZE,
            "length": photos.USUAL_LENGTH,
            "bytes": photos.MAX_FILE_BYTES,
            "pixels": photos.MAX_FILE_PIXELS,
        },
        "backdrops": art.backdrops(),
        "motifs": art.motifs(),
        "symbols": dict(rules.symbols),
        "symbolNames": {motif: symbol_name(motif) for motif in rules.symbols},
        "sprite": art.sprite([*art.backdrops(), *art.motifs()]),
    }


def _picture_note(picture: str) -> str:
    for word in art.unknown_words(picture):
        return unknown(_("We have no picture {name}"), word, (*art.backdrops(), *art.motifs()))
    return ""


def card_editor(cards: Pack | Game | AnyGame | FilePath | None = None) -> CardEditor:
    """An editor for a pack, a pack's file, or a game's cards. Its `pack` is the result."""
    if isinstance(cards, Game):
        box = referee_of(cards).box
        return CardEditor(Pack(box.rules.name, box.cards))
    return CardEditor(pack_named(names()[0] if cards is None else cards))
