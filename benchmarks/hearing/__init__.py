"""How well, how fast and how cheaply the host hears."""
