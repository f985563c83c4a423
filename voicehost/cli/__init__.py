"""The commands: the only place where the parts are wired together.

A command's module imports nothing heavy at its top, so that `--help` is instant.
"""

import sys
from importlib import import_module

import click

from voicehost import __version__
from voicehost.errors import UserError

COMMANDS = ("play", "resume", "demo", "hear", "deck", "doctor", "models", "completion")


class Commands(click.Group):
    """Each command is the attribute of its own name in the module of its own name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own = ("-h", "--help", "--version")
        means_play = not args or (args[0].startswith("-") and args[0] not in own)
        if means_play and not ctx.resilient_parsing:
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="voicehost %(version)s")
def voicehost() -> None:
    """An offline, voice-driven host for party games. With no command, it plays."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a narrow code page must not end a game
    try:
        voicehost(prog_name="voicehost")
    except UserError as trouble:
        click.echo(str(trouble), err=True)
        sys.exit(trouble.exit_status)
    except KeyboardInterrupt:
        sys.exit(1)
    except Exception as failure:
        click.echo(_apology(failure), err=True)
        sys.exit(1)


def _apology(failure: Exception) -> str:
    """For a fault in voicehost itself. The details go to a file, and not to the party."""
    import traceback

    from voicehost.paths import cache_folder

    log = cache_folder() / "failure.txt"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text("".join(traceback.format_exception(failure)), encoding="utf-8")
    except OSError:
        return f"voicehost has failed ({failure!r}): go on with `voicehost resume`."
    return (
        f"voicehost has failed ({type(failure).__name__}): go on with `voicehost resume`, "
        f"and please report what is in {log}."
    )
