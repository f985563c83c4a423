"""`voicehost doctor`: checks everything that a spoken game needs, aloud and in print."""

import click

DEFAULT = "default"
NONE = "none"


@click.command()
@click.option("--microphone", metavar="NAME", help=f'Part of its name, or "{DEFAULT}".')
@click.option("--loudspeaker", metavar="NAME", help=f'Part of its name, or "{DEFAULT}".')
@click.option("--earpiece", metavar="NAME", help=f'Headphones for secrets, or "{NONE}".')
@click.option(
    "--speed", type=click.FloatRange(0.5, 2.5), default=1.0, help="How fast it talks; 1 is usual."
)
@click.option("--list", "only_list", is_flag=True, help="List the devices, and check nothing.")
@click.pass_context
def doctor(
    context: click.Context,
    microphone: str | None,
    loudspeaker: str | None,
    earpiece: str | None,
    speed: float,
    only_list: bool,
) -> None:
    """Check the sound devices, the voice and the speech model.

    It talks you through the checks, needs no keyboard, and remembers the devices that work.
    """
    from voicehost.cli.checks.device_list import print_devices
    from voicehost.storage.settings import Devices, load_devices

    known = load_devices()
    if only_list:
        print_devices(known)
        return
    from voicehost.cli.checks.steps import check_everything

    def chosen(flag: str | None, remembered: str | None, unset: str) -> str | None:
        if flag is None:
            return remembered
        return None if flag.strip().lower() == unset else flag

    wanted = Devices(
        chosen(microphone, known.microphone, DEFAULT),
        chosen(loudspeaker, known.loudspeaker, DEFAULT),
        chosen(earpiece, known.earpiece, NONE),
    )
    context.exit(0 if check_everything(wanted, known, speed, may_seek=earpiece is None) else 1)
