import pickle

import pytest

from stoneage_nb.games import find

GAMES = ["gomda-dalen", "jaeger-spaeher", "paleo"]


@pytest.mark.parametrize("name", GAMES)
def test_our_rules_pickle_by_name(name):
    pickled = pickle.dumps(find(name))
    assert pickle.loads(pickled) is find(name)
    assert len(pickled) < 100
