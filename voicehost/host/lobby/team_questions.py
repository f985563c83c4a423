"""Who plays with whom: the questions, and what their answers settle."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.games.game import AnyGame, TeamMode
from voicehost.host.context import StepContext
from voicehost.host.lobby import teams
from voicehost.host.lobby.prompts import LobbyMove, ask, reply
from voicehost.host.state.host import Host, Lobby
from voicehost.lang.en.words import YES, listed, number_phrases


def question(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if game.sides is TeamMode.PLAYERS or lobby.teams is not None:
        return None
    players = lobby.players
    most = min(len(teams.NAMES), max(2, len(players) // 2))
    if lobby.picking is not None:
        player = players[len(lobby.picking)]
        numbers = (
            Option(Move(LobbyMove.PICK, numbers=(n,)), (*number_phrases(n), f"team {n}"))
            for n in sorted(range(1, most + 1), key=lobby.picking.count)
        )
        which = listed((str(n) for n in range(1, most + 1)), "or")
        return ask(f"pick {lobby.picking}", f"{player}, team {which}?", *numbers)

    def spread(count: int, *says: str) -> Option:
        return Option(Move(LobbyMove.TEAMS, numbers=(count,)), says)

    counts = [spread(n, f"{n} teams") for n in range(2, most + 1)]
    own = reply(LobbyMove.PICK, "we'll pick", "no", "our own teams")
    if game.sides is TeamMode.TEAMS_OR_TOGETHER:
        together, apart = spread(1, "together", "all together"), spread(most, "teams", "in teams")
        return ask("teams", "All together, or in teams?", together, apart, *counts, own)
    lead = teams.introductions(teams.spread(players))
    hint = "Say yes, or no to pick your own, or a number of teams."
    return ask(
        f"teams {players}",
        "Happy with that?",
        spread(most, *YES),
        own,
        *counts,
        lead=lead,
        hint=hint,
    )


def with_teams(step: StepContext, lobby: Lobby, count: int) -> Lobby:
    if count == 1:
        return replace(lobby, teams={teams.TOGETHER: lobby.players})
    formed = teams.spread(lobby.players, count)
    introduced = step.host.config.games[lobby.game].sides is TeamMode.TEAMS
    if not (introduced and formed == teams.spread(lobby.players)):
        step.say(*teams.introductions(formed))
    return replace(lobby, teams=formed)


def picked(step: StepContext, lobby: Lobby, move: Move) -> Lobby:
    picking = () if lobby.picking is None else lobby.picking + move.numbers
    if len(picking) < len(lobby.players):
        return replace(lobby, picking=picking)
    formed = teams.picked(lobby.players, picking)
    fewest = 2 if step.host.config.games[lobby.game].sides is TeamMode.TEAMS else 1
    if len(formed) < 2 or min(map(len, formed.values())) < fewest:
        step.say(f"We need two teams or more, with at least {fewest} in each.")
        return replace(lobby, picking=None)
    step.say(*teams.introductions(formed))
    return replace(lobby, teams=formed, picking=None)
