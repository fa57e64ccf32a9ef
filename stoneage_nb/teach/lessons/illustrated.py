"""What our six lessons add to `Lesson`: controls, and stages drawn with the games' own pieces."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.lessons.base import Lesson
from stoneage_nb.teach.lessons.experiment import Experiment, Measured
from stoneage_nb.teach.lessons.trials import Source


class Texts(NamedTuple):
    """All of a lesson that stays the same whatever its controls say."""

    predictions: Sequence[Question]
    discussions: Sequence[Question]
    exercises: Sequence[Question]
    paper: Mapping[str, Block]
    guidance: Guidance
    story: str = ""
    """What a worksheet must say before its predictions."""


class Illustrated(Lesson):
    """A subclass gives `source`, `score` and `exact`, with its controls as they stand."""

    texts: ClassVar[Texts]
    measured: ClassVar[Measured] = "chance"

    def __init__(self, compute: Compute) -> None:
        texts = self.texts
        super().__init__(
            self.title,
            self.experiment,
            story=texts.story,
            questions=[*texts.predictions, *texts.discussions, *texts.exercises],
            goals=self.goals,
            picture=self.picture,
            compute=compute,
        )

    def source(self) -> Source:
        raise NotImplementedError

    def score(self, outcome: Any) -> int | None:
        raise NotImplementedError

    @property
    def experiment(self) -> Experiment:
        return Experiment(self.source(), self.score, exact=self.exact, kind=self.measured)

    def fresh(self, compute: Compute | None = None) -> Self:
        return type(self)(compute or self.compute)

    def has_derivation(self) -> bool:
        return True

    def on_paper(self) -> Mapping[str, Block]:
        return self.texts.paper

    def guidance(self) -> Guidance:
        return self.texts.guidance
