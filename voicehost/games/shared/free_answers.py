"""Collecting answers in the players' own words: the rules, and their cue card.

Everyone thinks at once. The floor is offered in seat order, and whoever is ready sooner takes it
by saying so with their name, since the microphone cannot tell who spoke. A bare name is an answer
like any other, unless the host has just asked who is ready.

The first of those waiting has the floor. A player has at most one answer, and one who is called
again keeps the old one until the new one is in, so a misheard "redo" loses nothing.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Players, all_but
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Answer, InputRoute, Option, Prompt, Timer, TimerKind
from voicehost.dialogue.speech import Clip, Gap, Speech, TaperedLine, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.lang.en.intents import answering as say
from voicehost.lang.en.intents import references, replies, table_talk
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import Phrasing

UNCAPTIONED = "(spoken)"
WHO_SECONDS = 5.0  # that the host waits for the name of whoever said they were ready


class Call(StrEnum):
    REDO = "redo"
    LATER = "later"
    REPLAY = "replay"
    VOLUNTEER = "volunteer"
    WHO_IS_READY = "who_is_ready"  # someone is, but gave no name


@dataclass(frozen=True)
class Reply:
    player: str
    text: str = ""
    clip: str = ""


@dataclass(frozen=True)
class Answering:
    waiting: Players = ()
    replies: tuple[Reply, ...] = ()  # in the order in which they came
    put_off: Players = ()  # who has said "later"
    last: str = ""  # who has just answered in their turn
    take: int = 0  # counts the calls, so that each has a prompt and a clock of its own
    asks_who: bool = False  # is ready

    @property
    def called(self) -> str:
        return self.waiting[0]

    @property
    def can_redo_recording(self) -> bool:
        return any(reply.player == self.last and reply.clip for reply in self.replies)

    def has_answered(self, player: str) -> bool:
        return any(reply.player == player for reply in self.replies)

    def answered(self, reply: Reply) -> "Answering":
        in_turn = reply.player == self.called
        rest = self.without(reply.player)
        last = reply.player if in_turn else self.last
        return replace(rest, replies=(*rest.replies, reply), last=last)

    def skipped(self) -> "Answering":
        return replace(self, waiting=self.waiting[1:], last="", asks_who=False)

    def later(self) -> "Answering":
        if len(self.waiting) < 2:
            raise NotAllowed("Everyone else has had their turn. Answer now, or say skip.")
        return replace(
            self,
            waiting=(*self.waiting[1:], self.called),
            put_off=(*all_but(self.put_off, self.called), self.called),
            last="",
            take=self.take + 1,
            asks_who=False,
        )

    def calling(self, player: str) -> "Answering":
        waiting = (player, *all_but(self.waiting, player))
        return replace(self, waiting=waiting, last="", take=self.take + 1, asks_who=False)

    def volunteered(self, player: str | None) -> "Answering":
        """The player takes the floor, and the others keep their order. None is a nameless voice."""
        if player is None and len(self.waiting) > 1:
            return replace(self, take=self.take + 1, asks_who=True)
        if player not in (None, *self.waiting):
            raise NotAllowed(f"I'm not waiting for {player}.")
        return replace(self.calling(player or self.called), last=self.last)

    def redone(self) -> "Answering":
        return self.calling(self.last or self.called)

    def without(self, player: str) -> "Answering":
        return replace(
            self,
            waiting=all_but(self.waiting, player),
            replies=tuple(reply for reply in self.replies if reply.player != player),
            last="" if self.last == player else self.last,
            asks_who=False,
        )


def reply_in(move: Move, player: str) -> Reply:
    text = " ".join(move.text.split())
    if not text and not move.clip:
        raise NotAllowed("That was empty. Try again, or say skip.")
    return Reply(player, text, move.clip)


REDO = Option(Move(Call.REDO), say.REDO, MatchMode.CALL)
LATER = Option(Move(Call.LATER), say.LATER, MatchMode.CALL)
SKIP = Option(Move(CommonMove.SKIP), say.SKIP, MatchMode.CALL)
REPLAY = Option(Move(Call.REPLAY), say.REPLAY)
_KEEP = Option(Move(CommonMove.SKIP), say.KEEP_ANSWER, MatchMode.CALL)


def redo_of(player: str) -> Option:
    """Only the phone of the player whose answer it reopens carries the button."""
    return replace(REDO, shown_to=(player,))


def floor_options(answering: Answering, may_put_off: bool = True) -> tuple[Option, ...]:
    way_out = _KEEP if answering.has_answered(answering.called) else SKIP
    redo = redo_of(answering.last or answering.called)
    if may_put_off and len(answering.waiting) > 1:
        return (way_out, LATER, redo)
    return (way_out, redo, replace(LATER, listed=False, refusal="Answer now, or say skip."))


def floor_call(answering: Answering, what: str, by_voice: bool) -> Speech:
    """`what` is to be thought of: "an answer"."""
    name, *others = answering.waiting
    if answering.has_answered(name):
        return (vary("answer again", f"{name}, once more. Or say keep it.", f"{name}, once more."),)
    say_ = "say" if by_voice else "type"
    if answering.take or answering.replies or not others:
        call = f"And {name}?" if answering.replies and not others else f"{name}?"
        return (vary("call", f"{call} Or {say_} later, skip or redo.", call),)
    how = "after the beep" if by_voice else "type yours"
    first = (
        f"Everyone, think of {what}. If you're ready first, {say_} it like this: "
        f"{others[0]}'s ready. Otherwise, {name}, {how}."
    )
    later = (f"{name}, or whoever's ready?", f"{name}?", f"{name} first?")
    return (vary(f"call for {what}", first, *later),)


def with_open_floor(prompt: Prompt, answering: Answering, seats: Players) -> Prompt:
    """The called player's prompt, at which anyone who has yet to answer may go first."""
    asks_who = answering.asks_who

    def volunteer(player: str) -> Option:
        phrasing = table_talk.is_ready(seats, player)
        return Option(
            Move(Call.VOLUNTEER, player),
            phrasing | replies.player(seats, player) if asks_who else phrasing,
            MatchMode.ANSWER if asks_who else MatchMode.CALL,
            label=f"{player} is ready",
            seat=player,
            listed=asks_who or player != answering.called,
            shown_to=(player,),
        )

    nameless = Option(
        Move(Call.WHO_IS_READY), table_talk.SOMEONE_IS_READY, MatchMode.CALL, listed=False
    )
    in_private = (  # where the voice has a name
        replace(nameless, move=Move(Call.VOLUNTEER, p), seat=p, route=InputRoute.HAND, tag="own")
        for p in answering.waiting[1:]
    )
    options = (*prompt.options, *map(volunteer, answering.waiting), nameless, *in_private)
    if not asks_who or prompt.free is None:
        others = " Anyone who's ready can say: I've got one." * (len(answering.waiting) > 1)
        return replace(prompt, options=options, reminder=prompt.reminder + others)
    as_before = Move(Call.VOLUNTEER, answering.called)
    return replace(
        prompt,
        speech=(vary("who is ready", "Who's ready? Say your name.", "Who's that?"),),
        options=options,
        reminder="Who's ready? Say your name.",
        timer=Timer(prompt.key, as_before, TimerKind.LULL, WHO_SECONDS),
        free=replace(prompt.free, recorded=False),
    )


