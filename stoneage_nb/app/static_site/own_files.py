"""`stoneage site --load`: the teacher's files, with the modules and data that they read."""

import os
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from types import FunctionType, ModuleType
from typing import NamedTuple

import stoneage_nb
from stoneage_nb.app.loading import load
from stoneage_nb.app.static_site.archives import NEEDS
from stoneage_nb.app.static_site.wheels import libraries
from stoneage_nb.core.files import data_folder


class OwnFiles(NamedTuple):
    files: dict[str, bytes]
    """By their paths below the folder in which they are run."""
    loaded: list[str]
    """Those to run."""
    lines: list[str]


def gather(given: Sequence[Path]) -> OwnFiles:
    """Runs them here first, so that a mistake is reported before anything is published."""
    paths, here = [file.resolve() for file in given], Path.cwd().resolve()
    # Relative paths in a file keep their meaning if the command is run in or above its folder.
    inside = all(here in path.parents for path in paths)
    root = here if inside else Path(os.path.commonpath([path.parent for path in paths]))
    read, modules, lines = _run(given)
    installed = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    others = {Path(folder).resolve() for folder in (*installed, *stoneage_nb.__path__)}
    others = (others | {data_folder().resolve()}) - {root}
    others -= set(root.parents)
    used = {
        path
        for path in read
        if root in path.parents and others.isdisjoint(path.parents) and path.is_file()
        if path.suffix != ".pyc"
    }
    files = {
        path.relative_to(root).as_posix(): path.read_bytes() for path in sorted({*paths, *used})
    }
    lines.append(f"Anyone who can open the site can read these: {', '.join(files)}")
    own = [module for module in modules if _file_of(module) in {*paths, *used}]
    if lacking := _lacking(own):
        lines.append(
            f"Warning: they import {', '.join(lacking)}, which Play, Learn and Lessons do not have "
            "in a browser. Take that out, or they will be missing there."
        )
    return OwnFiles(files, [path.relative_to(root).as_posix() for path in paths], lines)


def _run(files: Sequence[Path]) -> tuple[set[Path], list[ModuleType], list[str]]:
    """What they read and import, and what they define."""
    opened: list[str] = []
    known, listening = dict(sys.modules), True

    def note(event: str, arguments: tuple[object, ...]) -> None:
        if listening and event == "open" and isinstance(arguments[0], str | Path):
            opened.append(os.path.abspath(arguments[0]))  # noqa: PTH100

    sys.addaudithook(note)
    try:
        _library, lines = load(files)
    finally:
        listening = False  # A hook cannot be removed.
    modules = [module for name, module in sys.modules.items() if known.get(name) is not module]
    read = {Path(name).resolve() for name in opened} | {*filter(None, map(_file_of, modules))}
    return read, modules, lines


def _file_of(module: ModuleType) -> Path | None:
    name = getattr(module, "__file__", None)
    return Path(name).resolve() if isinstance(name, str) else None


def _lacking(own: Sequence[ModuleType]) -> list[str]:
    """The libraries that these modules use, and that the first door does not carry."""
    values = [value for module in own for value in vars(module).values()]
    used = {one.__name__ for one in values if isinstance(one, ModuleType)}
    used |= {one.__module__ for one in values if isinstance(one, type | FunctionType)}
    carried = {name.partition("/")[0] for wheel in libraries(NEEDS) for name in wheel.files}
    carried |= {"stoneage_nb", *(module.__name__.partition(".")[0] for module in own)}
    return sorted({name.partition(".")[0] for name in used} - carried - sys.stdlib_module_names)
