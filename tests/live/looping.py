"""Tests of work that goes on beside an event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def on_a_loop(scenario):
    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's loop.
        return thread.submit(asyncio.run, scenario()).result()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)
