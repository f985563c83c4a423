"""Strays: words that sound like an answer, but are none just now. They get a hint, not silence.

Talk is full of such words. So by voice, only the kin of an open answer are listened for, only
just after the question, and only once for each.
"""

from voicehost.dialogue import text_match
from voicehost.dialogue.grammar import GrammarEntry, MatchMode, Recognition
from voicehost.dialogue.prompts import InputRoute, Option, Prompt
from voicehost.host.commands import options, queries
from voicehost.host.context import StepContext
from voicehost.host.private import secrets
from voicehost.host.state.host import Host
from voicehost.lang.en.words import number, number_phrases

SOON_SECONDS = 6.0
NUMBERS = range(1, 13)

_KEY = "stray|"
_ASSENT = ("yes", "ready")
_TYPED = (*_ASSENT, "no", "okay", "done", "next", "pass", "play", "start", "that one", "nobody")


def _minds_them(host: Host) -> bool:
    """Not where a hint would stop a clock or spoil a recording, or the earpiece is on trial."""
    prompt = host.floor.prompt
    is_busy = prompt.is_hurried or prompt.free or prompt.phase == secrets.PROOF
    return not is_busy and not (host.lobby and host.lobby.asleep)


def _open_numbers(prompt: Prompt) -> dict[int, Option]:
    found = ((n, text_match.whole(number(n), prompt.options, strict=True)) for n in NUMBERS)
    return {n: option for n, option in found if option}


def wanted(host: Host) -> tuple[GrammarEntry, ...]:
    prompt = host.floor.prompt
    if not _minds_them(host) or prompt.timer or not prompt.reminder:
        return ()
    numbers = _open_numbers(prompt)
    aloud = [n for n, option in numbers.items() if option.route is not InputRoute.SECRET]
    strays = [(number_phrases(n), str(n)) for n in NUMBERS if 1 in numbers and n not in aloud]
    closed = [word for word in _ASSENT if not text_match.whole(word, prompt.options, strict=True)]
    strays += [((word,), word) for word in closed if len(closed) < len(_ASSENT)]
    return tuple(GrammarEntry(_KEY + name, says, MatchMode.CALL) for says, name in strays)


def heard(step: StepContext, recognition: Recognition) -> None:
    floor = step.host.floor
    if not recognition.key.startswith(_KEY) or floor.hinted or floor.talking or floor.whispering:
        return
    takes_time = any(option.route is InputRoute.SECRET for option in floor.prompt.options)
    is_soon = takes_time or recognition.began < floor.quiet_since + SOON_SECONDS
    if recognition.began >= floor.asked_at and is_soon:
        step.set_floor(hinted=True)
        typed(step, recognition.text)


def typed(step: StepContext, line: str, sender: str | None = None) -> None:
    if _minds_them(step.host) and (hint := _hint(step.host, line, sender)):
        step.remark(hint)


def _hint(host: Host, line: str, sender: str | None) -> str:
    wake, prompt = host.config.wake_word, host.floor.prompt
    said, numbers = text_match.numbers_in(line), _open_numbers(prompt)
    private = tuple(option for option in prompt.options if option.route is not InputRoute.ALOUD)
    if said and secrets.code_options(host, prompt) and sender in (None, prompt.player):
        return f"{prompt.player}, say the code word, not the number."
    if sender is None and text_match.whole(line, private):
        return "Make that choice in private."
    if said and 1 in numbers and max(said) > max(numbers):
        return f"The numbers only go up to {number(max(numbers))}."
    if said or any(text_match.same_words(line, word) for word in (*_TYPED, *host.players)):
        return queries.what_now(host)
    woken = options.options(wake, host.players, attentive=False)
    command = text_match.whole(f"{wake} {line}", woken, strict=True)
    is_bare = command is not None and command.move.kind != options.Command.ATTEND
    return f"For that, begin with: {wake}." if is_bare else ""
