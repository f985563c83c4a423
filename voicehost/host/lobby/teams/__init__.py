"""Who plays with whom, and what the teams are called."""
