import numpy as np
import pandas as pd
import pytest

from stoneage_nb.core.values import number_advice, plain


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (np.int64(2**63 - 1), 2**63 - 1),
        (np.uint8(3), 3),
        (3.0, 3),
        (np.float32(3), 3),
        (np.float64(2**53 - 1), 2**53 - 1),
        (np.float64(0.5), 0.5),
        (np.True_, True),
        (np.str_("Ada"), "Ada"),
        (np.array(4), 4),
        (np.array([[1.0], [2.5]]), [[1], [2.5]]),
        (pd.Series([1, 2], index=["a", "b"], dtype="Int64"), [1, 2]),
        (pd.Series(["a", np.int8(1)]), ["a", 1]),
        (pd.Index(["a", "b"]), ["a", "b"]),
        (pd.Categorical(["a"]), ["a"]),
        ((np.int8(1), {np.str_("a"): [np.False_]}), (1, {"a": [False]})),
        (None, None),
    ],
)
def test_values_become_built_in(given, expected):
    assert repr(plain(given)) == repr(expected)


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        (np.nan, "missing value"),
        (np.float32("nan"), "missing value"),
        (pd.NA, "missing value"),
        (np.ma.masked, "missing value"),
        (float(2**53), "lost its last digits"),
        (np.float32(2**24 + 1), "lost its last digits"),
    ],
)
def test_what_is_no_exact_number_stays_and_is_explained(given, advice):
    assert type(plain(plain(given))) is not int
    assert advice in number_advice(plain(given))


def test_a_duration_is_no_number_and_a_list_may_hold_itself():
    assert isinstance(plain(np.timedelta64(3, "ns")), np.timedelta64)
    loop = []
    loop.append(loop)
    assert len(plain(loop)) == 1
