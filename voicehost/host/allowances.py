"""Allowances for speech, which comes late, twice over, and from anyone. Typed lines get none."""

from dataclasses import replace
from math import inf

from voicehost.dialogue.prompts import Option
from voicehost.dialogue.wanted import Manner, Ruling
from voicehost.host.events import Ticked
from voicehost.host.scratch import Step
from voicehost.host.state import Hearsay, Host

LOOK_BACK_SECONDS = 2.0  # after a change of card, "foul", "wrong" and "score it" mean the last one
NAME_SECONDS = 2.5  # after a guess, a player's name is the guesser's
READING_SECONDS = 0.6  # nobody gives a clue sooner than this after getting the card
ONSET_SECONDS = 0.4  # how far the listener's idea of a word's start may be from the true one
REPEAT_SECONDS = {Manner.RIVAL: 4.0, Manner.NAME: 0.8, Manner.CALL: 1.0}


def noting_voice(host: Host, tick: Ticked) -> Hearsay:
    hearsay, floor = host.hearsay, host.floor
    if not tick.voice and not hearsay.voice:
        return hearsay
    began = tick.voice and not hearsay.voice and not floor.whispering
    first = hearsay.first_word_at
    if first is None and began and tick.now > floor.asked_at + READING_SECONDS:
        first = tick.now
    return replace(hearsay, voice=tick.voice, voice_at=tick.now, first_word_at=first)


def note_acted_on(step: Step, ruling: Ruling) -> None:
    longest = max(REPEAT_SECONDS.values())
    lately = {
        key: at for key, at in step.host.hearsay.lately.items() if at > ruling.began - longest
    }
    step.set_hearsay(lately={**lately, ruling.key: ruling.ended})


def judged(step: Step, option: Option, ruling: Ruling) -> Option | None:
    """The option as it is to be made, or None where the speech does not count."""
    hearsay, floor, clock = step.host.hearsay, step.host.floor, step.host.clock
    manner = option.manner
    if manner is Manner.COMMAND:
        return option
    if option.names_guesser:
        follows = (
            hearsay.guessed_at is not None and ruling.began < hearsay.guessed_at + NAME_SECONDS
        )
        if follows:
            return replace(option, move=replace(option.move, late=manner is Manner.ANSWER))
        if manner is Manner.NAME:
            return None
    if ruling.began < hearsay.lately.get(ruling.key, -inf) + REPEAT_SECONDS.get(manner, 0):
        note_acted_on(step, ruling)  # so that a third time is a repeat of the second
        return None
    is_guess = manner in (Manner.NAME, Manner.RIVAL) and not option.listed
    if is_guess and clock and clock.rang is not None and ruling.began > clock.rang:
        return None
    if manner is Manner.RIVAL and _is_the_clue(step, ruling):
        return None
    earlier = ruling.began < floor.asked_at
    if earlier and not (option.looks_back or (is_guess and floor.prompt.timer)):
        return None
    if manner is Manner.NAME:
        step.set_hearsay(guessed_at=ruling.ended)
    late = earlier or (option.looks_back and ruling.began < floor.asked_at + LOOK_BACK_SECONDS)
    return replace(option, move=replace(option.move, late=late))


def _is_the_clue(step: Step, ruling: Ruling) -> bool:
    hearsay, floor = step.host.hearsay, step.host.floor
    if not floor.prompt.clue_first or ruling.began < floor.asked_at:
        return False
    opens = hearsay.first_word_at is None or ruling.began <= hearsay.first_word_at + ONSET_SECONDS
    if hearsay.clue is None and opens:
        step.set_hearsay(clue=ruling.key)
    return step.host.hearsay.clue == ruling.key
