"""How other devices reach this computer, found from its own interfaces: nothing is contacted."""

import ipaddress
import socket
from collections.abc import Sequence
from urllib.parse import urlsplit

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "veth", "br-", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "vmware")


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def lan_addresses(listening_on: str) -> list[str]:
    """The addresses that other devices can use, the likeliest first."""
    if listening_on not in EVERYWHERE:
        return [] if is_loopback(listening_on) else [listening_on]
    import psutil  # Not at the top: the static site has none.

    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.ip_address(one.address))
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if one.family == socket.AF_INET and (name not in states or states[name].isup)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def with_port(host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{name}:{port}" if port else name


def shared_bases(base: str, lan: Sequence[str]) -> list[str]:
    """The app's address for other devices, given the one in this browser. Empty if it has none."""
    parts = urlsplit(base)
    if not is_loopback(parts.hostname or "localhost"):
        return [base]
    return [parts._replace(netloc=with_port(host, parts.port)).geturl() for host in lan]
