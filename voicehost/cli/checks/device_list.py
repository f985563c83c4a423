"""The devices that can be named, one a line, as a screen reader would want them."""

import click

from voicehost.audio.devices.lookup import names
from voicehost.audio.devices.streams import Direction
from voicehost.storage.settings import Devices


def print_devices(known: Devices) -> None:
    headings = {Direction.IN: "Microphones", Direction.OUT: "Loudspeakers and headphones"}
    for direction, heading in headings.items():
        found = names(direction)
        click.echo(f"{heading}:" if found else f"{heading}: none found.")
        for name in found:
            click.echo(f"  {name}")
    click.echo(f"Microphone in use: {known.microphone or 'the default'}")
    click.echo(f"Loudspeaker in use: {known.loudspeaker or 'the default'}")
    click.echo(f"Earpiece in use: {known.earpiece or 'none'}")
