import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "command", ["", "lab", "serve", "site", "simulate", "cards", "cards check"]
)
def test_help_is_printed(command):
    arguments = [sys.executable, "-m", "stoneage_nb", *command.split(), "--help"]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(f"Usage: stoneage {command}")
