"""A few words from the sofa, and what to change if they are not heard."""

from voicehost.cli.checks.dialog import DoctorDialog, Reply
from voicehost.dialogue.grammar import MatchMode

PHRASES = (
    ("Titanic", MatchMode.NAME),
    ("pass", MatchMode.CALL),
    ("hey host, score", MatchMode.COMMAND),
)
FAINT = -42.0  # decibels below full scale
CLEAR = 15.0  # decibels over the room


def advice(replies: list[Reply]) -> str | None:
    """The change that would help most, from how the replies sounded."""
    spoken = [reply for reply in replies if reply.spoke]
    if any(reply.clipped for reply in spoken):
        return "The microphone is overloaded: turn its input volume down."
    if any(reply.loudest < FAINT for reply in spoken):
        return "You sound faint: move the microphone closer, or turn its input volume up."
    if any(reply.loudest < reply.floor + CLEAR for reply in spoken):
        return "The room is nearly as loud as you: move the microphone closer, and away from noise."
    return None


def check_distance(dialog: DoctorDialog) -> bool:
    """Whether anyone answered."""
    dialog.say("Sit where you will play, and repeat after the tone.")
    replies: list[Reply] = []
    for phrase, mode in PHRASES:
        dialog.say(f"Say: {phrase}.")
        replies.append(dialog.listen(phrase, mode=mode))
        if len(replies) == 2 and not any(reply.spoke for reply in replies):
            return False
        dialog.say("Got it." if replies[-1].phrase else "I missed that.")
    heard = sum(reply.phrase is not None for reply in replies)
    change = advice(replies)
    if heard >= len(PHRASES) - 1:
        dialog.say(f"I heard {heard} of {len(PHRASES)}. {change or 'The microphone is fine.'}")
    else:
        change = change or "Put the microphone in the open, facing the players, and try again."
        dialog.problem(f"I heard {heard} of {len(PHRASES)}. {change}")
    return True
