from jupyter_client.manager import start_new_kernel

CELL = """
import os
import stoneage_nb as sa
from stoneage_nb.analysis import progress

os.environ.pop("TQDM_DISABLE", None)
progress.PATIENCE = 0
boldness = 0.5

def from_a_cell(view, actions, rng):
    return actions[0] if rng.random() < boldness else actions[-1]

def play(workers):
    return sa.simulate("gomda-dalen", [from_a_cell, "basic"], 20, seed=1, workers=workers)

results = play(2)
assert results.frame.equals(play(1).frame)
results
"""


def test_a_bot_from_a_cell_plays_on_two_workers_with_a_bar_and_charts():
    kernel, client = start_new_kernel()
    messages = []
    try:
        reply = client.execute_interactive(CELL, output_hook=messages.append, timeout=120)
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    assert reply["content"]["status"] == "ok", reply["content"]
    shown = {message["msg_type"]: message["content"].get("data") for message in messages}
    assert "application/vnd.jupyter.widget-view+json" in shown["display_data"]
    assert shown["execute_result"]["text/html"].count("<svg") == 3
    assert "from_a_cell against basic" in shown["execute_result"]["text/plain"]
    assert "stream" not in shown
