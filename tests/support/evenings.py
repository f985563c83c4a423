"""Evenings at the table, in this process: the real host, loop and saves, typed or spoken."""

from contextlib import closing
from dataclasses import replace

import numpy as np

from tests.support import speech
from voicehost.audio.files import Tape
from voicehost.audio.samples import BLOCK
from voicehost.cli import planning
from voicehost.evening.ears import Ears
from voicehost.evening.loop import Evening, Inbox
from voicehost.evening.mouth import Sounding
from voicehost.evening.replay import Replay
from voicehost.evening.typed import TypedPlay
from voicehost.games.catalogue import GAMES
from voicehost.hearing.listener import Listener
from voicehost.home import data_folder
from voicehost.host.boards import Boards
from voicehost.host.events import Opened, Typed
from voicehost.host.house import House, Wishes
from voicehost.host.state import Host
from voicehost.saves.games import SavedGame
from voicehost.saves.settings import load_memory
from voicehost.voice.voices import Voice


class Screens:
    """A Display that keeps the last of what it is shown."""

    boards = Boards()

    def show(self, boards):
        self.boards = boards

    def caption(self, text):
        pass

    def flash(self, tone):
        pass


class Table:
    """Typed play. `house` holds whatever is to differ from a pipe, such as `own_ways=False`."""

    def __init__(self, **house):
        self.house = {"piped": True, "own_ways": True} | house
        self.events = []
        self.screens = Screens()
        self._mark = 0

    def open(self, game="", players="", *, seed=1, deck=None, turn_seconds=None, **flags):
        """Starts the host and leaves its lobby to the test. Other flags are `Setup.choices`."""
        teams, first, rules = (flags.pop(flag, None) for flag in ("teams", "first", "rules"))
        names = ",".join(players.split()) or None
        choices = {key: str(value) for key, value in flags.items()}
        wishes = planning.wishes(game, names, teams, first, rules, turn_seconds, choices)
        self._begin(planning.plan(wishes, seed, deck), Opened())

    def start(self, game, players="Ana Ben Cy Di", draft=False, **flags):
        """Starts a game in which the first seat goes first, taking the defaults on the way."""
        self.open(game, players, **{"first": players.split()[0], "rules": False} | flags)
        while self.phase == "lobby" or (self.phase == "draft" and not draft):
            self.default()

    def resume(self):
        self._begin(planning.plan(Wishes(), 1), Opened(resuming=True))

    def _host(self, plan):
        house = House(GAMES, plan.shelves, planning.sounds, plan.seed, plan.wishes, **self.house)
        self.saved = SavedGame(data_folder())
        self._mark = len(self.events)
        return Host(house, load_memory()[0], unfinished=self.saved.load(GAMES))

    def _begin(self, plan, opening):
        self.evening = Evening(self._host(plan), self.saved, [self.screens], [self.events.append])
        self._typed = TypedPlay(self.evening)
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
        return self.evening.host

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

    output = earpiece_output = None

    def __init__(self, engine, stack):
        names = planning.first_names()
        super().__init__(piped=False, own_ways=False, hears=True, first_names=names)
        self._engine, self._stack = engine, stack

    def _begin(self, plan, opening):
        voice = self._stack.enter_context(closing(Voice("pyttsx3")))
        paths = (self.output, self.earpiece_output)
        self.tapes = [self._stack.enter_context(closing(Tape(path))) for path in paths]
        room = Sounding(voice, self.tapes[0], patient=True)
        earpiece = replace(room, speaker=self.tapes[1]) if self.house.get("earpiece") else None
        self.evening = Evening(
            self._host(plan), self.saved, [self.screens], [self.events.append], room, earpiece
        )
        self._replay = Replay(self.evening, Ears(Listener(self._engine)), self.tapes, Inbox())
        self.send(opening)

    def send(self, event):
        self._mark = len(self.events)
        self.evening.handle(event)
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
        while self.evening.mouth.busy:
            self._feed(speech.silence(0.1))

    def _feed(self, samples):
        padded = np.concatenate([samples, speech.silence(0.02)[: -len(samples) % BLOCK]])
        self._replay.play(padded.reshape(-1, BLOCK))
