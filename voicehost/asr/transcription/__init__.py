"""Free speech to text, for captions. No ruling depends on it."""
