"""The speech that weights are fitted on, aligned with its words by the unadapted network.

It is the hearing set's `training/` folder and synthetic speech. A quarter of the speakers and of
the rooms, and half of the synthetic speech, are kept from the network, to fit the confidence on.
"""

import csv
import os
import pickle
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import soundfile
from scipy.ndimage import maximum_filter1d
from scipy.sparse import csr_array

from audio_fixtures.synthesis import maker
from benchmarks.hearing.fitting import batch, synthetic
from benchmarks.hearing.fitting.lattice import posteriors, transcript_graph
from voicehost.asr.kaldi.acoustic.binary_io import Archive
from voicehost.asr.kaldi.acoustic.frontend import FRAME
from voicehost.asr.kaldi.acoustic.ivectors import SpeakerModel
from voicehost.asr.kaldi.acoustic.tdnn import Network
from voicehost.asr.kaldi.acoustic.units import read_sounds
from voicehost.asr.kaldi.engine import RARE_WORD_COSTS
from voicehost.asr.kaldi.grammars import talk_graph
from voicehost.asr.kaldi.graphs import Graph
from voicehost.asr.lexicon.cmudict import common_words
from voicehost.audio.samples import HEARING_RATE
from voicehost.lang.en.normalize import Words, readings

KEPT_BACK = 4  # one in so many
OLDEST_CHILD = 12
TOLERANCE = 2  # frames by which a phone may stray from where the dry recording has it
LEAD, TAIL = 8, 14  # frames kept on either side of the words
DENOMINATOR_WORDS = 1500
LEVEL = 0.05 * 32768


@dataclass(frozen=True)
class Model:
    """The Vosk model as published."""

    network: Network
    speakers: SpeakerModel
    sounds: np.ndarray
    denominator: Graph


@cache
def model() -> Model:
    folder = Path(os.environ["VOICEHOST_MODEL"])
    archive = Archive(folder / "am" / "final.mdl")
    tuples = archive.counts(4 * archive.after("<Tuples>").count()).reshape(-1, 4)
    sounds = read_sounds(folder / "graph" / "HCLr.fst", tuples)
    talk = talk_graph(sounds, islice(common_words(), DENOMINATOR_WORDS), *RARE_WORD_COSTS)
    return Model(Network(archive), SpeakerModel(folder / "ivector"), sounds, talk)


@dataclass(frozen=True)
class Utterance:
    """Frames are of 30 ms, once the sound is played at `tempo`."""

    line: synthetic.Line  # a real speaker's voice is "child" or "adult"
    words: Words
    sound: np.ndarray  # int16, dry
    tempo: float
    graph: Graph
    allowed: np.ndarray  # (frame, node)
    spans: np.ndarray  # each word's first frame, and the frame after its last
    teacher: csr_array  # the posterior of each score, read as any talk


def kind_of(voice: str) -> str:
    return voice if voice in ("child", "adult") else maker(voice)


def rooms(folder: Path, kept_back: bool) -> list[np.ndarray]:
    """Impulse responses, each beginning at its direct sound."""
    paths = sorted((folder / "training" / "rooms").glob("*.flac"))
    chosen = (path for n, path in enumerate(paths) if (n % KEPT_BACK == 1) == kept_back)
    responses = (soundfile.read(path, dtype="float32")[0] for path in chosen)
    return [one[max(0, np.argmax(np.abs(one) > np.abs(one).max() / 3) - 8) :] for one in responses]


def real(folder: Path, kept_back: bool) -> list[Utterance]:
    def said():
        with (folder / "training" / "index.tsv").open(encoding="utf-8") as index:
            rows = list(csv.DictReader(index, delimiter="\t"))
        for number, (age, file) in enumerate(sorted({(int(r["age"]), r["file"]) for r in rows})):
            if (number % KEPT_BACK == 1) != kept_back:
                continue
            sound = soundfile.read(folder / "training" / file, dtype="float32")[0]
            voice = "child" if age <= OLDEST_CHILD else "adult"
            for row in (row for row in rows if row["file"] == file):
                first, last = (round(float(row[at]) * HEARING_RATE) for at in ("from_s", "to_s"))
                line = synthetic.Line("talk", file, row["said"], voice)
                yield line, sound[first:last]

    return _aligned("real", said(), kept_back, (1, 1, 1.15, 1.3, 1.45))  # learners read slowly


def synthesized(folder: Path, voices: tuple[str, ...], kept_back: bool) -> list[Utterance]:
    decks = (folder / name / "deck.txt" for name in ("set", "home"))
    reserved = {name for deck in decks for name in deck.read_text("utf-8").splitlines()}

    def is_kept_back(number, line):
        if line.voice in synthetic.KOKORO:
            return line.voice in synthetic.KEPT_BACK_VOICES
        return line.kind == "near miss" or number // 2 % 2 == 1

    said = (
        (line, synthetic.sound(line))
        for n, line in enumerate(synthetic.lines(reserved))
        if line.voice in voices and is_kept_back(n, line) == kept_back
    )
    return _aligned(voices[0], said, kept_back, (0.85, 1, 1, 1.1))


def _aligned(name, said, kept_back, tempos) -> list[Utterance]:
    path = synthetic.CACHE / f"{name}-{'kept-back' if kept_back else 'adapted-to'}.pickle"
    if not path.exists():
        random = np.random.default_rng(0)
        made = (
            _align(line, sound, 1.0 if kept_back else random.choice(tempos), random)
            for line, sound in said
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps([one for one in made if one]))
    return pickle.loads(path.read_bytes())


def _align(line, sound, tempo, random) -> Utterance | None:
    base, words = model(), readings(line.said)[0]
    frame = round(FRAME // 3 * tempo) * 3
    sound = np.pad(sound * LEVEL / sound.std(), (LEAD * frame, (TAIL + 8) * frame))
    spectrum = batch.spectra(sound + random.normal(0, 5, len(sound)), tempo)
    bands = batch.warped_bands(0.9 if line.voice == "child" else 1)
    scores = batch.scores(base.network, *batch.features(spectrum @ bands, base.speakers))
    graph, numbers = transcript_graph(base.sounds, words)
    likelihood, _, nodes = posteriors(graph, scores, to_last_node=True)
    if np.isinf(likelihood):
        return None
    _, teacher, _ = posteriors(base.denominator, scores)
    said = (nodes @ (numbers[:, None] == np.arange(-1, len(words)))).argmax(axis=1) - 1
    if len(set(said)) <= len(words):
        return None
    spans = np.array([np.flatnonzero(said == n)[[0, -1]] + (0, 1) for n in range(len(words))])
    first, last = max(0, spans.min() - LEAD), min(len(scores), spans.max() + TAIL)
    allowed = maximum_filter1d(nodes > 0.002, 2 * TOLERANCE + 1, axis=0)
    return Utterance(
        line,
        words,
        sound[first * frame : last * frame].clip(-32768, 32767).astype(np.int16),
        tempo,
        graph,
        allowed[first:last],
        spans - first,
        csr_array(np.where(teacher > 0.002, teacher, 0)[first:last]),
    )
