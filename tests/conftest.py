from tempfile import mkdtemp

import pytest


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real user's progress and records."""
    # Not `mktemp`, which reads all earlier folders' names to number the next.
    monkeypatch.setenv("STONEAGE_DATA", mkdtemp(dir=tmp_path_factory.getbasetemp()))
