"""Words a step's news and its prompt, and gives them to the loudspeaker."""

from itertools import takewhile

from voicehost.dialogue.prompts import Prompt
from voicehost.dialogue.speech import Gap, Speech, TaperedLine, Tone, Utterance
from voicehost.host.context import StepContext
from voicehost.host.effects import Chime, Speak, StopSpeech

MOST_TOPICS = 200
FRESH_SECONDS = 15.0  # of quiet, after which "repeat" gives the question and not the news


def speak(step: StepContext, prompt: Prompt, lines: Speech, is_new: bool) -> None:
    """Called while the floor still holds the last prompt. `lines` are what is due of the next."""
    worded = [(part, _worded(step, (part,), in_full=False)) for part in step.speech]
    news = [words for _, wording in worded for words in wording]
    lasting = [words for part, wording in worded if part not in step.remarks for words in wording]
    asking = [(part, _worded(step, (part,), step.ask_again or not is_new)) for part in lines]
    asked = [words for _, wording in asking for words in wording]
    whole = [words for part, wording in asking for words in wording or _left_unsaid(part)]
    to_repeat = _words(whole if _only_asks(step, prompt, is_new) else lasting + whole)
    if is_new or to_repeat or step.ask_again:
        step.set_floor(last_said=to_repeat)
    if step.host.floor.talking and (step.cut or (step.by_player and is_new)):
        step.do(StopSpeech())
        step.set_floor(talking=0)
    speech = [part for part in news + asked if step.host.config.hears or not isinstance(part, Gap)]
    if not step.host.floor.talking:  # opening tones are chimed, which does not deafen the host
        tones = list(takewhile(lambda part: isinstance(part, Tone), speech))
        step.effects += [Chime(Tone(str(tone))) for tone in tones]
        speech = speech[len(tones) :]
    if not speech:
        return
    if step.host.config.hears and prompt.free and prompt.free.recorded:
        speech.append(Tone.RECORD)
    step.do(Speak(step.next_serial(), tuple(speech)))
    step.set_floor(talking=step.host.floor.serial)


def forget_old_news(step: StepContext) -> None:
    floor = step.host.floor
    if floor.last_said and not floor.talking and step.host.now > floor.quiet_since + FRESH_SECONDS:
        step.set_floor(last_said=())


def _only_asks(step: StepContext, prompt: Prompt, is_new: bool) -> bool:
    """Whether "repeat" is to leave the news out, as dealt with or as too slow."""
    return step.ask_again or (is_new and prompt.is_hurried)


def _left_unsaid(part: Utterance | TaperedLine) -> list[Utterance]:
    """What a prompt says only once, such as the question, is what people ask to hear again."""
    return [part.first] if isinstance(part, TaperedLine) and part.is_said_once else []


def _words(speech: list[Utterance]) -> tuple[Utterance, ...]:
    return tuple(part for part in speech if not isinstance(part, Tone | Gap))


def _worded(step: StepContext, speech: Speech, in_full: bool) -> list[Utterance]:
    worded = (
        _wording(step, part, in_full) if isinstance(part, TaperedLine) else part for part in speech
    )
    return [part for part in worded if part != ""]


def _wording(step: StepContext, line: TaperedLine, in_full: bool) -> str:
    """In full, a line that has fallen silent is said as it was the first time."""
    times_said = dict(step.host.floor.times_said)
    times = times_said.pop(line.topic, 0)
    if len(times_said) >= MOST_TOPICS:  # forget the topic that has gone longest unsaid
        del times_said[next(iter(times_said))]
    step.set_floor(times_said={**times_said, line.topic: times + 1})
    return line.wording(times) or (line.first if in_full else "")
