"""The remembered devices, and the table's preferences."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from voicehost.errors import UserError
from voicehost.host.preferences import Preferences
from voicehost.paths import data_folder
from voicehost.storage import files


@dataclass(frozen=True)
class Devices:
    microphone: str | None = None
    loudspeaker: str | None = None
    earpiece: str | None = None
    echo_seconds: float | None = None


@dataclass(frozen=True)
class _DevicesFile:
    devices: Devices = field(default_factory=Devices)


class _SettingsFile(msgspec.Struct, frozen=True):
    preferences: Preferences = msgspec.field(name="memory")


def _devices_path() -> Path:
    return data_folder() / "devices.json"


def _settings_path() -> Path:
    return data_folder() / "settings.json"


def _stored_devices() -> Devices | None:
    try:
        return files.decode(files.read(_devices_path()), _DevicesFile).devices
    except (files.Damaged, files.Newer):
        return None


def load_devices() -> Devices:
    """The system's own choice of devices stands in for a file that cannot be read."""
    return _stored_devices() or Devices()


def save_devices(devices: Devices) -> None:
    """Raises UserError. A file that cannot be read is set aside first."""
    path = _devices_path()
    try:
        if path.exists() and _stored_devices() is None:
            files.set_aside(path)
        files.write(path, {"devices": devices})
    except OSError as error:
        raise UserError(
            f"The devices could not be remembered in {path.parent} ({error.strerror}): "
            "make room there, or set VOICEHOST_HOME to another folder."
        ) from error


def load_preferences() -> tuple[Preferences, str]:
    """The preferences, and a sentence for the room if the stored ones had to be set aside."""
    path = _settings_path()
    if not path.exists():
        return Preferences(), ""
    try:
        return files.decode(files.read(path), _SettingsFile).preferences, ""
    except (files.Damaged, files.Newer) as fault:
        why = "from a newer voicehost" if isinstance(fault, files.Newer) else "damaged"
        with suppress(OSError):  # where it cannot be moved, it cannot be overwritten either
            files.set_aside(path)
        return Preferences(), f"My settings are {why}, so I have set them aside and begun afresh."


def save_preferences(preferences: Preferences) -> None:
    """Raises OSError."""
    files.write(_settings_path(), {"memory": preferences})
