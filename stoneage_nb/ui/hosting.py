"""What a host, which carries a screen to the browser, may use of it."""

from pathlib import Path
from typing import Any, ClassVar, Protocol


class Hosted(Protocol):
    script: ClassVar[Path]

    @property
    def language(self) -> Any: ...

    @property
    def kit(self) -> Any: ...

    @property
    def frame(self) -> Any: ...

    @property
    def param(self) -> Any: ...

    def still(self) -> str | None: ...

    def redraw(self) -> None: ...

    def receive(self, text: str) -> None: ...
