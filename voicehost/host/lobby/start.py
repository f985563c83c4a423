"""The deal, which follows the lobby's last answer."""

from dataclasses import replace

from voicehost.core.match import AnyMatch, Match
from voicehost.core.table import Privacy
from voicehost.dialogue.speech import Speech, vary
from voicehost.games.game import TooFewCards
from voicehost.host.context import StepContext
from voicehost.host.effects import Exit, SetAside
from voicehost.host.lobby import names, questions, teams
from voicehost.host.lobby.prompts import EASY, setup_of
from voicehost.host.play import announcements, deck_order, moves
from voicehost.host.preferences import PreferredChannel
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host, Lobby
from voicehost.lang.en.words import listed


def move_on(step: StepContext) -> None:
    """Takes the steps that need no question, and deals when no question is left."""
    host, lobby = step.host, step.host.lobby
    if lobby is None or host.leaving:
        return
    game = host.config.games.get(lobby.game)
    count = len(lobby.players)
    if game and lobby.complete and not lobby.afterwards:
        offered = count % 2 and game.for_odd_tables and count + 1 in game.players
        if count not in game.players and not (offered and count < game.players.start):
            step.say(f"{game.title} is for {game.players[0]} to {game.players[-1]} players.")
            step.ask_again = True
            lobby = replace(lobby, game="")
        elif count == 1:
            lobby = replace(lobby, teams={teams.TOGETHER: lobby.players})
        step.set(lobby=lobby)
    if questions.prompt(step.host, lobby) is None:
        _deal(step, lobby)


def _deal(step: StepContext, lobby: Lobby) -> None:
    host, setup = step.host, setup_of(step.host, lobby)
    game = host.config.games[lobby.game]
    pool = host.config.pools[game.layout.game]
    pool = deck_order.easy_ones(pool) if EASY in setup.choices else pool
    deck = deck_order.in_order(pool, game.layout, host.preferences, setup.seed)
    try:
        cards = game.pick(setup, deck, host.config.sounds)
    except TooFewCards as shortage:
        step.say(str(shortage))
        step.set(lobby=replace(lobby, game="", teams=None, choices=host.config.presets.choices))
        if lobby.game == host.config.presets.game:
            step.set(leaving=True)
            step.do(Exit(str(shortage)))
        return
    if host.unfinished:
        step.do(SetAside())
    match = Match(game.key, setup, cards, game.start(setup, cards), host.turn_seconds)
    step.set(
        preferences=replace(host.preferences, table=setup.players, games=host.preferences.games + 1)
    )
    moves.sit_down(step, match)
    _welcome(step, match)


def _welcome(step: StepContext, match: AnyMatch) -> None:
    host, setup, game = step.host, match.setup, step.host.game_of(match)
    step.say(*names.seat_advice(host, setup.players), *announcements.unusual_times(host, match))
    listeners = [
        p for p in setup.players if host.preferences.person(p).liking is PreferredChannel.LISTEN
    ]
    if listeners and setup.privacy is Privacy.NONE and game.has_secrets and not game.for_listeners:
        step.say(f"I have no earpiece for {listed(listeners)}, so we'll do it all out loud.")
    if game.has_secrets and setup.privacy is not Privacy.NONE:
        step.say(*_phone_advice(host, listeners))
    first = f"If you need me, say: {host.config.wake_word}, help. Here we go!"
    step.remark(vary("wake word", first, "Here we go!"))
    step.say(*game.opening(game.table_view(match.state, match.cards)))


def _phone_advice(host: Host, listeners: list[str]) -> Speech:
    """A phone stays silent until it is told otherwise, and a child could not read how."""
    on_phones = listed(p for p in listeners if channel_of(host, p) is Channel.PHONE)
    how = "use headphones, and a screen reader or the phone's setting: Speak my secrets."
    return (vary(f"phone advice {on_phones}", f"{on_phones}, {how}", ""),) if on_phones else ()
