import os

import pytest

# nbval compares outputs, and a progress bar shows only when the machine is slow.
os.environ["TQDM_DISABLE"] = "1"


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real user's progress and records."""
    monkeypatch.setenv("STONEAGE_DATA", str(tmp_path_factory.mktemp("data")))
