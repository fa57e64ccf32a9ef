"""The editor's screen: what it shows, and its answers to the browser's requests."""

from collections.abc import Mapping
from concurrent.futures import Executor
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.options import clean_options
from stoneage_nb.core.rules import Box
from stoneage_nb.core.spelling import remedy
from stoneage_nb.games import find, names
from stoneage_nb.lab import packs
from stoneage_nb.lab.packs import Pack
from stoneage_nb.lab.packs.columns import AnyRules
from stoneage_nb.lab.packs.opening import pack_named, read_draft
from stoneage_nb.lab.packs.pack import cards_in_play, file_of
from stoneage_nb.lab.packs.reading import PackError
from stoneage_nb.live.files import FilePath
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui import art
from stoneage_nb.ui.editor.changes import options_in_words
from stoneage_nb.ui.editor.desk import Desk, Row
from stoneage_nb.ui.editor.experiment import Experiment
from stoneage_nb.ui.editor.fields import fields_of, phrase_book
from stoneage_nb.ui.kit import drawn_face
from stoneage_nb.ui.printing import PAPERS, sheets_html
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.setup.form import option_entry
from stoneage_nb.ui.table.table import Table

_GameCount = Annotated[int, Meta(ge=10, le=2000)]


class CardEditor(Screen):
    script = Path(__file__).with_name("editor.js")

    def __init__(
        self, cards: Pack | Desk, *, only: str = "", executor: Executor | None = None
    ) -> None:
        """Editors can share a desk, and keep to `only` one page, such as "Edit".

        Simulated games and slow bots run in `executor`; by default in a thread.
        """
        super().__init__()
        self._desk = cards if isinstance(cards, Desk) else Desk(cards)
        self._only, self._executor = only, executor
        self._kit_for = ""
        self._typed_here = 0
        """The desk's revisions that this browser holds in its fields already."""
        self._on_table: object = None
        self._experiment: Experiment | None = None
        self._follow_game()

    @property
    def pack(self) -> Pack:
        """The cards as they stand in the editor."""
        return self._desk.pack

    @property
    def _rules(self) -> AnyRules:
        return find(self._desk.opened.game)

    def close(self) -> None:
        self.on_stop()
        super().close()

    def _follow_game(self) -> None:
        if (rules := self._rules).name != self._kit_for:
            self._kit_for, self._seats = rules.name, rules.usual_seats
            self.on_stop()
            self.set_part("table", None)
            self.set_kit(_kit(rules))

    # What it shows

    def draw(self) -> Data:
        self._follow_game()
        desk, pack = self._desk, self.pack
        chosen, opened = desk.row(desk.chosen), set(desk.opened.cards)
        face, names_here = desk.face(chosen), {row.card.name for row in desk.rows} - {""}
        return {
            "summary": str(pack),
            "only": self._only,
            "stamp": desk.revision - self._typed_here,
            "canUndo": desk.can_undo,
            "rows": [self._listed(row, row.card not in opened) for row in desk.rows],
            "chosen": chosen.key,
            "cells": chosen.cells,
            "face": drawn_face(face),
            "back": face.back and art.picture(face.back),
            "mistakes": [one._asdict() for one in desk.problems_of(chosen)],
            "mistakeCount": desk.mistake_count(),
            "pictureNote": _picture_note(chosen.card.picture),
            "packMistakes": [
                str(one) if one.card else one.message
                for one in desk.unplayable
                if one.card not in names_here
            ],
            "seats": self._seats,
            "options": desk.options,
            "optionWords": options_in_words(self._rules.options, desk.options),
            "others": [*self._others()],
            "experiment": self._experiment and self._drawn_experiment(self._experiment),
            "tableIsOld": self._on_table != self._setting(),
        }

    def _listed(self, row: Row, changed: bool) -> Data:
        face = self._desk.face(row)
        return {
            "key": row.key,
            "name": row.card.name,
            "count": row.card.count,
            "kind": face.kind,
            "tone": face.tone,
            "picture": art.picture(face.picture, face.name),
            "changed": changed,
            "mistakes": len(self._desk.problems_of(row)),
        }

    def _drawn_experiment(self, experiment: Experiment) -> Data:
        setting = (next(iter(experiment.packs.values())), experiment.seats, experiment.options)
        return experiment.draw() | {"old": setting != self._setting()}

    def _setting(self) -> object:
        return self.pack, self._seats, self._desk.options

    def _others(self) -> Mapping[str, Pack]:
        """The packs worth comparing with, by their names in the report."""
        ours, opened, pack = packs.cards(self._rules.name), self._desk.opened, self.pack
        others = {"Unedited cards": opened} if opened not in (ours, pack) else {}
        return others | ({"Usual cards": ours} if ours != pack else {})

    # Editing

    def on_choose(self, key: int) -> None:
        self._desk.choose(key)

    def on_edit(self, key: int, cells: dict[str, str]) -> None:
        before = self._desk.revision
        self._desk.edit(key, cells)
        self._typed_here += self._desk.revision - before

    def on_add(self, copy: bool) -> None:
        self._desk.add(copy)

    def on_delete(self) -> None:
        self._desk.delete()

    def on_undo(self) -> None:
        self._desk.undo()

    # Files

    def on_start_from(self, game: str, module: bool) -> None:
        self._desk.open(packs.module_template(game) if module else packs.cards(game))
        self.tell("Undo brings back the cards that you had before.")

    def on_open(self, name: str, data: bytes) -> None:
        draft = read_draft(data, name[:80])
        self._desk.open(draft.pack, draft.typed)
        if draft.mistakes:
            self.tell(str(PackError(name[:80], draft.mistakes)), "refusal")
        else:
            self.tell(f"Opened {name[:80]}.", "good")

    def on_download(self, ending: Literal["xlsx", "csv"]) -> None:
        name = f"{self._file_stem()}.{ending}"
        self.offer(name, file_of(self._desk.readable(), name))

    def on_print(self, paper: str) -> None:
        self._box(self._desk.playable())
        page = sheets_html(self.pack, paper, **self._desk.options)
        self.offer(f"{self._file_stem()}.html", page.encode())
        self.tell("Open the downloaded page in your browser, and print it from there.", "good")

    def _file_stem(self) -> str:
        return f"my-{self._rules.name}-{'module' if self.pack.is_module else 'cards'}"

    # Trying the cards

    def on_set_up(self, seats: int, options: dict[str, Any]) -> None:
        count, cleaned = self._rules.seat_count(seats), clean_options(self._rules.options, options)
        self._seats, self._desk.options = count, {name: cleaned[name] for name in options}
        self._desk.review()

    def on_simulate(self, games: _GameCount, against: str = "") -> None:
        sides, others = {"Your cards": self._desk.playable()}, self._others()
        self._box(self.pack)
        if other := (against if against in others else next(iter(others), None)):
            sides[other] = others[other]
            try:
                self._box(others[other])
            except StoneAgeError as error:
                raise SetupError(
                    f"This set-up does not suit the {other.lower()}. {error}"
                ) from None
        self.on_stop()
        self._experiment = Experiment(sides, self._seats, self._desk.options, games)
        self._experiment.start(self.redraw, self._executor)

    def on_stop(self) -> None:
        if self._experiment:
            self._experiment.stop()
        self._experiment = None

    def on_play(self) -> None:
        box = self._box(self._desk.playable())
        players = seat_players(box.rules, ["Player 1", *[bot()] * (box.seats - 1)])
        referee = Referee.dealt(box, players, None)
        table = Table(referee, keeps_records=False, executor=self._executor)
        self.set_part("table", table)
        self._on_table = self._setting()
        table.wake_bots()

    def _box(self, pack: Pack) -> Box:
        box: Box = self._rules.box(self._seats, cards_in_play(pack), **self._desk.options)
        return box


