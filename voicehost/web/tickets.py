"""Matches the host's receipts to the phones that are waiting for them."""

from itertools import count

_MOST_OPEN = 256


class Tickets:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._tokens: dict[int, str] = {}

    def issue(self, token: str) -> int:
        """A new ticket for this token's phone. The oldest is forgotten once too many are open."""
        ticket = next(self._numbers)
        self._tokens[ticket] = token
        self._tokens.pop(ticket - _MOST_OPEN, None)
        return ticket

    def redeem(self, ticket: int) -> str | None:
        """The token that it was issued for, the first time only."""
        return self._tokens.pop(ticket, None)
