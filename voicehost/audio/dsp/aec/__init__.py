"""Acoustic echo cancellation, so that the host can listen while it speaks.

`control.EchoControl` is the way in. The reference is what was sent to the loudspeaker, the echo is
what the microphone hears of it, and the residual is the microphone less the estimated echo.
"""
