"""Lays a scene out for a window of any size. Pure: the time and the size are given.

As the window shrinks, the secret and the clock are the last to go.
"""

from enum import Enum, auto

from voicehost.console import keys
from voicehost.console.fullscreen import panels
from voicehost.console.fullscreen.main_panel import joining, secret_stage, table_stage
from voicehost.console.fullscreen.scene import Scene
from voicehost.console.fullscreen.styled_text import (
    Row,
    beside,
    cells,
    filled,
    flowed,
    middled,
    padded,
    stacked,
    wrap,
)

_GUTTER = 3
_NARROWEST_WITH_SIDE = 64  # columns
_NARROWEST_BESIDE_CODE = 28
_KEYS = (
    ("enter", "send the line"),
    ("esc", "cut the host off"),
    ("tab", "fill in the next phrase"),
    ("f2", "how phones join"),
    ("f3", "what the host has said"),
    ("ctrl-c", "save and quit"),
)


class Page(Enum):
    GAME = auto()
    HELP = auto()
    PHONES = auto()
    SAID = auto()


def frame(scene: Scene, page: Page, now: float, width: int, height: int) -> list[Row]:
    """Exactly `height` rows of `width` cells: the whole window but the input line."""
    margin = 2 if width >= 100 else 1 if width >= 40 else 0
    inner = max(1, width - 2 * margin)
    top = _top(scene, page, now, width, height)
    room = height - len(top)
    match page:
        case Page.GAME:
            rows = _game(scene, now, inner, room)
        case Page.HELP:
            rows = _help(scene, inner, room)
        case Page.PHONES:
            rows = middled(joining(scene.banner, inner, room), room)
        case Page.SAID:
            rows = panels.captions(scene, inner, room)
    return [padded(row, width) for row in filled(top + beside([], margin, rows), height)]


def _top(scene: Scene, page: Page, now: float, width: int, height: int) -> list[Row]:
    tall = height >= 18 and page is Page.GAME and not _inviting(scene)
    if tones := scene.tones(now):
        return panels.flash(tones, width, 3 if tall else 1)
    heading = panels.heading(scene, width)
    return [heading, panels.time_bar(scene, now, width), []] if tall else [heading]


def _inviting(scene: Scene) -> bool:
    return bool(scene.banner) and scene.screens.table.phase == "lobby" and not scene.secret


def _game(scene: Scene, now: float, width: int, height: int) -> list[Row]:
    hints = [panels.hints(scene, width)] if height >= 14 else []
    height -= len(hints)
    draw = _invitation if _inviting(scene) else _play
    return draw(scene, now, width, height) + hints


def _invitation(scene: Scene, now: float, width: int, height: int) -> list[Row]:
    """The lobby with the QR code beside it, or else above it."""
    banner = scene.banner
    address = max(map(cells, banner.words), default=0)
    side = max(30, *map(cells, banner.code), min(width // 2, address))
    rest = width - side - _GUTTER
    if rest >= _NARROWEST_BESIDE_CODE:
        code = middled(joining(banner, side, height), height)
        return beside(_play(scene, now, rest, height), rest + _GUTTER, code)
    code = joining(banner, width, height - 6)[: max(0, height - 3)]
    return code + _play(scene, now, width, height - len(code))


def _play(scene: Scene, now: float, width: int, height: int) -> list[Row]:
    moves = panels.open_moves(scene, width, min(3, height // 5))
    height -= len(moves)
    airy = height >= 14
    if scene.secret or scene.screens.table.answers:
        # A fixed share, so that a caption does not move what is being read.
        listed = len(scene.secret.cards if scene.secret else scene.screens.table.answers)
        lines = max(0, min(height // 6, height - listed - 2))
    else:
        lines = (height - airy) * 2 // 5 if height >= 5 else height // 3
        # A long speech, such as the rules, takes more.
        latest = scene.captions[-max(1, scene.burst) :]
        needed = sum(len(wrap(text, width, height - 4)) for text in latest)
        lines = max(lines, min(needed, height - 4))
    said = panels.captions(scene, width, lines)
    body = _body(scene, now, width, height - lines - airy)
    return body + filled(said, lines + airy, lines - len(said)) + moves


def _body(scene: Scene, now: float, width: int, height: int) -> list[Row]:
    table = scene.screens.table
    strip = panels.strip(scene, now, width)[: max(1, height // 3) if height > 1 else 0]
    room = height - len(strip)
    wide = _stage(scene, width, room)
    fits = width >= _NARROWEST_WITH_SIDE and len(table.scores or table.players) + 2 <= height
    if fits and (table.scores or table.countdown):
        side = min(30, max(18, width // 5))
        rest = width - side - _GUTTER
        stage = _stage(scene, rest, height)
        if _lettered(stage) or not _lettered(wide):  # a long name may need the whole width
            panel = filled(panels.side(scene, now, side, height), height)
            return beside(middled(stage, height), rest + _GUTTER, panel)
    return middled(wide, room) + strip


def _stage(scene: Scene, width: int, height: int) -> list[Row]:
    if scene.secret:
        return secret_stage(scene.secret, scene.screens.table, width, height)
    return table_stage(scene.screens.table, width, height)


def _lettered(rows: list[Row]) -> bool:
    return any(style.endswith("blocks") for row in rows for style, _ in row)


def _help(scene: Scene, width: int, height: int) -> list[Row]:
    sections = {
        "Say or type": [panels.key_hint(item, width) for item in keys.moves(scene.screens)],
        "At any time": [panels.key_hint(item, width) for item in keys.commands(scene.screens)],
        "Keys (Esc closes this page)": [
            [*panels.key_cap(key), ("caption", does)]
            for key, does in _KEYS
            if key != "f2" or scene.banner
        ],
    }
    parts = [[[("name", title)], *flowed(row, width)] for title, row in sections.items() if row]
    return stacked(parts, height)
