"""Tests of work that goes on beside an event loop."""

import asyncio
import pickle
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial


def on_a_loop(scenario):
    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's loop.
        return thread.submit(asyncio.run, scenario()).result()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


class Held(Executor):
    """Does a task only when the test says so."""

    def __init__(self):
        self.tasks = []

    def submit(self, function, *args):
        future = Future()
        self.tasks.append((partial(function, *args), future))
        return future

    async def next(self):
        await until(lambda: self.tasks)
        return self.tasks.pop(0)

    async def finish_until(self, condition):
        while True:
            await until(lambda: self.tasks or condition())
            if condition():
                return
            task, future = self.tasks.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(task())


class Pickling(Executor):
    """Does each task at once, but on copies, as another process would."""

    def submit(self, *call):
        function, *args = pickle.loads(pickle.dumps(call))
        future = Future()
        future.set_result(pickle.loads(pickle.dumps(function(*args))))
        return future
