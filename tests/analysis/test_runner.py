import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest
from pandas.testing import assert_frame_equal

import stoneage_nb as sa
from stoneage_nb.analysis import progress, runner

ON_LINUX = sys.platform == "linux"


def simulate(**keywords):
    def local_bot(view, actions, rng):
        return rng.choice(actions) if rng.random() < 0.3 else actions[0]

    keywords = {"games": 60, "seed": 4, "rotate": True, "move_limit": 80, **keywords}
    return sa.simulate("gomda-dalen", ["basic", local_bot, "random"], **keywords)


@pytest.fixture(scope="module")
def expected():
    return simulate(workers=1).frame


def workers_of(process):
    """Python's and loky's resource trackers idle until the interpreter ends."""
    children = process.children(recursive=True)
    fresh = [child for child in children if "popen_loky" in " ".join(child.cmdline())]
    return fresh + forks_of(process)


def forks_of(process):
    return [child for child in process.children() if child.cmdline() == process.cmdline()]


@pytest.fixture
def two_eager_cores(monkeypatch):
    monkeypatch.setattr(runner, "_cores", lambda: 2)
    monkeypatch.setattr(runner, "BATCH_SECONDS", 0.002)
    monkeypatch.setattr(runner, "WORTH_A_POOL", 0)


def test_a_long_job_moves_to_all_cores_and_leaves_no_worker(expected, two_eager_cores):
    counts = []
    results = simulate(progress=lambda *_: counts.append(len(workers_of(psutil.Process()))))
    assert_frame_equal(results.frame, expected)
    assert (counts[0], counts[-1]) == (0, 2)
    assert not workers_of(psutil.Process())


def test_a_small_job_starts_no_pool(monkeypatch):
    monkeypatch.delattr(runner.Runner, "_start_pool")
    assert len(sa.simulate("gomda-dalen", games=3, seed=1)) == 3


def test_a_bot_that_cannot_travel_plays_here_unless_workers_are_asked_for(two_eager_cores):
    lock = threading.Lock()

    def locked(view, actions, rng):
        with lock:
            return rng.choice(actions)

    assert len(sa.simulate("gomda-dalen", [locked, "basic"], 20)) == 20
    with pytest.raises(sa.SetupError, match="workers=1"):
        sa.simulate("gomda-dalen", [locked, "basic"], 20, workers=2)


@pytest.mark.parametrize(
    "make",
    [
        lambda: ThreadPoolExecutor(3),
        lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn")),
    ],
    ids=["threads", "spawn"],
)
def test_a_users_executor_gives_the_same_frame_and_stays_open(expected, make):
    with make() as executor:
        assert_frame_equal(simulate(executor=executor).frame, expected)
        assert executor.submit(abs, -1).result() == 1


def test_a_dask_cluster_that_loses_a_worker_gives_the_same_frame(expected):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1", silence_logs=50
    )
    with cluster, Client(cluster) as client:
        victim, lost_at = psutil.Process(cluster.workers[0].pid), []

        def lose_a_worker(done, total):
            if not lost_at:
                victim.kill()
                lost_at.append(done)

        results = simulate(executor=client, progress=lose_a_worker)
        assert not victim.is_running() or victim.status() == psutil.STATUS_ZOMBIE
    assert 0 < lost_at[0] < 30
    assert_frame_equal(results.frame, expected)


def test_a_bots_error_comes_back_from_a_worker():
    with pytest.raises(sa.BotError, match=r"at move 1 of the game with seed \d+, raised KeyError"):
        sa.simulate("gomda-dalen", lambda view, actions, rng: view["nothing"], 4, workers=2)
    assert not workers_of(psutil.Process())


def test_a_worker_that_dies_is_reported():
    with pytest.raises(sa.BotError, match="worker process died"):
        sa.simulate("gomda-dalen", lambda view, actions, rng: os._exit(1), 4, workers=2)


def test_a_callback_follows_the_run_and_can_stop_it(expected):
    calls = []

    def stop_early(done, total):
        calls.append((done, total))
        if done > 3:
            raise KeyboardInterrupt

    results = simulate(workers=1, progress=stop_early)
    assert calls[0] == (1, 60) and calls[-1] == (len(results), 60)
    assert results.interrupted and f"Interrupted after {len(results)} of 60" in repr(results)
    assert_frame_equal(results.frame, expected.head(len(results)))


def test_only_a_long_run_in_a_terminal_gets_a_bar(monkeypatch, capsys):
    monkeypatch.delenv("TQDM_DISABLE", raising=False)

    def bar(patience, terminal):
        monkeypatch.setattr(progress, "PATIENCE", patience)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
        simulate(games=2, workers=1)
        return "Playing" in capsys.readouterr().err

    assert [bar(0, True), bar(600, True), bar(0, False)] == [True, False, False]


SCRIPT_WITHOUT_A_GUARD = """
import stoneage_nb as sa

def mine(view, actions, rng):
    return rng.choice(actions)

def tell(done, total):
    if done > 20:
        print("playing", flush=True)

results = sa.simulate("gomda-dalen", [FIRST, "basic"], 10**6, workers=2, progress=tell)
print("kept", len(results), results.interrupted, results.replay(len(results) - 1).over, flush=True)
input()
"""


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent to a process group.")
@pytest.mark.parametrize(("first", "forks"), [("mine", 0), ("'basic'", 2 * ON_LINUX)])
def test_ctrl_c_in_a_plain_script_keeps_the_games_and_ends_the_workers(tmp_path, first, forks):
    script = tmp_path / "script.py"
    script.write_text(SCRIPT_WITHOUT_A_GUARD.replace("FIRST", first))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def hear_ctrl_c():  # A test run in the background inherits that it is ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [sys.executable, script], text=True, process_group=0, preexec_fn=hear_ctrl_c, **pipes
    ) as child:
        assert child.stdout.readline() == "playing\n"
        workers = workers_of(psutil.Process(child.pid))
        assert len(forks_of(psutil.Process(child.pid))) == forks
        os.killpg(child.pid, signal.SIGINT)
        _, kept, *flags = next(line for line in child.stdout if line.startswith("kept")).split()
        assert len(workers) == 2 and not any(worker.is_running() for worker in workers)
        assert 20 < int(kept) < 10**6 and flags == ["True", "True"]
        assert child.communicate("\n")[1] == ""


FORKED_AND_NOT = """
import os, threading
import stoneage_nb as sa
from stoneage_nb.analysis.results import games_of

forks = []
os.register_at_fork(after_in_parent=lambda: forks.append(1))

def play(workers):
    players = ["basic", "random", sa.restricted(cards="Rex")]
    return games_of(sa.simulate("gomda-dalen", players, 40, seed=2, rotate=True, workers=workers))

alone = play(1)
print(play(3) == alone, len(forks))
threading.Thread(target=threading.Event().wait, daemon=True).start()
from stoneage_nb.analysis.pools import _can_fork
print(_can_fork())
"""


@pytest.mark.skipif(not ON_LINUX, reason="Only Linux forks.")
def test_forked_workers_play_the_same_games_and_a_thread_rules_them_out():
    command = [sys.executable, "-W", "error", "-c", FORKED_AND_NOT]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("True 3\nFalse\n", "")
