"""The host's own keyboard and screen."""
