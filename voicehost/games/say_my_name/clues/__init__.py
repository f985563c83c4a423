"""The host gives the clues: Say My Name with nothing to read or hide."""
