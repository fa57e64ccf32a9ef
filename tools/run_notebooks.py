"""Runs notebooks in place, and stores the outputs that can be read without a kernel.

    python tools/run_notebooks.py [notebook or folder ...]

With no argument it runs all that are shipped. Cells with seeds give the same file each time.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parents[1]
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
KEPT = ("text/plain", "text/markdown", "text/latex", "text/html", "image/svg+xml", "image/png")


def readable(data):
    data = {kind: value for kind, value in data.items() if kind in KEPT}
    # Viewers prefer HTML to a picture, and GitHub strips drawings and scripts from it.
    html = data.get("text/html", "")
    if "image/svg+xml" in data or "<svg" in html or "<script" in html:
        data.pop("text/html", None)
    return data


def tidy(cell):
    cell.metadata.pop("execution", None)
    for output in cell.get("outputs", ()):
        if "data" in output:
            output.data, output.metadata = readable(output.data), {}
    if "outputs" in cell:
        cell.outputs = [output for output in cell.outputs if output.get("data", True)]


def run(path):
    notebook = nbformat.read(path, 4)
    with TemporaryDirectory() as folder:
        environment = os.environ | {
            "STONEAGE_DATA": folder,
            "TQDM_DISABLE": "1",
            "PYTHONPATH": str(ROOT),
        }
        NotebookClient(
            notebook,
            kernel_name="python3",
            timeout=900,
            coalesce_streams=True,
            store_widget_state=False,
            resources={"metadata": {"path": str(path.parent)}},
        ).execute(env=environment)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(METADATA)
    for cell in notebook.cells:
        tidy(cell)
    text = nbformat.writes(notebook) + "\n"
    for place in (folder, ROOT, sys.prefix, Path.home()):
        if f"{place}{os.sep}" in text:
            sys.exit(f"{path} is left as it was, because an output names the folder {place}.")
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"{path}: {len(text.encode()) // 1000} kB", flush=True)


def notebooks(place):
    if not place.is_dir():
        return [place]
    return [one for one in sorted(place.rglob("*.ipynb")) if ".ipynb_checkpoints" not in one.parts]


if __name__ == "__main__":
    for place in sys.argv[1:] or (ROOT / "notebooks", ROOT / "tutorials"):
        for path in notebooks(Path(place)):
            run(path)
