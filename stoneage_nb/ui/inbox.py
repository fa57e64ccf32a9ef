"""Hands a browser's requests to the one thread that may touch a game."""

import asyncio
import threading
from collections.abc import Callable

_main_loop: asyncio.AbstractEventLoop | None = None


def inbox(receive: Callable[[str], None]) -> Callable[[str], None]:
    """`receive`, callable from any thread. It runs where the notebook's cells do.

    JupyterLab sends widget messages to a subshell, which is a second thread of the kernel.
    """
    global _main_loop
    if threading.current_thread() is threading.main_thread():
        _main_loop = _running_loop()
    home = _main_loop or _running_loop()

    def deliver(text: str) -> None:
        if home is None or home.is_closed() or home is _running_loop():
            receive(text)
        else:
            home.call_soon_threadsafe(receive, text)

    return deliver


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
