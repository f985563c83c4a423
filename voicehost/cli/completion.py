"""`voicehost completion`: the script that teaches a shell the commands and their flags."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command()
@click.argument("shell", type=click.Choice(list(SHELLS)))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script for tab completion in a shell.

    \b
    bash, in ~/.bashrc:   eval "$(voicehost completion bash)"
    zsh, in ~/.zshrc:     eval "$(voicehost completion zsh)"
    fish, in config.fish: voicehost completion fish | source
    """
    root = context.find_root().command
    click.echo(SHELLS[shell](root, {}, "voicehost", "_VOICEHOST_COMPLETE").source())
