"""The parts of `voicehost doctor`."""
