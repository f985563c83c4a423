"""What each answer in the lobby settles."""

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import Players, left_of
from voicehost.dialogue.speech import vary
from voicehost.host.context import StepContext
from voicehost.host.lobby import (
    access_questions,
    advice,
    late_names,
    names,
    opening_questions,
    questions,
    shortcuts,
)
from voicehost.host.lobby.prompts import CARRY_ON, EASY, LOUDSPEAKER_ONLY, LobbyMove, setup_of
from voicehost.host.lobby.teams import naming, picking
from voicehost.host.play import lifecycle
from voicehost.host.state.host import Host
from voicehost.host.state.interruptions import RosterQuestion, Topic
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.words import listed, sentence


def greet(ctx: StepContext) -> None:
    presets = ctx.host.config.presets
    # Flags that name a game or its players mean a new one.
    lobby = Lobby.from_presets(presets)
    lobby = lobby.having_settled([CARRY_ON] if presets.game or presets.players else [])
    ctx.remark(vary("hello", "Hello! I'm your host.", "Hello again!"))
    if ctx.host.progress.unfinished and CARRY_ON in lobby.settled:
        ctx.remark("This is a new game, so I'll set the unfinished game aside.")
    ctx.progress = ctx.progress.in_lobby(lobby)


def lobby_for_another_game(host: Host, players: Players) -> Lobby:
    """The table keeps its players, and the easy cards that some of them need."""
    settled = [CARRY_ON, "same players", *(["phones"] if host.match else [])]
    last = host.match.setup.choices if host.match else host.lobby.choices if host.lobby else {}
    lobby = Lobby.seating(players).having_settled(settled)
    return lobby.with_choices(host.config.presets.choices).with_choice(EASY, last.get(EASY, ""))


def change(ctx: StepContext, lobby: Lobby, after: Lobby) -> None:
    """So that undo returns to `lobby`."""
    ctx.progress = ctx.progress.in_lobby(after.following(lobby))


def answer(ctx: StepContext, lobby: Lobby, move: Move) -> None:
    host = ctx.host
    match move.kind:
        case LobbyMove.WAKE:
            greet(ctx)
        case LobbyMove.CARRY_ON if host.progress.unfinished:
            lifecycle.resume_match(ctx, host.progress.unfinished)
        case LobbyMove.GOODBYE:
            ctx.say("Thanks for playing. Goodbye!")
            lifecycle.end_evening(ctx)
        case LobbyMove.DESCRIBE:
            ctx.say(*opening_questions.descriptions(host, lobby))
        case LobbyMove.ADVISE:
            advice.give(ctx, lobby, for_children=bool(move.text))
        case LobbyMove.RULES if lobby.rules:
            game = host.config.games[lobby.game]
            ctx.say(*questions.lesson(game, setup_of(host, lobby)), host.prompt.reminder)
            ctx.cut = True
        case LobbyMove.ADD_PLAYER if not move.text:
            ctx.interruptions = ctx.interruptions.asking(RosterQuestion(Topic.WHO_JOINS))
        case LobbyMove.LISTENER | LobbyMove.READERS | LobbyMove.SEES:
            access_questions.note(ctx, lobby, move)
        case _:
            try:
                change(ctx, lobby, _settled(ctx, lobby, move))
            except NotAllowed as refusal:
                ctx.remark(str(refusal))


def _settled(ctx: StepContext, lobby: Lobby, move: Move) -> Lobby:
    host = ctx.host
    match move.kind:
        case LobbyMove.DECLINE:
            ctx.remark("Then I'll set it aside." if move.text == CARRY_ON else "")
            return lobby.having_settled([move.text])
        case LobbyMove.SAME_PLAYERS:
            return lobby.reseated(host.preferences.table).completed()
        case LobbyMove.NEW_PLAYERS:
            return lobby_for_another_game(host, ())
        case names.NAME:
            return _named(ctx, lobby, move.text)
        case LobbyMove.UNNAME:
            return lobby.last_name_wrong()
        case LobbyMove.ADD_PLAYER | LobbyMove.REMOVE_PLAYER:
            return late_names.corrected(ctx, lobby, move)
        case LobbyMove.EVERYONE:
            return _completed(ctx, lobby)
        case LobbyMove.JUST_START:
            return shortcuts.just_start(ctx, lobby)
        case LobbyMove.AS_LAST_TIME:
            return shortcuts.as_last_time(ctx, lobby)
        case LobbyMove.HEAD_COUNT:
            return shortcuts.numbered(ctx, lobby, move.numbers[0])
        case LobbyMove.GAME if not lobby.complete:
            ctx.remark(sentence(host.config.games[move.text].title))
            ctx.ask_again = not lobby.players
            return lobby.with_game(move.text).completed()
        case LobbyMove.GAME:
            lobby = lobby_for_another_game(host, lobby.players) if lobby.afterwards else lobby
            return lobby.with_game(move.text).with_teams(None)
        case LobbyMove.TEAMS:
            return picking.with_teams(ctx, lobby, move.numbers[0])
        case LobbyMove.PICK:
            return picking.picked(ctx, lobby, move)
        case LobbyMove.SIDES:
            return picking.with_sides(ctx, lobby, move.numbers)
        case LobbyMove.NAME_TEAMS | LobbyMove.TEAM_NAME:
            return naming.answer(ctx, lobby, move)
        case LobbyMove.CHOOSE:
            return _chosen(ctx, lobby, move)
        case LobbyMove.FIRST:
            return lobby.with_first(move.player or "")
        case LobbyMove.RULES:
            ctx.ask_again = True
            return lobby.with_rules(True)
        case LobbyMove.AGAIN:
            return _rematch(host, lobby)
        case _:
            return lobby.with_rules(False)


def _named(ctx: StepContext, lobby: Lobby, text: str) -> Lobby:
    named = names.split(text)
    for name in named:
        names.check(name, lobby.players, wake_word=ctx.host.config.wake_word)
        lobby = lobby.reseated((*lobby.players, name))
    if not lobby.players:
        raise NotAllowed("I need at least one name.")
    is_everyone = names.closes(text) or (len(named) > 1 and ctx.host.config.piped)
    return _completed(ctx, lobby) if is_everyone else lobby


def _completed(ctx: StepContext, lobby: Lobby) -> Lobby:
    if ctx.channels.phones.seated.issuperset(lobby.players):
        lobby = lobby.having_settled(["phones"])
    ctx.say(f"So that's {'just ' * (len(lobby.players) == 1)}{listed(lobby.players)}.")
    return lobby.completed()


def _chosen(ctx: StepContext, lobby: Lobby, move: Move) -> Lobby:
    """It is read back, in case it was misheard. A wish leaves the host's own question open."""
    prompt, (key, _, value) = ctx.host.prompt, move.text.partition("=")
    after = lobby.with_choice(key, value)
    said = next(sentence(option.says[0]) for option in prompt.options if option.move == move)
    ctx.remark("I'll tell no secrets." if key == LOUDSPEAKER_ONLY else said)
    following = questions.prompt(ctx.host, after)
    if following and following.key == prompt.key:
        ctx.say(prompt.headline)
    return after


def _rematch(host: Host, lobby: Lobby) -> Lobby:
    again = lobby_for_another_game(host, lobby.players).with_game(lobby.game).with_rules(False)
    if host.match is None:
        return again
    setup = host.match.setup
    again = again.with_choices(setup.choices).having_settled(["stranded"])
    if setup.players != lobby.players:
        return again
    return again.with_teams(setup.teams or None).with_first(left_of(setup.players, setup.first))
