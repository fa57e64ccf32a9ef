"""The labs in which pupils write Python. Each is a notebook in `notebooks/labs`, with no form."""

from typing import NamedTuple

from stoneage_nb.core.messages import _


class NotebookLab(NamedTuple):
    file: str
    """The name of its notebook and of its teacher's notes, which begins with its number."""
    title: str
    topic: str

    @property
    def number(self) -> int:
        return int(self.file.partition("-")[0])


NOTEBOOK_LABS = (
    NotebookLab(
        "06-house-rule",
        _("A house rule for Paleo"),
        _("Write a rule in Python, measure it, and play it."),
    ),
    NotebookLab(
        "07-dice-game",
        _("A dice game from nothing"),
        _("Invent a game, hold a tournament, and make it fair."),
    ),
    NotebookLab(
        "08-card-game",
        _("A card game, from idea to printed cards"),
        _("Deal hidden hands, play with friends, and print the cards."),
    ),
)
