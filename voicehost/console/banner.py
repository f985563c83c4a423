"""How phones join: a QR code in block characters, and the address in words."""

from dataclasses import dataclass

from voicehost.console.sanitize import sanitize

BLOCKS = " ▀▄█"  # by which halves of the cell are lit: the upper counts 1 and the lower 2


@dataclass(frozen=True)
class Banner:
    code: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.code or self.words)


def read_banner(text: str) -> Banner:
    lines = [sanitize(line) for line in text.splitlines() if line.strip()]
    code = tuple(line for line in lines if set(line) <= set(BLOCKS))
    return Banner(code, tuple(line.strip() for line in lines if line not in code))
