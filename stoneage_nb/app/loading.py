"""`stoneage serve --load`: runs a teacher's own file, and gathers what it defines."""

import ast
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any, TypeGuard

import cloudpickle

from stoneage_nb.app.library import Library
from stoneage_nb.core.errors import FileError, SetupError, StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.core.rules import Rules
from stoneage_nb.games import register
from stoneage_nb.teach.lessons.base import Lesson
from stoneage_nb.teach.tutorials.screen import Tutorial
from stoneage_nb.teach.tutorials.search import rehearse
from stoneage_nb.teach.tutorials.steps import Chapter, Course, Step

_MAGIC = re.compile(r"^([ \t]*)[%!].*$", re.MULTILINE)


def load(files: Sequence[Path]) -> tuple[Library, list[str]]:
    """The library, and a line for each file that says what it gave."""
    lessons: dict[str, Lesson] = {}
    chapters: dict[str, Chapter] = {}
    lines = []
    for number, file in enumerate(files):
        found = _Found(f"stoneage_loaded_{number}")
        found.run(file)
        own = list(found.chapters())
        titles = [*found.lessons, *(chapter.title for chapter in own), *found.games.values()]
        if not titles:
            raise SetupError(f"{file} defines no sa.Lesson, sa.Step or game; is it the right file?")
        lessons |= {f"own-{_key(title)}": one for title, one in found.lessons.items()}
        chapters |= {chapter.key: chapter for chapter in own}
        lines.append(f"From {file.name}: {'; '.join(titles)}")
    courses = [Course("", _("More tutorials"), list(chapters.values()))] if chapters else []
    return Library(lessons, courses), lines


def _key(title: str) -> str:
    """Pupils' work is stored under it, so it depends on the title alone."""
    words = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:24]
    return f"{words}-{sha256(title.encode()).hexdigest()[:6]}"


class _Found:
    """Of two things with one title, the later counts, as when a cell is run again."""

    def __init__(self, name: str) -> None:
        self.lessons: dict[str, Lesson] = {}
        self.games: dict[str, str] = {}
        """Titles, by name."""
        self._classes: dict[type[Rules[Any, Any]], tuple[str, int]] = {}
        self._at = ("", 0)
        self._steps: dict[str, Step] = {}
        self._lists: list[list[str]] = []
        self._sources: set[str] = set()
        self._module = sys.modules[name] = ModuleType(name)
        cloudpickle.register_pickle_by_value(self._module)  # The workers cannot import it.

    def run(self, file: Path) -> None:
        names = vars(self._module)
        del names["__spec__"], names["__loader__"]  # Else a traceback warns that they are None.
        names |= {"__file__": str(file), "display": self._note}
        sys.path.append(str(file.resolve().parent))
        for place, source in _sources(file):
            self._sources.add(place)
            with self._naming(place, 1):
                statements = _parsed(source, place, file.suffix == ".ipynb")
            for statement in statements:
                self._at = (place, statement.lineno)
                with self._naming(*self._at):
                    if isinstance(statement, ast.Expr):
                        code = compile(ast.Expression(statement.value), place, "eval")
                        self._note(eval(code, names))
                    else:
                        exec(compile(ast.Module([statement], []), place, "exec"), names)
                    self._note(*names.values())
        self._register_games()

    @contextmanager
    def _naming(self, place: str, line: int | None) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            words = str(error)
            for frame in extract_tb(error.__traceback__):
                if frame.filename in self._sources:
                    place, line = frame.filename, frame.lineno
            if isinstance(error, SyntaxError) and error.filename == place:
                line, words = error.lineno, error.msg
            kind = "" if isinstance(error, StoneAgeError) else f"{type(error).__name__}: "
            raise SetupError(f"{place}, line {line}: {kind}{words}") from None

    def _note(self, *values: object) -> None:
        for value in values:
            if isinstance(value, Lesson) and not value.number:
                self.lessons[value.title] = value
            elif isinstance(value, Step) and self._steps.get(value.title) is not value:
                rehearse(value)
                self._steps[value.title] = value
            elif isinstance(value, Tutorial) and not value.course.name:
                self._note(value.course.chapters[0].steps)
            elif isinstance(value, list | tuple) and value and isinstance(value[0], Step | Lesson):
                self._note(*value)
                titles = [one.title for one in value if isinstance(one, Step)]
                if titles and titles not in self._lists:
                    self._lists.append(titles)
            elif _is_own_game(value):
                self._classes.setdefault(value, self._at)

    def _register_games(self) -> None:
        for kind, at in self._classes.items():
            try:
                with self._naming(*at):
                    register(kind)
                self.games[kind.name] = kind.title
            except SetupError:
                # A class that others complete need not be a whole game.
                if not any(kind in other.__mro__[1:] for other in self._classes):
                    raise

    def chapters(self) -> Iterator[Chapter]:
        """One for each list of steps that is not part of a longer one, and one for the rest."""
        lists = [one for one in self._lists if not any({*one} < {*other} for other in self._lists)]
        loose = [title for title in self._steps if not any(title in one for one in lists)]
        for titles in filter(None, [*lists, loose]):
            steps = [self._steps[title] for title in dict.fromkeys(titles)]
            yield Chapter(_key("\n".join(titles)), titles[0], steps)


def _is_own_game(value: object) -> TypeGuard[type[Rules[Any, Any]]]:
    is_game = isinstance(value, type) and issubclass(value, Rules)
    return is_game and not value.__module__.startswith("stoneage_nb.")


def _parsed(source: str, place: str, is_a_cell: bool) -> list[ast.stmt]:
    try:
        return ast.parse(source, place).body
    except SyntaxError:
        if not is_a_cell:
            raise
    return ast.parse(_MAGIC.sub(r"\1pass", source), place).body


def _sources(file: Path) -> list[tuple[str, str]]:
    """Each piece of code, after the words that name its place."""
    if file.suffix not in (".py", ".ipynb"):
        raise FileError(f"--load takes a Python file (.py) or a notebook (.ipynb), not {file}.")
    try:
        text = file.read_text(encoding="utf-8-sig")
        if file.suffix == ".py":
            return [(str(file), text)]
        return [
            (f"{file}, cell {number}", "".join(cell["source"]))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except OSError as error:
        raise FileError(f"Cannot read {file} ({error.strerror}); check its path.") from None
    except (ValueError, LookupError, TypeError):
        raise FileError(f"{file} is damaged, or not UTF-8; open it and save it again.") from None
