"""Who would rather hear their cards: the questions, and what their answers settle."""

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.dialogue.speech import vary
from voicehost.games.game import AnyGame
from voicehost.host.context import StepContext
from voicehost.host.lobby.prompts import (
    LOUDSPEAKER_ONLY,
    NO_SECRETS,
    LobbyMove,
    ask,
    each_player,
    reply,
)
from voicehost.host.preferences import PreferredChannel
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import replies
from voicehost.lang.en.words import listed


def question(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if not game.has_secrets or LOUDSPEAKER_ONLY in lobby.choices:
        return None
    people = {player: host.preferences.person(player) for player in lobby.players}
    listeners = [
        player for player, person in people.items() if person.liking is PreferredChannel.LISTEN
    ]
    can_read = host.config.screen or host.config.phones
    unasked = [player for player, person in people.items() if person.liking is None]
    if can_read and not host.config.piped and unasked and "listeners" not in lobby.settled:
        return _who_listens(lobby, unasked, key=f"listeners {listeners}")
    stranded = [player for player in listeners if channel_of(host, player) is Channel.NONE]
    if stranded and game.for_listeners and "stranded" not in lobby.settled:
        return ask(
            "stranded",
            "Shall I give the clues instead, so that nobody has to read?",
            reply(LobbyMove.GAME, replies.YES, text=game.for_listeners),
            reply(LobbyMove.DECLINE, replies.NO, text="stranded"),
            lead=(f"I have no earpiece or phone for {listed(stranded)}.",),
        )
    unknown = next((player for player in listeners if people[player].sees is None), None)
    if game.has_mime and unknown:
        return ask(
            f"sees {unknown}",
            f"{unknown}, can you see a mime?",
            reply(LobbyMove.SEES, replies.YES, player=unknown, text="yes"),
            reply(LobbyMove.SEES, replies.NO, player=unknown),
            lead=(vary("mime", "One round is mime.", ""),),
            hint="Say yes or no.",
        )
    return None


def _who_listens(lobby: Lobby, unasked: list[str], key: str) -> Prompt:
    """Those whom this home has asked before are not asked again."""
    options = (
        reply(LobbyMove.READERS, replies.NOBODY | replies.NO | say.THATS_EVERYONE | say.ALL_READ),
        *each_player(LobbyMove.LISTENER, lobby),
        reply(LobbyMove.LISTENER, say.EVERYONE),
        NO_SECRETS,
    )
    question = "Who would rather hear their cards than read them?"
    if "listener" in lobby.settled:
        question = "Anyone else?"
    elif len(unasked) == 1:
        question = f"{unasked[0]}, would you rather hear your cards than read them?"
        yes = Option(Move(LobbyMove.LISTENER, unasked[0]), replies.YES, tag="yes")
        return ask(key, question, *options, yes, hint="Say yes or no.")
    elif len(unasked) < len(lobby.players):
        question = f"{listed(unasked)}: which of you would rather hear your cards than read them?"
    return ask(key, question, *options, hint="Say a name, or nobody.")


def note(ctx: StepContext, lobby: Lobby, move: Move) -> None:
    preferences = ctx.host.preferences
    if move.kind == LobbyMove.SEES and move.player:
        preferences = preferences.with_sight(move.player, bool(move.text))
    elif move.kind == LobbyMove.LISTENER:
        unasked = [player for player in lobby.players if preferences.person(player).liking is None]
        for player in (move.player,) if move.player else unasked:
            preferences = preferences.with_channel(player, PreferredChannel.LISTEN)
        ctx.remark(f"{move.player} listens." if move.player else "You all listen.")
        ctx.progress = ctx.progress.in_lobby(lobby.having_settled(["listener"]))
    else:
        for player in lobby.players:
            preferences = preferences.with_channel(
                player, preferences.person(player).liking or PreferredChannel.READ
            )
    ctx.preferences = preferences
