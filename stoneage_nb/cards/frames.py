"""The only way to pandas, which is slow to import, and which a browser does not have."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.pausing import in_browser

if TYPE_CHECKING:
    import pandas as pd


class NoPandas(SetupError, ImportError):
    pass


def need_pandas(instead: str) -> None:
    """`instead` is what gives the same figures without it."""
    try:
        import pandas  # noqa: F401
    except ImportError:
        remedy = "which this site does not have" if in_browser() else "so run `pip install pandas`"
        raise NoPandas(f"This table needs pandas, {remedy}. Without it, {instead}.") from None


def frame_of(
    data: Mapping[str, Any] | Sequence[Any],
    columns: Sequence[str] | None = None,
    index: tuple[str, Sequence[str]] | None = None,
    instead: str = "show the result itself as a cell's last line",
) -> "pd.DataFrame":
    """`index` is the name of the rows' labels, and the labels."""
    need_pandas(instead)
    import pandas as pd

    labels = None if index is None else pd.Index(index[1], name=index[0])
    names = None if columns is None else list(columns)
    return pd.DataFrame(dict(data) if isinstance(data, Mapping) else data, labels, names)
