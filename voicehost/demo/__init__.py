"""A short game against synthetic players, whose recordings the host has to hear like any others."""
