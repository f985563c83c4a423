"""Adapts the network to rooms, children, accents and a second talker.

The objective is lattice-free MMI on distorted speech, mixed with sequence-level distillation from
the published network on the dry recording. The output layers stay as they are, so that sounds which
this little speech lacks are not unlearnt.
"""

import time
from collections import defaultdict
from itertools import chain, count

import numpy as np
import torch

from benchmarks.hearing.fitting import batch, corpus, scenes
from benchmarks.hearing.fitting.lattice import posteriors
from voicehost.asr.kaldi.acoustic.mfcc import BANDS, HOP
from voicehost.asr.kaldi.acoustic.tdnn import (
    BYPASS,
    FULL_RATE_LAYERS,
    LOOK_AHEAD,
    LOOK_BACK,
    STRIDE,
)

STEPS = 3000
PACK = 2400  # input frames to a step: utterances end to end, as one shape is the fastest
CONTEXT = LOOK_BACK + LOOK_AHEAD + 2  # input frames that a packed utterance adds to its own
CHECKPOINT = 250  # steps
# Times in each round. Calls and answers are few, and synthetic voices are all alike.
LONE_WORD_TURNS, REAL_TURNS = 3, 2
RATE = 0.003  # of each matrix's root mean square, at the peak
WARM_UP = 20  # steps
TEACHER = 0.3  # the share of the target that is the published network's own reading
# The teacher's posteriors are no path through the graph, so they pull some scores without end.
SCORE_RANGE, OUT_OF_RANGE, SCORE_DECAY = (-3.5, 8.0), 0.05, 5e-5
# Of the change. This speech has few voices, and the whole change hears other people less well.
KEPT = 0.65
GRAIN = 0.5  # of a change's standard deviation: it is stored in whole steps of this size
WARPS = {
    "child": (0.82, 1.14),
    "adult": (0.85, 1.2),
    "en_US-john-medium": (0.88, 1.35),
    "en_US-ljspeech-medium": (0.8, 1.25),
}
USUAL_WARPS = (0.86, 1.22)


class Student(torch.nn.Module):
    """`NetworkRun`, for whole utterances."""

    def __init__(self, network):
        super().__init__()
        self.base = network
        self.adapted = torch.nn.ParameterList(map(torch.tensor, network.adaptable()))

    def forward(self, x, speakers):
        def dense(layer, x, weights, bias):
            x = torch.addmm(bias, x, weights).relu_()
            return torch.addcmul(fixed(layer.shift), x, fixed(layer.scale))

        base, fixed, adapted = self.base, torch.from_numpy, iter(self.adapted)
        slopes = [x[2:-2], x[3:-1] - x[1:-3], x[:-4] + x[4:] - 2 * x[2:-2]]
        x = torch.cat(slopes, -1) * fixed(base.scale) + fixed(base.shift)
        x = torch.cat([x, speakers[4:]], -1)
        x = dense(base.first, x, next(adapted), next(adapted))
        for number, layer in enumerate(base.layers):
            x = x[::STRIDE].contiguous() if number == FULL_RATE_LAYERS else x
            narrow = next(adapted)
            if layer.back:  # both halves in one product, which spares a copy of the wide layer
                earlier, later = (x @ torch.cat(narrow.chunk(2), 1)).chunk(2, -1)
                y = earlier[:-1] + later[1:]
            else:
                y = x @ narrow
            y = torch.cat([y[:-1], y[1:]], -1) if layer.ahead else y
            y = dense(layer.widen, y, next(adapted), next(adapted))
            x = y.add_(x[layer.back : len(x) - layer.ahead], alpha=float(BYPASS))
        x = dense(
            base.last, x @ fixed(base.narrow), *map(fixed, (base.last.weights, base.last.bias))
        )
        return torch.addmm(fixed(base.bias), x @ fixed(base.linear), fixed(base.output))


