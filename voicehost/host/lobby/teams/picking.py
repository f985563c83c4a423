"""Who plays with whom: the questions, and what their answers settle."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.games.game import AnyGame, TeamMode
from voicehost.host.context import StepContext
from voicehost.host.lobby.prompts import LobbyMove, ask, reply
from voicehost.host.lobby.teams import lineup, sides
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import references, replies
from voicehost.lang.en.words import listed
from voicehost.lang.phrasing import Phrasing


def question(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if game.team_mode is TeamMode.PLAYERS or lobby.teams is not None:
        return None
    players = lobby.players
    most = min(len(lineup.NAMES), max(2, len(players) // 2))
    if lobby.picking is not None:
        player = players[len(lobby.picking)]
        numbers = (
            Option(Move(LobbyMove.PICK, numbers=(n,)), replies.item(n) | say.TEAM.of(count=str(n)))
            for n in sorted(range(1, most + 1), key=lobby.picking.count)
        )
        which = listed((str(n) for n in range(1, most + 1)), "or")
        line = f"{player}, team {which}?"
        wish = replace(sides.wish(players), refusal=f"Let's go one at a time. {line}")
        return ask(f"pick {lobby.picking}", line, *numbers, *sides.splits(players), wish)

    def spread(count: int, phrasing: Phrasing, tag: str = "") -> Option:
        return Option(Move(LobbyMove.TEAMS, numbers=(count,)), phrasing, tag=tag)

    counts = [spread(n, say.TEAM_COUNT.of(count=str(n)), "counted") for n in range(2, most + 1)]
    own, in_words = (
        reply(LobbyMove.PICK, say.OWN_TEAMS),
        (*sides.splits(players), sides.wish(players)),
    )
    if game.team_mode is TeamMode.TEAMS_OR_TOGETHER:
        together, apart = (
            spread(1, say.TOGETHER | references.placed(1, 2)),
            spread(most, say.IN_TEAMS | references.placed(2, 2)),
        )
        return ask("teams", "All together, or in teams?", together, apart, *counts, own, *in_words)
    lead = lineup.introductions(lineup.spread(players))
    hint = "Say yes, or no to pick your own, or a number of teams, or: name the teams."
    return ask(
        f"teams {players}",
        "Happy with that?",
        spread(most, replies.YES | say.TEAMS_ARE_FINE),
        own,
        *counts,
        *in_words,
        lead=lead,
        hint=hint,
    )


def with_teams(ctx: StepContext, lobby: Lobby, count: int) -> Lobby:
    if count == 1:
        return lobby.with_teams({lineup.TOGETHER: lobby.players})
    formed = lineup.spread(lobby.players, count)
    introduced = ctx.host.config.games[lobby.game].team_mode is TeamMode.TEAMS
    if not (introduced and formed == lineup.spread(lobby.players)):
        ctx.say(*lineup.introductions(formed))
    return lobby.with_teams(formed)


def picked(ctx: StepContext, lobby: Lobby, move: Move) -> Lobby:
    picking = () if lobby.picking is None else lobby.picking + move.numbers
    if len(picking) < len(lobby.players):
        return lobby.with_picks(picking)
    return with_sides(ctx, lobby, picking)


def with_sides(ctx: StepContext, lobby: Lobby, numbers: tuple[int, ...]) -> Lobby:
    """`numbers` are each seat's team."""
    formed = lineup.picked(lobby.players, numbers)
    fewest = 2 if ctx.host.config.games[lobby.game].team_mode is TeamMode.TEAMS else 1
    if len(formed) < 2 or min(map(len, formed.values())) < fewest:
        ctx.say(f"We need two teams or more, with at least {fewest} in each.")
        return lobby.with_teams(None)
    ctx.say(*lineup.introductions(formed))
    return lobby.with_teams(formed)
