"""Makes the recognizer's two data files from what comes with PocketSphinx, and measures the second.

    python -m benchmarks.hearing.word_data

common_words.txt holds word frequencies from its language model. g2p.npz is the network that
guesses sounds from letters, trained on its dictionary with one word in twenty kept back.
"""

import math
import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pocketsphinx

from voicehost.asr.lexicon import g2p
from voicehost.asr.lexicon.cmudict import look_up, sphinx_folder

FOLDER = Path(g2p.__file__).parent
COMMON = 6000
WIDE, NARROW = 320, 192
EPOCHS, BATCH = 6, 512


def dictionary_words():
    lines = (sphinx_folder() / "cmudict-en-us.dict").read_text().splitlines()
    return [word for line in lines if re.fullmatch("[a-z']+", word := line.split()[0])]


def write_common_words(words):
    logs = pocketsphinx.LogMath()
    path = str(sphinx_folder() / "en-us.lm.bin")
    model = pocketsphinx.NGramModel(pocketsphinx.Config(), logs, path)
    ranked = sorted(((logs.log_to_ln(model.prob([word])), word) for word in words), reverse=True)
    lines = (
        f"{word} {-frequency:.1f} {' '.join(phones)}\n"
        for frequency, word in ranked[:COMMON]
        for phones in look_up(word)
    )
    (FOLDER / "common_words.txt").write_text("".join(lines))


def align(word, costs):
    """The cheapest way to give each letter none, one or two of the word's phones."""
    phones = look_up(word)[0]
    best = {0: (0.0, ())}
    for letter in word:
        reached = {}
        for used, (cost, sounds) in best.items():
            for end in range(used, min(used + 2, len(phones)) + 1):
                sound = " ".join(phones[used:end])
                total = cost + costs.get((letter, sound), 8.0 + 4 * (end - used))
                if end not in reached or total < reached[end][0]:
                    reached[end] = (total, (*sounds, sound))
        best = reached
    return best.get(len(phones), (0, ()))[1]


def alignments(words):
    """Starts from the words that have one phone to a letter, and refines."""
    pairs = [(word, look_up(word)[0]) for word in words if len(word) == len(look_up(word)[0])]
    for sample in (words[::12], words[1::12], words[2::12], words):
        seen = defaultdict(Counter)
        for word, sounds in pairs:
            for letter, sound in zip(word, sounds, strict=True):
                seen[letter][sound] += 1
        costs = {(letter, ""): 3.0 for letter in seen} | {
            (letter, sound): math.log(counts.total() / count)
            for letter, counts in seen.items()
            for sound, count in counts.items()
        }
        pairs = [(word, sounds) for word in sample if (sounds := align(word, costs))]
    return pairs


def gradients(network, rows, answers):
    inputs = np.zeros((len(rows), len(network["letters"])), np.float32)
    np.put_along_axis(inputs, rows, 1, axis=1)
    wide = np.maximum(0, inputs @ network["letters"])
    narrow = np.maximum(0, wide @ network["hidden"] + network["hidden_bias"])
    scores = narrow @ network["output"] + network["output_bias"]
    error = np.exp(scores - scores.max(axis=1, keepdims=True))
    error /= error.sum(axis=1, keepdims=True)
    error[np.arange(len(rows)), answers] -= 1
    narrow_error = error @ network["output"].T * (narrow > 0)
    return {
        "letters": inputs.T @ (narrow_error @ network["hidden"].T * (wide > 0)),
        "hidden": wide.T @ narrow_error,
        "hidden_bias": narrow_error.sum(axis=0),
        "output": narrow.T @ error,
        "output_bias": error.sum(axis=0),
    }


def train(pairs):
    counts = Counter(sound for _, sounds in pairs for sound in sounds)
    kept = sorted(sound for sound, count in counts.items() if count >= 40)
    pairs = [(word, sounds) for word, sounds in pairs if set(sounds) <= set(kept)]
    rows = np.concatenate([g2p.windows(word) for word, _ in pairs])
    answers = np.array([kept.index(sound) for _, sounds in pairs for sound in sounds])
    random = np.random.default_rng(0)
    shapes = {
        "letters": (rows.shape[1] * len(g2p.LETTERS), WIDE),
        "hidden": (WIDE, NARROW),
        "hidden_bias": (NARROW,),
        "output": (NARROW, len(kept)),
        "output_bias": (len(kept),),
    }
    network = {name: random.normal(0, 0.07, shape).astype("f4") for name, shape in shapes.items()}
    mean, square = dict.fromkeys(shapes, 0.0), dict.fromkeys(shapes, 1.0)
    steps = EPOCHS * len(rows) // BATCH
    for step in range(steps):
        batch = random.integers(len(rows), size=BATCH)
        rate = 0.004 * (1 - step / steps)
        for name, slope in gradients(network, rows[batch], answers[batch]).items():
            slope += 1e-6  # keeps unused weights clear of denormal numbers, which are slow
            mean[name] = 0.9 * mean[name] + 0.1 * slope
            square[name] = 0.99 * square[name] + 0.01 * slope**2
            network[name] -= rate * (
                mean[name] / (square[name] ** 0.5 + 1e-3) + 0.1 * network[name]
            )
    halved = {name: weights.astype("f2") for name, weights in network.items()}
    np.savez_compressed(FOLDER / "g2p.npz", sounds=np.array(kept), **halved)


def main():
    words = dictionary_words()
    write_common_words(words)
    train(alignments([word for number, word in enumerate(words) if number % 20]))
    tried = [(list(g2p.guesses(word)), set(look_up(word))) for word in words[::20]]
    first = np.mean([bool(known.intersection(ways[:1])) for ways, known in tried])
    among = np.mean([bool(known.intersection(ways)) for ways, known in tried])
    print(f"Of {len(tried)} unseen words, {first:.0%} are guessed first and {among:.0%} at all.")


if __name__ == "__main__":
    main()
