"""Ordinary replies from across a room: what the host understands, and what else it acts on."""
