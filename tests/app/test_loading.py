"""`stoneage serve --load`."""

import asyncio
import json
import re
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.app.loading import load
from tests.app.classwork import Blocks, assign, handles, text_of
from tests.app.wire import Wire
from tests.browser.visiting import stoneage_serve

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "notebooks" / "lessons" / "write-your-own.ipynb"
STEPS = """%matplotlib inline
import stoneage_nb as sa
hand = ["Charles", "Clara", "Magic Stone", "Zena", "Halo"]
game = sa.position("gomda-dalen", ada=hand, discards=["Simian"])
sa.tutorial([sa.Step("Look first", game, task="Win now.", solution=["draw:discard"])])
"""


def notebook(folder, *sources):
    cells = [{"cell_type": "markdown", "source": "# Mine"}]
    cells += [{"cell_type": "code", "source": one.splitlines(True)} for one in sources]
    (file := folder / "mine.ipynb").write_text(json.dumps({"cells": cells}))
    return file


def test_the_template_loads_with_an_experiment_of_another_name(tmp_path):
    mine = TEMPLATE.read_text().replace("def roll(", "def toss(").replace("(roll,", "(toss,")
    (file := tmp_path / "mine.ipynb").write_text(mine)
    assert "def toss(" in mine and load([file])[1] == ["From mine.ipynb: Lucky seven"]


def test_lessons_and_steps_are_listed_and_can_be_assigned(school, tmp_path):
    school.site.library, lines = load([TEMPLATE, notebook(tmp_path, STEPS)])
    assert lines == ["From write-your-own.ipynb: Lucky seven", "From mine.ipynb: Look first"]
    visitor = school.page(page="lessons")
    Blocks(visitor, ("view",)).press("Lucky seven")
    linked = school.page(page="lessons", open=visitor.part()["query"]["open"])
    assert "How likely is a seven?" in Blocks(linked, ("view", "unit")).text
    learner = school.page(page="learn").view("open", course=len(sa.games()), chapter=0)
    assert learner.data["page"]["task"] == "Win now."
    teacher, (pupil,) = school.lesson(1)
    assign(teacher, "Look first")
    assert pupil.part("view", "activity")["page"]["task"] == "Win now."


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("x = 1\ny = (", "cell 3, line 2: SyntaxError"),
        ("x = 1\nsa.Question('Q', 'many')", "cell 3, line 2: The answer"),
        ("\n\nsa.Lesson('L', roll)", "cell 3, line 3: The experiment failed"),
        (STEPS.replace("draw:discard", "draw:moon"), "cell 3, line 5: "),
        ("\nclass Empty(sa.Rules):\n    pass", "cell 3, line 2: "),
        ("x = 1", "defines no sa.Lesson, sa.Step or game"),
    ],
)
def test_a_mistake_names_its_cell_and_line(tmp_path, source, told):
    first = "import stoneage_nb as sa\ndef roll(rng):\n    return 1 / 0"
    with pytest.raises(sa.SetupError, match=re.escape(told)):
        load([notebook(tmp_path, first, source)])


def test_a_file_that_cannot_be_run_says_why(tmp_path):
    (tmp_path / "a.ipynb").write_text("{")
    (tmp_path / "b.py").write_text("x = 1\nx.nothing")
    told = {"a.ipynb": "damaged", "b.py": "b.py, line 2", "c.py": "Cannot read", "d.txt": "takes a"}
    for name, words in told.items():
        with pytest.raises(sa.StoneAgeError, match=words):
            load([tmp_path / name])


def test_the_workers_run_a_loaded_experiment_and_a_loaded_games_strong_bot(tmp_path):
    async def use(url):
        table, seats = ("view", "table"), [{"bot": "strong"}, {}]
        player = await Wire(url).visit(page="play", game="berries")
        await player.ask("start", ["view"], game="berries", seats=seats, options={}, seed="")
        pupil, unit = await Wire(url).visit(page="lessons"), ("view", "unit")
        for path, label in ((unit[:1], "Lucky seven"), (unit, "Simulate"), (unit, "1,000")):
            await pupil.ask("press", path, handle=handles(pupil.part(*path), "press", label)[0])
        await pupil.until(lambda: " of 1,000 in which" in text_of(pupil.part(*unit)))
        await player.until(lambda: player.part(*table)["now"] > 0)
        await asyncio.gather(pupil.close(), player.close())

    game = ROOT / "tests" / "fourth_game" / "short_berries.py"
    with stoneage_serve(tmp_path, f"--load={TEMPLATE}", f"--load={game}") as server:
        asyncio.run(use(server.url))
