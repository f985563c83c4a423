"""English: how text is read aloud, and what people say to the host."""
