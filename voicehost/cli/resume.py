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
    from voicehost.cli.wiring import planning
    from voicehost.cli.wiring.session import host_evening
    from voicehost.host.config import Presets

    plan = replace(planning.plan(Presets()), resuming=True, earlier=earlier)
    host_evening(Equipment(**equipment), plan)
