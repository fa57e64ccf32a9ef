"""Long work as a generator, so that it can share one thread with a screen."""

import sys
from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

Pausable: TypeAlias = Generator[None, None, T]
"""Work that yields wherever it may be paused or stopped, and returns its result."""


def in_browser() -> bool:
    """Under Pyodide, which can start no thread and no process."""
    return sys.platform == "emscripten"


def finished(work: Pausable[T]) -> T:
    """The result of work that is never paused."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(T, end.value)
    finally:
        work.close()
