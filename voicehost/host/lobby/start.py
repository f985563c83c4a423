"""The deal, which follows the lobby's last answer."""

from voicehost.core.match import AnyMatch, Match
from voicehost.core.table import Privacy
from voicehost.dialogue.speech import Speech, vary
from voicehost.games.game import TooFewCards
from voicehost.host.context import StepContext
from voicehost.host.effects import Exit, SetAside
from voicehost.host.lobby import names, questions, shortcuts
from voicehost.host.lobby.prompts import setup_of
from voicehost.host.lobby.teams import lineup
from voicehost.host.play import announcements, deck_order, levels, lifecycle
from voicehost.host.preferences import LastGame
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.words import listed


def move_on(ctx: StepContext) -> None:
    """Takes the steps that need no question, and deals when no question is left."""
    host, lobby = ctx.host, ctx.host.lobby
    if lobby is None or host.interruptions.leaving:
        return
    if lobby.hurried and lobby.complete:
        lobby = shortcuts.with_defaults(ctx, lobby)
    game = host.config.games.get(lobby.game)
    count = len(lobby.players)
    if game and lobby.complete and not lobby.afterwards:
        offered = count % 2 and game.for_odd_tables and count + 1 in game.players
        if count not in game.players and not (offered and count < game.players.start):
            ctx.say(f"{game.title} is for {game.players[0]} to {game.players[-1]} players.")
            ctx.ask_again = True
            lobby = lobby.with_game("")
        elif count == 1:
            lobby = lobby.with_teams({lineup.TOGETHER: lobby.players})
        ctx.progress = ctx.progress.in_lobby(lobby)
    if questions.prompt(ctx.host, lobby) is None:
        _deal(ctx, lobby)


def _deal(ctx: StepContext, lobby: Lobby) -> None:
    host, setup = ctx.host, setup_of(ctx.host, lobby)
    game = host.config.games[lobby.game]
    whole = host.config.pools[game.schema.game]
    pool = deck_order.for_table(whole, game, setup)
    deck = deck_order.in_order(pool, game.schema, host.preferences, setup.seed)
    try:
        cards = game.pick(setup, deck, host.config.sounds)
    except TooFewCards as shortage:
        narrowed = len(pool.cards) < len(whole.cards)
        why = f"{shortage} {levels.shortage(setup.levels) if narrowed else ''}".strip()
        ctx.say(why)
        reopened = lobby.with_game("").with_teams(None).with_choices(host.config.presets.choices)
        ctx.progress = ctx.progress.in_lobby(reopened)
        if lobby.game == host.config.presets.game:
            ctx.interruptions = ctx.interruptions.leave()
            ctx.do(Exit(why))
        return
    if host.progress.unfinished:
        ctx.do(SetAside())
    match = Match(game.key, setup, cards, game.start(setup, cards), host.turn_seconds)
    last = LastGame(game.key, setup.teams, setup.choices)
    ctx.preferences = ctx.preferences.game_dealt(setup.players, last)
    lifecycle.begin_match(ctx, match)
    _welcome(ctx, match)


def _welcome(ctx: StepContext, match: AnyMatch) -> None:
    host, setup, game = ctx.host, match.setup, ctx.host.game_of(match)
    ctx.say(*names.seat_advice(host, setup.players), *announcements.unusual_times(host, match))
    ctx.say(*levels.in_force(setup.levels))
    listeners = list(setup.listeners)
    if listeners and setup.privacy is Privacy.NONE and game.has_secrets and not game.for_listeners:
        ctx.say(f"I have no earpiece for {listed(listeners)}, so we'll do it all out loud.")
    if game.has_secrets and setup.privacy is not Privacy.NONE:
        ctx.say(*_phone_advice(host, listeners))
    first = f"If you need me, say: {host.config.wake_word}, help. Here we go!"
    ctx.remark(vary("wake word", first, "Here we go!"))
    ctx.say(*game.opening(game.table_view(match.state, match.cards)))


def _phone_advice(host: Host, listeners: list[str]) -> Speech:
    """A phone stays silent until it is told otherwise, and a child could not read how."""
    on_phones = listed(p for p in listeners if channel_of(host, p) is Channel.PHONE)
    how = "use headphones, and a screen reader or the phone's setting: Speak my secrets."
    return (vary(f"phone advice {on_phones}", f"{on_phones}, {how}", ""),) if on_phones else ()
