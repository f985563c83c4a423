"""Whole sentences from a pattern, found in the same frame scores as the keyphrases."""