@cache
def _kit(rules: AnyRules) -> Data:
    games = [find(name) for name in names()]
    starts = [(one, False, f"The cards of {one.title}") for one in games]
    starts += [(one, True, f"A new module for {one.title}") for one in games if one.module_template]
    return {
        "starts": [{"game": one.name, "module": new, "label": label} for one, new, label in starts],
        "fields": fields_of(rules),
        "books": [phrase_book(rules, vocabulary) for vocabulary in rules.vocabularies],
        "options": [option_entry(option) for option in rules.options],
        "seats": list(rules.seats),
        "papers": list(PAPERS),
        "backdrops": art.backdrops(),
        "motifs": art.motifs(),
        "symbols": dict(rules.symbols),
        "sprite": art.sprite([*art.backdrops(), *art.motifs()]),
    }


def _picture_note(picture: str) -> str:
    for word in art.unknown_words(picture):
        return f"We have no picture {word!r}; {remedy(word, (*art.backdrops(), *art.motifs()))}"
    return ""


def card_editor(cards: Pack | Game | FilePath | None = None) -> CardEditor:
    """An editor for a pack, a pack's file, or a game's cards. Its `pack` is the result."""
    if isinstance(cards, Game):
        return CardEditor(Pack(cards.name, referee_of(cards).box.cards))
    return CardEditor(pack_named(names()[0] if cards is None else cards))
