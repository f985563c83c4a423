"""Shuffles that a seed decides, the same on every machine and in every version of Python."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


def mixed(seed: int, salt: object = "") -> int:
    """A new seed. Store it in the state after each shuffle, so that no two are alike."""
    return int.from_bytes(blake2b(f"{seed}:{salt}".encode(), digest_size=6).digest())


def shuffled(items: Iterable[Item], seed: int) -> tuple[Item, ...]:
    placed = sorted(enumerate(items), key=lambda pair: mixed(seed, pair[0]))
    return tuple(item for _, item in placed)
