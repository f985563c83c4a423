import io
import os
import subprocess
import sys

from voicehost.console.transcript import Transcript
from voicehost.dialogue.prompts import Secret
from voicehost.dialogue.speech import Tone
from voicehost.host.views import Screens, SeatScreen


def test_captions_and_tones_are_lines_and_secrets_are_not():
    stream = io.StringIO()
    transcript = Transcript(stream)
    transcript.caption("Ana,\nyour\x1b[2J turn.\x07")
    transcript.show(Screens(screen=SeatScreen("Ana", Secret("Titanic", card="Titanic"))))
    transcript.flash(Tone.GO)
    transcript.close()
    assert stream.getvalue() == "Ana, your[2J turn.\n[Go!]\n"


def test_a_line_arrives_at_once_in_the_encoding_of_the_stream():
    reading, writing = os.pipe()
    with os.fdopen(reading) as reader, os.fdopen(writing, "w", encoding="ascii") as stream:
        transcript = Transcript(stream)
        transcript.caption("Zoë wins")
        assert reader.readline() == "Zo? wins\n"
        transcript.close()


def test_a_reader_who_falls_behind_holds_nobody_up_and_misses_nothing():
    lines = [f"{number} {'la' * 100}" for number in range(3000)]
    reading, writing = os.pipe()
    with os.fdopen(reading) as reader, os.fdopen(writing, "w") as stream:
        transcript = Transcript(stream)
        for line in lines:
            transcript.caption(line)
        assert [reader.readline().strip() for _ in lines] == lines
        transcript.close()


def test_a_closed_pipe_is_ignored():
    program = (
        "import sys\n"
        "from voicehost.console.transcript import Transcript\n"
        "transcript = Transcript(sys.stdout)\n"
        "for _ in range(100): transcript.caption('Hello')\n"
        "transcript.close()"
    )
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-c", program], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
