"""Say My Name and its modes, which share one deck."""
