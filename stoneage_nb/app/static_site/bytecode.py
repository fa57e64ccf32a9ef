"""Compiles Python ahead of time, which in a browser would take most of every start."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from stoneage_nb.app.static_site.runtime import PYTHON

Files = dict[str, bytes]

_ABOUT = "import sys; print(sys.implementation.cache_tag, sys.version_info.releaselevel)"
_SUITABLE = f"cpython-{PYTHON.replace('.', '')} final"


def find_compiler() -> str | None:
    """Bytecode is the same on every machine, but only Pyodide's own version of Python writes it."""
    pythons = filter(None, _pythons())
    return next((one for one in pythons if _output(one, "-ISc", _ABOUT) == _SUITABLE), None)


def _pythons() -> Iterator[str | None]:
    yield sys.executable
    yield shutil.which(f"python{PYTHON}")
    yield _output("uv", "python", "find", "--system", "--no-project", PYTHON)
    if sys.platform == "win32":
        yield _output("py", f"-{PYTHON}", "-c", "import sys; print(sys.executable)")


def _output(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    except OSError:
        return ""
    return "" if done.returncode else os.fsdecode(done.stdout).strip()


def compiled(files: Files, python: str, home: str, docstrings: bool = True) -> Files:
    """Each module becomes a .pyc, unless it does not compile. Tracebacks place it in `home`."""
    sources = [name for name in files if name.endswith(".py")]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name in sources:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files[name])
        flags = ["-bqq", "-d", home, "-o", "0" if docstrings else "2"]
        flags.append("--invalidation-mode=unchecked-hash")
        command = [python, "-I", "-Xno_debug_ranges", "-m", "compileall", *flags, temporary]
        subprocess.run(command, capture_output=True)
        done = {name for name in sources if (folder / f"{name}c").is_file()}
        made = {f"{name}c": (folder / f"{name}c").read_bytes() for name in done}
    return {name: data for name, data in files.items() if name not in done} | made
