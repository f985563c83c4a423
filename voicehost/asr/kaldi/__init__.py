"""The small English Vosk model, run frame by frame.

The Vosk library gives only its best words. Telling a guess from a near miss or from chatter needs
the scores behind them, so this package reads the model's Kaldi files and computes those scores.
"""
