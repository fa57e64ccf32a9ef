"""A lesson or a design lab: parameters, and a few stages that show them."""

import difflib
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Self, TypeVar

from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.files import FilePath
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import plain
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.outline import Outline
from stoneage_nb.teach.classroom.outline import Stage as Stage
from stoneage_nb.teach.classroom.questions import Verdict
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.screen import UnitScreen

U = TypeVar("U", bound="Unit")


class Unit(Outline):
    """An outline with what a notebook needs: it shows itself, and takes answers."""

    def show(self, stage: str) -> UnitScreen:
        """One stage alone, as a cell's output."""
        names = [one.name for one in self.stages]
        if (name := match(stage, names)) is None:
            raise SetupError(unknown("stage", stage, names))
        return UnitScreen(self, name)

    def check(self, exercise: int, answer: str | float | Fraction) -> Verdict:
        """Answer the exercise with this number, and get the reply that the screen gives."""
        exercises = self.exercises()
        asked = exercises[whole_number("exercise", exercise, 1, len(exercises)) - 1]
        typed = f"{answer:.12f}".rstrip("0") if isinstance(answer, float) else str(answer)
        verdict = self.responses.answer(asked, typed)
        self.changed()
        return verdict

    def save_worksheet(self, path: FilePath) -> None:
        """Write the worksheet as a web page that prints on A4 or Letter."""
        handouts.save_page(path, handouts.worksheet(type(self)(self.compute)))

    def widget(self) -> Any:
        """All stages, as an ipywidgets widget."""
        return UnitScreen(self).widget()

    def panel(self) -> Any:
        """All stages, as a Panel viewable."""
        return UnitScreen(self).panel()

    def __panel__(self) -> Any:
        return self.panel()

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return UnitScreen(self)._repr_mimebundle_()

    def __repr__(self) -> str:
        return f"<{self.label()}: {self.title}>"

    __str__ = __repr__

    def __setattr__(self, name: str, value: object) -> None:
        # Else `demo.trails = 100` would do nothing, and say nothing.
        if "_opened" in vars(self) and name[0] != "_" and not hasattr(self, name):
            names = [one for one in self.param if one != "name"]
            if difflib.get_close_matches(name, names):
                raise SetupError(unknown("control", name, names))
        try:
            super().__setattr__(name, plain(value) if name in type(self).param else value)
        except ValueError as error:
            if isinstance(error, StoneAgeError):
                raise
            raise SetupError(str(error).replace(f"{type(self).__name__}.", "")) from error

    @classmethod
    def opened(cls, compute: Compute) -> Self:
        unit = cls(compute)
        vars(unit)["_opened"] = True
        return unit


def numbered(units: Sequence[type[U]], number: object) -> U:
    """A new copy of the unit with this number, from 1, for a notebook."""
    place = whole_number(f"The number of a {units[0].kind}", number, 1, len(units))
    return units[place - 1].opened(Compute())
