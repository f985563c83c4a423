"""All that the host knows at one moment."""

from dataclasses import dataclass, field

from voicehost.core.match import AnyMatch
from voicehost.core.table import Players, Standing
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.games.game import AnyGame
from voicehost.host.config import Config
from voicehost.host.preferences import Preferences
from voicehost.host.state.channels import Channels
from voicehost.host.state.delivery import Delivery
from voicehost.host.state.history import SpeechHistory
from voicehost.host.state.idle import Idle
from voicehost.host.state.input import InputHistory
from voicehost.host.state.interruptions import Interruptions
from voicehost.host.state.lobby import Lobby
from voicehost.host.state.playback import Playback
from voicehost.host.state.progress import Progress
from voicehost.host.state.prompt import ActivePrompt
from voicehost.host.state.timer import RunningTimer


@dataclass(frozen=True)
class Host:
    """The records, and what can be read off them. Only a `StepContext` makes the next one."""

    config: Config
    preferences: Preferences = field(default_factory=Preferences)
    progress: Progress = field(default_factory=Progress)
    now: float = 0.0  # seconds
    interruptions: Interruptions = field(default_factory=Interruptions)
    timer: RunningTimer | None = None
    active: ActivePrompt = field(default_factory=ActivePrompt)
    playback: Playback = field(default_factory=Playback)
    history: SpeechHistory = field(default_factory=SpeechHistory)
    idle: Idle = field(default_factory=Idle)
    input: InputHistory = field(default_factory=InputHistory)
    channels: Channels = field(default_factory=Channels)
    delivery: Delivery = field(default_factory=Delivery)

    @staticmethod
    def recalling(config: Config, preferences: Preferences, unfinished: AnyMatch | None) -> "Host":
        """At the start of an evening, with what was stored."""
        return Host(config, preferences, Progress(unfinished=unfinished))

    @property
    def prompt(self) -> Prompt:
        return self.active.prompt

    @property
    def options(self) -> tuple[Option, ...]:
        return self.active.options

    @property
    def lobby(self) -> Lobby | None:
        return self.progress.lobby

    @property
    def match(self) -> AnyMatch | None:
        return self.progress.match

    @property
    def playing(self) -> AnyMatch | None:
        """The match, unless it is over."""
        return self.match if self.lobby is None else None

    @property
    def awaits_an_answer(self) -> bool:
        """In a game, and in a player's own words."""
        return bool(self.playing and self.prompt.free) and not self.interruptions.questions

    @property
    def players(self) -> Players:
        if self.lobby is not None:
            return self.lobby.players
        return self.standing_of(self.match).players if self.match else ()

    @property
    def turn_seconds(self) -> float:
        """Of the match in play, or else of the next."""
        if self.playing:
            return self.playing.turn_seconds
        flag = self.config.presets.turn_seconds
        if flag is None or self.progress.turn_flag_overruled:
            return self.preferences.turn_seconds
        return flag

    def game_of(self, match: AnyMatch) -> AnyGame:
        return self.config.games[match.game]

    def standing_of(self, match: AnyMatch) -> Standing:
        return self.game_of(match).standing(match.state)

    def prompt_of(self, match: AnyMatch) -> Prompt:
        game = self.game_of(match)
        return game.prompt(game.table_view(match.state, match.cards))
