"""The acoustic model: a factorised time-delay network, from cepstra to a score for each sound.

It reads a frame every 10 ms, answers every 30 ms, and looks 140 ms ahead.
"""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Archive, Floats

STRIDE = 3  # input frames to a frame of scores
LOOK_BACK, LOOK_AHEAD = 26, 14  # input frames
FULL_RATE_LAYERS, LAYERS = 3, 11
BYPASS = np.float32(0.75)
# Changes to the weights for rooms, children and accents. They were fitted on speechocean762 (Zhang
# et al.) and synthetic speech, in measured rooms of the IR-Library (itsmusician, MIT licence).
ADAPTATION = Path(__file__).with_name("adaptation.npz")


@dataclass(frozen=True)
class Dense:
    """An affine map, a rectifier and a batch normalisation."""

    weights: Floats
    bias: Floats
    scale: Floats
    shift: Floats

    def __call__(self, values: Floats) -> Floats:
        values = values @ self.weights
        values += self.bias
        np.maximum(values, 0, out=values)
        values *= self.scale
        values += self.shift
        return values


@dataclass(frozen=True)
class Layer:
    """A factorised layer: into a bottleneck, and out again."""

    narrow: Floats
    widen: Dense
    back: int  # 1 where the layer also reads the frame before
    ahead: int  # 1 where it also reads the frame after


def _weights(archive: Archive, name: str, tag: str = "<LinearParams>") -> Floats:
    return np.ascontiguousarray(archive.after(f"<ComponentName> {name}").after(tag).array().T)


def _normalisation(archive: Archive, name: str) -> tuple[Floats, Floats]:
    epsilon = archive.after(f"<ComponentName> {name}").after("<Epsilon>").number()
    mean, variance = archive.after("<StatsMean>").array(), archive.after("<StatsVar>").array()
    scale = ((variance + epsilon) ** -0.5).astype(np.float32)
    return scale, -mean * scale


def _dense(archive: Archive, name: str, normalisation: str = "batchnorm") -> Dense:
    weights, bias = _weights(archive, f"{name}.affine"), archive.after("<BiasParams>").array()
    return Dense(weights, bias, *_normalisation(archive, f"{name}.{normalisation}"))


class Network:
    """The weights, which streams share. Raises ValueError if the archive is of another model."""

    def __init__(self, archive: Archive) -> None:
        self.scale, self.shift = _normalisation(archive, "delta")
        self.first = _dense(archive, "tdnn1")
        self.layers = []
        for number in range(2, 2 + LAYERS):
            narrow = _weights(archive, f"tdnnf{number}.linear")
            widen = _dense(archive, f"tdnnf{number}")
            back, ahead = len(narrow) // len(widen.bias), len(widen.weights) // narrow.shape[1]
            self.layers.append(Layer(narrow, widen, back - 1, ahead - 1))
        self.narrow = _weights(archive, "prefinal-l", "<Params>")
        self.last = _dense(archive, "prefinal-chain", "batchnorm1")
        linear = _weights(archive, "prefinal-chain.linear", "<Params>")
        scale, shift = _normalisation(archive, "prefinal-chain.batchnorm2")
        self.linear = linear * scale
        self.output = _weights(archive, "output.affine")
        self.bias = archive.after("<BiasParams>").array() + shift @ self.output

    def adaptable(self) -> list[Floats]:
        """The weights that adaptation changes: all but those of the output layers."""
        hidden = ((one.narrow, one.widen.weights, one.widen.bias) for one in self.layers)
        return [self.first.weights, self.first.bias, *chain.from_iterable(hidden)]

    def adapt(self, changes: Path) -> None:
        """Add the changes that `benchmarks.hearing.fitting` fitted, in place. Call it once."""
        with np.load(changes) as stored:
            sizes = stored["sizes"]
            for number, weights in enumerate(self.adaptable()):
                weights += stored[f"arr_{number}"] * sizes[number]


class NetworkRun:
    """The network on one stream. Each layer keeps the frames that it will need again."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._kept: dict[str, Floats] = {}
        self._skip = 0

    def feed(self, cepstra: Floats, speaker: Floats) -> Floats:
        """Scores as (time, sound). `speaker` is an i-vector."""
        network = self._network
        if not self._kept:
            cepstra = np.concatenate([cepstra[:1].repeat(LOOK_BACK, axis=0), cepstra])
        x = self._with_past("cepstra", cepstra, 4)
        slopes = [x[2:-2], x[3:-1] - x[1:-3], x[:-4] + x[4:] - 2 * x[2:-2]]
        x = np.concatenate(slopes, axis=1) * network.scale + network.shift
        speakers = np.broadcast_to(speaker, (len(x), speaker.shape[-1]))
        x = network.first(np.concatenate([x, speakers], axis=1))
        for number, layer in enumerate(network.layers):
            if number == FULL_RATE_LAYERS:
                x, self._skip = x[self._skip :: STRIDE], (self._skip - len(x)) % STRIDE
            narrowed = self._paired(f"{number} wide", x, layer.back) @ layer.narrow
            widened = layer.widen(self._paired(f"{number} narrow", narrowed, layer.ahead))
            bypass = self._with_past(f"{number} bypass", x, 1)[:-1] if layer.ahead else x
            x = widened + BYPASS * bypass[len(bypass) - len(widened) :]
        x = network.last(x @ network.narrow) @ network.linear
        scores: Floats = x @ network.output + network.bias
        return scores

    def _with_past(self, name: str, frames: Floats, many: int) -> Floats:
        if name in self._kept:
            frames = np.concatenate([self._kept[name], frames])
        self._kept[name] = frames[-many:]
        return frames

    def _paired(self, name: str, frames: Floats, paired: int) -> Floats:
        if not paired:
            return frames
        frames = self._with_past(name, frames, 1)
        return np.concatenate([frames[:-1], frames[1:]], axis=1)
