"""The host's state: frozen records, each changed only by its own named transitions."""
