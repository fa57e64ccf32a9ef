import pytest


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real user's progress and records."""
    monkeypatch.setenv("STONEAGE_DATA", str(tmp_path_factory.mktemp("data")))
