"""The host's own questions, when the table changes: who joins, who leaves, whose seat."""

from enum import StrEnum

from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.host.context import StepContext
from voicehost.host.effects import AnswerSeatRequest
from voicehost.host.lobby import answers, names
from voicehost.host.lobby.teams import lineup
from voicehost.host.play import moves
from voicehost.host.state.host import Host
from voicehost.host.state.interruptions import RosterQuestion, Topic
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import replies
from voicehost.lang.en.words import tidy

PHASE = "aside"


class Reply(StrEnum):
    YES = "yes"
    NO = "no"
    JOINS = "joins"
    NEVER_MIND = "never_mind"


def prompt(host: Host, asked: RosterQuestion) -> Prompt:
    never_mind = Option(Move(Reply.NO), replies.NEVER_MIND)
    yes, no = Option(Move(Reply.YES), replies.YES), Option(Move(Reply.NO), replies.NO)
    options: tuple[Option, ...]
    match asked.topic:
        case Topic.WHO_JOINS:
            question, options = "Who's joining?", (never_mind, *names.options(host))
        case Topic.WHO_LEAVES:
            leavers = (
                Option(Move(CommonMove.LEAVE, player), replies.player(host.players, player))
                for player in host.players
            )
            question, options = "Who's leaving?", (never_mind, *leavers)
        case Topic.TOO_FEW:
            joins = Option(Move(Reply.JOINS), say.SOMEONE_JOINS)
            why = f"This game needs {_fewest(host)} players."
            question, options = (
                f"{why} Shall we end it here? Or say: someone joins.",
                (yes, no, joins),
            )
        case Topic.SEAT:
            seat = f"{asked.player}'s seat" if asked.player else "to be the one that goes round"
            question, options = f"Another phone wants {seat}. Shall I allow it?", (no, yes)
    return Prompt(
        key=f"aside {asked.topic.name} {asked.player}",
        phase=PHASE,
        speech=(question,),
        options=options,
        headline=question,
        reminder=question,
        free=names.TYPED if asked.topic is Topic.WHO_JOINS else None,
    )


def _ask(ctx: StepContext, asked: RosterQuestion) -> None:
    ctx.interruptions = ctx.interruptions.asking(asked)


def dismiss(ctx: StepContext) -> None:
    answer(ctx, Move(Reply.NEVER_MIND))


def answer(ctx: StepContext, move: Move) -> None:
    asked = ctx.interruptions.questions[0]
    ctx.interruptions = ctx.interruptions.answered()
    if asked.topic is Topic.SEAT:
        ctx.do(AnswerSeatRequest(asked.player, move.kind == Reply.YES))
    elif move.kind == Reply.YES:
        moves.make(ctx, Move(CommonMove.FINISH), undoable=True)
    elif move.kind == Reply.NO and asked.topic is Topic.TOO_FEW:
        ctx.remark(f"We'll make do with {len(ctx.host.players)}, then.")
    elif move.kind == Reply.JOINS:
        _ask(ctx, RosterQuestion(Topic.WHO_JOINS))
    elif move.kind == names.NAME:
        for name in names.split(move.text) or (move.text,):
            change_table(ctx, Move(CommonMove.JOIN, name))
    elif move.kind == CommonMove.LEAVE:
        change_table(ctx, move)


def change_table(ctx: StepContext, move: Move) -> None:
    if move.player is None:
        _ask(
            ctx,
            RosterQuestion(Topic.WHO_JOINS if move.kind == CommonMove.JOIN else Topic.WHO_LEAVES),
        )
    elif move.kind == CommonMove.JOIN:
        _join(ctx, tidy(move.player))
    elif move.player in ctx.host.players:
        _leave(ctx, move.player)


def _join(ctx: StepContext, name: str) -> None:
    host, match = ctx.host, ctx.host.playing
    try:
        names.check(name, host.players, wake_word=host.config.wake_word)
        if match:
            names.check(name, host.players, host.game_of(match).players[-1])
    except NotAllowed as refusal:
        ctx.remark(str(refusal))
        return
    ctx.remark(f"Welcome, {name}!")
    if host.lobby:
        answers.change(ctx, host.lobby, host.lobby.reseated((*host.players, name)))
    else:
        said = len(ctx.speech)
        ctx.remark("You're in from the next round.")
        moves.make(ctx, Move(CommonMove.JOIN, name), undoable=True)
        if _has_a_team(ctx.host, name):  # the rules have taken them in at once
            del ctx.speech[said]
        if not _is_short(ctx.host):
            ctx.interruptions = ctx.interruptions.no_longer_asking(Topic.TOO_FEW)


def _has_a_team(host: Host, name: str) -> bool:
    sides = host.standing_of(host.match).teams.values() if host.match else ()
    return any(name in members for members in sides)


def _leave(ctx: StepContext, name: str) -> None:
    host = ctx.host
    ctx.remark(f"Goodbye, {name}.")
    if host.lobby:
        others = tuple(player for player in host.players if player != name)
        answers.change(ctx, host.lobby, host.lobby.reseated(others))
        return
    if host.match is None:
        return
    said, alone = len(ctx.speech), len(host.players) == 2 and _fewest(host) > 1
    moves.make(
        ctx, Move(CommonMove.FINISH) if alone else Move(CommonMove.LEAVE, name), undoable=True
    )
    if _is_short(ctx.host):
        del ctx.speech[said:]  # how the game goes on is beside the point until it is agreed
        _ask(ctx, RosterQuestion(Topic.TOO_FEW))


def _fewest(host: Host) -> int:
    return host.game_of(host.playing).players.start if host.playing else 0


def _is_short(host: Host) -> bool:
    return len(host.players) < _fewest(host)


def note_new_teammates(ctx: StepContext, before: Host) -> None:
    """Whoever the rules have moved to a team, as a latecomer or for want of a partner, is told."""
    old, new = before.playing, ctx.host.playing
    if old is None or new is None or old.state is new.state or old.setup is not new.setup:
        return
    was = before.standing_of(old).teams
    grown = {
        team: members
        for team, members in ctx.host.standing_of(new).teams.items()
        if set(members) - set(was.get(team, ())) and team != lineup.TOGETHER
    }
    ctx.say(*lineup.introductions(grown))
