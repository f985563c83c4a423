"""Presents the state: the prompt, speech, screens, the grammar and the save."""
