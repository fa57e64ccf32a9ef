"""Code that was written for release 0.1 runs unchanged.

`examples-0.1.txt` holds the code of that release's manual and notebooks. Never edit it.
"""

import ast
import re
from hashlib import sha256
from pathlib import Path

import panel as pn
import pytest

HERE = Path(__file__).parent
_, *PARTS = re.split(r"(?m)^#### (.+)\n", (HERE / "examples-0.1.txt").read_text(encoding="utf-8"))
EXAMPLES = dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def run_cell(code, name, names):
    """As a notebook does, without the cost of a kernel: a last expression's value is shown."""
    cell = ast.parse(code)
    last = cell.body.pop() if isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, name, "exec"), names)
    if last:
        value = eval(compile(ast.Expression(last.value), name, "eval"), names)
        if value is not None and name.endswith(".ipynb"):
            show(value)


def show(value):
    repr(value)
    if type(value).__module__.startswith("stoneage_nb"):
        if hasattr(type(value), "_repr_mimebundle_"):
            assert value._repr_mimebundle_()
        elif hasattr(type(value), "_repr_html_"):
            assert value._repr_html_()


@pytest.mark.parametrize("name", EXAMPLES)
def test_it_still_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    with pn.config.set():  # Puts back what `pn.extension` changes.
        for code in EXAMPLES[name].split("# %%\n"):
            run_cell(code, name, names)


def test_the_fourth_game_is_as_it_was_released():
    """`tests/fourth_game/test_berries.py` plays it."""
    code = (HERE.parent / "fourth_game" / "berries.py").read_text(encoding="utf-8")
    released = "731129d72342a461928c0ea89a56ed1fc8c89d2f5e420a0026b8486ffa85545c"
    assert sha256(code.encode()).hexdigest() == released
