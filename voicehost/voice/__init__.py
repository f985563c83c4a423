"""Text in, samples out."""
