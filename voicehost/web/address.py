"""Where the page is served, and how the room is told.

The address comes from the list of this machine's network adapters: nothing is sent and no name
is looked up. Left to itself the host serves one private address, never a public one.
"""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass

from voicehost.errors import BadInput, UserError

USUAL_PORT = 7777
LOOPBACK = "127.0.0.1"
# In the order in which home routers favour them.
_HOME_NETWORKS = tuple(
    ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
)
# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|vir|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)
_WINDOWS_IN_USE = 10048


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @property
    def bare(self) -> str:
        """As it is typed into a browser."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}"

    def url(self, code: str) -> str:
        return f"http://{self.bare}/?code={code}"

    def spoken(self, code: str) -> str:
        host = self.host.replace(":", " colon ").replace(".", " dot ").strip()
        return (
            f"On your phone, go to {host}, colon, {' '.join(str(self.port))}, "
            f"and give the code {' '.join(code)}."
        )


def adapters() -> list[tuple[str, str]]:
    """Each IPv4 address of this machine, after its adapter's name."""
    import ifaddr

    return [
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def home_address(found: Iterable[tuple[str, str]]) -> str | None:
    """The address that phones on the home network are likeliest to reach."""
    ranked = [
        (bool(_VIRTUAL.search(name)), rank, address)
        for name, address in found
        for rank, network in enumerate(_HOME_NETWORKS)
        if ipaddress.ip_address(address) in network
    ]
    return min(ranked)[2] if ranked else None


def listen(bind: str | None, port: int | None, last_port: int) -> tuple[socket.socket, Address]:
    """Opens the socket. With no port named, the last one is tried first: phones remember it."""
    if port is not None and not 0 <= port <= 65535:
        raise BadInput(f"There is no port {port}: give --port a number from 1024 to 65535.")
    host = _host(bind)
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    shown = (home_address(adapters()) or LOOPBACK) if host.is_unspecified else str(host)
    preferred = [] if port else [last_port, USUAL_PORT if port is None else 0]
    for candidate in filter(None, preferred):
        try:
            recognizer = socket.create_server((str(host), candidate), family=family)
        except OSError:
            continue
        return recognizer, Address(shown, candidate)
    try:
        recognizer = socket.create_server((str(host), port or 0), family=family)
    except OSError as error:
        raise UserError(_why_not(error, str(host), port or 0)) from error
    return recognizer, Address(shown, recognizer.getsockname()[1])


def _host(bind: str | None) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    chosen = home_address(adapters()) if bind is None else bind
    if chosen is None:
        raise UserError(
            "Phones cannot reach this machine, because it is on no home network: "
            "join the Wi-Fi, or give its address with --bind."
        )
    try:
        return ipaddress.ip_address(LOOPBACK if chosen == "localhost" else chosen.strip("[]"))
    except ValueError:
        raise BadInput(
            f"{chosen[:60]!r} is not an address: give --bind one like 192.168.1.20, "
            "or leave it out."
        ) from None


def _why_not(error: OSError, host: str, port: int) -> str:
    if error.errno in (errno.EADDRINUSE, _WINDOWS_IN_USE):
        return f"Port {port} is in use by another program: choose another --port, or leave it out."
    if error.errno == errno.EACCES:
        return f"This account may not serve on port {port}: choose a --port above 1023."
    return f"This machine cannot serve on {host}: give --bind its own address, or leave it out."
