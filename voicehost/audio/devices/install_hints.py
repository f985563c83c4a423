"""What to install, in the words of this computer's own package manager."""

import shutil
import sys

PORTAUDIO = {
    "apt": "sudo apt install libportaudio2",
    "dnf": "sudo dnf install portaudio",
    "pacman": "sudo pacman -S portaudio",
    "zypper": "sudo zypper install libportaudio2",
    "apk": "sudo apk add portaudio",
    "darwin": "brew install portaudio",
    "win32": "pip install --force-reinstall sounddevice",
}
ESPEAK = {
    "apt": "sudo apt install espeak-ng",
    "dnf": "sudo dnf install espeak-ng",
    "pacman": "sudo pacman -S espeak-ng",
    "zypper": "sudo zypper install espeak-ng",
    "apk": "sudo apk add espeak-ng",
    "darwin": "brew install espeak-ng",
    "win32": "winget install eSpeak-NG.eSpeak-NG",
}


def install_command(commands: dict[str, str]) -> str:
    if sys.platform in commands:
        return commands[sys.platform]
    return next((commands[tool] for tool in commands if shutil.which(tool)), commands["apt"])
