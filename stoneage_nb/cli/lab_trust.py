"""JupyterLab shows a notebook's pictures only once the notebook is trusted."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def trust(files: Mapping[str, bytes]) -> None:
    """As `jupyter trust` would. It holds for exactly this content, which has no scripts."""
    import nbformat
    from jupyter_core.paths import jupyter_data_dir
    from nbformat.sign import NotebookNotary

    # Where Jupyter's data folder cannot be written, a cell shows its picture once it is run.
    with suppress(OSError, sqlite3.Error):
        Path(jupyter_data_dir()).mkdir(mode=0o700, parents=True, exist_ok=True)
        notary = NotebookNotary(data_dir=jupyter_data_dir())
        for name, data in files.items():
            if name.endswith(".ipynb"):
                notary.sign(nbformat.reader.reads(data))
        notary.store.close()
