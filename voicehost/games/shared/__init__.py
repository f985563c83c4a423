"""Rules and prompts that several games use."""
