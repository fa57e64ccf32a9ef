"""nbval keeps the notebooks' outputs current. Here those outputs are set against the forms."""

import re
from fractions import Fraction
from pathlib import Path

import nbformat
import pytest

import stoneage_nb as sa

FOLDER = Path(__file__).parents[3] / "notebooks"
ESSAYS = sorted([*FOLDER.glob("lessons/0*.ipynb"), *FOLDER.glob("labs/0[1-5]*.ipynb")])


def derived(cells):
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    return "\n".join(output.get("data", {}).get("text/markdown", "") for output in outputs)


@pytest.mark.parametrize("number", range(1, 6))
def test_an_essay_derives_the_value_that_its_form_does(number):
    (essay,) = FOLDER.glob(f"lessons/0{number}-*.ipynb")
    text = derived(nbformat.read(essay, 4).cells)
    formula = next(one for one in re.findall(r"(?s)\$\$(.+?)\$\$", text) if "frac" in one)
    terms = re.findall(r"(?:(\d+) \\cdot )?\\frac\{(\d+)\}\{(\d+)\}", formula.split("qquad")[0])
    value = sum(int(factor or 1) * Fraction(int(top), int(bottom)) for factor, top, bottom in terms)
    assert value == sa.lesson(number).exact


@pytest.mark.parametrize("essay", ESSAYS, ids=lambda path: path.stem)
def test_an_essay_opens_with_its_form_and_keeps_its_answers_folded(essay):
    cells = nbformat.read(essay, 4).cells
    assert "image/svg+xml" in cells[1].outputs[0].data
    assert cells[2].metadata["jp-MarkdownHeadingCollapsed"]
    with_answers = [cell for cell in cells if "answer=" in cell.source]
    assert with_answers and all(cell.metadata.jupyter.source_hidden for cell in with_answers)
