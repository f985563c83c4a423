"""Words a step's news and its prompt, and gives them to the loudspeaker."""

from itertools import takewhile

from voicehost.dialogue.prompts import Prompt
from voicehost.dialogue.speech import Gap, Speech, TaperedLine, Tone, Utterance
from voicehost.host.context import StepContext
from voicehost.host.effects import Chime, Speak, StopSpeech


def speak(ctx: StepContext, prompt: Prompt, lines: Speech, is_new: bool) -> None:
    """Called while the last prompt is still active. `lines` are what is due of the next."""
    cuts_in = bool(ctx.playback.talking) and (ctx.cut or (ctx.by_player and is_new))
    if cuts_in:
        _count_as_unsaid(ctx, ctx.active.prompt.lines)
    worded = [(part, _worded(ctx, (part,), in_full=False)) for part in ctx.speech]
    news = [words for _, wording in worded for words in wording]
    lasting = [words for part, wording in worded if part not in ctx.remarks for words in wording]
    asking = [(part, _worded(ctx, (part,), ctx.ask_again or not is_new)) for part in lines]
    asked = [words for _, wording in asking for words in wording]
    whole = [words for part, wording in asking for words in wording or _left_unsaid(part)]
    to_repeat = _words(whole if _only_asks(ctx, prompt, is_new) else lasting + whole)
    if is_new or to_repeat or ctx.ask_again:
        ctx.history = ctx.history.said(to_repeat)
    if cuts_in:
        ctx.do(StopSpeech())
        ctx.playback = ctx.playback.stopped()
    speech = [part for part in news + asked if ctx.host.config.hears or not isinstance(part, Gap)]
    if not ctx.playback.talking:  # opening tones are chimed, which does not deafen the host
        tones = list(takewhile(lambda part: isinstance(part, Tone), speech))
        ctx.effects += [Chime(Tone(str(tone))) for tone in tones]
        speech = speech[len(tones) :]
    if not speech:
        return
    question_from = max(0, len(speech) - len(asked)) if is_new and asked else None
    if ctx.host.config.hears and prompt.free and prompt.free.recorded:
        speech.append(Tone.RECORD)
    ctx.playback = ctx.playback.started()
    ctx.do(Speak(ctx.playback.serial, tuple(speech), question_from))


def _count_as_unsaid(ctx: StepContext, lines: Speech) -> None:
    """A line with no short wording may have been cut off, so a later prompt must not rely on it."""
    for line in lines:
        if isinstance(line, TaperedLine) and not line.later:
            ctx.history = ctx.history.uncounted(line.topic)


def _only_asks(ctx: StepContext, prompt: Prompt, is_new: bool) -> bool:
    """Whether "repeat" is to leave the news out, as dealt with or as too slow."""
    return ctx.ask_again or (is_new and prompt.is_hurried)


def _left_unsaid(part: Utterance | TaperedLine) -> list[Utterance]:
    """What a prompt says only once, such as the question, is what people ask to hear again."""
    return [part.first] if isinstance(part, TaperedLine) and part.is_said_once else []


def _words(speech: list[Utterance]) -> tuple[Utterance, ...]:
    return tuple(part for part in speech if not isinstance(part, Tone | Gap))


def _worded(ctx: StepContext, speech: Speech, in_full: bool) -> list[Utterance]:
    worded = (
        _wording(ctx, part, in_full) if isinstance(part, TaperedLine) else part for part in speech
    )
    return [part for part in worded if part != ""]


def _wording(ctx: StepContext, line: TaperedLine, in_full: bool) -> str:
    """In full, a line that has fallen silent is said as it was the first time."""
    times = ctx.history.times_said.get(line.topic, 0)
    ctx.history = ctx.history.counted(line.topic)
    if ctx.preferences.less_chat and ctx.host.playing and not (in_full or line.is_said_once):
        times += 1
    return line.wording(times) or (line.first if in_full else "")