def question_again(question: str, answering: Answering, by_voice: bool) -> TaperedLine:
    """Before the answers are played: once, and whenever one is new to the room."""
    is_news = by_voice and not all(reply.clip for reply in answering.replies)
    return vary("question again", question, question if is_news else "")


def played_back(reply: Reply) -> Speech:
    """Typed text is given a closing mark, but is otherwise left as it was written."""
    if reply.clip:
        return (Clip(reply.clip),)
    return (reply.text if reply.text.endswith((".", "!", "?")) else f"{reply.text}.",)


def playback(answers: tuple[Reply, ...]) -> Speech:
    speech: Speech = ()
    for place, reply in enumerate(answers, 1):
        tag = number(place).capitalize()
        # A recording says whose it is by its voice.
        lead = f"{tag}." if reply.clip else f"{tag}, {reply.player}:"
        speech += (MarkedLine(lead, Mark.ANSWER, place), *played_back(reply), Gap())
    return speech


def called(replies: tuple[Reply, ...], place: int) -> Phrasing:
    """What the table may call the answer with this number."""
    reply = replies[place - 1]
    return references.listed(place, len(replies), reply.text, reply.player)


def label_of(answer: Answer) -> str:
    return f"{answer.number}. {answer.player}: {answer.text}"


def numbered(answers: tuple[Reply, ...]) -> tuple[Answer, ...]:
    return tuple(
        Answer(place, reply.player, reply.text or UNCAPTIONED, clip=reply.clip)
        for place, reply in enumerate(answers, 1)
    )


MOVE_NAMES: dict[str, str] = {
    Call.REDO: "the redo",
    Call.LATER: "putting {player} off",
    Call.VOLUNTEER: "{player} going first",
}
