"""What can be said, by the host and to it, as data. No I/O."""
