import pytest

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.options import Choice, Number, Pick, PickMany, Text, clean_options


def described(name):
    return {"name": name, "label": name, "doc": name}


OPTIONS = (
    Pick(**described("level"), choices=(Choice(1, "I"), Choice(2, "II")), default=None),
    PickMany(**described("extras"), choices=(Choice("big-tribe", "Big"), Choice("fog", "Fog"))),
    Number(**described("size"), low=3, high=8, default=5),
    Text(**described("modules")),
)


def test_defaults_are_filled_in():
    assert clean_options(OPTIONS, {}) == {"level": None, "extras": [], "size": 5, "modules": ""}


@pytest.mark.parametrize(
    ("name", "given", "cleaned"),
    [
        ("level", "2", 2),
        ("extras", "Fog", ["fog"]),
        ("extras", ("fog", "Big Tribe", "fog"), ["big-tribe", "fog"]),
        ("extras", None, []),
        ("size", 8, 8),
        ("modules", " AB ", "AB"),
    ],
)
def test_a_value_is_cleaned_and_stays_so(name, given, cleaned):
    options = clean_options(OPTIONS, {name: given})
    assert options[name] == cleaned
    assert clean_options(OPTIONS, options) == options


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("levle", 1, "did you mean 'level'"),
        ("level", 3, "choose from '1', '2'"),
        ("level", -1, "no level choice -1"),
        ("extras", ["fogg"], "did you mean 'fog'"),
        ("size", 9, "from 3 to 8, not 9"),
        ("size", 4.5, "whole number"),
        ("size", True, "whole number"),
        ("size", None, "whole number"),
        ("modules", 5, "short text"),
        ("modules", "A" * 201, "short text"),
    ],
)
def test_a_bad_value_gets_a_remedy(name, given, words):
    with pytest.raises(SetupError, match=words):
        clean_options(OPTIONS, {name: given})
