"""The rest of an evening's speech, in synthetic voices, across the room.

A scene is heard when its rulings are exactly the expected ones, in order.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import cycle

import numpy as np
import soxr

from audio_fixtures.wails import SMOOTH_NAMES, wail
from benchmarks.hearing import rooms
from benchmarks.hearing.scoring import held_out
from benchmarks.hearing.speakers import lines
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.dialogue.speech import Tone
from voicehost.dialogue.wanted import Manner, Wanted
from voicehost.dialogue.words import number_phrases
from voicehost.hearing import drills
from voicehost.hearing.listener import Listener
from voicehost.voice.tones import tone_sound

NAMES_TRIED = 24
WAILS = 60
OTHER_CALLS = ("correct", "ready", "redo", "later", "skip", "locked")


@dataclass(frozen=True)
class Scene:
    title: str
    sound: np.ndarray
    wanted: tuple[Wanted, ...]
    expected: tuple[str, ...]
    then: tuple[Wanted, ...] = ()  # what is wanted after the first ruling


def as_calls(calls):
    return tuple(Wanted(call, (call,), Manner.CALL) for call in calls)


def command_key(said):
    """Of the command that is these words after the wake word."""
    keys = {form: one.key for one in drills.command_list() for form in one.forms}
    return keys[f"hey host {said}".strip()]


def question():
    numbers = (Wanted(number_phrases(n)[0], number_phrases(n), Manner.ANSWER) for n in range(1, 9))
    others = ("yes", "no", "that one", "next", "one and three", "one and two")
    return (
        *numbers,
        *(Wanted(one, (one,), Manner.ANSWER) for one in others),
        *drills.command_list(),
    )


def with_tone(sound, tone, at):
    """The tone's echo is as loud as the speech."""
    echo = soxr.resample(tone_sound(tone), PLAYING_RATE, HEARING_RATE)
    start = round(at * HEARING_RATE)
    sound = sound.copy()
    sound[start : start + len(echo)] += echo * rooms.LEVEL / rooms.loudness(echo)
    return sound


def scenes(script, stage, talkers):
    random, talks = np.random.default_rng(0), cycle(talkers)
    said = defaultdict(list)
    for line in lines(script):
        said[line.kind].append(line)
    deck = [line.key for line in said["name"]]
    players = tuple(Wanted(name, (name,), Manner.NAME) for name in script.players)
    turn = drills.turn(deck, deck[0]) + as_calls(OTHER_CALLS)

    def far(*parts, talk=False):
        other = stage.read(next(talks))[HEARING_RATE // 2 :] if talk else None
        return rooms.across_the_room(np.concatenate(parts), stage.rooms, random, other)

    passes = [line for line in said["call"] if line.key == "pass"]
    for line in passes * 2:
        kind = "a clear" if line.crisp else "a slurred"
        yield Scene(
            f'{kind} "pass" over another talker', far(line.sound(), talk=True), turn, ("pass",)
        )
    for line in passes:
        twice = far(line.sound(), rooms.pause(0.1), line.sound())
        yield Scene('"pass, pass"', twice, turn, ("pass",))
    for line in said["call"]:
        if line.key != "pass":
            yield Scene(
                '"ready", "foul", "wrong", "score it" and the like',
                far(line.sound()),
                turn,
                (line.key,),
            )
    for line in said["command"]:
        key = command_key(line.key)
        yield Scene("a command", far(line.sound()), turn, (key,))
        yield Scene("a command over another talker", far(line.sound(), talk=True), turn, (key,))
    for line in said["answer"]:
        yield Scene("an answer, most with filler", far(line.sound()), question(), (line.key,))
    for line in said["chatter"]:
        yield Scene(
            "no ruling on chatter and look-alikes", far(line.sound()), turn + question(), ()
        )
    for line in said["outburst"]:
        yield Scene('no ruling on "yay", "gosh", "mouse" and the like', far(line.sound()), turn, ())
    for tone in Tone:
        yield Scene(
            "no ruling on a tone",
            with_tone(far(rooms.pause(1) + 1e-4) * 0.1, tone, 1),
            turn + question(),
            (),
        )

    names = said["name"][:: max(1, len(deck) // NAMES_TRIED)]
    for line, other, call, player in zip(names, names[1:], cycle(passes), cycle(said["player"])):
        guess, right = line.sound(), (f"correct {line.key}",)
        live, following = drills.turn(deck, line.key), drills.turn(deck, other.key)
        gap = rooms.pause(0.15)
        yield Scene(
            '"pass" straight after a guess',
            far(guess, gap, call.sound()),
            live,
            (*right, "pass"),
            following,
        )
        yield Scene(
            "a guess, then a player's name",
            far(guess, gap, player.sound()),
            live + players,
            (*right, player.key),
            following + players,
        )
        yield Scene("a guess three times", far(guess, gap, guess, gap, guess), live, right)
        both = with_tone(
            far(guess, gap, gap, other.sound()), Tone.RIGHT, 1.3 + len(guess) / HEARING_RATE
        )
        yield Scene(
            "two cards within two seconds", both, live, (*right, f"correct {other.key}"), following
        )
        yield Scene(
            "a guess across the final tone", with_tone(far(guess), Tone.TIME, 1.2), live, right
        )
        yield Scene("a child's pitch", far(rooms.as_child(guess)), live, right)
        yield Scene("a whisper", far(rooms.as_whisper(guess, random)) * 0.3, live, right)
        yield Scene("a clipped shout", far(guess) * 25, live, right)
        yield Scene("a microphone 26 dB too quiet", far(guess) * 0.05, live, right)
    for _, name in zip(range(WAILS), cycle(SMOOTH_NAMES)):
        smooth = drills.turn(SMOOTH_NAMES, name)
        yield Scene("no ruling on a wordless wail", far(wail(random)), smooth, ())


def rulings(engine, sound, wanted, then=()):
    listener, samples = Listener(engine), rooms.to_samples(sound)
    listener.expect(wanted)
    blocks = (samples[start : start + BLOCK] for start in range(0, len(samples), BLOCK))
    for _, ruling in drills.without_repeats(drills.rulings(listener, blocks)):
        listener.expect(then or wanted)
        yield ruling.key


def heard(engine, script, stage):
    """For each kind of scene, how many were heard and how many there were."""
    talkers = [clip for clip in stage.talkers if held_out(stage, clip)]
    right, tried = Counter(), Counter()
    for scene in scenes(script, stage, talkers):
        tried[scene.title] += 1
        right[scene.title] += (
            tuple(rulings(engine, scene.sound, scene.wanted, scene.then)) == scene.expected
        )
    return {title: f"{right[title]} of {count}" for title, count in tried.items()}


def invented(engine, stage):
    """Rulings in the set's real talk and noise, with a question and every call and command open."""
    wanted = question() + as_calls((*drills.CALLS, *OTHER_CALLS))
    manners = {one.key: one.manner.name.lower() for one in wanted}
    random, made, seconds = np.random.default_rng(0), Counter(), 0.0
    for clip in stage.of("talk", "noise"):
        sound = rooms.across_the_room(stage.read(clip), stage.rooms, random)
        made.update(manners[key] for key in rulings(engine, sound, wanted))
        seconds += len(sound) / HEARING_RATE
    return {
        f"false {manner}s": f"{made[manner]} in {seconds / 60:.0f} min"
        for manner in ("command", "call", "answer")
    }
