"""A virtual sound card: a private PulseAudio that real PortAudio streams can reach.

    with SoundCard() as card, card.record("speaker") as room:
        card.add_echo(0.1)
        host = subprocess.Popen([...], env=card.env)
        card.say(clip)
    room.samples  # int16, at RATE

The default output is `speaker` and the default input is `mic`. PortAudio also lists `speaker`,
`earpiece` and `mic` by name, and the earpiece again as `headset`, a name that only ALSA knows.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

RATE = 16_000
SINKS = {"speaker": "Room-Speaker", "mic": "Table-Microphone", "earpiece": "Wireless-Buds"}
ALSA = """
pcm.default { type pulse }
pcm.speaker { type pulse device speaker }
pcm.earpiece { type pulse device earpiece }
pcm.headset { type pulse device earpiece }
pcm.mic { type pulse device mic.monitor }
"""


def wait_until(condition, seconds=20.0):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.01)
    return value


def _raw(rate):
    return ["--raw", "--format=s16le", "--channels=1", f"--rate={rate}"]


class Recording:
    """What comes out of one sink, from now until `stop` or the end of a `with` block."""

    def __init__(self, card, sink):
        self._bytes = bytearray()
        self._process = card.spawn(
            ["parec", f"--device={sink}.monitor", "--latency-msec=10", *_raw(RATE)],
            stdout=subprocess.PIPE,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        wait_until(lambda: self._bytes)

    def _read(self):
        with self._process.stdout as pipe:
            while data := pipe.read1():
                self._bytes += data

    @property
    def samples(self):
        """Everything so far."""
        return self.since(0)

    def since(self, seconds):
        data = bytes(self._bytes[2 * round(seconds * RATE) :])
        return np.frombuffer(data[: len(data) // 2 * 2], np.int16)

    @property
    def seconds(self):
        return len(self._bytes) / 2 / RATE

    def wait(self, seconds):
        """Until that much more has been recorded."""
        until = self.seconds + seconds
        wait_until(lambda: self.seconds >= until, seconds + 20)

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._reader.join()
        return self.samples

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class SoundCard:
    def __enter__(self):
        if not shutil.which("pulseaudio"):
            raise RuntimeError("Install pulseaudio, pulseaudio-utils and libasound2-plugins.")
        self.folder = Path(tempfile.mkdtemp(prefix="card"))  # short: a socket's path has a limit
        (self.folder / "alsa.conf").write_text(ALSA)
        (self.folder / "client.conf").write_text("autospawn = no\n")
        self.variables = {
            "PULSE_SERVER": f"unix:{self.folder / 'socket'}",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "PULSE_CLIENTCONFIG": str(self.folder / "client.conf"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self._processes = []
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for process in self._processes:
            process.kill()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def env(self):
        """A whole environment for a child process. `variables` is the card's own part of it."""
        return os.environ | self.variables

    def spawn(self, command, **options):
        """Start a process on the card, which ends with it at the latest."""
        process = subprocess.Popen(command, **{"env": self.env} | options)
        self._processes.append(process)
        return process

    def pactl(self, *words):
        done = subprocess.run(
            ["pactl", *words], env=self.env, capture_output=True, text=True, timeout=20, check=True
        )
        return done.stdout.strip()

    def say(self, speech, rate=RATE, wait=True):
        """Play a sound file, or mono samples (int16, or floats within 1), into the microphone."""
        command = ["paplay", "--device=mic", "--latency-msec=60"]
        if isinstance(speech, np.ndarray):
            if speech.dtype != np.int16:
                speech = (np.clip(speech, -1, 1) * 32767).astype(np.int16)
            path = self.folder / f"said-{len(self._processes)}.raw"
            path.write_bytes(speech.tobytes())
            command += [*_raw(rate), str(path)]
        else:
            command.append(str(speech))
        process = self.spawn(command)
        if wait:
            assert process.wait() == 0
        return process

    def record(self, sink="speaker"):
        return Recording(self, sink)

    def add_echo(self, delay=0.05, gain=0.5):
        """Let the microphone hear the speaker, about `delay` seconds late."""
        self.remove_echo()
        self._echo = self.pactl(
            "load-module",
            "module-loopback",
            "source=speaker.monitor",
            "sink=mic",
            f"latency_msec={max(30, round(delay * 1000))}",
            "adjust_time=0",
            "source_dont_move=true",
            "sink_dont_move=true",
        )
        for listed in self.pactl("list", "sink-inputs").split("#")[1:]:
            if "module-loopback" in listed:
                self.pactl("set-sink-input-volume", listed.split()[0], f"{gain:.4f}")

    def remove_echo(self):
        if self._echo:
            self.pactl("unload-module", self._echo)
        self._echo = None

    def unplug(self, sink):
        """As on a desktop, the server moves the streams that it can to another device."""
        if sink != "earpiece":
            self.remove_echo()
        self.pactl("unload-module", self._modules.pop(sink))

    def plug(self, sink):
        self._modules[sink] = self.pactl(
            "load-module",
            "module-null-sink",
            f"sink_name={sink}",
            f"sink_properties=device.description={SINKS.get(sink, sink)}",
            f"rate={RATE}",
            "format=s16le",
            "channels=1",
            "norewinds=1",
        )

    def kill(self):
        self._server.kill()
        self._server.wait()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def restart(self):
        """A new server at the same address, with everything plugged in and no echo."""
        self.kill()
        self._start()

    def _start(self):
        socket = self.folder / "socket"
        socket.unlink(missing_ok=True)
        private = ("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH")
        self._server = self.spawn(
            [
                "pulseaudio",
                "-n",
                "--daemonize=no",
                "--use-pid-file=no",
                "--disable-shm=yes",
                "--realtime=no",
                "--exit-idle-time=600",  # in case the test run is killed
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
            ],
            env=self.env
            | dict.fromkeys(private, str(self.folder))
            | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder / 'no-bus'}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(self._answers)
        self._modules, self._echo = {}, None
        for sink in SINKS:
            self.plug(sink)
        self.pactl("set-default-sink", "speaker")
        self.pactl("set-default-source", "mic.monitor")

    def _answers(self):
        assert self._server.poll() is None, "PulseAudio did not start"
        try:
            return self.pactl("info")
        except subprocess.CalledProcessError:
            return False
