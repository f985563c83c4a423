"""From samples to the network's scores, and the loudness that goes with each frame of them."""

from collections import deque

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Floats
from voicehost.asr.kaldi.acoustic.ivectors import SpeakerModel, SpeakerTrack
from voicehost.asr.kaldi.acoustic.mfcc import (
    EMPHASIS,
    HERTZ,
    HOP,
    WINDOW,
    cepstra,
    mel_bands,
    spectra,
)
from voicehost.asr.kaldi.acoustic.tdnn import STRIDE, Network, NetworkRun
from voicehost.audio.samples import HEARING_RATE, Samples

FRAME = STRIDE * HOP  # samples to a frame of scores
STEP = 2 * FRAME  # samples taken at once: fewer would cost time in the processor, more in delay
DITHER = 100.0  # about the power that the model's training added to every band
LOUDEST = 1e12  # a shout is turned down to this power, the most that the model is used to
PEAK_DECAY = 0.9  # in a step
ROOM_STEPS = 50  # the quietest of these is the room's own noise
SPEECH_RISE = 8.0  # times the power of that noise
_BANDS = mel_bands()
# Loudness is that of the vowels, where a hiss weighs nothing, with the emphasis taken off again.
_EMPHASISED = np.abs(1 - EMPHASIS * np.exp(-2j * np.pi * HERTZ / HEARING_RATE)) ** 2
_VOWELS = (((HERTZ > 250) & (HERTZ < 3000)) / _EMPHASISED).astype(np.float32)


class Frontend:
    """One stream of 16 kHz sound, in blocks of any size. For one thread."""

    def __init__(self, network: Network, speakers: SpeakerModel) -> None:
        self._network = network
        self._speaker = SpeakerTrack(speakers)
        self._room: deque[float] = deque(maxlen=ROOM_STEPS)
        self._peak = 0.0
        self.restart()

    def restart(self) -> None:
        """Forget the sound so far, but not the room."""
        self._run = NetworkRun(self._network)
        self._samples = np.zeros(WINDOW - HOP, np.float32)  # so that a step ends with a block

    def feed(self, block: Samples) -> tuple[Floats, Floats] | None:
        """Each step gives new powers and new scores. The scores run four frames behind."""
        self._samples = np.concatenate([self._samples, block])
        if len(self._samples) < STEP + WINDOW - HOP:
            return None
        taken = (len(self._samples) - WINDOW + HOP) // STEP * STEP
        spectrum = spectra(self._samples[: taken + WINDOW - HOP])
        self._samples = self._samples[taken:]
        bands = spectrum @ _BANDS + DITHER
        power = bands.sum(axis=1)
        self._peak = max(self._peak * PEAK_DECAY, float(power.max()))
        if self._peak > LOUDEST:
            bands = bands * (LOUDEST / self._peak) + DITHER
        self._room.append(float(power.mean()))
        speaking = float(np.mean(power > SPEECH_RISE * min(self._room)))
        features = cepstra(bands)
        self._speaker.feed(features, speaking + 0.01)
        loudness = (spectrum @ _VOWELS).reshape(-1, STRIDE).mean(axis=1) + 10 * DITHER
        return loudness, self._run.feed(features, self._speaker.vector)
