"""`voicehost resume`."""

from dataclasses import replace
from typing import Any

import click

from voicehost.cli.flags import Equipment, equipment_options


@click.command()
@click.option("--earlier", is_flag=True, help="The game that was last set aside for a new one.")
@equipment_options
def resume(earlier: bool, **equipment: Any) -> None:
    """Go on with the last unfinished game, paused."""
    from voicehost.cli import planning
    from voicehost.cli.hosting import host_evening
    from voicehost.host.house import Wishes

    plan = replace(planning.plan(Wishes()), resuming=True, earlier=earlier)
    host_evening(Equipment(**equipment), plan)
