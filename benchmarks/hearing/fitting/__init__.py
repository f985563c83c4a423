"""Fits the weights that ship with the Kaldi spotter. `python -m benchmarks.hearing.fitting`."""
