"""Teams naming themselves. Nothing is asked of a table that does not bring it up."""

from dataclasses import replace

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import LONGEST_NAME, Players, Teams
from voicehost.dialogue import sentence_match
from voicehost.dialogue.patterns import Pattern, Sequence
from voicehost.dialogue.prompts import FreeAnswer, Option, Prompt
from voicehost.dialogue.speech import vary
from voicehost.dialogue.templates import pattern_of
from voicehost.dialogue.text_match import same_words
from voicehost.games.game import AnyGame, TeamMode
from voicehost.host.context import StepContext
from voicehost.host.lobby.prompts import LobbyMove, ask, reply
from voicehost.host.lobby.teams import lineup
from voicehost.host.play import levels
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as lobby_phrases
from voicehost.lang.en.intents import replies
from voicehost.lang.en.intents import team_names as say
from voicehost.lang.en.words import listed, sentence, tidy
from voicehost.lang.phrasing import saying

_LONGEST_INTRODUCTION = 8  # words
_IF_IT_WAS_A_NAME = "When you have a name, say: we're called, and then the name."


def _teams(host: Host, lobby: Lobby) -> Teams:
    """As formed, or as the host is proposing them. Empty where there are none to name."""
    game = host.config.games.get(lobby.game)
    if game is None or not lobby.complete or lobby.afterwards or lobby.picking is not None:
        return {}
    if lobby.teams is None and game.team_mode is TeamMode.TEAMS:
        return lineup.spread(lobby.players) if len(lobby.players) in game.players else {}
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
    new = _name_in(tidy(move.text), lobby.players) if move.text else old
    if new is None:
        ctx.remark(vary("no team name", _IF_IT_WAS_A_NAME, ""))
        raise NotAllowed("")
    if len(new) > LONGEST_NAME:
        raise NotAllowed(f"That's too long for me: up to {LONGEST_NAME} letters, please.")
    taken = (*(team for team in formed if team != old), *lobby.players, lineup.TOGETHER)
    if any(same_words(new, name) for name in taken):
        raise NotAllowed("That name is taken. Try another.")
    ctx.remark(sentence(f"{new} it is"))
    renamed = {new if team == old else team: members for team, members in formed.items()}
    return lobby.with_teams(renamed).naming_teams(tuple(others))


def _name_in(text: str, players: Players) -> str | None:
    """None where it is only talk. After "we're called", anything is a name."""
    if introduced := _after(pattern_of(say.INTRODUCTION), text):
        return introduced
    name = _after(pattern_of(say.SUGGESTION.of(player=saying(*players))), text).rstrip("?") or text
    return None if _is_talk(name, players) else name


def _after(opening: Pattern, text: str) -> str:
    """Empty unless the text opens so, and goes on."""
    words, padded = text.split(), Sequence((sentence_match.padding("lead"), opening))
    for cut in range(min(len(words) - 1, _LONGEST_INTRODUCTION), 0, -1):
        if sentence_match.fits(" ".join(words[:cut]), padded):
            return " ".join(words[cut:])
    return ""


def _is_talk(text: str, players: Players) -> bool:
    """Capitals make a name of what would be a remark: "It's Complicated"."""
    words = text.split()
    if len(words) > 1 and all(word[0].isupper() for word in words) and words[-1] not in players:
        return False
    wishes = (lobby_phrases.EASY_CARDS, *(option.phrasing for option in levels.options(players)))
    endings = [" ".join(words[cut:]) for cut in range(min(len(words), _LONGEST_INTRODUCTION))]
    return (
        text.endswith("?")
        or sentence_match.is_phrased(text, replies.YES | replies.NO | replies.HOLD_ON)
        or sentence_match.opens_with(text, pattern_of(say.TALK.of(player=saying(*players))))
        or any(sentence_match.is_phrased(ending, wish) for ending in endings for wish in wishes)
    )
