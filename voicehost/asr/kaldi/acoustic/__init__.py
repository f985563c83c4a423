"""Kaldi's acoustic model in NumPy: samples to a score for each unit in each frame."""
