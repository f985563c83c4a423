"""The match in play: its moves, its timer, its beginning and its end."""
