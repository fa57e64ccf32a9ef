"""How long a pupil waits in each design lab: python -m benchmarks.labs"""

import os
from datetime import datetime
from pathlib import Path
from time import perf_counter

import nbformat
from nbclient import NotebookClient

import stoneage_nb as sa
from stoneage_nb.teach.classroom.screen import UnitScreen

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks" / "labs").glob("*.ipynb"))
CELL_SECONDS, CONTROL_MS = 10, 200


def seconds(work, *args):
    started = perf_counter()
    work(*args)
    return perf_counter() - started


def slowest_control(lab):
    """From a slider's new value to the new frame, at every stage."""
    UnitScreen(lab)
    sliders = [name for name in lab.param if getattr(lab.param[name], "bounds", None)]
    waits = []
    for stage in lab.stages:
        lab.stage = stage.name
        for name in sliders:
            values = [*lab.param[name].bounds, getattr(lab, name)]
            waits += [seconds(setattr, lab, name, value) for value in values]
    return max(waits)


def slowest_cell(path):
    notebook = NotebookClient(nbformat.read(path, 4)).execute()
    times = [cell.metadata.execution for cell in notebook.cells if cell.cell_type == "code"]
    return max(
        datetime.fromisoformat(one["shell.execute_reply"])
        - datetime.fromisoformat(one["iopub.execute_input"])
        for one in times
    ).total_seconds()


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores. Targets: a cell {CELL_SECONDS} s, a control {CONTROL_MS} ms.")
    for number, path in enumerate(NOTEBOOKS, 1):
        lab = sa.design_lab(number)
        print(
            f"Lab {number}: measure() {seconds(lab.measure):.1f} s, "
            f"slowest control {1000 * slowest_control(lab):.0f} ms, "
            f"slowest cell {slowest_cell(path):.1f} s"
        )
