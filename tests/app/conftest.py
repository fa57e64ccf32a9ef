import time
from random import Random
from types import SimpleNamespace

import pytest

from stoneage_nb.app import limits
from stoneage_nb.app.workers import Workers
from stoneage_nb.games import added
from tests.app.visitors import School


class LastingWorkers(Workers):
    """Outlives the sites that use it, since a new process costs more than most tests."""

    def shutdown(self, wait=True, *, cancel_futures=False):
        pass


@pytest.fixture(scope="module")
def lasting_workers():
    yield (workers := LastingWorkers())
    Workers.shutdown(workers)


@pytest.fixture
def school(tmp_path, monkeypatch, lasting_workers):
    """Its deals and seating are the same in every run."""
    luck = Random(1)
    monkeypatch.setattr(
        "stoneage_nb.live.referee.secrets", SimpleNamespace(randbits=luck.getrandbits)
    )
    monkeypatch.setattr("stoneage_nb.app.classroom.SystemRandom", lambda: luck)
    # A worker learns of users' games only as it starts.
    if not added():
        monkeypatch.setattr("stoneage_nb.app.site.Workers", lambda **_: lasting_workers)
    school = School(tmp_path / "data")
    yield school
    school.site.close()


@pytest.fixture
def clock(monkeypatch):
    """Time stands still for the limits, until a test adds to `clock.now`."""
    clock = SimpleNamespace(now=time.monotonic())
    for module in ("limits", "audience", "site"):
        monkeypatch.setattr(f"stoneage_nb.app.{module}.monotonic", lambda: clock.now)
    return clock


@pytest.fixture(autouse=True)
def no_hurry(request, monkeypatch):
    """A test asks faster than any person, so only those with a `clock` meet the rate limit."""
    if "clock" not in request.fixturenames:
        monkeypatch.setattr(limits, "REQUEST_BURST", 10**6)
