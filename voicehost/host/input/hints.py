"""Hints, for words that sound like an answer but are none just now.

Talk is full of such words. So by voice, only the kin of an open answer are listened for, only
just after the question, and only once for each.
"""

from voicehost.dialogue import sentence_match, text_match
from voicehost.dialogue.grammar import GrammarEntry, MatchMode, Recognition
from voicehost.dialogue.patterns import UNPARSED, Alternatives
from voicehost.dialogue.prompts import InputRoute, Option, Prompt
from voicehost.dialogue.templates import rule
from voicehost.host.commands import options, queries
from voicehost.host.context import StepContext
from voicehost.host.events import LONGEST_LINE, Typed
from voicehost.host.input.access import private_sender
from voicehost.host.input.utterances import is_for_the_host
from voicehost.host.lobby import names
from voicehost.host.private import secrets
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import replies
from voicehost.lang.en.normalize import tokens
from voicehost.lang.en.words import number, tidy

SOON_SECONDS = 6.0
LONGEST_REPLY = 5  # words; anything longer that fits no option is talk
NUMBERS = range(1, 13)

_KEY = "stray|"
_ASSENT = ("yes", "ready")
_TYPED = (*_ASSENT, "no", "okay", "done", "next", "pass", "play", "start", "that one", "nobody")


def _minds_them(host: Host) -> bool:
    """Not where a hint would stop a clock or spoil a recording, or the earpiece is on trial."""
    prompt = host.prompt
    is_busy = prompt.is_hurried or prompt.free or prompt.phase == secrets.PROOF
    return not is_busy and not (host.lobby and host.lobby.asleep)


def _open_numbers(prompt: Prompt) -> dict[int, Option]:
    found = ((n, text_match.whole(number(n), prompt.options, strict=True)) for n in NUMBERS)
    return {n: option for n, option in found if option}


def entries(host: Host) -> tuple[GrammarEntry, ...]:
    """What to listen for only so as to give a hint."""
    prompt = host.prompt
    if not _minds_them(host) or prompt.timer or not prompt.reminder:
        return ()
    numbers = _open_numbers(prompt)
    aloud = [n for n, option in numbers.items() if option.route is not InputRoute.SECRET]
    strays = [(replies.item(n).says, str(n)) for n in NUMBERS if 1 in numbers and n not in aloud]
    closed = [word for word in _ASSENT if not text_match.whole(word, prompt.options, strict=True)]
    strays += [((word,), word) for word in closed if len(closed) < len(_ASSENT)]
    return tuple(GrammarEntry(_KEY + name, says, MatchMode.CALL) for says, name in strays)


def after_speech(ctx: StepContext, recognition: Recognition) -> None:
    """For a recognition that took no effect."""
    host = ctx.host
    if not recognition.key and not host.playback.busy:
        if is_for_the_host(host, recognition.text):
            _not_understood(ctx)
        elif recognition.text == UNPARSED and recognition.began >= host.active.asked_at:
            _ask_once_more(ctx)
    if not recognition.key.startswith(_KEY) or host.idle.hinted or host.playback.busy:
        return
    takes_time = any(option.route is InputRoute.SECRET for option in host.prompt.options)
    is_soon = takes_time or recognition.began < host.idle.quiet_since + SOON_SECONDS
    if recognition.began >= host.active.asked_at and is_soon:
        ctx.idle = ctx.idle.hint_given()
        _give(ctx, recognition.text)


def after_text(ctx: StepContext, event: Typed) -> None:
    """For a line that took no effect."""
    ctx.input = ctx.input.offering(None)  # the talk has moved on
    host = ctx.host
    if len(event.text) > LONGEST_LINE:
        ctx.remark(f"That line is too long: I take up to {LONGEST_LINE} characters.")
    elif not (line := tidy(event.text)) or event.player not in (None, *host.players):
        return
    elif is_for_the_host(host, line):
        _not_understood(ctx)
    else:
        sender = private_sender(host, event.player)
        if not _give(ctx, line, sender) and _may_be_a_reply(host, line):
            _ask_once_more(ctx)


def _not_understood(ctx: StepContext) -> None:
    """After the wake word, which leaves no doubt that the host was meant."""
    if not (ctx.host.lobby and ctx.host.lobby.asleep):
        wake = ctx.host.config.wake_word
        ctx.remark(f"I don't know that one. Try: {wake}, help.")


def _may_be_a_reply(host: Host, line: str) -> bool:
    """Short, and neither a hesitation, a refusal, a question nor addressed to a player."""
    words = [word.casefold() for word in tokens(line)]
    if not 0 < len(words) <= LONGEST_REPLY or sentence_match.is_phrased(line, replies.HOLD_ON):
        return False
    if sentence_match.opens_with(line, Alternatives((rule("not"), rule("asks")))):
        return False
    return not any(player.casefold() in (words[0], words[-1]) for player in host.players)


def _ask_once_more(ctx: StepContext) -> None:
    """Only once for each question, and only just after it."""
    host = ctx.host
    is_open = _minds_them(host) or host.prompt.free is names.TYPED
    is_soon = host.now < host.idle.quiet_since + SOON_SECONDS or not host.config.hears
    if is_open and is_soon and not host.idle.hinted and host.prompt.reminder:
        ctx.idle = ctx.idle.hint_given()
        ctx.remark("Sorry, I didn't get that.", queries.what_now(host))


def _give(ctx: StepContext, line: str, sender: str | None = None) -> bool:
    hint = _hint(ctx.host, line, sender) if _minds_them(ctx.host) else ""
    ctx.remark(hint)
    return bool(hint)


def _hint(host: Host, line: str, sender: str | None) -> str:
    wake, prompt = host.config.wake_word, host.prompt
    said, numbers = text_match.numbers_in(line), _open_numbers(prompt)
    private = tuple(option for option in prompt.options if option.route is not InputRoute.ALOUD)
    if said and secrets.code_options(host, prompt) and sender in (None, prompt.player):
        return f"{prompt.player}, say the code word, not the number."
    if sender is None and sentence_match.best_options(line, private):
        return "Make that choice in private."
    if said and 1 in numbers and max(said) > max(numbers):
        return f"The numbers only go up to {number(max(numbers))}."
    asks_who = any(option.move.player == option.says[0] for option in prompt.options)
    if asks_who and sentence_match.is_phrased(line, replies.MYSELF):
        return "I can't tell voices apart, so say your name."
    if said or any(text_match.same_words(line, word) for word in (*_TYPED, *host.players)):
        return queries.what_now(host)
    woken = options.options(wake, host.players, attentive=False)
    command = text_match.whole(f"{wake} {line}", woken, strict=True)
    is_bare = command is not None and command.move.kind != options.Command.ATTEND
    return f"For that, begin with: {wake}." if is_bare else ""
