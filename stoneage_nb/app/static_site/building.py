"""Writes a site. Each door is a module that adds its files to one draft."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from stoneage_nb.app.static_site import first_door, second_door
from stoneage_nb.app.static_site.folder import own_files, publish
from stoneage_nb.app.static_site.own_files import OwnFiles, gather
from stoneage_nb.app.static_site.runtime import find_runtime


def build(folder: Path, pyodide: Path | None, files: Sequence[Path]) -> list[str]:
    """Gives the lines to print. `files` are those of `--load`."""
    own_files(folder)  # Before the long work.
    runtime = find_runtime(pyodide)
    own = gather(files) if files else OwnFiles({}, [], [])
    with TemporaryDirectory() as temporary:
        draft = Path(temporary)
        runtime.copy_to(draft)
        second_door.write(draft, runtime, own.files)
        # Last, since it links to `lab/` only if the draft has that.
        lines = first_door.write(draft, runtime, own)
        publish(draft, folder)
    return [
        f"The site is in {folder}. Copy it to any web host, or try it with:",
        f'  python -m http.server --bind localhost --directory "{folder}"',
        *lines,
    ]
