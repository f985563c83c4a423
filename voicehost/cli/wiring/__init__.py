"""Builds a session from the flags, the devices and the stored files."""
