"""After every event: works out the prompt, and brings voice, secrets and clock into line with it.

Nothing else decides what is asked, so retries, pauses, undo and resume all come out right.
"""

from dataclasses import replace
from itertools import takewhile

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.dialogue.speech import Gap, Speech, Tone, Utterance, Varied, vary
from voicehost.dialogue.wanted import Manner
from voicehost.host import asides, clock, commands, secrets
from voicehost.host.commands import Command
from voicehost.host.effects import Chime, Hush, Speak
from voicehost.host.events import Part
from voicehost.host.lobby import questions
from voicehost.host.scratch import Step
from voicehost.host.state import Host
from voicehost.host.ways import in_need, why_gone

PAUSED = "paused"
MOST_TOPICS = 200

_RESUME = Option(Move(Command.RESUME), ("resume", "carry on"), Manner.CALL)
_ENOUGH = Option(Move(Command.ENOUGH), ("skip", "stop", "enough"), listed=False)


def present(step: Step) -> None:
    wanted, guesses = _game_or_lobby(step)
    prompt = _put_first(step.host, wanted)
    is_the_games = prompt.key == wanted.key
    if in_need(wanted) != step.host.ways.holder:
        step.set_ways(holder=None)
    _ask(step, prompt)
    host = step.host
    attentive = host.now < host.floor.attentive_until
    asleep = host.lobby is not None and host.lobby.asleep
    options = (
        *((_ENOUGH,) if host.floor.teaching and host.floor.talking else ()),
        *prompt.options,
        *(guesses + secrets.spoken_ways(host, prompt) if is_the_games else ()),
        *(() if asleep else commands.options(host.house.wake_word, host.players, attentive)),
    )
    step.set_floor(options=options)
    secrets.deliver(step, prompt)
    clock.run_or_hold(step, interrupted=not is_the_games or prompt.phase == PAUSED or host.leaving)


def _game_or_lobby(step: Step) -> tuple[Prompt, tuple[Option, ...]]:
    host, match = step.host, step.host.playing
    if match is None:
        question = questions.prompt(host, host.lobby) if host.lobby else None
        return question or Prompt("", "lobby"), ()
    prompt = host.prompt_of(match)
    clock.wind(step, match, prompt)
    return prompt, host.game_of(match).guesses(match.state, match.cards)


def _pause(key: str, prompt: Prompt, why: str, speech: Speech) -> Prompt:
    return Prompt(key, PAUSED, speech, (_RESUME,), prompt.round, prompt.player, headline=why)


def _put_first(host: Host, prompt: Prompt) -> Prompt:
    """Whatever has to be dealt with before the game's prompt, or else that prompt."""
    if host.leaving:
        return Prompt("leaving", prompt.phase, headline="Goodbye!")
    if host.asides:
        return asides.prompt(host, host.asides[0])
    if host.paused:
        how = f"Paused. To go on, say: {host.house.wake_word}, resume."
        return _pause(PAUSED, prompt, "Paused", (vary(PAUSED, how, "Paused."),))
    needy = in_need(prompt) or (prompt.player if prompt.hands_over else None)
    if needy and (why := why_gone(host, needy)):
        return replace(
            _pause(f"gone {why}", prompt, why, (why,)), reminder=why, orders=prompt.orders
        )
    prompt = secrets.with_handover(host, prompt)
    why = next((why for part, why in host.faults.items() if part is not Part.EARPIECE), "")
    if why:  # the moves stay open, since the first sound of a mended microphone may be one
        resume = replace(_RESUME, says=_RESUME.says[:1])
        return replace(
            prompt, phase=PAUSED, headline=why, reminder="", options=(resume, *prompt.options)
        )
    return prompt


def _ask(step: Step, prompt: Prompt) -> None:
    host, floor = step.host, step.host.floor
    is_new = prompt.key != floor.prompt.key
    speech = [_worded(step, part, in_full=False) for part in step.speech]
    preamble = len(speech) if step.ask_again else 0  # "Undone." is not for saying twice
    if (is_new and floor.prompt.key != secrets.handover_key(prompt)) or step.ask_again:
        speech += [_worded(step, part, in_full=step.ask_again) for part in prompt.speech]
    if is_new:
        step.set_floor(id=floor.id + 1, asked_at=host.now, quiet_since=host.now, reminders=0)
        step.set_ears(first_word_at=None, clue=None)
        if prompt.phase != secrets.PROOF:
            step.set_ways(shuffle=host.ways.shuffle + 1)
    step.set_floor(prompt=prompt)
    if any(_is_words(part) for part in speech):
        step.set_floor(last_said=tuple(filter(_is_words, speech[preamble:])))
    speech = [part for part in speech if part != ""]
    if floor.talking and (step.cut or (step.by_player and is_new)):
        step.do(Hush())
        step.set_floor(talking=0)
    if not step.host.floor.talking:
        tones = list(takewhile(lambda part: isinstance(part, Tone), speech))
        step.effects += [Chime(Tone(str(tone))) for tone in tones]
        speech = speech[len(tones) :]
    _speak(step, prompt, speech)


def _is_words(part: Utterance) -> bool:
    return part != "" and not isinstance(part, Tone | Gap)


def _speak(step: Step, prompt: Prompt, speech: list[Utterance]) -> None:
    hears = step.host.house.hears
    speech = [part for part in speech if hears or not isinstance(part, Gap)]
    if not speech:
        return
    if hears and prompt.free and prompt.free.recorded:
        speech.append(Tone.RECORD)
    step.do(Speak(step.next_serial(), tuple(speech)))
    step.set_floor(talking=step.host.floor.serial)


def _worded(step: Step, part: Utterance | Varied, in_full: bool) -> Utterance:
    if not isinstance(part, Varied):
        return part
    told = dict(step.host.floor.told)
    times = told.pop(part.topic, 0)
    if len(told) >= MOST_TOPICS:  # the topic that has gone longest unsaid
        del told[next(iter(told))]
    step.set_floor(told={**told, part.topic: times + 1})
    wording = part.wording(times)
    return wording or part.first if in_full else wording
