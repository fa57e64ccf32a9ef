"""How soon a lesson answers a control, and how long its largest run holds up a cell.

python -m benchmarks.lessons [--cpu]
"""

import asyncio
import json
import sys
import time

import stoneage_nb as sa
from stoneage_nb.teach.classroom.screen import UnitScreen
from tests.teach.classroom.pupil import Pupil, nodes

clock = time.thread_time if "--cpu" in sys.argv else time.perf_counter


def requests(screen):
    for node in nodes(json.loads(screen.frame)["data"]["blocks"]):
        given = node.get("with", {})
        if "change" in given:
            yield {
                "type": "change",
                "args": {"handle": given["change"], "value": str(given["max"])},
            }
        elif "press" in given and ("aria-pressed" in given or "checked" in given):
            yield {"type": "press", "args": {"handle": given["press"]}}


async def slowest_answer(demo):
    """Each control in turn, from 10,000 trials: the time to a frame with results or progress."""
    screen, times = UnitScreen(demo), []
    for stage in ("simulate", "derive"):
        demo.stage = stage
        while Pupil(screen).handles("press", "Show step"):
            Pupil(screen).press("Show step")
        for request in list(requests(screen)):
            started = clock()
            screen.receive(json.dumps(request))
            times.append(clock() - started)
    screen.close()
    return max(times)


if __name__ == "__main__":
    print("lesson  10,000 trials from a cell  slowest control")
    for number in range(1, 7):
        demo = sa.lesson(number)
        started = clock()
        demo.trials = 10_000
        seconds = clock() - started
        print(f"{number:6}  {seconds:23.2f} s  {asyncio.run(slowest_answer(demo)) * 1000:12.0f} ms")
