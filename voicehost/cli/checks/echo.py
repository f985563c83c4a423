"""What the doctor's own lines have shown of the echo: its delay, and how well it is cancelled."""

from voicehost.audio.dsp.aec.monitor import CancellationMonitor

SLOW_ECHO = 0.4  # seconds


def delay_finding(delay: float | None) -> str:
    """`delay` is in seconds, as `DelayEstimator` gives it."""
    if not delay:
        return "I hear no echo of my own voice. If you can hear me, that is fine."
    if delay < SLOW_ECHO:
        return "The loudspeaker works, and the microphone hears it promptly."
    return (
        f"The loudspeaker is {delay:.1f} seconds late. I allow for that, "
        "but a wired one makes the game quicker."
    )


def barge_in_finding(monitor: CancellationMonitor) -> str:
    """Whether the host will listen while it speaks, and if not, what might let it."""
    if monitor.sufficient:
        return "You can talk over me: I listen while I speak."
    cure = (
        "My voice overloads the microphone: turn one of them down, or move them apart."
        if monitor.clipping
        else "A wired loudspeaker, or a lower volume, may change that."
    )
    return f"I cannot cancel my own echo well enough, so I am deaf while I speak. {cure}"
