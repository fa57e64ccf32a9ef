"""No command ends in a traceback, whatever its console and arguments."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from stoneage_nb.cli import main

LONG = "x" * 300


def run(*words, encoding="utf-8", stdout=subprocess.PIPE):
    command = [sys.executable, "-m", "stoneage_nb", *map(str, words)]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    ran = subprocess.run(command, env=environment, stdout=stdout, stderr=subprocess.PIPE)
    assert b"Traceback" not in ran.stderr and b"Exception ignored" not in ran.stderr
    return ran


def test_a_name_that_the_console_lacks_is_escaped(tmp_path):
    ran = run("cards", "export", "gomda-dalen", tmp_path / "李→\udcff.csv", encoding="cp1252")
    assert ran.returncode == 0
    assert "\\u674e->\\udcff.csv (Gömda dalen" in ran.stdout.decode("cp1252")


def test_a_closed_pipe_does_not_cost_the_games(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        run("simulate", "gomda-dalen", "--games", 2, "--out", tmp_path / "g.csv", stdout=closed)
    assert len((tmp_path / "g.csv").read_text().splitlines()) == 3


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has /dev/full.")
def test_output_to_a_full_disk_gets_a_sentence():
    with Path("/dev/full").open("w") as full:
        ran = run("--help", stdout=full)
    assert ran.returncode == 1 and b"No space left" in ran.stderr


def exit_code(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", ["stoneage", *words])
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code


@pytest.mark.parametrize(
    "words",
    [
        ["cards", "export", "paleo", f"{LONG}.csv"],
        ["cards", "check", "\udcff.csv"],
        ["cards", "print", LONG, "cards.html"],
        ["simulate", "\udcff"],
        ["simulate", "paleo", "--out", f"{LONG}/g.csv"],
        ["simulate", "paleo", "--out", "loop/g.csv"],
        ["simulate", "paleo", "--players", "9" * 5000],
        ["lab", "loop"],
        ["lab", LONG],
        ["serve", "--data", "loop"],
        ["serve", "--port", "0", "--address", "\udcff"],
    ],
    ids=lambda words: ascii(" ".join(word[:12] for word in words)),
)
def test_an_odd_argument_gets_a_sentence(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    assert exit_code(monkeypatch, *words) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_ctrl_c_ends_a_command_quietly(monkeypatch):
    def interrupted(*arguments, **keywords):
        raise KeyboardInterrupt

    monkeypatch.setattr(import_module("stoneage_nb.cli"), "app", interrupted)
    assert exit_code(monkeypatch) == 130
