"""Live play saves on a thread. What is reported or spoken has still been saved."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.evenings import Table
from voicehost.audio.files import WavSink
from voicehost.audio.tee import Tee
from voicehost.games.catalogue import GAMES
from voicehost.host.events import Closed, Opened, Ticked, Typed
from voicehost.runtime.loop import Session
from voicehost.runtime.playback import AudioOutput
from voicehost.tts.synthesizer import Synthesizer


class SlowDisk(ThreadPoolExecutor):
    def __init__(self):
        super().__init__(1)
        self._going = threading.Event()

    def stall(self):
        self._going.clear()
        self.submit(self._going.wait)

    def catch_up(self):
        self._going.set()
        self.submit(int).result(60)


class Flashes:
    def __init__(self):
        self.tones, self.captions = [], []
        self.flash, self.caption = self.tones.append, self.captions.append

    def show(self, screens):
        pass


class LiveTable(Table):
    """The room's speech goes to `output`, and saves to `disk`."""

    def __init__(self, disk=None, output=None):
        super().__init__()
        self.disk, self.output, self.display = disk, output, Flashes()

    def go_on(self, table):
        """From where a typed table stands, which has saved its game."""
        self.saved = table.saved
        self.session = Session(
            table.host,
            self.saved,
            [self.display],
            [self.events.append],
            self.output,
            disk_writer=self.disk,
        )
        return self.session


@pytest.fixture
def disk():
    with SlowDisk() as disk:
        yield disk
        disk.catch_up()


@pytest.fixture
def live(table, disk):
    table.start("say-my-name")
    table.say("ready")
    live = LiveTable(disk)
    live.go_on(table)
    return live


def saved_points(live):
    match = live.saved.load(GAMES)
    return sum(GAMES[match.game].standing(match.state).scores.values())


def test_chimes_and_ticks_go_on_while_the_disk_is_slow_and_reports_and_speech_wait(live, disk):
    session = live.session
    disk.stall()
    for event in (Typed("score it"), Ticked(1.0), Typed("score it"), Typed("hey host score")):
        session.handle(event)
        session.poll(session.host.now)
    session.report_listening(always=True)
    assert [tone.name for tone in live.display.tones] == ["RIGHT", "RIGHT"]
    assert (saved_points(live), live.of("scores"), live.of("listening")) == (0, [], [])
    assert live.display.captions == []

    disk.catch_up()
    session.poll(1.0)
    assert [(e["at"], e["scores"]["Foxes"]) for e in live.of("scores")] == [(0, 1), (1, 2)]
    assert saved_points(live) == 2
    assert "Foxes" in " ".join(live.display.captions)


def test_the_session_is_not_over_until_the_last_save_is_written(live, disk):
    disk.stall()
    live.session.handle(Typed("score it"))
    live.session.handle(Closed())
    live.session.poll(0.0)
    assert not live.session.over
    disk.catch_up()
    live.session.poll(0.0)
    assert (live.session.over, saved_points(live)) == (True, 1)


def test_a_write_that_fails_on_the_thread_is_one_warning(live, disk):
    (live.saved.folder / "match.part").mkdir()
    for now in (1.0, 2.0, 3.0):
        live.session.handle(Typed("score it"))
        disk.catch_up()
        live.session.handle(Ticked(now))
        live.session.poll(now)
    disk.catch_up()
    live.session.poll(4.0)
    assert live.said.count("can't save") == 1
    assert live.of("scores")[-1]["scores"]["Foxes"] == 3


def test_a_recording_that_fills_the_disk_is_reported_beside_a_loudspeaker(table):
    table.open()
    loudspeaker, recording = WavSink(None), WavSink(Path("/dev/full"))
    with closing(Synthesizer("pyttsx3")) as voice, closing(recording):
        live = LiveTable(output=AudioOutput(voice, Tee(loudspeaker, recording), patient=True))
        session = live.go_on(table)
        session.handle(Opened())
        for tick in range(600):
            loudspeaker.advance(0.1)
            recording.advance(0.1)
            session.poll(tick / 10)
    assert live.said.count("I stopped recording") == 1


@pytest.mark.parametrize("failing_since", ["an earlier move", "the quit itself"])
def test_quitting_does_not_say_that_a_game_is_saved_when_it_is_not(table, failing_since):
    table.start("say-my-name")
    table.say("ready")
    (table.saved.folder / "match.part").mkdir()  # which stops every write
    table.say("score it" if failing_since == "an earlier move" else "/wait 5", "hey host quit")
    assert "game is saved" not in table.said
    assert "couldn't save" in table.said


def test_quitting_saves_what_could_not_be_saved_once_there_is_room(live, disk):
    (live.saved.folder / "match.part").mkdir()
    live.session.handle(Typed("score it"))
    disk.catch_up()
    (live.saved.folder / "match.part").rmdir()
    live.session.handle(Typed("hey host quit"))
    live.session.poll(0.0)
    assert ("game is saved" in live.said, saved_points(live)) == (True, 1)
