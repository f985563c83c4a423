"""Private channels: how a secret reaches one player and nobody else."""
