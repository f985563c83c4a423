"""An offline, voice-driven host for party games."""

__version__ = "1.0.0"
