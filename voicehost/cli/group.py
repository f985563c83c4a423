"""`voicehost` itself: the list of commands, and `play` where none is named."""

import click

from voicehost import __version__
from voicehost.cli.completion import completion
from voicehost.cli.deck import deck
from voicehost.cli.demo import demo
from voicehost.cli.doctor import doctor
from voicehost.cli.hear import hear
from voicehost.cli.models import models
from voicehost.cli.play import play
from voicehost.cli.resume import resume


class _PlaysByDefault(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use, not of the alphabet

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own = ("-h", "--help", "--version")
        means_play = not args or (args[0].startswith("-") and args[0] not in own)
        if means_play and not ctx.resilient_parsing:
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(
    cls=_PlaysByDefault,
    commands=[play, resume, demo, hear, deck, doctor, models, completion],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="voicehost %(version)s")
def voicehost() -> None:
    """An offline, voice-driven host for party games. With no command, it plays."""
