"""The teacher's notes are made from the lessons. To write them anew:

python -m tests.teach.lessons.test_notes
"""

from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.teach.classroom.handouts import notes

NOTEBOOKS = sorted((Path(__file__).parents[3] / "notebooks" / "lessons").glob("0*.ipynb"))


def file_and_text(number):
    notebook = NOTEBOOKS[number - 1]
    back = f"\n[Open the lesson](../{notebook.name})\n"
    return notebook.parent / "notes" / f"{notebook.stem}.md", notes(sa.lesson(number)) + back


@pytest.mark.parametrize("number", range(1, 7))
def test_the_notes_are_those_of_todays_cards(number):
    file, text = file_and_text(number)
    assert file.read_text(encoding="utf-8") == text, __doc__


if __name__ == "__main__":
    for file, text in map(file_and_text, range(1, 7)):
        file.write_text(text, encoding="utf-8")
