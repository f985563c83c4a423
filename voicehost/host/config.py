"""What stays the same all evening: the games, the decks, the equipment and the flags."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from voicehost.core.cards import Cards
from voicehost.core.table import Players, Teams
from voicehost.games.game import AnyGame, PhoneticKeys


@dataclass(frozen=True)
class CardPool:
    cards: Cards
    own: int = 0  # where decks are mixed: this many at the front are the table's own


@dataclass(frozen=True)
class Presets:
    """What the flags have settled, so that the lobby need not ask."""

    game: str = ""
    players: Players = ()
    teams: Teams | None = None
    first: str | None = None
    rules: bool | None = None
    turn_seconds: float | None = None
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Config:
    games: Mapping[str, AnyGame]
    pools: Mapping[str, CardPool]  # by the game of their layout
    sounds: PhoneticKeys
    seed: int
    presets: Presets = field(default_factory=Presets)
    first_names: tuple[str, ...] = ()
    knows_word: Callable[[str], bool] = bool  # a real word or name is never a slip for another
    wake_word: str = "hey host"
    hears: bool = False  # input is speech, with the allowances that speech needs
    piped: bool = False  # the clock moves only when told, and the game's end is the evening's
    own_ways: bool = False  # every player has a private way of their own
    screen: bool = True
    captions: bool = False  # recordings are transcribed, since something can show them
    earpiece: bool = False
    phones: str = ""  # where they are served: their address, as a sentence
    standby: bool = False  # waits for the wake word, in place of exiting
