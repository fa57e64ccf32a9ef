"""A screen that draws blocks, and passes clicks on to their functions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.wire import Wire
from stoneage_nb.teach.classroom.work import MAX_WORDS
from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Data, Screen

_Typed = Annotated[str, Meta(max_length=MAX_WORDS)]

_answering_a_click = ContextVar("answering_a_click", default=False)


def in_a_cell() -> bool:
    """A cell should end with its results ready, whereas a click must be answered without delay."""
    return not _answering_a_click.get()


@contextmanager
def as_a_click() -> Iterator[None]:
    """Long work that begins in this block goes on in the background."""
    before = _answering_a_click.set(True)
    try:
        yield
    finally:
        _answering_a_click.reset(before)


class Page(Screen):
    script = Path(__file__).with_name("classroom.js")

    def __init__(self) -> None:
        super().__init__()
        self._handlers: dict[tuple[str, str], Callable[..., object]] = {}
        self._drawings: set[str] = set()
        self._tokens: dict[str, object] = {}

    def blocks(self) -> Block:
        raise NotImplementedError

    def draw(self) -> Data:
        wire = Wire(self.blocks(), "")
        self._handlers = wire.handlers
        if not wire.drawings <= self._drawings:
            self._drawings |= wire.drawings
            self.set_kit({"sprite": art.sprite(self._drawings)})
        for name, embedded in wire.embedded.items():
            if name not in self.parts or self._tokens[name] != embedded.token:
                self._tokens[name] = embedded.token
                self.set_part(name, embedded.make())
        return {"blocks": wire.data}

    def on_press(self, handle: str) -> None:
        self._handle("press", handle)

    def on_change(self, handle: str, value: _Typed) -> None:
        self._handle("change", handle, value)

    def on_submit(self, handle: str, value: _Typed) -> None:
        self._handle("submit", handle, value)

    def _handle(self, event: str, handle: str, *values: str) -> None:
        # The second click of a double click may find its button gone.
        if handler := self._handlers.get((event, handle)):
            try:
                with as_a_click():
                    handler(*values)
            finally:
                self.handled()

    def handled(self) -> None:
        """A click has been dealt with."""
