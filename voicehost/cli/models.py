"""`voicehost models`: lists, installs and removes speech models."""

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import click

from voicehost.errors import UserError


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List, install and remove speech models."""
    if context.invoked_subcommand is None:
        context.invoke(list_models)


@models.command("list")
def list_models() -> None:
    """List the speech models, and say which one is used."""
    from voicehost.asr.models import named_model, shelved_models

    named = named_model()
    found = [*filter(None, [named]), *shelved_models()]
    used = named or next((model for model in found if model.folder), None)
    for model in found:
        origin = " (from VOICEHOST_MODEL)" if model is named else ""
        state = "in use" if model is used else "ready"
        click.echo(f"Vosk, {state if model.folder else 'unusable'}: {model.source}{origin}")
        if model.fault:
            click.echo(f"  It {model.fault}.")
    has_sphinx = find_spec("pocketsphinx") is not None  # it has no wheel for some Pythons
    if has_sphinx:
        click.echo(f"PocketSphinx, {'ready' if used else 'in use'}: built in")
    if not used:
        why = "Vosk hears much better" if has_sphinx else "The host needs a Vosk model to listen"
        click.echo(f"{why}. To get it, run: voicehost models install")
    elif not used.folder:
        click.echo("The host cannot listen until VOICEHOST_MODEL is mended or unset.")
    _list_caption_models()


def _list_caption_models() -> None:
    from voicehost.asr.transcription.releases import MOONSHINE, RELEASES

    for release in RELEASES.values():
        if release.installed:
            click.echo(f"Captions, ready: {release.model.folder}")
    if not MOONSHINE.installed:
        click.echo("For better captions, run: voicehost models install --captions moonshine")


@models.command("install")
@click.argument(
    "source", required=False, metavar="[ZIP_OR_FOLDER]", type=click.Path(path_type=Path)
)
@click.option(
    "--captions",
    type=click.Choice(["moonshine", "whisper"]),
    help="Download this model for captions instead.",
)
def install_model(source: Path | None, captions: str | None) -> None:
    """Download the standard Vosk model, or install one that you have."""
    from voicehost.asr.models import install, named_model, shelved_models

    if captions and source:
        raise click.UsageError("--captions downloads its model, and takes no zip or folder.")
    if captions:
        _install_caption_model(captions)
        return
    folder = install(source)
    click.echo(f"Installed in {folder.absolute()}")
    first = named_model() or next(model for model in shelved_models() if model.folder)
    if first.source.resolve() != folder.resolve():
        click.echo(f"{first.source} still comes first; `voicehost models` lists them all.")


def _install_caption_model(family: str) -> None:
    from voicehost.asr.transcription.releases import Download
    from voicehost.cli.wiring.captions import runnable
    from voicehost.paths import offline

    release = runnable(family)
    if offline():
        raise UserError(
            "VOICEHOST_OFFLINE forbids downloads: unset it, or copy the model from another "
            f"machine to {release.model.folder}."
        )
    click.echo(f"Downloading {release.name}: {release.megabytes} MB, {release.licence} licence.")
    with closing(Download(release, quiet=False)) as download:
        if fault := download.fault():
            raise UserError(
                f"The model for captions could not be downloaded ({fault}). "
                "Try again when you are online."
            )
    click.echo(f"Installed in {release.model.folder.absolute()}")


def _installed(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from voicehost.asr.models import installed

    return [name for name in installed() if name.startswith(typed)]


@models.command("remove")
@click.argument("name", required=False, shell_complete=_installed)
def remove_model(name: str | None) -> None:
    """Remove a model that was installed. NAME is needed where there are several."""
    from voicehost.asr.models import remove

    click.echo(f"Removed {remove(name)}")
