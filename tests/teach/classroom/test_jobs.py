import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import stoneage_nb as sa
from stoneage_nb.teach.classroom.compute import Compute, Job, answering_a_click


def clicked(scenario):
    """Run `scenario(job, finished)` as if it answered a click, on an event loop."""

    async def main():
        answering_a_click.set(True)
        news = asyncio.Event()
        job = Job(Compute(), news.set)

        async def finished():
            while job.run:
                news.clear()
                await asyncio.wait_for(news.wait(), 60)

        await scenario(job, finished)

    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's loop.
        thread.submit(asyncio.run, main()).result()


def test_from_a_cell_the_result_is_ready_at_once_and_an_error_is_raised():
    job = Job(Compute(), lambda: None)
    job.start(lambda run: 7)
    assert (job.result, job.run) == (7, None)
    with pytest.raises(sa.SetupError, match="chess"):
        job.start(lambda run: sa.simulate("chess"))
    assert job.run is None


def test_from_a_click_the_loop_goes_on_while_the_work_runs():
    async def scenario(job, finished):
        gate = threading.Event()
        job.start(lambda run: gate.wait(60))
        assert job.run and job.result is None
        gate.set()
        await finished()
        assert job.result is True

    clicked(scenario)


def test_a_new_run_ends_the_old_one_and_only_its_result_counts():
    async def scenario(job, finished):
        gate, ended, went_on = threading.Event(), threading.Event(), []

        def old(run):
            gate.wait(60)
            try:
                run.advance(1)
                went_on.append(True)
            finally:
                ended.set()

        job.start(old)
        job.start(lambda run: "new")
        await finished()
        gate.set()
        await asyncio.to_thread(ended.wait, 60)
        assert (job.result, job.problem, went_on) == ("new", "", [])

    clicked(scenario)


def test_from_a_click_an_error_becomes_the_jobs_problem():
    async def scenario(job, finished):
        job.start(lambda run: sa.simulate("chess"))
        await finished()
        assert "chess" in job.problem

    clicked(scenario)


def test_games_are_capped_run_on_the_hosts_executor_and_counted_across_simulations():
    def work(run):
        sizes = [len(sa.simulate("gomda-dalen", 2, **run.games(n))) for n in (500, 4)]
        return sizes, run.done, run.call(threading.current_thread).name

    with ThreadPoolExecutor(1, "host") as pool:
        job = Job(Compute(executor=pool, max_games=6), lambda: None)
        job.start(work)
    assert job.result == ([6, 4], 10, "host_0")
