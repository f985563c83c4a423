"""What is kept on disk: the unfinished game, its clips and the settings."""
