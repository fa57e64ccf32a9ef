"""The probability lessons."""

from stoneage_nb.teach.classroom.unit import Unit

UNITS: tuple[type[Unit], ...] = ()
