import asyncio
import threading

from stoneage_nb.ui.inbox import inbox


def test_a_subshells_request_is_answered_at_home_once_its_handler_has_returned():
    async def kernel():
        home, answered, order = asyncio.get_running_loop(), asyncio.Event(), []

        def receive(text):
            order.append((text, threading.current_thread().name))
            answered.set()

        deliver = inbox(receive)

        async def subshell():
            deliver("click")
            # Whatever had been handed over would run before this does.
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0), home).result()
            order.append("returned")
            await asyncio.sleep(0)

        await asyncio.to_thread(asyncio.run, subshell())
        await answered.wait()
        return order

    assert asyncio.run(kernel()) == ["returned", ("click", threading.current_thread().name)]
