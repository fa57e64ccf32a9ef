"""The site's first page."""

from collections.abc import Sequence
from pathlib import Path

from stoneage_nb.app.static_site.runtime import Runtime


def write(draft: Path, runtime: Runtime, files: Sequence[Path]) -> list[str]:
    """Gives the lines to print."""
    page = '<!doctype html><title>Stone Age</title><a href="lab/">Notebooks</a>'
    (draft / "index.html").write_text(page, encoding="utf-8")
    return []
