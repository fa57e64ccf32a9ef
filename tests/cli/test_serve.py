import asyncio
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from bokeh.util.token import generate_jwt_token, generate_session_id

import stoneage_nb as sa
from stoneage_nb.app import frame_socket, keys, page, server
from tests.app.wire import Wire
from tests.browser.driving import free_port, running
from tests.browser.visiting import stoneage_serve


def test_a_busy_port_gets_one_sentence_that_says_what_to_do(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        flags = ["--address=127.0.0.1", f"--port={port}", f"--data={tmp_path}"]
        command = [sys.executable, "-m", "stoneage_nb", "serve", *flags]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        f"Port {port} is in use; stop the program that has it, or add --port {port + 1}."
    ]


@pytest.mark.parametrize(
    ("prefix", "origin", "words"),
    [("/a b", "x.example", "--prefix must be"), ("", "http://:80", "--origin must be")],
)
def test_a_flag_that_makes_no_sense_is_named(tmp_path, prefix, origin, words):
    with pytest.raises(sa.SetupError, match=words):
        server.run("127.0.0.1", 0, tmp_path, prefix, [origin])


def test_it_keeps_games_in_data_takes_only_known_origins_and_stops_cleanly(tmp_path):
    async def visit(url):
        await (await Wire(url).connect(origin="https://school.example")).close()
        stranger = await Wire(url).connect(origin="https://stranger.example")
        await stranger.until(lambda: stranger.lost)
        assert (stranger.close_code, stranger.frame) == (frame_socket.UNKNOWN_ORIGIN, {})
        # As from a phone so slow that its page's session has lapsed.
        late = await Wire(url).connect(token=generate_jwt_token(generate_session_id()))
        sheets = re.findall(r'"url":"([^"]+)"', late.document)
        assert sheets and all(sheet.startswith("static/") for sheet in sheets)
        wire = await Wire(url).visit(page="play")
        seats = [{"bot": "strong"}, {}]
        await wire.ask("start", ["view"], game="gomda-dalen", seats=seats, options={}, seed="3")
        await wire.until(lambda: wire.part("view", "table")["actions"])

    flags = ["--data=mine", "--origin=https://school.example/"]
    with stoneage_serve(tmp_path, *flags) as process:
        asyncio.run(visit(process.url))
        assert process.children(), "The strong bot should have thought in a worker."
        process.terminate()
        assert process.wait(60) == 0
    assert {file.name for file in (tmp_path / "mine").iterdir()} == {
        "rooms.sqlite",
        "notes-key.json",
    }
    output = (tmp_path / "server.log").read_text()
    assert process.url in output and "--address 0.0.0.0" in output and "Traceback" not in output
    assert f"{process.url}?page=lessons#key={keys.notes_key(tmp_path / 'mine')}" in output
    assert "--origin stranger.example" in output


def test_a_page_opens_while_another_thread_is_importing(tmp_path):
    """Python takes a module out of `sys.modules` for a moment as it finishes importing it."""
    program = f"""
import itertools, sys
from stoneage_nb import cli
from stoneage_nb.app import session

class Leaving(str):
    def startswith(self, *given):
        sys.modules.pop(self, None)
        return False

numbers, section_of = itertools.count(), session._section
def section(context):
    sys.modules[Leaving(f"half_imported_{{next(numbers)}}")] = sys
    return section_of(context)

session._section = section
sys.argv = ["stoneage", "serve", "--address=127.0.0.1", "--port={(port := free_port())}"]
cli.main()
"""

    async def visit():
        wire = await Wire(f"http://127.0.0.1:{port}/").visit()
        await wire.close()
        return wire.frame["data"]["view"]

    with running(["-c", program], port, tmp_path):
        assert asyncio.run(visit()) == "home"


@pytest.fixture
def laptop(monkeypatch):
    """A computer with Docker, a cable that is unplugged, and the school's wifi."""
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.1.1.9",
        "wlan0": "192.168.1.20",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in cards.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "gethostname", lambda: "Teachers-Laptop")
    return addresses


def test_on_every_network_it_names_the_wifi_first_and_takes_its_own_names(laptop, tmp_path):
    lines = server.greeting("0.0.0.0", 5006, "", tmp_path, "KEY").splitlines()
    assert [line.split()[-1] for line in lines[:3]] == [
        f"http://{host}:5006/" for host in ("localhost", "192.168.1.20", "172.17.0.1")
    ]
    origins = server.own_origins("0.0.0.0", 5006)
    assert {"192.168.1.20:5006", "teachers-laptop.local:5006", "localhost:5006"} <= set(origins)
    assert "192.168.1.20:5006" not in server.own_origins("localhost", 5006)
    laptop.clear()
    assert "on no network yet" in server.greeting("0.0.0.0", 5006, "", tmp_path, "KEY")


def test_the_page_needs_a_server():
    with pytest.raises(sa.SetupError, match="needs a server"):
        page()
