"""The full-screen console, drawn with prompt_toolkit."""
