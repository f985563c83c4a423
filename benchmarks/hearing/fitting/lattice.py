"""Forward-backward over the spotter's graphs: the two halves of lattice-free MMI."""

import numpy as np
from numba import njit

from benchmarks.hearing.fitting.batch import indices
from voicehost.asr.kaldi.acoustic.units import SILENCE, units
from voicehost.asr.kaldi.grammars import PAUSE_COST, _onward, _word
from voicehost.asr.kaldi.graphs import Builder, End
from voicehost.asr.lexicon.pronunciations import ways_to_say

_ANYWHERE = np.ones((0, 0), bool)


def transcript_graph(sounds, words):
    """These words between two silences, and for each node the number of its word, or -1."""
    builder = Builder()
    after = (builder.node(End(builder.junction(), SILENCE), SILENCE, PAUSE_COST),)
    numbers = [-1]
    for number, word in enumerate(words):
        start = builder.start(after)
        ends = [
            end
            for phones, cost in ways_to_say(word).items()
            for end in _word(builder, after, start, units(phones), cost)
        ]
        after = _onward(builder, ends)
        numbers += [number] * (builder.nodes - len(numbers) - 1) + [-1]
    return builder.graph(sounds), np.array(numbers)


def posteriors(graph, scores, to_last_node=False, allowed=_ANYWHERE):
    """The log likelihood, and by frame the posterior of each score and of each node.

    Paths begin at the first junction. `allowed` is (frame, node). Nodes' posteriors are given only
    for a graph that must be followed `to_last_node`. A likelihood of -inf means there is no path.
    """
    tops = scores.max(axis=1, keepdims=True)
    weights = np.exp(-graph.cost), np.exp(-graph.member_cost)
    likelihood, of_scores, of_nodes = _sweep(
        np.exp(scores - tops), allowed, to_last_node, *weights, *indices(graph)
    )
    return likelihood + tops.sum(), of_scores, of_nodes


@njit(cache=True, fastmath={"reassoc", "contract"})
def _sweep(odds, allowed, to_last, weight, member_weight, parent, first, later, members, bounds):
    frames, nodes, junctions = len(odds), len(parent), len(bounds) - 1
    alpha, scales = np.empty((frames + 1, nodes + junctions)), np.empty(frames)
    alpha[0] = 0
    alpha[0, nodes] = 1
    of_scores = np.zeros(odds.shape, np.float32)
    of_nodes = np.zeros((frames, nodes * to_last), np.float32)
    scale = 1.0
    for t in range(frames):
        before, now, frame = alpha[t], alpha[t + 1], odds[t] * scale
        for n in range(nodes):
            now[n] = before[parent[n]] * weight[n] * frame[first[n]] + before[n] * frame[later[n]]
        if len(allowed):
            now[:nodes] *= allowed[t]
        for junction in range(junctions):
            total = 0.0
            for m in range(bounds[junction], bounds[junction + 1]):
                total += now[members[m]] * member_weight[m]
            now[nodes + junction] = total
        scales[t], total = scale, now[:nodes].sum()
        if total < 1e-250:
            return -np.inf, of_scores, of_nodes
        scale = 1 / total
    beta = np.zeros(nodes + junctions)
    beta[nodes - 1 if to_last else 0 : nodes] = 1
    total = (alpha[frames] * beta).sum()
    if total < 1e-250:
        return -np.inf, of_scores, of_nodes
    beta /= total
    for t in range(frames - 1, -1, -1):
        before, frame, earlier = alpha[t], odds[t] * scales[t], np.zeros(nodes + junctions)
        for junction in range(junctions):
            for m in range(bounds[junction], bounds[junction + 1]):
                beta[members[m]] += beta[nodes + junction] * member_weight[m]
        if len(allowed):
            beta[:nodes] *= allowed[t]
        if to_last:
            of_nodes[t] = alpha[t + 1, :nodes] * beta[:nodes]
        shares = np.zeros(len(frame))
        for n in range(nodes):
            entering, staying = beta[n] * weight[n] * frame[first[n]], beta[n] * frame[later[n]]
            earlier[parent[n]] += entering
            earlier[n] += staying
            shares[first[n]] += entering * before[parent[n]]
            shares[later[n]] += staying * before[n]
        of_scores[t], beta = shares, earlier
    return np.log(total) - np.log(scales).sum(), of_scores, of_nodes
