"""Starts the web server, and says where it is or why it cannot start."""

import errno
import gc
import logging
import re
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bokeh.server.util import create_hosts_allowlist
from bokeh.settings import settings
from panel.io.server import get_server

from stoneage_nb.app import frame_socket, limits
from stoneage_nb.app.frame_socket import FrameSocket
from stoneage_nb.app.library import Library
from stoneage_nb.app.network import EVERYWHERE, is_loopback, lan_addresses, with_port
from stoneage_nb.app.session import app_over_socket
from stoneage_nb.app.site import Site
from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.games import find, names


def run(
    address: str,
    port: int,
    data: Path,
    prefix: str,
    origins: Sequence[str],
    files: Sequence[Path] = (),
) -> None:
    prefix, named = _clean_prefix(prefix), [_clean_origin(origin) for origin in origins]
    library = _loaded(files)
    site = Site(data)
    try:
        site.library = library
        site.lan = partial(lan_addresses, address)
        server = _listen(site, address, port, prefix, named)
        _prepare_process()
        database = site.store.database.path
        print(greeting(address, server.port, prefix, database, site.notes_key), flush=True)
        loop = server.io_loop
        signal.signal(signal.SIGTERM, lambda *_: loop.asyncio_loop.call_soon_threadsafe(loop.stop))
        server.start()
        loop.start()
    finally:
        site.close()


def _loaded(files: Sequence[Path]) -> Library:
    if not files:
        return Library()
    from stoneage_nb.app.loading import load  # It imports the lessons, which takes seconds.

    library, lines = load(files)
    print(printable("\n".join(lines)))
    return library


def _listen(site: Site, address: str, port: int, prefix: str, origins: list[str]) -> Any:
    given = [*origins, *settings.allowed_ws_origin()]
    named = create_hosts_allowlist(given, None) if given else []

    def known_origins() -> list[str]:
        # Asked each time, since a laptop may join the class's network after it has started.
        return [*named, *own_origins(address, server.port or port)]

    frames = (f"/{frame_socket.PATH}", FrameSocket, {"site": site, "origins": known_origins})
    # Bokeh's session holds nothing of a visitor's, so its warning about "*" does not apply.
    logging.getLogger("bokeh.server.util").setLevel(logging.ERROR)
    try:
        server = get_server(
            {"/": app_over_socket()},  # type: ignore[dict-item, unused-ignore]
            address=address,
            port=port,
            prefix=prefix,
            extra_patterns=[frames],
            websocket_origin="*",
            # Else they are copied into the page's token, which a proxy then finds too long.
            include_cookies=[],
            include_headers=[],
            location=False,
            # Only a proxy on this computer is believed about whose request it passes on.
            use_xheaders=address not in EVERYWHERE and is_loopback(address),
            websocket_ping_interval=limits.PING_SECONDS,
            check_unused_sessions_milliseconds=5000,
            unused_session_lifetime_milliseconds=30_000,
        )
    except OSError as error:
        raise SetupError(_cannot_listen(error, address, port)) from None
    except UnicodeError:
        raise SetupError(f"--address must be a host or an IP, not {shown(address)}.") from None
    return server


def own_origins(address: str, port: int) -> list[str]:
    """The names by which a browser can reach this server without a proxy."""
    hosts = ["localhost", "127.0.0.1", "::1", *lan_addresses(address)]
    if address in EVERYWHERE:
        name = socket.gethostname().lower()
        hosts += [name, f"{name.partition('.')[0]}.local"]
    # Bokeh cannot read an IPv6 address in its list.
    return [with_port(host, port) for host in (*hosts, address) if host and ":" not in host]


def greeting(address: str, port: int, prefix: str, database: Path, notes_key: str) -> str:
    def link(host: str) -> str:
        return f"http://{with_port(host, port)}{prefix}/"

    home = link("localhost" if address in EVERYWHERE else address)
    lines = [f"Stone Age is at {home}"]
    lines += [f"Other devices on this network: {link(host)}" for host in lan_addresses(address)]
    if len(lines) == 1 and address in EVERYWHERE:
        lines.append("This computer is on no network yet; join one, or start a hotspot.")
    elif len(lines) == 1:
        lines.append("Only this computer can open it; --address 0.0.0.0 lets other devices in.")
    lines.append(
        f"Teacher's notes and answers, not for pupils: {home}?page=lessons#key={notes_key}"
    )
    lines.append(f"Games are kept in {database}. Stop with Ctrl+C.")
    return "\n".join(lines)


def _cannot_listen(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else 5006
        return f"Port {port} is in use; stop the program that has it, or add --port {other}."
    if error.errno == errno.EACCES:
        return f"This user may not listen on port {port}; choose one above 1023 with --port."
    return (
        f"Cannot listen on {shown(address)} ({error.strerror}); "
        "use --address 0.0.0.0 for every network that this computer is on."
    )


def _clean_prefix(prefix: str) -> str:
    path = prefix.strip("/")
    if not re.fullmatch(r"([\w-]+(/[\w-]+)*)?", path, re.ASCII):
        raise SetupError(f"--prefix must be a path such as /games, not {shown(prefix)}.")
    return path and f"/{path}"


def _clean_origin(origin: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(origin if "//" in origin else f"//{origin}")
        if re.fullmatch(r"[\w.*-]+", parts.hostname or ""):
            return with_port(parts.hostname or "", parts.port)
    raise SetupError(f"--origin must be a host such as games.example.org, not {shown(origin)}.")


def _prepare_process() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    with suppress(ImportError, ValueError, OSError):
        import resource

        # macOS allows 256 open files, and each page needs one or more.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8 * limits.PAGES if hard < 0 else min(8 * limits.PAGES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    for name in names():
        find(name).cards()
    # A move should not wait long for a thread, or for a collector that walks all of Panel.
    sys.setswitchinterval(0.001)
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 50)
