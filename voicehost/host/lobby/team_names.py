"""Teams naming themselves. Nothing is asked of a table that does not bring it up."""

from dataclasses import replace

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import LONGEST_NAME, Teams
from voicehost.dialogue import sentence_match
from voicehost.dialogue.prompts import FreeAnswer, Option, Prompt
from voicehost.dialogue.speech import vary
from voicehost.dialogue.text_match import same_words
from voicehost.games.game import AnyGame, TeamMode
from voicehost.host.context import StepContext
from voicehost.host.lobby import teams
from voicehost.host.lobby.prompts import LobbyMove, ask, reply
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import team_names as say
from voicehost.lang.en.words import listed, sentence, tidy

_LONGEST_INTRODUCTION = 8  # words


def _teams(host: Host, lobby: Lobby) -> Teams:
    """As formed, or as the host is proposing them. Empty where there are none to name."""
    game = host.config.games.get(lobby.game)
    if game is None or not lobby.complete or lobby.afterwards or lobby.picking is not None:
        return {}
    if lobby.teams is None and game.team_mode is TeamMode.TEAMS:
        return teams.spread(lobby.players) if len(lobby.players) in game.players else {}
    return lobby.teams if lobby.teams and len(lobby.teams) > 1 else {}


def options(host: Host, lobby: Lobby) -> tuple[Option, ...]:
    """The wish to name all the teams, or one. It has a button while the teams are proposed."""
    named = {} if lobby.naming else _teams(host, lobby)
    if not named:
        return ()
    is_proposed = lobby.teams is None
    one_team = (
        Option(Move(LobbyMove.NAME_TEAMS, text=team), say.rename(team), listed=False)
        for team in named
    )
    return (Option(Move(LobbyMove.NAME_TEAMS), say.NAME_TEAMS, listed=is_proposed), *one_team)


def question(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if not lobby.naming or lobby.teams is None:
        return None
    team = lobby.naming[0]
    members = lobby.teams[team]
    untaken = [name for name in say.NAMES if name not in lobby.teams]
    by_ear = (
        Option(Move(LobbyMove.TEAM_NAME, text=name), say.called(name), listed=False)
        for name in untaken
        if host.config.hears
    )
    how = f"I can hear names like {listed(untaken[:4], 'or')}." if host.config.hears else ""
    hint = f"{how} Any name can be typed. Or say: keep it.".strip()
    line = f"{listed(members)}, what's your team called?"
    prompt = ask(
        f"team name {team}", line, reply(LobbyMove.TEAM_NAME, say.KEEP), *by_ear, hint=hint
    )
    return replace(
        prompt,
        speech=(line, vary("team name", hint, "")),
        player=members[0],
        free=FreeAnswer(LobbyMove.TEAM_NAME, members[1:], "Your team's name", recorded=False),
    )


def answer(ctx: StepContext, lobby: Lobby, move: Move) -> Lobby:
    """To name proposed teams is to accept them. Raises NotAllowed for a name that will not do."""
    formed = _teams(ctx.host, lobby)
    if move.kind == LobbyMove.NAME_TEAMS:
        return lobby.with_teams(formed).naming_teams((move.text,) if move.text else tuple(formed))
    old, *others = lobby.naming
    new = _without_introduction(tidy(move.text)) or old
    if len(new) > LONGEST_NAME:
        raise NotAllowed(f"That's too long for me: up to {LONGEST_NAME} letters, please.")
    taken = (*(team for team in formed if team != old), *lobby.players, teams.TOGETHER)
    if any(same_words(new, name) for name in taken):
        raise NotAllowed("That name is taken. Try another.")
    ctx.remark(sentence(f"{new} it is"))
    renamed = {new if team == old else team: members for team, members in formed.items()}
    return lobby.with_teams(renamed).naming_teams(tuple(others))


def _without_introduction(text: str) -> str:
    words = text.split()
    for cut in range(min(len(words) - 1, _LONGEST_INTRODUCTION), 0, -1):
        if sentence_match.is_phrased(" ".join(words[:cut]), say.INTRODUCTION):
            return " ".join(words[cut:])
    return text
