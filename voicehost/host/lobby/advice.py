"""Which game suits this table, by its size and by who cannot read."""

from voicehost.core.moves import Move
from voicehost.core.table import Privacy
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import Option
from voicehost.games.game import AnyGame
from voicehost.host.context import StepContext
from voicehost.host.lobby.prompts import LobbyMove, setup_of
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.words import number

OPTIONS = (
    Option(Move(LobbyMove.ADVISE), say.ADVICE),
    Option(Move(LobbyMove.ADVISE, text="children"), say.ADVICE_FOR_CHILDREN),
)


def fitting_games(host: Host, lobby: Lobby) -> list[AnyGame]:
    return [game for game in host.config.games.values() if len(lobby.players) in game.players]


def best_game(host: Host, lobby: Lobby, for_children: bool = False) -> AnyGame:
    """Some game takes any number of players, so there always is one."""
    setup, games = setup_of(host, lobby), fitting_games(host, lobby)
    if for_children or setup.has_children or setup.privacy is Privacy.NONE:
        games.sort(key=lambda game: game.has_secrets)
    elif len(lobby.players) % 2:
        games.sort(key=lambda game: bool(game.for_odd_tables))
    return games[0]


def give(ctx: StepContext, lobby: Lobby, for_children: bool) -> None:
    """A yes then takes the game."""
    host = ctx.host
    for_children = for_children or setup_of(host, lobby).has_children
    game, gentle = best_game(host, lobby, for_children), best_game(host, lobby, True)
    count = number(len(lobby.players))
    if for_children:
        ctx.say(f"For {count}, with children, I'd pick {game.title}.", game.pitch)
    else:
        ctx.say(f"For {count}, I'd pick {game.title}.", game.pitch)
    if not game.has_secrets:
        ctx.say("Nobody has to read.")
    elif gentle is not game:
        ctx.say(f"With small children, ask for {gentle.title}.")
    ctx.say(f"Shall we play {game.title}?")
    chosen = Option(Move(LobbyMove.GAME, text=game.key), game.phrasing)
    ctx.input = ctx.input.doubting(Intent.choosing(chosen, None))
