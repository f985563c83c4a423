"""Allowances for speech, which comes late, twice over, and from anyone. Typed lines get none."""

from dataclasses import replace
from math import inf

from voicehost.dialogue.grammar import MatchMode, Recognition
from voicehost.dialogue.prompts import Option
from voicehost.host.context import StepContext
from voicehost.host.events import Ticked
from voicehost.host.state.host import Hearsay, Host

LOOK_BACK_SECONDS = 2.0  # after a change of card, "foul", "wrong" and "score it" mean the last one
NAME_SECONDS = 2.5  # after a guess, a player's name is the guesser's
READING_SECONDS = 0.6  # nobody gives a clue sooner than this after getting the card
ONSET_SECONDS = 0.4  # how far the listener's idea of a word's start may be from the true one
REPEAT_SECONDS = {MatchMode.RIVAL: 4.0, MatchMode.NAME: 0.8, MatchMode.CALL: 1.0}


def noting_voice(host: Host, tick: Ticked) -> Hearsay:
    hearsay, floor = host.hearsay, host.floor
    if not tick.voice and not hearsay.voice:
        return hearsay
    began = tick.voice and not hearsay.voice and not floor.whispering
    first = hearsay.first_word_at
    if first is None and began and tick.now > floor.asked_at + READING_SECONDS:
        first = tick.now
    return replace(hearsay, voice=tick.voice, voice_at=tick.now, first_word_at=first)


def note_acted_on(step: StepContext, recognition: Recognition) -> None:
    longest = max(REPEAT_SECONDS.values())
    lately = {
        key: at for key, at in step.host.hearsay.lately.items() if at > recognition.began - longest
    }
    step.set_hearsay(lately={**lately, recognition.key: recognition.ended})


def judged(step: StepContext, option: Option, recognition: Recognition) -> Option | None:
    """The option as it is to be made, or None where the speech does not count."""
    hearsay, floor, clock = step.host.hearsay, step.host.floor, step.host.clock
    mode = option.mode
    if mode is MatchMode.COMMAND:
        return option
    if option.names_guesser:
        follows = (
            hearsay.guessed_at is not None and recognition.began < hearsay.guessed_at + NAME_SECONDS
        )
        if follows:
            return replace(option, move=replace(option.move, late=mode is MatchMode.ANSWER))
        if mode is MatchMode.NAME:
            return None
    if recognition.began < hearsay.lately.get(recognition.key, -inf) + REPEAT_SECONDS.get(mode, 0):
        note_acted_on(step, recognition)  # so that a third time is a repeat of the second
        return None
    is_guess = mode in (MatchMode.NAME, MatchMode.RIVAL) and not option.listed
    if is_guess and clock and clock.rang is not None and recognition.began > clock.rang:
        return None
    if mode is MatchMode.RIVAL and _is_the_clue(step, recognition):
        return None
    earlier = recognition.began < floor.asked_at
    if earlier and not (option.looks_back or (is_guess and floor.prompt.timer)):
        return None
    if mode is MatchMode.NAME:
        step.set_hearsay(guessed_at=recognition.ended)
    late = earlier or (option.looks_back and recognition.began < floor.asked_at + LOOK_BACK_SECONDS)
    return replace(option, move=replace(option.move, late=late))


def _is_the_clue(step: StepContext, recognition: Recognition) -> bool:
    hearsay, floor = step.host.hearsay, step.host.floor
    if not floor.prompt.clue_first or recognition.began < floor.asked_at:
        return False
    opens = (
        hearsay.first_word_at is None or recognition.began <= hearsay.first_word_at + ONSET_SECONDS
    )
    if hearsay.clue is None and opens:
        step.set_hearsay(clue=recognition.key)
    return step.host.hearsay.clue == recognition.key
