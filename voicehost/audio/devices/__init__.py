"""Microphones and speakers, through PortAudio or PulseAudio."""
