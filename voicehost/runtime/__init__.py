"""The loop around the host: it feeds it events and carries out its effects."""
