"""Ways past the lobby's questions: "just start" and "same as last time"."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.core.table import MOST_PLAYERS, NO_DRAFT
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.games.game import TeamMode
from voicehost.host.context import StepContext
from voicehost.host.lobby import advice, names
from voicehost.host.lobby.prompts import CARRY_ON, LobbyMove, ask, reply, setup_of
from voicehost.host.lobby.teams import lineup
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.words import listed, number

MOST_CHOICES = 5  # a question with more, such as the size of the table's own pile, has no default
_OFFERS = (CARRY_ON, "same players", "odd", "phones", "listeners")


def options(host: Host, lobby: Lobby) -> tuple[Option, ...]:
    if lobby.asleep or lobby.afterwards or lobby.hurried:
        return ()
    known = bool(host.preferences.table)
    return (
        reply(LobbyMove.JUST_START, say.JUST_START),
        Option(
            Move(LobbyMove.AS_LAST_TIME),
            say.SAME_AS_LAST_TIME,
            listed=known,
            refusal="" if known else "This is our first game. You could say: just start.",
        ),
    )


def just_start(ctx: StepContext, lobby: Lobby) -> Lobby:
    """With those named so far, or else the last table. Failing both, the host asks how many."""
    if not lobby.players and "same players" not in lobby.settled:
        lobby = lobby.reseated(ctx.preferences.table)
    if lobby.players and not lobby.complete:
        ctx.say(f"So that's {listed(lobby.players)}.")
    return lobby.completed().having_settled(_OFFERS).in_a_hurry(True)


def as_last_time(ctx: StepContext, lobby: Lobby) -> Lobby:
    last, players = ctx.preferences.last_game, ctx.preferences.table
    lobby = just_start(ctx, lobby.reseated(()).reseated(players))
    if last is None or last.game not in ctx.host.config.games:
        return lobby
    seated = sorted(player for members in last.teams.values() for player in members)
    lobby = lobby.with_game(last.game).with_choices({**last.choices, **lobby.choices})
    return lobby.with_teams(last.teams if seated == sorted(players) else None)


def head_count(host: Host) -> Prompt:
    """Some answer with their names after all."""
    counts = (
        Option(Move(LobbyMove.HEAD_COUNT, numbers=(n,)), say.HEAD_COUNT.of(count=number(n)))
        for n in range(1, MOST_PLAYERS + 1)
    )
    question = "How many of you are there?"
    prompt = ask("head count", question, *counts, *names.options(host), hint="Say a number.")
    return replace(prompt, free=names.TYPED)


def numbered(ctx: StepContext, lobby: Lobby, count: int) -> Lobby:
    ctx.say("Number yourselves from one, going left." if count > 1 else "")
    return lobby.reseated(tuple(f"Player {seat}" for seat in range(1, count + 1))).completed()


def with_defaults(ctx: StepContext, lobby: Lobby) -> Lobby:
    """Answers every question that has a harmless answer, and says what the table needs to know."""
    host = ctx.host
    game = host.config.games.get(lobby.game)
    if game is None or len(lobby.players) not in game.players:
        game = advice.best_game(host, lobby)
        lobby = lobby.with_game(game.key).with_teams(None)
    ctx.say(f"{game.title}!")
    if game.team_mode is TeamMode.TEAMS and lobby.teams is None:
        lobby = lobby.with_teams(lineup.spread(lobby.players))
        ctx.say(*lineup.introductions(lineup.spread(lobby.players)))
    elif game.team_mode is TeamMode.TEAMS_OR_TOGETHER and lobby.teams is None:
        lobby = lobby.with_teams({lineup.TOGETHER: lobby.players})
    deck = host.config.pools[game.schema.game].cards
    for question in game.questions(setup_of(host, lobby), deck):
        if question.text and len(question.choices) <= MOST_CHOICES:
            value = lobby.choices.get(question.key, question.choices[0].value)
            lobby = lobby.with_choice(question.key, value)
    lobby = lobby.with_choice(NO_DRAFT, "yes").with_first(lobby.first or "")
    return lobby.with_rules(False).in_a_hurry(False)
