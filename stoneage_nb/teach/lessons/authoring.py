"""Checks what an author gives a lesson, so that a mistake shows in their cell and not in class."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.spelling import unknown
from stoneage_nb.teach.classroom.mathematics import checked
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.ui import art


def _one_or_many(given: object) -> list[Any]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def checked_texts(name: str, given: object) -> list[str]:
    return [text for text in _one_or_many(given) if checked(name, text)]


def checked_questions(given: object) -> list[BareQuestion]:
    questions = _one_or_many(given)
    for number, one in enumerate(questions, 1):
        if not isinstance(one, BareQuestion):
            raise SetupError(f"Question {number} must be an sa.Question(...), not {shown(one)}.")
    for prompt, count in Counter(one.prompt for one in questions).items():
        if count > 1:
            raise SetupError(
                f"{count} questions ask {shown(prompt)}; reword one, so that their answers can be "
                "told apart."
            )
    return questions


def checked_picture(given: object) -> str:
    spec, known = checked("picture", given), [*art.backdrops(), *art.motifs()]
    for word in spec.split():
        if word not in known:
            raise SetupError(unknown("drawing", word, known))
    return spec
