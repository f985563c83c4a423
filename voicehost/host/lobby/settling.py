"""What each answer in the lobby settles."""

from dataclasses import replace

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import Players, left_of
from voicehost.dialogue.speech import Tone, vary
from voicehost.games.game import Sides
from voicehost.host import naming, playing, teams
from voicehost.host.lobby.asking import (
    Settle,
)
from voicehost.host.memory import Liking
from voicehost.host.scratch import Step
from voicehost.host.state import Host, Lobby

_DEEPEST_UNDO = 50


def wished(host: Host) -> Lobby:
    """The lobby as the flags leave it. Flags that name a game mean a new one."""
    wishes = host.house.wishes
    return Lobby(
        players=wishes.players,
        complete=bool(wishes.players),
        game=wishes.game,
        settled=frozenset(["carry on"] if wishes.game or wishes.players else []),
        teams=wishes.teams,
        choices=wishes.choices,
        first=wishes.first,
        rules=wishes.rules,
    )


def greet(step: Step) -> None:
    step.say(vary("hello", "Hello! I'm your host.", "Hello again!"))
    step.set(lobby=wished(step.host))


def for_another_game(host: Host, players: Players) -> Lobby:
    """The table keeps its players."""
    settled = frozenset(["carry on", "same players", *(["phones"] if host.match else [])])
    wishes = host.house.wishes
    return Lobby(players=players, complete=bool(players), settled=settled, choices=wishes.choices)


def reseated(lobby: Lobby, players: Players) -> Lobby:
    """With other players, the teams and the first player are open again."""
    first = lobby.first if lobby.first in players else None
    complete = lobby.complete and bool(players)
    return replace(lobby, players=players, complete=complete, teams=None, picking=None, first=first)


def change(step: Step, lobby: Lobby, after: Lobby) -> None:
    step.set(lobby=replace(after, before=_shortened(lobby, _DEEPEST_UNDO)))


def _shortened(lobby: Lobby | None, depth: int) -> Lobby | None:
    if lobby is None or depth == 0:
        return None
    return replace(lobby, before=_shortened(lobby.before, depth - 1))


def answer(step: Step, lobby: Lobby, move: Move) -> None:
    host = step.host
    match move.kind:
        case Settle.WAKE:
            greet(step)
        case Settle.CARRY_ON if host.unfinished:
            playing.resume(step, host.unfinished)
        case Settle.GOODBYE:
            step.say("Thanks for playing. Goodbye!")
            playing.leave(step)
        case Settle.LISTENER | Settle.READERS | Settle.SEES:
            _note_ways(step, lobby, move)
        case _:
            try:
                change(step, lobby, _settled(step, lobby, move))
            except NotAllowed as refusal:
                step.say(str(refusal))


def _settled(step: Step, lobby: Lobby, move: Move) -> Lobby:
    host = step.host
    match move.kind:
        case Settle.DECLINE:
            return replace(lobby, settled=lobby.settled | {move.text})
        case Settle.SAME_PLAYERS:
            return replace(reseated(lobby, host.memory.table), complete=True)
        case Settle.NEW_PLAYERS:
            return for_another_game(host, ())
        case naming.NAME:
            names = naming.split(move.text)
            for name in names:
                naming.check(name, lobby.players)
                lobby = reseated(lobby, (*lobby.players, name))
            return replace(lobby, complete=len(names) > 1 and host.house.piped)
        case Settle.UNNAME:
            step.say("Sorry. Say it again, or say: use a number.")
            misheard = (*lobby.misheard, (len(lobby.players), lobby.players[-1]))
            return replace(reseated(lobby, lobby.players[:-1]), misheard=misheard)
        case Settle.EVERYONE:
            return replace(lobby, complete=True)
        case Settle.GAME:
            lobby = for_another_game(host, lobby.players) if lobby.afterwards else lobby
            return replace(lobby, game=move.text, teams=None, picking=None)
        case Settle.TEAMS:
            return _with_teams(step, lobby, move.numbers[0])
        case Settle.PICK:
            return _picked(step, lobby, move)
        case Settle.CHOOSE:
            key, _, value = move.text.partition("=")
            step.say(Tone.NOTED)
            step.ask_again = host.floor.prompt.key == "rules"
            return replace(lobby, choices={**lobby.choices, key: value})
        case Settle.FIRST:
            return replace(lobby, first=move.player or "")
        case Settle.RULES:
            step.ask_again = True
            return replace(lobby, rules=True)
        case Settle.AGAIN:
            return _rematch(host, lobby)
        case _:
            return replace(lobby, rules=False)


def _note_ways(step: Step, lobby: Lobby, move: Move) -> None:
    memory = step.host.memory
    if move.kind == Settle.SEES and move.player:
        memory = memory.noting(move.player, sees=bool(move.text))
    elif move.kind == Settle.LISTENER:
        for player in (move.player,) if move.player else lobby.players:
            memory = memory.noting(player, liking=Liking.LISTEN)
        step.say(f"{move.player or 'Everyone'} listens.")
        step.set(lobby=replace(lobby, settled=lobby.settled | {"listener"}))
    else:
        for player in lobby.players:
            memory = memory.noting(player, liking=memory.person(player).liking or Liking.READ)
    step.set(memory=memory)


def _with_teams(step: Step, lobby: Lobby, count: int) -> Lobby:
    if count == 1:
        return replace(lobby, teams={teams.TOGETHER: lobby.players})
    formed = teams.spread(lobby.players, count)
    introduced = step.host.house.games[lobby.game].sides is Sides.TEAMS
    if not (introduced and formed == teams.spread(lobby.players)):
        step.say(*teams.introductions(formed))
    return replace(lobby, teams=formed)


def _picked(step: Step, lobby: Lobby, move: Move) -> Lobby:
    picking = () if lobby.picking is None else lobby.picking + move.numbers
    if len(picking) < len(lobby.players):
        return replace(lobby, picking=picking)
    formed = teams.picked(lobby.players, picking)
    fewest = 2 if step.host.house.games[lobby.game].sides is Sides.TEAMS else 1
    if len(formed) < 2 or min(map(len, formed.values())) < fewest:
        step.say(f"We need two teams or more, with at least {fewest} in each.")
        return replace(lobby, picking=None)
    step.say(*teams.introductions(formed))
    return replace(lobby, teams=formed, picking=None)


def _rematch(host: Host, lobby: Lobby) -> Lobby:
    again = replace(for_another_game(host, lobby.players), game=lobby.game, rules=False)
    if host.match is None:
        return again
    setup = host.match.setup
    again = replace(again, choices=setup.choices, settled=again.settled | {"stranded"})
    if setup.players != lobby.players:
        return again
    return replace(again, teams=setup.teams or None, first=left_of(setup.players, setup.first))
