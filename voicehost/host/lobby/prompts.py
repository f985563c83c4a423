"""What the lobby's questions are made of, and what their answers add up to."""

from dataclasses import replace
from enum import StrEnum

from voicehost.core.levels import Level
from voicehost.core.moves import Move
from voicehost.core.shuffle import mixed, shuffled
from voicehost.core.table import Privacy, Setup
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.dialogue.speech import Speech
from voicehost.host.play.lifecycle import best_key
from voicehost.host.preferences import PreferredChannel
from voicehost.host.private.channels import privacy_of
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import replies
from voicehost.lang.phrasing import Phrasing

CARRY_ON = "carry on"  # the offer of the unfinished game, in `Lobby.settled`
LOUDSPEAKER_ONLY = "loudspeaker_only"  # keys of `Setup.choices`
EASY = Level.EASY.value


class LobbyMove(StrEnum):
    WAKE = "wake"
    CARRY_ON = "carry_on"
    DECLINE = "decline"
    SAME_PLAYERS = "same_players"
    NEW_PLAYERS = "new_players"
    UNNAME = "unname"
    ADD_PLAYER = "add_player"
    REMOVE_PLAYER = "remove_player"
    EVERYONE = "everyone"
    GAME = "game"
    DESCRIBE = "describe"
    LISTENER = "listener"
    READERS = "readers"
    SEES = "sees"
    TEAMS = "teams"
    PICK = "pick"
    SIDES = "sides"
    NAME_TEAMS = "name_teams"
    TEAM_NAME = "team_name"
    CHOOSE = "set"
    FIRST = "first"
    RULES = "rules"
    PLAY = "start"
    AGAIN = "again"
    GOODBYE = "goodbye"
    ADVISE = "advise"
    JUST_START = "just_start"
    AS_LAST_TIME = "as_last_time"
    HEAD_COUNT = "head_count"


def setup_of(host: Host, lobby: Lobby) -> Setup:
    seed = mixed(host.config.seed, host.preferences.games)
    players, alone = lobby.players, LOUDSPEAKER_ONLY in lobby.choices
    setup = Setup(
        players=players,
        teams=lobby.teams or {},
        first=lobby.first or shuffled(players, mixed(seed, "lot"))[0],
        privacy=Privacy.NONE if alone else privacy_of(host, players),
        seed=seed,
        unsighted=tuple(p for p in players if host.preferences.person(p).sees is False),
        choices=lobby.choices,
        by_voice=host.config.hears,
        levels=host.preferences.levels_of(players),
        listeners=tuple(
            p for p in players if host.preferences.person(p).liking is PreferredChannel.LISTEN
        ),
    )
    return replace(setup, best=host.preferences.best.get(best_key(lobby.game, setup), 0))


def ask(key: str, question: str, *options: Option, lead: Speech = (), hint: str = "") -> Prompt:
    reminder = f"{question} {hint}".strip()
    return Prompt(key, "lobby", (*lead, question), options, headline=question, reminder=reminder)


def reply(kind: LobbyMove, phrasing: Phrasing, text: str = "", player: str | None = None) -> Option:
    return Option(Move(kind, player, text=text), phrasing)


def each_player(kind: LobbyMove, lobby: Lobby) -> list[Option]:
    return [reply(kind, replies.player(lobby.players, p), player=p) for p in lobby.players]


def choice(key: str, value: str, phrasing: Phrasing, button: bool = True) -> Option:
    return Option(Move(LobbyMove.CHOOSE, text=f"{key}={value}"), phrasing, button=button)


NO_SECRETS = choice(LOUDSPEAKER_ONLY, "yes", say.NO_SECRETS)
DIFFICULTIES = (choice(EASY, "yes", say.EASY_CARDS), choice(EASY, "", say.ALL_CARDS))
