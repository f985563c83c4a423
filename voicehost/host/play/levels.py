"""Each player's level: how it is asked for, read back, and passed on to a match."""

from dataclasses import replace
from functools import lru_cache

from voicehost.core.levels import Level, Levels
from voicehost.core.moves import Move
from voicehost.core.table import Players
from voicehost.dialogue.prompts import Option
from voicehost.dialogue.speech import Speech, vary
from voicehost.host.context import StepContext
from voicehost.lang.en.intents import levels as say
from voicehost.lang.en.intents import replies
from voicehost.lang.en.words import listed

SET_LEVEL = "set_level"  # a move's kind; its text is the level, or "" for any card

_PHRASINGS = {
    Level.EASY.value: say.EASY_FOR,
    Level.CLASSIC.value: say.CLASSICS_FOR,
    "": say.ANY_FOR,
}
_NAMES = {Level.EASY: "Easy cards", Level.CLASSIC: "Classics", None: "All the cards"}


@lru_cache(maxsize=8)
def options(players: Players) -> tuple[Option, ...]:
    """Every level for every player, without the wake word. They are on no button."""
    return tuple(
        Option(
            Move(SET_LEVEL, player, text=level),
            replies.about(players, player, phrasing),
            listed=False,
        )
        for player in players
        for level, phrasing in _PHRASINGS.items()
    )


def choose(ctx: StepContext, move: Move) -> None:
    """Remembers the level, and reads it back in case it was misheard."""
    host, player, level = ctx.host, move.player or "", Level(move.text) if move.text else None
    ctx.preferences = ctx.preferences.with_level(player, level)
    if host.playing and host.game_of(host.playing).relevel is None:
        ctx.remark(f"{_NAMES[level]} for {player}, from the next game.")
    else:
        ctx.remark(vary(_key(player, level), f"{_NAMES[level]} for {player}."))


def _key(player: str, level: Level | None) -> str:
    return f"level {level} {player}"


def in_force(levels: Levels) -> Speech:
    """Once an evening, unless just asked for: a level may have been set weeks ago."""
    return tuple(
        vary(_key(player, level), f"{_NAMES[level]} for {player}.", "")
        for player, level in levels.items()
    )


def shortage(levels: Levels) -> str:
    """To follow a complaint about the deck's length, where only its easy cards were counted."""
    children = listed(player for player, level in levels.items() if level is Level.EASY)
    whose = f" for {children}" * bool(children)
    return f"I counted only its easy cards: mark more, or ask for all the cards{whose}."


def pass_on(ctx: StepContext) -> None:
    """Brings the match in play, and what undo returns to, up to date with its players' levels."""
    if (match := ctx.host.playing) is None:
        return
    levels = ctx.preferences.levels_of(ctx.host.players)
    if levels == match.setup.levels:
        return
    match = replace(match, setup=replace(match.setup, levels=levels))
    if relevel := ctx.host.game_of(match).relevel:
        cards, setup = match.cards, match.setup
        undo = tuple(replace(old, state=relevel(old.state, cards, setup)) for old in match.undo)
        match = replace(match, state=relevel(match.state, cards, setup), undo=undo)
    ctx.progress = ctx.progress.moved(match)
