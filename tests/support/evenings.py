"""Evenings at the table, in this process: the real host, loop and saves, typed or spoken."""

from contextlib import closing
from dataclasses import replace

import numpy as np

from tests.support import speech
from voicehost.asr.recognizer import Recognizer
from voicehost.audio.files import WavSink
from voicehost.audio.samples import BLOCK
from voicehost.cli.wiring import planning
from voicehost.games.catalogue import GAMES
from voicehost.host.config import Config, Presets
from voicehost.host.events import Opened, Typed
from voicehost.host.state.host import Host
from voicehost.host.views import Screens
from voicehost.lang.en.vocabulary import first_names
from voicehost.paths import data_folder
from voicehost.runtime.captioner import Captioner
from voicehost.runtime.capture import Capture
from voicehost.runtime.loop import Inbox, Session
from voicehost.runtime.playback import AudioOutput
from voicehost.runtime.replay import Replay
from voicehost.runtime.typed import TypedPlay
from voicehost.storage.games import SavedGame
from voicehost.storage.settings import load_preferences
from voicehost.tts.synthesizer import Synthesizer


class LastShown:
    """A Display that keeps the last screens that it is shown, and every caption."""

    screens = Screens()

    def __init__(self):
        self.captions = []

    def show(self, screens):
        self.screens = screens

    def caption(self, text):
        self.captions.append(text)

    def flash(self, tone):
        pass


class Table:
    """Typed play. `house` holds whatever is to differ from a pipe, such as `own_ways=False`."""

    def __init__(self, **config):
        self.config = {"piped": True, "own_ways": True} | config
        self.events = []
        self.display = LastShown()
        self._mark = 0

    def open(self, game="", players="", *, seed=1, deck=None, turn_seconds=None, **flags):
        """Starts the host and leaves its lobby to the test. Other flags are `Setup.choices`."""
        teams, first, rules = (flags.pop(flag, None) for flag in ("teams", "first", "rules"))
        names = ",".join(players.split()) or None
        choices = {key: str(value) for key, value in flags.items()}
        presets = planning.presets(game, names, teams, first, rules, turn_seconds, choices)
        self._begin(planning.plan(presets, seed, deck), Opened())

    def start(self, game, players="Ana Ben Cy Di", draft=False, **flags):
        """Starts a game in which the first seat goes first, taking the defaults on the way."""
        self.open(game, players, **{"first": players.split()[0], "rules": False} | flags)
        while self.phase == "lobby" or (self.phase == "draft" and not draft):
            self.default()

    def resume(self):
        self._begin(planning.plan(Presets(), 1), Opened(resuming=True))

    def _host(self, plan):
        config = Config(GAMES, plan.pools, planning.sounds, plan.seed, plan.presets, **self.config)
        self.saved = SavedGame(data_folder())
        self._mark = len(self.events)
        return Host.recalling(config, load_preferences()[0], self.saved.load(GAMES))

    def _begin(self, plan, opening):
        self.session = Session(self._host(plan), self.saved, [self.display], [self.events.append])
        self._typed = TypedPlay(self.session)
        self._typed.send(opening)

    def send(self, event):
        self._mark = len(self.events)
        self._typed.send(event)

    def say(self, *lines):
        self._mark = len(self.events)
        for line in lines:
            self._typed.type(line)

    def tell(self, player, line):
        """From that player's private way."""
        self.say(f"/as {player} {line}")

    def wait(self, seconds):
        self.say(f"/wait {seconds}")

    def make(self, move):
        self.say(f"/as {move['by']} {move['say']}" if "by" in move else move["say"])

    def default(self):
        self.make(self.listening["moves"][0])

    def moves(self, kind):
        return [move for move in self.listening["moves"] if move["move"] == kind]

    def of(self, kind, new=False):
        return [e for e in self.events[self._mark if new else 0 :] if e["type"] == kind]

    def secret_of(self, player):
        return [event for event in self.of("secret") if event["player"] == player][-1]

    @property
    def host(self):
        return self.session.host

    @property
    def state(self):
        return self.host.match.state

    @property
    def listening(self):
        return self.of("listening")[-1]

    @property
    def phase(self):
        return "over" if self.over else self.listening["phase"]

    @property
    def player(self):
        return self.listening["player"]

    @property
    def card(self):
        return self.secret_of(self.player)["card"]

    @property
    def said(self):
        """What the room was told since the last thing that the test did."""
        return " ".join(event["text"] for event in self.of("said", new=True))

    @property
    def tones(self):
        return [event["tone"] for event in self.of("tone", new=True)]

    @property
    def scores(self):
        return dict(self.host.standing_of(self.host.match).scores)

    @property
    def over(self):
        """The `game_over` event, once the game has ended."""
        ended = self.host.lobby is not None and self.host.lobby.afterwards
        return self.of("game_over")[-1] if ended else None


class SpokenTable(Table):
    """Fixture clips through the real recogniser. The screen is shared, as in a living room.

    Set `output` or `earpiece_output` to a path beforehand to record that device.
    """

    output = earpiece_output = captioner = None

    def __init__(self, engine, stack):
        names = first_names()
        super().__init__(piped=False, own_ways=False, hears=True, first_names=names)
        self._engine, self._stack, self._arrivals = engine, stack, Inbox()

    def caption_with(self, selection):
        """Beforehand. The host's clock stands still for the transcriber, as it does for --input."""
        self.config["captions"] = True
        self.captioner = Captioner(selection, self._arrivals.put, patient=True)
        self._stack.enter_context(closing(self.captioner))

    def _begin(self, plan, opening):
        voice = self._stack.enter_context(closing(Synthesizer("pyttsx3")))
        paths = (self.output, self.earpiece_output)
        self.wav_sinks = [self._stack.enter_context(closing(WavSink(path))) for path in paths]
        room = AudioOutput(voice, self.wav_sinks[0], patient=True)
        earpiece = replace(room, speaker=self.wav_sinks[1]) if self.config.get("earpiece") else None
        self.session = Session(
            self._host(plan),
            self.saved,
            [self.display],
            [self.events.append],
            room,
            earpiece,
            captioner=self.captioner,
        )
        capture = Capture(Recognizer(self._engine))
        self._replay = Replay(self.session, capture, self.wav_sinks, self._arrivals)
        self.send(opening)

    def send(self, event):
        self._mark = len(self.events)
        self.session.handle(event)
        self._hear_out()

    def default(self):
        """By keyboard, so that a test need speak only what it is about."""
        move = self.listening["moves"][0]
        self.send(Typed(move["say"], move.get("by")))

    def play(self, *parts):
        """A scene, exactly as given: words for a clip, seconds of silence, or samples."""
        self._mark = len(self.events)
        self._feed(speech.scene(*parts))

    def say(self, words, voice=None, patience=3.0):
        """Speaks a clip after a breath, and stays quiet until the host has dealt with it."""
        self.play(0.4, speech.clip(words, voice))
        for _ in range(round(patience / 0.1)):
            if self.of("heard", new=True):
                break
            self._feed(speech.silence(0.1))
        self._hear_out()

    def wait(self, seconds):
        self.play(seconds)
        self._hear_out()

    def _hear_out(self):
        self._replay.wait_for_host()
        while self.session.speech_queue.busy:
            self._feed(speech.silence(0.1))

    def _feed(self, samples):
        padded = np.concatenate([samples, speech.silence(0.02)[: -len(samples) % BLOCK]])
        self._replay.play(padded.reshape(-1, BLOCK))