def distorted(utterance, others, rooms, random):
    """Cepstra and i-vectors with the network's context around them, and the frames that count."""
    frame = len(utterance.sound) // len(utterance.allowed)
    lead = random.choice((10, 20, 50, 50))  # frames
    sound = np.pad(utterance.sound.astype(np.float32), (lead * frame, 8 * frame))
    began, ended = utterance.spans.min(), utterance.spans.max()
    counted = np.ones(len(utterance.allowed), np.float32)
    if lead == 50:  # someone else spoke just before, and left their mark on the i-vector
        until = lead + began - random.integers(began + 6)
        before = scenes.talk(others, until * frame, random)
        sound[: until * frame] += scenes.below(
            before, scenes.rms(scenes.spoken(utterance)), random.uniform(-4, 4)
        )
        counted[: max(0, until - lead)] = 0
    elif random.random() < 0.3 and len(counted) - ended > 10:  # a cough or a knock is no word
        noise = scenes.burst(random)[: (len(counted) - ended - 3) * frame]
        at = (lead + ended + 3) * frame
        sound[at : at + len(noise)] += scenes.below(
            noise, scenes.rms(utterance.sound), random.uniform(-3, 10)
        )
    if random.random() < 0.8:
        sound = scenes.reverberant(sound, scenes.varied_room(rooms, random))
    level = scenes.rms(sound[(lead + began) * frame : (lead + ended) * frame])
    sound += scenes.below(scenes.hum(len(sound), random), level, random.triangular(8, 18, 45))
    if (draw := random.random()) < 0.5:
        source = scenes.talk(others, len(sound), random) if draw < 0.4 else None
        if source is None:
            source = scenes.clatter(len(sound), random)
        else:  # with nobody louder, the second talker is speech too
            counted[: max(0, began - 1)] = counted[ended + 1 :] = 0
        source = scenes.reverberant(source, scenes.varied_room(rooms, random))
        sound += scenes.below(source, level, random.triangular(3, 6, 15))
    sound *= corpus.LEVEL / level * 10 ** (random.triangular(-26, 0, 16) / 20)
    warp = round(random.uniform(*WARPS.get(utterance.line.voice, USUAL_WARPS)) * 50) / 50
    bands = batch.spectra(sound.clip(-32768, 32767), frame / STRIDE / HOP) @ batch.warped_bands(
        warp
    )
    colour = np.interp(np.arange(BANDS), np.linspace(0, BANDS - 1, 7), random.normal(0, 0.7, 7))
    cepstra, vectors = batch.features(
        bands * np.exp(colour, dtype=np.float32), corpus.model().speakers
    )
    span = slice(lead * STRIDE - LOOK_BACK, (lead + len(counted) - 1) * STRIDE + LOOK_AHEAD + 1)
    return cepstra[span], vectors[span], counted


def _size(utterance):
    return (len(utterance.allowed) - 1) * STRIDE + CONTEXT


def _packs(utterances, random):
    """Each utterance once, in groups that fill a step."""
    waiting = [utterances[n] for n in random.permutation(len(utterances))]
    waiting = [one for one in waiting if _size(one) <= PACK]
    while waiting:
        pack, room = [], PACK
        for place in reversed(range(max(0, len(waiting) - 30), len(waiting))):
            if _size(waiting[place]) <= room:
                pack.append(waiting.pop(place))
                room -= _size(pack[-1])
        yield pack


