"""nbval shows that each puzzle starts unsolved; here its answer solves it."""

from pathlib import Path

import nbformat
import pytest

FOLDER = Path(__file__).parents[2] / "tutorials" / "engine"
ANSWERS = [
    ("01-inspect-and-edit", "# Your edits go here", "bo.hunger = 0; bo.hand = []  #"),
    ("02-react", "return False", "return event.old >= 4 and event.new < 4"),
    ("03-write-a-bot", "rng):\n    return keeper(", "rng):\n    return seeker("),
]


@pytest.mark.parametrize(("name", "blank", "answer"), ANSWERS)
def test_the_answer_solves_the_puzzle(name, blank, answer, capsys):
    cells = nbformat.read(FOLDER / f"{name}.ipynb", 4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    assert code.count(blank) == 1
    exec(code.replace(blank, answer), {})
    assert capsys.readouterr().out.endswith("Solved!\n")
