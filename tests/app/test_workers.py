import os
import time

import pytest

import stoneage_nb as sa
from stoneage_nb.app import workers
from stoneage_nb.app.workers import Workers
from stoneage_nb.live.bot_loop import BotTurn


@pytest.fixture
def one_worker(monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # Loky reads this beside a container's quota.
    monkeypatch.setattr(workers, "_GRACE_SECONDS", 0)
    with Workers() as pool:
        yield pool


def test_a_worker_that_is_cancelled_hangs_or_dies_is_replaced(one_worker, tmp_path):
    def hang():
        (tmp_path / "started").touch()
        time.sleep(600)

    def worker():
        return one_worker.submit(os.getpid).result(60)

    both = [one_worker.submit(os.getpid) for _ in range(2)]
    (first,) = {one.result(60) for one in both}
    hung = one_worker.submit(hang)
    while not (tmp_path / "started").exists():
        assert not hung.done()
        time.sleep(0.01)
    assert hung.cancel() and worker() != first
    with pytest.raises(sa.BotError, match="died"):
        one_worker.submit(os._exit, 1).result(60)
    with pytest.raises(ZeroDivisionError):
        one_worker.submit(divmod, 1, 0).result(60)


def test_a_task_that_takes_too_long_is_ended():
    with Workers(longest_task_seconds=0) as pool, pytest.raises(sa.BotError, match="too long"):
        pool.submit(time.sleep, 600).result(60)


def test_a_failing_bot_gives_nothing_away_and_is_asked_again(school, monkeypatch, caplog):
    def fail(turn):
        raise sa.BotError("It holds Zena.")

    ada, bo = school.room("gomda-dalen", seed="2")
    with monkeypatch.context() as broken:
        broken.setattr(BotTurn, "think", fail)
        ada.view("call_bot", seat=0)
        bo.view("call_bot", seat=1)
        school.site.sweep()
    assert ada.room["trouble"] == "A bot could not find its move. The server keeps trying."
    assert not ada.table["idleBot"] and caplog.text.count("It holds Zena.") == 1
    school.site.sweep()
    assert ada.room["over"] and not ada.room["trouble"]
