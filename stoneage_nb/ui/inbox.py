"""Hands a browser's requests to the one thread that may touch a game."""

import asyncio
import threading
from collections.abc import Callable

from stoneage_nb.live.jobs import running_loop

_main_loop: asyncio.AbstractEventLoop | None = None


def inbox(receive: Callable[[str], None]) -> Callable[[str], None]:
    """`receive`, callable from any thread. It runs where the notebook's cells do.

    JupyterLab sends widget messages to a subshell, which is a second thread of the kernel.
    """
    global _main_loop
    if threading.current_thread() is threading.main_thread():
        _main_loop = running_loop()
    home = _main_loop or running_loop()

    def deliver(text: str) -> None:
        here = running_loop()
        if home is None or home.is_closed() or home is here:
            receive(text)
        elif here:
            # Only after the library has finished with the message: until then it holds back
            # changes to the widget, and could drop a frame that the other thread has made.
            here.call_soon(home.call_soon_threadsafe, receive, text)
        else:
            home.call_soon_threadsafe(receive, text)

    return deliver
