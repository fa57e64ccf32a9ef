"""All but frames works with no pandas, SciPy, NumPy, SQLite, thread or process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.as_in_a_browser import experiments


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    command = [sys.executable, "-m", "tests.as_in_a_browser"]
    root, env = (
        Path(__file__).parent.parent,
        {"STONEAGE_DATA": str(tmp_path_factory.mktemp("data"))},
    )
    done = subprocess.run(command, cwd=root, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr and "Warning" not in done.stderr, done.stderr
    return json.loads(done.stdout)


def test_experiments_give_the_same_reports_and_charts(seen):
    assert seen["experiments"] == json.loads(json.dumps(experiments()))


def test_a_frame_is_refused_with_what_to_do_instead(seen):
    assert len(seen["refusals"]) == 4
    assert all("needs pandas, which this site does not have" in one for one in seen["refusals"])
    assert "results.column(" in seen["refusals"][0] and "results.won()" in seen["refusals"][1]


def test_long_work_comes_to_its_end_in_small_slices(seen):
    assert len(seen["work"]) == 8
    for name, work in seen["work"].items():
        assert work["found"], name
        assert 0 < work["at once"] <= min(100, work["moves"] / 5), name


def test_a_lessons_answers_outlast_the_kernel(seen):
    kept, after_damage, set_aside = seen["kept"]
    assert "1/7 (wrong)" in kept and "1/8" not in kept
    assert "1/7" not in after_damage and set_aside == ["{"]


def test_stop_ends_the_work(seen):
    assert seen["after stop"] == 0
