"""Events in, effects out: the lobby, the commands, the clock and the floor. No I/O."""