def _scores(student, examples):
    """Those of a whole pack, and each example's rows among them."""
    inputs = [np.zeros((PACK, part.shape[1]), np.float32) for part in examples[0][:2]]
    rows, at = [], 0
    for *parts, counted in examples:
        for packed, part in zip(inputs, parts, strict=True):
            packed[at : at + len(part)] = part
        rows.append(slice(at // STRIDE, at // STRIDE + len(counted)))
        at += (len(counted) - 1) * STRIDE + CONTEXT
    return student(*map(torch.from_numpy, inputs)), rows


def _gradient(utterance, scores, counted):
    """The MMI objective in nats, and its gradient once the teacher is mixed in."""
    said, target, _ = posteriors(utterance.graph, scores, True, utterance.allowed)
    gradient = OUT_OF_RANGE * (scores - scores.clip(*SCORE_RANGE)) + SCORE_DECAY * scores
    if np.isinf(said):
        return 0.0, gradient
    any_talk, found, _ = posteriors(corpus.model().denominator, scores)
    teacher = utterance.teacher.tocoo()
    spoken = (teacher.row >= utterance.spans.min()) & (teacher.row < utterance.spans.max())
    rows, columns, shares = teacher.row[spoken], teacher.col[spoken], TEACHER * teacher.data[spoken]
    target *= 1 - np.bincount(rows, shares, len(target)).astype(np.float32)[:, None]
    target[rows, columns] += shares
    found -= target
    found[counted == 0] = 0
    return said - any_talk, gradient + found


def checks(utterances, rooms):
    """Fixed scenes of speakers and rooms that are not fitted on, for `objectives`."""
    random = np.random.default_rng(1)
    return [
        (pack, [distorted(one, utterances, rooms, random) for one in pack])
        for pack in _packs(utterances, random)
    ]


def objectives(student, checked):
    """For each kind of voice, the lead of what was said over any talk, in nats a frame."""
    totals = defaultdict(lambda: np.zeros(2))
    for pack, examples in checked:
        with torch.no_grad():
            scores, rows = _scores(student, examples)
        for one, own in zip(pack, rows, strict=True):
            gain, _ = _gradient(one, scores[own].float().numpy(), np.ones(len(one.allowed)))
            totals[corpus.kind_of(one.line.voice)] += gain, len(one.allowed)
    return {voice: round(float(gain / frames), 3) for voice, (gain, frames) in totals.items()}


def adapt(utterances, rooms, checked, checkpoint):
    """The change to each of `Network.adaptable()`. Carries on from `checkpoint`, if it exists."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    student, done = Student(corpus.model().network), 0
    peaks = [RATE * weights.std().item() for weights in student.adapted]
    groups = [{"params": [weights]} for weights in student.adapted]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True)
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        student.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    random = np.random.default_rng(done)
    lone = [one for one in utterances if one.line.kind == "word"]
    real = [one for one in utterances if one.line.voice in ("child", "adult")]
    repeated = utterances + lone * (LONE_WORD_TURNS - 1) + real * (REAL_TURNS - 1)
    rounds = (_packs(repeated, random) for _ in count())
    print(done, objectives(student, checked), flush=True)
    for step, pack in zip(range(done + 1, STEPS + 1), chain.from_iterable(rounds), strict=False):
        examples = [distorted(one, utterances, rooms, random) for one in pack]
        scores, rows = _scores(student, examples)
        gradient = torch.zeros_like(scores)
        for one, own, (*_, counted) in zip(pack, rows, examples, strict=True):
            _, slope = _gradient(one, scores.detach()[own].float().numpy(), counted)
            gradient[own] = torch.from_numpy(slope)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(step / WARM_UP, 1 - (step - 1) / STEPS)
        optimiser.zero_grad()
        scores.backward(gradient)
        optimiser.step()
        if step % CHECKPOINT == 0:
            torch.save((step, student.state_dict(), optimiser.state_dict()), checkpoint)
            print(step, objectives(student, checked), f"{time.process_time():.0f} s", flush=True)
    return changes(student)


def changes(student):
    pairs = zip(student.adapted, student.base.adaptable(), strict=True)
    return [KEPT * (adapted.detach().numpy() - base) for adapted, base in pairs]


def save(changed, path):
    """As `Network.adapt` reads it: small whole numbers, and the size of a step in each array."""
    sizes = np.array([GRAIN * change.std() for change in changed], np.float32)
    rounded = (np.round(change / size) for change, size in zip(changed, sizes, strict=True))
    np.savez_compressed(
        path, *(one.clip(-127, 127).astype(np.int8) for one in rounded), sizes=sizes
    )
