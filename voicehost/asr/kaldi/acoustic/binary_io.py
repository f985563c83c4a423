"""Kaldi's binary files: tags in angle brackets, each followed by its value."""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Archive:
    """Read from front to back. Whatever is missing or cut short raises ValueError."""

    def __init__(self, path: Path) -> None:
        self._bytes = path.read_bytes()
        self._at = 2

    def after(self, tag: str) -> "Archive":
        self._at = self._bytes.index(f"{tag} ".encode(), self._at) + len(tag) + 1
        return self

    def number(self) -> float:
        size = self._bytes[self._at]
        self._at += 1
        return float(self._take(f"<f{size}", 1)[0])

    def count(self) -> int:
        self._at += 5
        return int(struct.unpack_from("<i", self._bytes, self._at - 4)[0])

    def counts(self, many: int) -> NDArray[np.int32]:
        """Integers that each carry their own size."""
        return self._take([("size", "u1"), ("value", "<i4")], many)["value"].astype(np.int32)

    def array(self) -> Floats:
        """A vector (V), a matrix (M) or a packed symmetric matrix (P)."""
        precision, form = map(chr, self._bytes[self._at : self._at + 2])
        self._at += 3
        kind, rows = "<f4" if precision == "F" else "<f8", self.count()
        if form == "V":
            return self._take(kind, rows).astype(np.float32)
        if form == "M":
            columns = self.count()
            return self._take(kind, rows * columns).reshape(rows, columns).astype(np.float32)
        lower = np.zeros((rows, rows), np.float32)
        lower[np.tri(rows, dtype=bool)] = self._take(kind, rows * (rows + 1) // 2)
        return np.asarray(lower + lower.T - np.diag(lower.diagonal()), np.float32)

    def _take(self, kind: str | list[tuple[str, str]], many: int) -> NDArray[np.void]:
        values = np.frombuffer(self._bytes, np.dtype(kind), many, self._at)
        self._at += values.nbytes
        return values
