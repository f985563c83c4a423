"""The wake-word commands, which are open at any moment."""
