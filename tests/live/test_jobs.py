import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import stoneage_nb as sa
from stoneage_nb.live import jobs
from stoneage_nb.live.jobs import Job
from tests.live.looping import on_a_loop, until


def quiet():
    pass


def test_at_once_the_result_is_ready_even_on_a_loop_and_an_error_is_raised():
    async def scenario():
        job = Job(quiet)
        job.start(lambda run: 7, at_once=True)
        assert (job.result, job.run) == (7, None)
        with pytest.raises(sa.SetupError, match="chess"):
            job.start(lambda run: sa.new_game("chess"), at_once=True)
        assert job.run is None

    on_a_loop(scenario)


def test_with_no_loop_the_work_is_done_at_once_and_only_a_bug_is_raised():
    job = Job(quiet)
    job.call(lambda: sa.new_game("chess"))
    assert "chess" in job.problem
    with pytest.raises(ZeroDivisionError):
        job.call(lambda: 1 / 0)
    assert job.run is None


def test_the_loop_goes_on_and_hears_of_progress_and_the_result_on_its_own_thread(monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_BETWEEN_NEWS", -1)
    gate, heard = threading.Event(), []

    def work(run):
        run.report(1, 2)
        yield
        return gate.wait(60)

    async def scenario():
        job = Job(lambda: heard.append(threading.get_ident()))
        job.start(work, lambda result: heard.append(threading.get_ident()))
        await until(lambda: len(heard) == 3)
        assert (job.run.done, job.run.total, job.result) == (1, 2, None)
        gate.set()
        await until(lambda: job.result)
        assert heard == [threading.get_ident()] * 5

    on_a_loop(scenario)


def test_a_new_run_ends_the_old_one_and_only_its_result_counts():
    gate, ended, went_on = threading.Event(), threading.Event(), []

    def old(run):
        gate.wait(60)
        try:
            yield
            went_on.append(True)
        finally:
            ended.set()

    async def scenario():
        job = Job(quiet)
        job.start(old, went_on.append)
        job.call(lambda: "new")
        await until(lambda: job.result)
        gate.set()
        await until(ended.is_set)
        assert (job.result, job.problem, went_on) == ("new", "", [])

    on_a_loop(scenario)


@pytest.mark.parametrize(
    "work, then, words",
    [
        (lambda: sa.new_game("chess"), None, "chess"),
        (lambda: "chess", sa.new_game, "chess"),
        (lambda: 1 / 0, None, "broke off (ZeroDivisionError)"),
        (sys.exit, None, "broke off (SystemExit)"),
    ],
)
def test_a_failure_leaves_nobody_waiting(work, then, words):
    async def scenario():
        errors = []
        job = Job(quiet, on_failure=errors.append)
        job.call(work, then)
        await until(lambda: not job.run)
        assert words in job.problem and [*map(str, errors)] == [job.problem]

    on_a_loop(scenario)


def test_pieces_run_on_the_executor_and_a_stop_takes_back_one_that_waits():
    gate, sent = threading.Event(), []

    class Pool(ThreadPoolExecutor):
        def submit(self, *call):
            sent.append(super().submit(*call))
            return sent[-1]

    async def scenario():
        job = Job(quiet, pool)
        job.call(threading.current_thread)
        await until(lambda: job.result)
        assert job.result.name == "host_0"
        pool.submit(gate.wait, 60)
        job.call(quiet)
        await until(lambda: len(sent) == 3)
        job.stop()
        await until(sent[-1].cancelled)
        gate.set()

    with Pool(1, "host") as pool:
        on_a_loop(scenario)


@pytest.mark.parametrize("ending", ["result", "stop", "error"])
def test_work_in_slices_stays_on_the_loop_and_lets_others_in_between(ending):
    order = []

    async def scenario():
        job, home = Job(quiet), threading.current_thread()

        def other():
            order.append("other")
            if ending == "stop":
                job.stop()

        def work(run):
            try:
                order.append(threading.current_thread() is home)
                jobs.soon(other)
                yield
                order.append("second")
                return sa.new_game("chess") if ending == "error" else 7
            finally:
                order.append("end")

        job.start(work, in_slices=True)
        await until(lambda: "end" in order)
        return job

    job = on_a_loop(scenario)
    assert order == [True, "other", *["second"] * (ending != "stop"), "end"]
    assert (job.run, job.result) == (None, 7 if ending == "result" else None)
    assert ("chess" in job.problem) == (ending == "error")
