"""What every shipped notebook must be as a file. nbval runs them, and compares their texts."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NOTEBOOKS = [
    path.relative_to(ROOT).as_posix()
    for folder in ("notebooks", "tutorials")
    for path in sorted((ROOT / folder).rglob("*.ipynb"))
    if ".ipynb_checkpoints" not in path.parts
]
REMEDY = "run it with tools/run_notebooks.py"


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_is_small_and_reads_without_a_kernel(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    notebook = json.loads(text)
    assert len(text.encode()) <= 500_000
    assert "widgets" not in notebook["metadata"], REMEDY
    assert "<script" not in text.lower(), REMEDY
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    # nbval compares nothing in a cell that has not been run.
    assert [cell["execution_count"] for cell in code] == [*range(1, len(code) + 1)], REMEDY
    kinds = {kind for cell in code for one in cell["outputs"] for kind in one.get("data", ())}
    assert not [kind for kind in kinds if not kind.startswith(("text/", "image/"))], REMEDY
    assert "image/svg+xml" in kinds, REMEDY
