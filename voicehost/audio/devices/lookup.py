"""From what a person typed to a device. The sound server's own devices come before PortAudio's."""

from voicehost.audio.devices import portaudio, pulse
from voicehost.audio.devices.streams import FROZEN, Device, Direction, Frozen
from voicehost.errors import UserError

# Names for "wherever the system plays now", which can become the loudspeaker at any moment.
ALIASES = ("default", "sysdefault", "pulse", "pipewire", "jack", "dmix")
WINDOWS_ALIASES = ("microsoft sound mapper", "primary sound")


def is_alias(name: str) -> bool:
    return name.casefold() in ALIASES or name.casefold().startswith(WINDOWS_ALIASES)


def served(direction: Direction, survey: pulse.DeviceList) -> list[Device]:
    return list(survey.inputs if direction is Direction.IN else survey.outputs)


def choices(direction: Direction, survey: pulse.DeviceList) -> list[Device]:
    """The devices worth offering: real ones, each once."""
    real = [device for device in served(direction, survey) if not device.monitor]
    return real or [each for each in portaudio.devices(direction) if not is_alias(each.name)]


def _told_apart(devices: list[Device]) -> list[str]:
    all_names = [device.name for device in devices]
    return [each.name if all_names.count(each.name) == 1 else each.address for each in devices]


def _listing(devices: list[Device]) -> str:
    return ", ".join(f'"{name}"' for name in _told_apart(devices))


def names(direction: Direction) -> list[str]:
    """A name for each of the choices, which `choose` takes. Raises UserError."""
    try:
        return _told_apart(choices(direction, pulse.survey()))
    except Frozen as error:
        raise UserError(FROZEN) from error


def choose(role: str, name: str | None, direction: Direction, survey: pulse.DeviceList) -> Device:
    """The device of that name, or the only one whose name contains it, or else the default."""
    if name is None:
        if device := portaudio.default(direction):
            return device
        raise UserError(
            f"I cannot find a {role}: plug one in, or check the system's sound settings."
        )
    wanted = name.strip().casefold()
    groups = served(direction, survey), portaudio.devices(direction)
    whole = [
        [each for each in group if wanted == each.address.casefold()]
        or [each for each in group if wanted == each.name.casefold()]
        for group in groups
    ]
    partly = [
        [each for each in group if wanted and wanted in each.name.casefold() and not each.monitor]
        for group in groups
    ]
    for found in (*whole, *partly):
        if len(found) == 1:
            return found[0]
        if found:
            raise UserError(
                f'More than one {role} is called "{name}": choose from {_listing(found)}.'
            )
    others = _listing(choices(direction, survey))
    advice = f"plug it in, or choose from {others}" if others else "plug it in"
    article = "an" if role[0] in "aeiou" else "a"
    raise UserError(f'I cannot find {article} {role} called "{name}": {advice}.')
