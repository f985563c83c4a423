"""The first questions: who is playing, and which game."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.dialogue.speech import Gap, Speech, vary
from voicehost.games.game import AnyGame
from voicehost.host.lobby import advice, names
from voicehost.host.lobby.prompts import CARRY_ON, DIFFICULTIES, LobbyMove, ask, reply
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import references, replies
from voicehost.lang.en.words import listed
from voicehost.lang.phrasing import Phrasing, saying, worded


def asking_for(game: AnyGame, place: int = 0, count: int = 0) -> Phrasing:
    """`place` is where it stood among `count` games, if the host has just listed them."""
    called = game.phrasing
    if place:
        called |= worded("{number}").of(number=references.listed(place, count))
    return replies.choosing(called) | say.LETS_PLAY.of(game=called)


def _games(host: Host, lobby: Lobby, read_out: bool = False) -> list[Option]:
    fitting = [game.key for game in advice.fitting_games(host, lobby)]
    games = sorted(host.config.games.values(), key=lambda game: game.key not in fitting)
    return [
        Option(
            Move(LobbyMove.GAME, text=game.key),
            asking_for(game, place if read_out and game.key in fitting else 0, len(fitting)),
            label=game.title,
            listed=game.key in fitting,
        )
        for place, game in enumerate(games, 1)
    ]


def question(host: Host, lobby: Lobby) -> Prompt | None:
    if lobby.asleep:
        wake = Option(Move(LobbyMove.WAKE), saying(host.config.wake_word), MatchMode.COMMAND)
        return Prompt("asleep", "lobby", options=(wake,), headline=f'Say "{wake.says[0]}"')
    if lobby.afterwards:
        return ask(
            "again",
            "Play again?",
            Option(Move(LobbyMove.GOODBYE), replies.NO | say.GOODBYE, costly=True),
            reply(LobbyMove.AGAIN, replies.YES | say.PLAY_AGAIN),
            reply(LobbyMove.GAME, say.ANOTHER_GAME),
            reply(LobbyMove.NEW_PLAYERS, say.NEW_PLAYERS),
            *_games(host, lobby),
            lead=(Gap(1.5),),
            hint="Say yes, no, or another game.",
        )
    if host.progress.unfinished and CARRY_ON not in lobby.settled:
        title = host.game_of(host.progress.unfinished).title
        return ask(
            CARRY_ON,
            f"There's an unfinished game of {title}. Shall we carry on with it?",
            reply(LobbyMove.CARRY_ON, replies.YES | replies.CARRY_ON),
            reply(LobbyMove.DECLINE, replies.NO | say.START_AFRESH, text=CARRY_ON),
        )
    if not lobby.players and host.preferences.table and "same players" not in lobby.settled:
        return ask(
            "same players",
            f"Is it {listed(host.preferences.table)} again?",
            reply(LobbyMove.SAME_PLAYERS, replies.YES | say.SAME_PLAYERS),
            reply(LobbyMove.DECLINE, replies.NO | say.NEW_PLAYERS, text="same players"),
        )
    if not lobby.complete:
        return _names(host, lobby)
    return None if lobby.game else _which_game(host, lobby)


def _which_game(host: Host, lobby: Lobby) -> Prompt:
    fitting, games = advice.fitting_games(host, lobby), _games(host, lobby, read_out=True)
    games += (replace(wish, listed=False) for wish in DIFFICULTIES)
    if len(fitting) == 1:
        (only,) = fitting
        lead = (f"For so few, I have one game: {only.title}.", only.pitch)
        yes = Option(Move(LobbyMove.GAME, text=only.key), replies.YES, tag="yes")
        hint = f"Say yes, or: {host.config.wake_word}, someone joins."
        asking = (replace(option, listed=False) for option in advice.OPTIONS)
        return ask("only game", "Shall we play that?", *games, yes, *asking, lead=lead, hint=hint)
    which = f"Which game: {listed((game.title for game in fitting), 'or')}?"
    describe = reply(LobbyMove.DESCRIBE, say.DESCRIBE)
    prompt = ask(
        "game", which, *games, describe, *advice.OPTIONS, hint="Or ask: what should we play?"
    )
    return replace(prompt, speech=(vary("which game", prompt.reminder, which),))


def descriptions(host: Host, lobby: Lobby) -> Speech:
    games = advice.fitting_games(host, lobby)
    return (*(part for g in games for part in (f"{g.title}: {g.pitch}", Gap())), "Which one?")


def _games_in_passing(host: Host) -> list[Option]:
    """Named where a player's name is awaited. Only a whole title is a keyphrase."""
    return [
        Option(
            Move(LobbyMove.GAME, text=game.key),
            saying(game.phrasing.says[0]) | worded("{game}").of(game=asking_for(game)),
            listed=False,
        )
        for game in host.config.games.values()
    ]


def _names(host: Host, lobby: Lobby) -> Prompt:
    how = "Say your first names, going round to the left."
    line = how if host.config.hears else "Type your names, in the order that you sit."
    speech: Speech = ("Who's playing?", line)
    options, earlier = names.options(host), lobby.before.players if lobby.before else ()
    if lobby.players:
        line = "Who's next? At the end, say: that's everyone."
        name = listed(p for p in lobby.players if p not in earlier) or lobby.players[-1]
        first = f"{name}. If I get a name wrong, say: wrong. {line}"
        speech = (vary("next name", first, f"{name}. Next?", f"{name}.", f"Hello, {name}."),)
        wrong = reply(LobbyMove.UNNAME, say.WRONG_NAME)
        options = (reply(LobbyMove.EVERYONE, say.THATS_EVERYONE), wrong, *options)
    if len(lobby.misheard) > len(lobby.before.misheard if lobby.before else lobby.misheard):
        speech = (vary("misheard", "Sorry. Say it again, or say: use a number."),)
    hint = "If I can't catch your name, say: use a number." if host.config.hears else ""
    prompt = ask(f"names {lobby.players}", line, *options, *_games_in_passing(host), hint=hint)
    return replace(prompt, speech=speech, free=names.TYPED)
