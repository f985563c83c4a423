"""`voicehost play`."""

from pathlib import Path
from typing import Any

import click

from voicehost.cli.flags import FILE, Equipment, GameName, NamesTheGames, equipment_options

CATEGORIES = {"titles": "title", "characters": "character", "anything-goes": "anything"}


@click.command(cls=NamesTheGames)
@click.argument("game", type=GameName(), required=False)
@click.option("--players", metavar="NAMES", help="In seat order: Ana,Ben,Cy,Di.")
@click.option("--teams", metavar="TEAMS", help="Ana+Cy,Ben+Di; or pairs; or together.")
@click.option("--first", metavar="NAME", help="Who starts.")
@click.option("--listeners", metavar="NAMES", help="Who hears their secrets; or nobody.")
@click.option("--category", type=click.Choice(list(CATEGORIES)), help="Of Say My Name.")
@click.option("--rules/--no-rules", default=None, help="Explain the rules, or do not offer to.")
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same game.")
@click.option("--deck", type=FILE, metavar="FILE", help="Your own cards: CSV, TSV, xlsx or text.")
@click.option("--mix", is_flag=True, help="With --deck: mix in the built-in cards.")
@click.option("--easy", is_flag=True, help="Only cards that a child of six would know.")
@click.option("--levels", metavar="LEVELS", help="Lily=easy,Grandma=classic,Ben=any.")
@click.option("--own-cards", "--loudspeaker-only", "alone", is_flag=True, help="Tell no secrets.")
@click.option("--turn-seconds", type=click.IntRange(0, 3600), metavar="N", help="0: no clock.")
@click.option("--cards", type=click.IntRange(1, 50), metavar="N", help="Cards for each player.")
@click.option("--points", type=click.IntRange(1, 99), metavar="N", help="White cards to win.")
@click.option("--edition", type=click.Choice(["original", "2013"]), help="Of Say Anything.")
@equipment_options
def play(
    game: str | None,
    players: str | None,
    teams: str | None,
    first: str | None,
    listeners: str | None,
    category: str | None,
    rules: bool | None,
    seed: int | None,
    deck: Path | None,
    mix: bool,
    easy: bool,
    levels: str | None,
    alone: bool,
    turn_seconds: int | None,
    cards: int | None,
    points: int | None,
    edition: str | None,
    **equipment: Any,
) -> None:
    """Host an evening, asking aloud for whatever the flags leave open."""
    from voicehost.cli.wiring import planning
    from voicehost.cli.wiring.session import host_evening
    from voicehost.host.lobby.prompts import EASY, LOUDSPEAKER_ONLY

    choices = {
        "category": category and CATEGORIES[category],
        "cards": cards,
        "points": points,
        "edition": edition,
        EASY: easy and "yes",
        LOUDSPEAKER_ONLY: alone and "yes",
    }
    chosen = {key: str(value) for key, value in choices.items() if value}
    presets = planning.presets(game or "", players, teams, first, rules, turn_seconds, chosen)
    plan = planning.plan(presets, seed, deck, mix, listeners)
    plan = plan if levels is None else planning.with_levels(plan, levels)
    host_evening(Equipment(**equipment), plan, deck)
