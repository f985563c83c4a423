"""What stands round the stage: the heading, the clock, the scores, captions and open moves."""

import math

from voicehost.console import keys
from voicehost.console.fullscreen.main_panel import lettering
from voicehost.console.fullscreen.scene import Scene
from voicehost.console.fullscreen.styled_text import (
    Row,
    cells,
    centred,
    flowed,
    middled,
    shorten,
    spread,
    stacked,
    wrap,
)
from voicehost.dialogue.speech import Tone
from voicehost.host.views import TableScreen

HURRY_SECONDS = 10
_LONGEST_LABEL = 40
_ARROWS = {"right": "→", "down": "↓", "up": "↑"}  # the word "Right" would read as a ruling
_FLASHES = {
    Tone.GO: "good",
    Tone.RIGHT: "good",
    Tone.FANFARE: "good",
    Tone.WRONG: "bad",
    Tone.TIME: "bad",
    Tone.PASS: "warning",
    Tone.TEN_SECONDS: "warning",
}


def heading(scene: Scene, width: int) -> Row:
    table, seat = scene.screens.table, scene.screens.screen
    game = table.title + (f"  |  Round {table.round}" if table.round else "")
    whose = f"{table.player}'s turn" if table.player else ""
    if table.phase == "paused":
        whose = "Paused"
    if seat:
        whose = f"For {seat.player} only"
    style = "private" if seat else "heading"
    return spread((style, f" {game}"), (style, f" {whose} "), width)


def flash(tones: list[Tone], width: int, height: int) -> list[Row]:
    style = _FLASHES.get(tones[-1], "news")
    words = "   ".join(tone.value for tone in tones)
    words = words if len(words) <= width else tones[-1].value
    lines = [words if at == height // 2 else "" for at in range(height)]
    return [centred([(style, line)], width, style) for line in lines]


def time_bar(scene: Scene, now: float, width: int) -> Row:
    countdown = scene.screens.table.countdown
    if countdown is None or countdown.length <= 0:
        return []
    share = min(1, math.ceil(scene.seconds_left(now)) / countdown.length)
    return [(f"{_urgency(scene, now)},bar", " " * round(width * share))]


def side(scene: Scene, now: float, width: int, height: int) -> list[Row]:
    """The clock above the scores. The clock shrinks before a score is left out."""
    table = scene.screens.table
    lines = _standing(table)
    clock: list[Row] = []
    if table.countdown:
        style, seconds = _urgency(scene, now), str(math.ceil(scene.seconds_left(now)))
        room = min(8 if height > 15 else 4, height - len(lines) - 3)
        # As tall as its longest reading, so that the scores stay where they are.
        room = len(lettering("0" * len(str(math.ceil(table.countdown.length))), style, width, room))
        clock = middled(lettering(seconds, style, width, room), room)
        clock.append(centred([(style, _time_left(scene, now))], width))
    title = "Scores" if table.scores else "Players"
    rows: list[Row] = [[("faint", title)]] if lines else []
    members = sum(len(wrap(", ".join(team), width - 2)) for team in table.teams.values())
    for name, points, style in lines:
        rows.append(spread((style, name), (style, points), width))
        team = table.teams.get(name, ())
        if len(clock) + len(lines) + members + 2 <= height and not all(p in name for p in team):
            rows += [[("faint", f"  {line}")] for line in wrap(", ".join(team), width - 2)]
    return stacked([clock, rows], height)


def strip(scene: Scene, now: float, width: int) -> list[Row]:
    """The clock and the scores in a few rows, where there is no room for `side`."""
    table = scene.screens.table
    items = [[(_urgency(scene, now), _time_left(scene, now))]] if table.countdown else []
    for name, points, style in _standing(table):
        items.append([(style, f"{shorten(name, width - len(points) - 1)} {points}".strip())])
    return [centred(row, width) for row in flowed(items, width)]


def captions(scene: Scene, width: int, height: int) -> list[Row]:
    """The latest, with the newest last and brightest."""
    rows: list[Row] = []
    for text in reversed(scene.captions):
        lines = wrap(text, width, height)
        if len(rows) + len(lines) > height:
            break
        rows[:0] = [[("faint" if rows else "caption", line)] for line in lines]
    return rows


def key_hint(item: keys.KeyBinding, width: int, labelled: bool = True) -> Row:
    """Its key, and the words to say; its label too where that tells more."""
    say, label = item.button.say, item.button.label
    row = key_cap(item.key) if item.key else []
    row.append(("say", shorten(f'"{say}"', width)))
    if labelled and label.casefold() not in say.casefold():
        row.append(("faint", " " + shorten(label, min(_LONGEST_LABEL, width - cells(say) - 3))))
    return row


def key_cap(key: str) -> Row:
    return [("key", f" {_ARROWS.get(key, key.title())} "), ("", " ")]


def open_moves(scene: Scene, width: int, most: int) -> list[Row]:
    bindings = sorted(keys.moves(scene.screens), key=lambda item: not item.key)
    items = [key_hint(item, width) for item in bindings]
    rows = flowed(items, width)
    if len(rows) > most:
        items = [key_hint(item, width, labelled=False) for item in bindings]
        rows = flowed(items, width, 2)
    while len(rows) > most and len(items) > 1:
        items.pop()
        rows = flowed([*items, [("faint", "F1: more")]], width, 2)
    return rows[:most]


def hints(scene: Scene, width: int) -> Row:
    pairs = [("f1", "help"), *([("f2", "phones")] if scene.banner else [])]
    pairs += [(o.key, o.button.say.split()[-1]) for o in keys.commands(scene.screens) if o.key]
    items = [[("caption", key.upper()), ("faint", f" {word}")] for key, word in pairs]
    return flowed([*items, [("caption", "Ctrl-C"), ("faint", " quit")]], width, 2)[0]


def _standing(table: TableScreen) -> list[tuple[str, str, str]]:
    """Each team or player: the name, the points and the style."""
    lines = []
    for name in table.scores or table.teams or table.players:
        up = table.player == name or table.player in table.teams.get(name, ())
        style = "winner" if name in table.winners else "name" if up else "caption"
        lines.append((name, str(table.scores.get(name, "")), style))
    return lines


def _time_left(scene: Scene, now: float) -> str:
    countdown = scene.screens.table.countdown
    state = "left" if countdown and countdown.running else "(stopped)"
    return f"{math.ceil(scene.seconds_left(now))} s {state}"


def _urgency(scene: Scene, now: float) -> str:
    countdown = scene.screens.table.countdown
    if not (countdown and countdown.running):
        return "faint"
    return "hurry" if scene.seconds_left(now) <= HURRY_SECONDS else "calm"
