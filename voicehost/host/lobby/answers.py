"""What each answer in the lobby settles."""

from collections.abc import Mapping
from dataclasses import replace

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import Players, left_of
from voicehost.dialogue.speech import vary
from voicehost.dialogue.text_match import same_words
from voicehost.host.context import StepContext
from voicehost.host.lobby import access_questions, opening_questions, questions, team_questions
from voicehost.host.lobby import names as naming
from voicehost.host.lobby.prompts import CARRY_ON, EASY, LOUDSPEAKER_ONLY, LobbyMove
from voicehost.host.play import moves
from voicehost.host.state.host import Host, Lobby
from voicehost.lang.en.words import listed, sentence

_DEEPEST_UNDO = 50


def wished(host: Host) -> Lobby:
    """The lobby as the flags leave it. Flags that name a game mean a new one."""
    presets = host.config.presets
    return Lobby(
        players=presets.players,
        complete=bool(presets.players),
        game=presets.game,
        settled=frozenset([CARRY_ON] if presets.game or presets.players else []),
        teams=presets.teams,
        choices=presets.choices,
        first=presets.first,
        rules=presets.rules,
    )


def greet(step: StepContext) -> None:
    lobby = wished(step.host)
    step.remark(vary("hello", "Hello! I'm your host.", "Hello again!"))
    if step.host.unfinished and CARRY_ON in lobby.settled:
        step.remark("This is a new game, so I'll set the unfinished game aside.")
    step.set(lobby=lobby)


def for_another_game(host: Host, players: Players) -> Lobby:
    """The table keeps its players, and the easy cards that some of them need."""
    settled = frozenset([CARRY_ON, "same players", *(["phones"] if host.match else [])])
    last = host.match.setup.choices if host.match else host.lobby.choices if host.lobby else {}
    choices = _choosing(host.config.presets.choices, EASY, last.get(EASY, ""))
    return Lobby(players=players, complete=bool(players), settled=settled, choices=choices)


def _choosing(choices: Mapping[str, str], key: str, value: str) -> Mapping[str, str]:
    """An empty value takes the choice back."""
    return {k: v for k, v in {**choices, key: value}.items() if k != key or value}


def reseated(lobby: Lobby, players: Players) -> Lobby:
    """With other players, the teams and the first player are open again."""
    first = lobby.first if lobby.first in players else None
    complete = lobby.complete and bool(players)
    return replace(lobby, players=players, complete=complete, teams=None, picking=None, first=first)


def change(step: StepContext, lobby: Lobby, after: Lobby) -> None:
    step.set(lobby=replace(after, before=_shortened(lobby, _DEEPEST_UNDO)))


def _shortened(lobby: Lobby | None, depth: int) -> Lobby | None:
    if lobby is None or depth == 0:
        return None
    return replace(lobby, before=_shortened(lobby.before, depth - 1))


def answer(step: StepContext, lobby: Lobby, move: Move) -> None:
    host = step.host
    match move.kind:
        case LobbyMove.WAKE:
            greet(step)
        case LobbyMove.CARRY_ON if host.unfinished:
            moves.resume(step, host.unfinished)
        case LobbyMove.GOODBYE:
            step.say("Thanks for playing. Goodbye!")
            moves.leave(step)
        case LobbyMove.DESCRIBE:
            step.say(*opening_questions.descriptions(host, lobby))
        case LobbyMove.LISTENER | LobbyMove.READERS | LobbyMove.SEES:
            access_questions.note(step, lobby, move)
        case _:
            try:
                change(step, lobby, _settled(step, lobby, move))
            except NotAllowed as refusal:
                step.remark(str(refusal))


def _settled(step: StepContext, lobby: Lobby, move: Move) -> Lobby:
    host = step.host
    match move.kind:
        case LobbyMove.DECLINE:
            step.remark("Then I'll set it aside." if move.text == CARRY_ON else "")
            return replace(lobby, settled=lobby.settled | {move.text})
        case LobbyMove.SAME_PLAYERS:
            return replace(reseated(lobby, host.preferences.table), complete=True)
        case LobbyMove.NEW_PLAYERS:
            return for_another_game(host, ())
        case naming.NAME:
            return _named(step, lobby, move.text)
        case LobbyMove.UNNAME:
            misheard = (*lobby.misheard, (len(lobby.players), lobby.players[-1]))
            return replace(reseated(lobby, lobby.players[:-1]), misheard=misheard)
        case LobbyMove.EVERYONE:
            return _completed(step, lobby)
        case LobbyMove.GAME:
            lobby = for_another_game(host, lobby.players) if lobby.afterwards else lobby
            return replace(lobby, game=move.text, teams=None, picking=None)
        case LobbyMove.TEAMS:
            return team_questions.with_teams(step, lobby, move.numbers[0])
        case LobbyMove.PICK:
            return team_questions.picked(step, lobby, move)
        case LobbyMove.CHOOSE:
            return _chosen(step, lobby, move)
        case LobbyMove.FIRST:
            return replace(lobby, first=move.player or "")
        case LobbyMove.RULES:
            step.ask_again = True
            return replace(lobby, rules=True)
        case LobbyMove.AGAIN:
            return _rematch(host, lobby)
        case _:
            return replace(lobby, rules=False)


def _named(step: StepContext, lobby: Lobby, text: str) -> Lobby:
    games = step.host.config.games.values()
    if game := next((g for g in games if any(same_words(text, say) for say in g.says)), None):
        step.remark(sentence(game.title))
        step.ask_again = not lobby.players
        return replace(lobby, game=game.key, complete=bool(lobby.players))
    names = naming.split(text)
    for name in names:
        naming.check(name, lobby.players)
        lobby = reseated(lobby, (*lobby.players, name))
    if not lobby.players:
        raise NotAllowed("I need at least one name.")
    is_everyone = naming.closes(text) or (len(names) > 1 and step.host.config.piped)
    return _completed(step, lobby) if is_everyone else lobby


def _completed(step: StepContext, lobby: Lobby) -> Lobby:
    step.say(f"So that's {'just ' * (len(lobby.players) == 1)}{listed(lobby.players)}.")
    return replace(lobby, complete=True)


def _chosen(step: StepContext, lobby: Lobby, move: Move) -> Lobby:
    """It is read back, in case it was misheard. A wish leaves the host's own question open."""
    prompt, (key, _, value) = step.host.floor.prompt, move.text.partition("=")
    after = replace(lobby, choices=_choosing(lobby.choices, key, value))
    said = next(sentence(option.says[0]) for option in prompt.options if option.move == move)
    step.remark("I'll tell no secrets." if key == LOUDSPEAKER_ONLY else said)
    following = questions.prompt(step.host, after)
    if following and following.key == prompt.key:
        step.say(prompt.headline)
    return after


def _rematch(host: Host, lobby: Lobby) -> Lobby:
    again = replace(for_another_game(host, lobby.players), game=lobby.game, rules=False)
    if host.match is None:
        return again
    setup = host.match.setup
    again = replace(again, choices=setup.choices, settled=again.settled | {"stranded"})
    if setup.players != lobby.players:
        return again
    return replace(again, teams=setup.teams or None, first=left_of(setup.players, setup.first))
