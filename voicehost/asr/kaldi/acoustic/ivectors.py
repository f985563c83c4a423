"""I-vectors: thirty numbers that tell the network what the speaker and the room are like."""

from pathlib import Path

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Archive, Floats

SPLICE = 7  # frames
LIKELIEST = 5  # Gaussians that a frame is shared among
FRAME_WEIGHT = 0.1
MEAN_FRAMES = 400
STIFFNESS = 8
CHANNEL = 2  # the first cepstra: loudness and tilt
MEMORY = 500  # frames


class SpeakerModel:
    """The extractor's weights, from a model's ivector/ folder. Streams share them."""

    def __init__(self, folder: Path) -> None:
        self.projection = Archive(folder / "final.mat").array().T
        totals = np.array((folder / "global_cmvn.stats").read_text().split()[1:42], float)
        self.mean = (totals[:-1] / totals[-1]).astype(np.float32)
        mixture = Archive(folder / "final.dubm")
        self.constants = mixture.after("<GCONSTS>").array()
        means = mixture.after("<MEANS_INVVARS>").array()
        self.gaussians = np.vstack([means.T, -0.5 * mixture.after("<INV_VARS>").array().T])
        extractor = Archive(folder / "final.ie")
        loadings = np.stack([extractor.array() for _ in range(extractor.after("<M>").count())])
        extractor.after("<SigmaInv>")
        self.linear = np.stack([extractor.array() @ loading for loading in loadings])
        self.quadratic = loadings.transpose(0, 2, 1) @ self.linear
        self.prior = np.zeros(loadings.shape[2], np.float32)
        self.prior[0] = extractor.after("<IvectorOffset>").number()
        self.precision = self._precision()

    def _precision(self) -> Floats:
        """The prior is stiff, or a lone word would be taken for the speaker's way of talking.

        It gives way only to loudness and tilt, which any microphone changes at once.
        """
        shifts = np.tile(np.eye(CHANNEL, len(self.mean)), SPLICE) @ self.projection[:-1]
        moves = np.linalg.solve(self.quadratic.mean(axis=0), (shifts @ self.linear.mean(axis=0)).T)
        free = np.linalg.qr(moves)[0]
        precision = STIFFNESS * np.eye(len(free)) - (STIFFNESS - 1) * free @ free.T
        return np.asarray(precision, np.float32)


class SpeakerTrack:
    """Follows whoever has been speaking lately: at a party that changes every few seconds."""

    def __init__(self, model: SpeakerModel) -> None:
        self._model = model
        self._mean = model.mean.copy()
        self._past = np.zeros((0, len(model.mean)), np.float32)
        self._linear = np.zeros_like(model.prior)
        self._quadratic = np.zeros_like(model.quadratic[0])
        self.vector = np.zeros_like(model.prior)

    def feed(self, cepstra: Floats, weight: float) -> None:
        model = self._model
        frames = np.concatenate([self._past, cepstra])
        self._past = frames[1 - SPLICE :]
        self._mean += (cepstra - self._mean).sum(axis=0) / MEAN_FRAMES
        many = len(frames) - SPLICE + 1
        if many <= 0 or not weight:
            return
        spliced = frames[np.arange(many)[:, None] + np.arange(SPLICE)].reshape(many, -1)
        raw = spliced @ model.projection[:-1] + model.projection[-1]
        centred = raw - np.tile(self._mean, SPLICE) @ model.projection[:-1]
        fit = np.hstack([centred, centred**2]) @ model.gaussians + model.constants
        best = np.argpartition(fit, -LIKELIEST, axis=1)[:, -LIKELIEST:]
        fit = np.take_along_axis(fit, best, axis=1)
        shares = np.exp(fit - fit.max(axis=1, keepdims=True))
        shares *= weight * FRAME_WEIGHT / shares.sum(axis=1, keepdims=True)
        kept = 1 - weight * many / MEMORY
        weighted = (shares[:, :, None] * raw[:, None]).ravel()
        self._linear = kept * self._linear + weighted @ model.linear[best].reshape(
            len(weighted), -1
        )
        added = shares.ravel() @ model.quadratic[best].reshape(shares.size, -1)
        self._quadratic = kept * self._quadratic + added.reshape(self._quadratic.shape)
        surprise = self._linear - self._quadratic @ model.prior
        self.vector = np.linalg.solve(self._quadratic + model.precision, surprise)
