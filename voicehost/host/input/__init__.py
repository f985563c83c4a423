"""Resolves speech, text and buttons to intents."""
