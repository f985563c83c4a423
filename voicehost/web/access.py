"""Who gets in, and how fast. Every limit is told the time, so tests need not wait.

While wrong codes are being refused, so is the right one, or guessing would go on unhindered. A
phone that has been let in before shows its cookie, and so cannot be locked out by another.
"""

import hmac
import socket
from dataclasses import dataclass
from enum import Enum, auto

_MOST_ADDRESSES = 1024

HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "Server": "voicehost",
    "X-Content-Type-Options": "nosniff",
}


def content_policy(host: str) -> str:
    """Only our own files run, and no script can turn text into markup."""
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; "
        f"connect-src 'self' ws://{host}; "  # older Safari leaves sockets out of 'self'
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    )


@dataclass(frozen=True)
class Rate:
    burst: int
    every: float  # seconds, for each one after the burst


WRONG_CODES = Rate(8, 6.0)  # from one address
ALL_WRONG_CODES = Rate(40, 2.0)  # from all addresses together
MESSAGES = Rate(60, 0.1)  # on one connection
SEATINGS = Rate(60, 1.0)  # seats taken and names given, from one address
TAKEOVERS = Rate(5, 20.0)  # from one address; each one stops the table to ask


class RateLimit:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = float("-inf")

    def has_room(self, now: float) -> bool:
        return self._full_at - now <= (self._rate.burst - 1) * self._rate.every + 1e-6

    def spend(self, now: float) -> bool:
        if not self.has_room(now):
            return False
        self._full_at = max(self._full_at, now) + self._rate.every
        return True


class RateLimits:
    """One for each address, for a bounded number of addresses."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._each: dict[str, RateLimit] = {}

    def of(self, address: str) -> RateLimit:
        limit = self._each.pop(address, None) or RateLimit(self._rate)
        self._each[address] = limit
        if len(self._each) > _MOST_ADDRESSES:
            del self._each[next(iter(self._each))]
        return limit


class Entry(Enum):
    ADMITTED = auto()
    NO_CODE = auto()
    WRONG_CODE = auto()
    TOO_MANY = auto()


class AccessCheck:
    def __init__(self, code: str, cookie: str) -> None:
        self._code = code
        self._cookie = cookie
        self._each = RateLimits(WRONG_CODES)
        self._all = RateLimit(ALL_WRONG_CODES)

    def check(self, code: str, cookie: str, address: str, now: float) -> Entry:
        """`now` is in seconds. A wrong code counts against `address`."""
        code = "".join(code.split())  # it is said digit by digit, and may be typed so
        if not code:
            return Entry.NO_CODE
        right = _same(code, self._code)
        if right and _same(cookie, self._cookie):
            return Entry.ADMITTED
        limits = (self._each.of(address), self._all)
        if not all(limit.has_room(now) for limit in limits):
            return Entry.TOO_MANY
        if right:
            return Entry.ADMITTED
        for limit in limits:
            limit.spend(now)
        return Entry.WRONG_CODE


def is_our_host(header: str, address: str, port: int) -> bool:
    """Whether a Host header names this machine, and not a site rebound to its address."""
    machine = socket.gethostname().lower()
    names = {f"[{address}]" if ":" in address else address, "localhost", machine}
    names.add(f"{machine.partition('.')[0]}.local")
    header = header.lower()
    return header in {f"{name}:{port}" for name in names} or (port == 80 and header in names)


def _same(given: str, known: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, known)
