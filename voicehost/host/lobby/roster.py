"""The host's own questions, when the table changes: who joins, who leaves, whose seat."""

from enum import StrEnum

from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.host.context import StepContext
from voicehost.host.effects import AnswerSeatRequest
from voicehost.host.lobby import answers, teams
from voicehost.host.lobby import names as naming
from voicehost.host.play import moves
from voicehost.host.state.host import Host, RosterQuestion, Topic
from voicehost.lang.en.words import NO, YES, player_phrases, tidy

PHASE = "aside"


class Reply(StrEnum):
    YES = "yes"
    NO = "no"
    JOINS = "joins"
    NEVER_MIND = "never_mind"


def prompt(host: Host, aside: RosterQuestion) -> Prompt:
    never_mind = Option(Move(Reply.NO), ("never mind", "nobody", "cancel"))
    yes, no = Option(Move(Reply.YES), YES), Option(Move(Reply.NO), NO)
    options: tuple[Option, ...]
    match aside.topic:
        case Topic.WHO_JOINS:
            question, options = "Who's joining?", (never_mind, *naming.options(host))
        case Topic.WHO_LEAVES:
            names = (
                Option(Move(CommonMove.LEAVE, player), player_phrases(host.players, player))
                for player in host.players
            )
            question, options = "Who's leaving?", (never_mind, *names)
        case Topic.TOO_FEW:
            joins = Option(Move(Reply.JOINS), ("someone joins", "add a player"))
            why = f"This game needs {_fewest(host)} players."
            question, options = (
                f"{why} Shall we end it here? Or say: someone joins.",
                (yes, no, joins),
            )
        case Topic.SEAT:
            seat = f"{aside.player}'s seat" if aside.player else "to be the one that goes round"
            question, options = f"Another phone wants {seat}. Shall I allow it?", (no, yes)
    return Prompt(
        key=f"aside {aside.topic.name} {aside.player}",
        phase=PHASE,
        speech=(question,),
        options=options,
        headline=question,
        reminder=question,
        free=naming.TYPED if aside.topic is Topic.WHO_JOINS else None,
    )


def raise_(step: StepContext, aside: RosterQuestion) -> None:
    if aside not in step.host.asides:
        step.set(asides=(*step.host.asides, aside))


def dismiss(step: StepContext) -> None:
    answer(step, Move(Reply.NEVER_MIND))


def answer(step: StepContext, move: Move) -> None:
    aside, *others = step.host.asides
    step.set(asides=tuple(others))
    if aside.topic is Topic.SEAT:
        step.do(AnswerSeatRequest(aside.player, move.kind == Reply.YES))
    elif move.kind == Reply.YES:
        moves.make(step, Move(CommonMove.FINISH), undoable=True)
    elif move.kind == Reply.NO and aside.topic is Topic.TOO_FEW:
        step.remark(f"We'll make do with {len(step.host.players)}, then.")
    elif move.kind == Reply.JOINS:
        raise_(step, RosterQuestion(Topic.WHO_JOINS))
    elif move.kind == naming.NAME:
        change_table(step, Move(CommonMove.JOIN, move.text))
    elif move.kind == CommonMove.LEAVE:
        change_table(step, move)


def change_table(step: StepContext, move: Move) -> None:
    if move.player is None:
        raise_(
            step,
            RosterQuestion(Topic.WHO_JOINS if move.kind == CommonMove.JOIN else Topic.WHO_LEAVES),
        )
    elif move.kind == CommonMove.JOIN:
        _join(step, tidy(move.player))
    elif move.player in step.host.players:
        _leave(step, move.player)


def _join(step: StepContext, name: str) -> None:
    host, match = step.host, step.host.playing
    try:
        naming.check(name, host.players)
        if match:
            naming.check(name, host.players, host.game_of(match).players[-1])
    except NotAllowed as refusal:
        step.remark(str(refusal))
        return
    step.remark(f"Welcome, {name}!")
    if host.lobby:
        answers.change(step, host.lobby, answers.reseated(host.lobby, (*host.players, name)))
    else:
        said = len(step.speech)
        step.remark("You're in from the next round.")
        moves.make(step, Move(CommonMove.JOIN, name), undoable=True)
        if _has_a_team(step.host, name):  # the rules have taken them in at once
            del step.speech[said]
        if not _is_short(step.host):
            step.set(asides=tuple(a for a in step.host.asides if a.topic is not Topic.TOO_FEW))


def _has_a_team(host: Host, name: str) -> bool:
    sides = host.standing_of(host.match).teams.values() if host.match else ()
    return any(name in members for members in sides)


def _leave(step: StepContext, name: str) -> None:
    host = step.host
    step.remark(f"Goodbye, {name}.")
    if host.lobby:
        others = tuple(player for player in host.players if player != name)
        answers.change(step, host.lobby, answers.reseated(host.lobby, others))
        return
    if host.match is None:
        return
    said, alone = len(step.speech), len(host.players) == 2 and _fewest(host) > 1
    moves.make(
        step, Move(CommonMove.FINISH) if alone else Move(CommonMove.LEAVE, name), undoable=True
    )
    if _is_short(step.host):
        del step.speech[said:]  # how the game goes on is beside the point until it is agreed
        raise_(step, RosterQuestion(Topic.TOO_FEW))


def _fewest(host: Host) -> int:
    return host.game_of(host.playing).players.start if host.playing else 0


def _is_short(host: Host) -> bool:
    return len(host.players) < _fewest(host)


def note_new_teammates(step: StepContext, before: Host) -> None:
    """Whoever the rules have moved to a team, as a latecomer or for want of a partner, is told."""
    old, new = before.playing, step.host.playing
    if old is None or new is None or old.state is new.state or old.setup is not new.setup:
        return
    was = before.standing_of(old).teams
    grown = {
        team: members
        for team, members in step.host.standing_of(new).teams.items()
        if set(members) - set(was.get(team, ())) and team != teams.TOGETHER
    }
    step.say(*teams.introductions(grown))
