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
from voicehost.asr.recognizer import Recognizer
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.speech import Tone
from voicehost.lang.en.intents import replies
from voicehost.runtime import sample_grammars
from voicehost.tts.tones import tone_sound

NAMES_TRIED = 24
WAILS = 60
OTHER_CALLS = ("correct", "ready", "redo", "later", "skip", "locked")


@dataclass(frozen=True)
class Scene:
    title: str
    sound: np.ndarray
    wanted: tuple[GrammarEntry, ...]
    expected: tuple[str, ...]
    then: tuple[GrammarEntry, ...] = ()  # what is wanted after the first ruling


def as_calls(calls):
    return tuple(GrammarEntry(call, (call,), MatchMode.CALL) for call in calls)


def command_key(said):
    """Of the command that is these words after the wake word."""
    keys = {form: one.key for one in sample_grammars.command_list() for form in one.forms}
    return keys[f"hey host {said}".strip()]


def question():
    numbers = (
        GrammarEntry(replies.item(n).says[0], replies.item(n).says, MatchMode.ANSWER)
        for n in range(1, 9)
    )
    others = ("yes", "no", "that one", "next", "one and three", "one and two")
    return (
        *numbers,
        *(GrammarEntry(one, (one,), MatchMode.ANSWER) for one in others),
        *sample_grammars.command_list(),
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
    players = tuple(GrammarEntry(name, (name,), MatchMode.NAME) for name in script.players)
    turn = sample_grammars.turn(deck, deck[0]) + as_calls(OTHER_CALLS)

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
        live, following = (
            sample_grammars.turn(deck, line.key),
            sample_grammars.turn(deck, other.key),
        )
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
        smooth = sample_grammars.turn(SMOOTH_NAMES, name)
        yield Scene("no ruling on a wordless wail", far(wail(random)), smooth, ())


def recognitions(engine, sound, wanted, then=()):
    recognizer, samples = Recognizer(engine), rooms.to_samples(sound)
    recognizer.expect(wanted)
    blocks = (samples[start : start + BLOCK] for start in range(0, len(samples), BLOCK))
    for _, recognition in sample_grammars.without_repeats(
        sample_grammars.recognitions(recognizer, blocks)
    ):
        recognizer.expect(then or wanted)
        yield recognition.key


def heard(engine, script, stage):
    """For each kind of scene, how many were heard and how many there were."""
    talkers = [clip for clip in stage.talkers if held_out(stage, clip)]
    right, tried = Counter(), Counter()
    for scene in scenes(script, stage, talkers):
        tried[scene.title] += 1
        right[scene.title] += (
            tuple(recognitions(engine, scene.sound, scene.wanted, scene.then)) == scene.expected
        )
    return {title: f"{right[title]} of {count}" for title, count in tried.items()}


def invented(engine, stage):
    """Rulings in the set's real talk and noise, with a question and every call and command open."""
    wanted = question() + as_calls((*sample_grammars.CALLS, *OTHER_CALLS))
    modes = {one.key: one.mode.name.lower() for one in wanted}
    random, made, seconds = np.random.default_rng(0), Counter(), 0.0
    for clip in stage.of("talk", "noise"):
        sound = rooms.across_the_room(stage.read(clip), stage.rooms, random)
        made.update(modes[key] for key in recognitions(engine, sound, wanted))
        seconds += len(sound) / HEARING_RATE
    return {
        f"false {mode}s": f"{made[mode]} in {seconds / 60:.0f} min"
        for mode in ("command", "call", "answer")
    }
