"""Where PortAudio's host APIs differ: what they call a device, and what they make of a latency."""

from collections.abc import Sequence
from typing import Any

from voicehost.audio.devices.streams import OUTPUT_BUFFER, Direction

Entry = dict[str, Any]  # a device, as sounddevice lists it

MME, WASAPI, CORE_AUDIO = "MME", "Windows WASAPI", "Core Audio"
MME_NAME_LENGTH = 31  # characters

# Seconds. ALSA and MME take this as room, and hand over each period as it comes. A sample that is
# lost for want of room is lost to the clock too.
INPUT_BUFFER = 0.25
# CoreAudio moves sound in pieces as long as the latency, through a ring of three pieces or more,
# rounded up to a power of two. An output's ring is always full. So these give the input pieces of
# at most 40 ms with 128 ms of room, and the output a delay of about 56 ms.
_CORE_AUDIO_LATENCY = {Direction.IN: 0.035, Direction.OUT: 0.01}


def suggested_latency(host_api: str, direction: Direction) -> float:
    """In seconds, for a blocking stream with blocks of 10 ms."""
    if host_api == CORE_AUDIO:
        return _CORE_AUDIO_LATENCY[direction]
    return INPUT_BUFFER if direction is Direction.IN else OUTPUT_BUFFER


def with_whole_names(mme: Sequence[Entry], wasapi: Sequence[Entry]) -> list[Entry]:
    """MME's devices of one direction, under the names that WASAPI has for them.

    MME is kept where it can be, since it takes any rate. But nothing says which of two devices
    that it cuts to the same name is which, so those two are WASAPI's own.
    """
    entries: list[Entry] = []
    for entry in mme:
        whole = [each for each in wasapi if each["name"][:MME_NAME_LENGTH] == entry["name"]]
        if len(whole) > 1:
            entries += [each for each in whole if each not in entries]
        else:
            entries.append(entry | {"name": whole[0]["name"]} if whole else entry)
    return entries
