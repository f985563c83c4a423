"""Going round the table for answers in the players' own words: the rules, and their cue card.

The first of those waiting has the floor. A player has at most one answer, and one who is called
again keeps the old one until the new one is in, so a misheard "redo" loses nothing.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Players, all_but
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Answer, Option
from voicehost.dialogue.speech import Clip, Gap, Speech, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.lang.en.intents import answering as say
from voicehost.lang.en.intents import references
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import Phrasing


class Call(StrEnum):
    REDO = "redo"
    LATER = "later"
    REPLAY = "replay"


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
        return replace(self, waiting=self.waiting[1:], last="")

    def later(self) -> "Answering":
        if len(self.waiting) < 2:
            raise NotAllowed("Everyone else has had their turn. Answer now, or say skip.")
        return replace(
            self,
            waiting=(*self.waiting[1:], self.called),
            put_off=(*all_but(self.put_off, self.called), self.called),
            last="",
            take=self.take + 1,
        )

    def calling(self, player: str) -> "Answering":
        waiting = (player, *all_but(self.waiting, player))
        return replace(self, waiting=waiting, last="", take=self.take + 1)

    def redone(self) -> "Answering":
        return self.calling(self.last or self.called)

    def without(self, player: str) -> "Answering":
        return replace(
            self,
            waiting=all_but(self.waiting, player),
            replies=tuple(reply for reply in self.replies if reply.player != player),
            last="" if self.last == player else self.last,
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
    name = answering.called
    if answering.has_answered(name):
        return (vary("answer again", f"{name}, once more. Or say keep it.", f"{name}, once more."),)
    how = f"After the beep, say {what}. Or say" if by_voice else f"Type {what}. Or type"
    first = f"{how} later, skip or redo. {name}, you first."
    return (vary(f"call for {what}", first, f"{name}?", f"Go ahead, {name}.", f"{name}, yours?"),)


def played_back(reply: Reply) -> Speech:
    """Typed text is given a closing mark, but is otherwise left as it was written."""
    if reply.clip:
        return (Clip(reply.clip),)
    return (reply.text if reply.text.endswith((".", "!", "?")) else f"{reply.text}.",)


def playback(replies: tuple[Reply, ...]) -> Speech:
    speech: Speech = ()
    for place, reply in enumerate(replies, 1):
        tag = number(place).capitalize()
        # A recording says whose it is by its voice.
        lead = f"{tag}." if reply.clip else f"{tag}, from {reply.player}."
        speech += (MarkedLine(lead, Mark.ANSWER, place), *played_back(reply), Gap())
    return speech


def called(replies: tuple[Reply, ...], place: int) -> Phrasing:
    """What the table may call the answer with this number."""
    reply = replies[place - 1]
    return references.listed(place, len(replies), reply.text, reply.player)


def label_of(answer: Answer) -> str:
    return f"{answer.number}. {answer.player}: {answer.text}"


def numbered(replies: tuple[Reply, ...]) -> tuple[Answer, ...]:
    return tuple(
        Answer(place, reply.player, reply.text or "(spoken)")
        for place, reply in enumerate(replies, 1)
    )
