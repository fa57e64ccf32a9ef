"""A screen: Python decides what to show, and one ES module draws it and reports clicks."""

import inspect
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, get_type_hints

import msgspec
import param

from stoneage_nb.core import languages
from stoneage_nb.core.errors import IllegalMove, StoneAgeError
from stoneage_nb.core.messages import _, chosen_language, current_language, joined, speaking
from stoneage_nb.ui.encoding import Kit, as_json, for_scripts

Data = dict[str, Any]

MAX_REQUEST = 28_000_000
"""Characters: the largest save, in base64."""

_serials = count(1)
_MALFORMED = _("That message made no sense, so nothing was done; reload the page and try again.")


class _Request(msgspec.Struct):
    type: str
    id: str = ""
    to: list[str] = []
    args: msgspec.Raw = msgspec.Raw(b"{}")


class Screen(param.Parameterized):
    """The browser gets `kit` and `frame` and nothing else, and can call only `on_...` methods.

    A subclass names its `script`, returns each frame from `draw`, and answers the script's
    `s.send("name", {...})` in a method `on_name`, whose annotations check the arguments.
    """

    script: ClassVar[Path]
    whole_page: ClassVar[bool] = False
    """Whether it is all that its page shows. Then its script places the language's switch."""

    kit = param.String("{}", doc="What seldom changes, such as art and cards, as JSON.")
    frame = param.String("{}", doc="What to show now, as JSON.")

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call, unused-ignore]
        self.parts: dict[str, Screen] = {}
        self._parent: Screen | None = None
        self.language = current_language()
        """In which it is shown. A part is shown in its root's."""
        self._preset = chosen_language()
        self._own_kit = Kit({})
        self._kit_id = next(_serials)
        self._published_kit: object = None
        self._message: Data = {}
        self._answering = ""
        self._held = 0

    def draw(self) -> Data:
        """The frame: JSON-ready data, in which a `NamedTuple` would lose its names."""
        raise NotImplementedError

    def still(self) -> str | None:
        """An SVG document of what is shown now, for wherever widgets cannot run."""
        return next(filter(None, (part.still() for part in self.parts.values())), None)

    def preset_language(self) -> str | None:
        """The code of the language that goes before the browser's."""
        return self._preset.code if self._preset else None

    def use_language(self, code: str | None) -> None:
        """Without a code, that of `set_language`, if it has been called."""
        preset = chosen_language() if code is None else languages.find(code)
        if preset and (code or preset is not self._preset):
            self.language = self._preset = preset

    def on_language(self, code: str) -> None:
        own = self._preset and self._preset.code == code and self._preset
        self.root.language = own or languages.find(code)

    def set_kit(self, kit: Data | Kit) -> None:
        self._own_kit = kit if isinstance(kit, Kit) else Kit(kit)
        self._kit_id = next(_serials)

    def set_part(self, name: str, part: "Screen | None") -> None:
        """Show another screen inside this one, wherever the script calls `s.part(name, draw)`."""
        if (old := self.parts.pop(name, None)) and old is not part:
            old._parent = None
            old.close()
        if part:
            self.parts[name], part._parent = part, self

    def close(self) -> None:
        """Stop following whatever this screen shows."""
        for part in self.parts.values():
            part.close()

    def tell(self, text: str, tone: str = "info", **more: Any) -> None:
        """Show a notice until the next request. Its tone is info, good, hint or refusal."""
        self._message["notice"] = {"id": next(_serials), "text": text, "tone": tone, **more}

    def complain(self, error: StoneAgeError) -> None:
        if isinstance(error, IllegalMove):
            reason = joined([error.reason, "" if error.reason.endswith((".", "?")) else "."], "")
            self.tell(reason, "refusal", rule=error.rule._asdict())
        else:
            self.tell(error.message, "refusal")
        self.redraw()

    def forget_notice(self) -> None:
        self._message.pop("notice", None)

    @property
    def root(self) -> "Screen":
        """The screen that the browser talks to, of which this one may be a part."""
        return self if self._parent is None else self._parent.root

    @property
    def request_id(self) -> str:
        """Of the current request. It begins with the name of the browser's view that sent it."""
        return self.root._answering

    def offer(self, name: str, data: bytes, request: str | None = None) -> None:
        """Have the browser that sent a request, by default the current one, download a file."""
        self._message["download"] = {
            "name": name,
            "data": b64encode(data).decode(),
            "request": self.request_id if request is None else request,
        }

    def redraw(self) -> None:
        if self._parent is not None:
            self._parent.redraw()
        elif not self._held:
            with speaking(self.language):
                frame = self._frame() | {"answers": self._answering}
                if preset := self.preset_language():
                    frame["preset"] = preset
                changes = {"frame": as_json(frame)}
                if (kit_ids := (self.language, self._kit_ids())) != self._published_kit:
                    offer = {"names": languages.names(), "wholePage": self.whole_page}
                    words = {"language": for_scripts(self.language), "languages": offer}
                    changes["kit"] = as_json(self._kit() | words)
                    self._published_kit = kit_ids
            self.param.update(**changes)

    def receive(self, text: str) -> None:
        """Answer one message from the browser, whatever it holds, with one new frame."""
        with self._one_frame(), speaking(self.language):
            try:
                if len(text) > MAX_REQUEST:
                    raise msgspec.DecodeError
                request = msgspec.json.decode(text, type=_Request)
                self._answering = request.id[:40]
                target, outer = self, []
                for name in request.to:
                    outer.append(target)
                    target = target.parts[name]
                handler = getattr(target, f"on_{request.type}")
                args = msgspec.json.decode(request.args, type=_arguments(handler.__func__))
            except (ValueError, KeyError, AttributeError, RecursionError):
                self.tell(_MALFORMED, "refusal")
                return
            asked_by_user = request.type != "language"  # The browser asks for that by itself.
            if asked_by_user:
                self.forget_notice()
            if not all(screen.lets_through(request.type) for screen in outer):
                return
            if asked_by_user:
                target.forget_notice()
            try:
                handler(**msgspec.structs.asdict(args))
            except StoneAgeError as error:
                target.complain(error)

    def lets_through(self, request: str) -> bool:
        """Whether a request may reach one of this screen's parts. If not, it should `tell` why."""
        return True

    @contextmanager
    def _one_frame(self) -> Iterator[None]:
        self._held += 1
        try:
            yield
        finally:
            self._held -= 1
            self.redraw()

    def _frame(self) -> Data:
        own = self.draw()
        parts = {name: part._frame() for name, part in self.parts.items()}
        frame = {"serial": next(_serials), "kit": self._kit_id, "parts": parts}
        frame |= {"data": own, **self._message}
        self._message.pop("download", None)
        return frame

    def _kit(self) -> Data:
        parts = {name: part._kit() for name, part in self.parts.items()}
        return {"id": self._kit_id, "data": self._own_kit.encoded(), "parts": parts}

    def _kit_ids(self) -> object:
        return self._kit_id, [part._kit_ids() for part in self.parts.values()]

    def widget(self, language: str | None = None) -> Any:
        """This screen as an ipywidgets widget."""
        from stoneage_nb.ui.widget_host import as_widget

        self.use_language(language)
        return as_widget(self)

    def panel(self, language: str | None = None) -> Any:
        """This screen as a Panel viewable."""
        from stoneage_nb.ui.panel_host import as_panel  # Panel takes seconds to import.

        self.use_language(language)
        return as_panel(self)

    def __panel__(self) -> Any:
        return self.panel()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: run this cell to see it>"

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return self.widget()._repr_mimebundle_()

    def _ipython_display_(self) -> None:
        self.widget()._ipython_display_()


@cache
def _arguments(handler: Any) -> type[msgspec.Struct]:
    hints = get_type_hints(handler, include_extras=True)
    _, *parameters = inspect.signature(handler).parameters.values()
    fields = [
        (one.name, hints[one.name], msgspec.NODEFAULT if one.default is one.empty else one.default)
        for one in parameters
    ]
    return msgspec.defstruct("Arguments", fields, kw_only=True, forbid_unknown_fields=True)
