"""What several commands take: a game's name, and the flags for input and output."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

Command = Callable[..., Any]

FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


class NamesTheGames(click.Command):
    """A command whose help ends with the catalogue's games, which are loaded only for that."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from voicehost.games.catalogue import GAMES

        with formatter.section("Games"):
            formatter.write_dl([(key, game.pitch) for key, game in GAMES.items()])


class GameName(click.ParamType):  # type: ignore[type-arg]
    """A choice among the games, which are not imported until one is named."""

    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(self._choice().convert(value, param, ctx))

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> Any:
        return self._choice().shell_complete(ctx, param, incomplete)

    def _choice(self) -> "click.Choice[str]":
        from voicehost.games.catalogue import GAMES

        return click.Choice(list(GAMES), case_sensitive=False)


@dataclass(frozen=True)
class Equipment:
    typed: bool = False
    aloud: bool = False
    input: Path | None = None
    output: Path | None = None
    events: str | None = None
    log: Path | None = None
    microphone: str | None = None
    loudspeaker: str | None = None
    earpiece: str | None = None
    voice: str | None = None
    no_screen: bool = False
    plain: bool = False
    phones: bool = False
    bind: str | None = None
    port: int | None = None
    wake_word: str = "hey host"
    standby: bool = False
    barge_in: str = "auto"
    captions: str | None = None  # the transcriber; None for the standard one

    @property
    def transcribes(self) -> bool:
        return not self.typed and self.captions != "off"


def _wake_word(ctx: click.Context, param: click.Parameter, words: str) -> str:
    words = " ".join(words.lower().split())
    if not (2 <= len(words) <= 40 and words.replace(" ", "").isalpha() and words.isascii()):
        raise click.BadParameter("use up to 40 Latin letters, such as 'hey robot'.")
    if words != Equipment.wake_word:
        from voicehost.dialogue.text_match import same_words
        from voicehost.lang.en.intents.reserved import REPLIES

        if any(same_words(words, reply) for reply in REPLIES):
            raise click.BadParameter(f"'{words}' is a reply in the games. Try 'hey robot'.")
    return words


OUTPUT = click.option("--output", type=FILE, metavar="WAV", help="Record what the room would hear.")
EVENTS = click.option("--events", metavar="FILE", help="Write JSON Lines; - is standard output.")
LOG = click.option("--log", type=FILE, metavar="FILE", help="Add a debug log, with no secrets.")
MICROPHONE = click.option("--microphone", metavar="DEVICE", help="By a part of its name.")

_OPTIONS = (
    click.option("--typed", is_flag=True, help="Type in place of speaking."),
    click.option("--aloud", is_flag=True, help="With --typed: the host still speaks."),
    click.option("--input", type=FILE, metavar="WAV", help="A recording, for the microphone."),
    OUTPUT,
    EVENTS,
    LOG,
    MICROPHONE,
    click.option("--loudspeaker", metavar="DEVICE", help="By a part of its name."),
    click.option("--earpiece", metavar="DEVICE", help="Headphones on which to speak secrets."),
    click.option("--voice", type=click.Choice(["pyttsx3", "piper"]), help="The host's voice."),
    click.option("--no-screen", is_flag=True, help="Show no secret on this screen."),
    click.option("--plain", is_flag=True, help="Plain lines, for screen readers and braille."),
    click.option("--phones", is_flag=True, help="Serve a page for phones on the home network."),
    click.option("--bind", metavar="ADDRESS", help="With --phones: the address to serve on."),
    click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="With --phones."),
    click.option(
        "--wake-word",
        default=Equipment.wake_word,
        show_default=True,
        metavar="WORDS",
        callback=_wake_word,
        help="What commands begin with.",
    ),
    click.option(
        "--barge-in",
        type=click.Choice(["auto", "on", "off"]),
        default=Equipment.barge_in,
        help="Whether the host listens while it speaks; by default, where it can cancel its echo.",
    ),
    click.option(
        "--captions",
        type=click.Choice(["moonshine", "whisper", "vosk", "off"]),
        help="What captions recorded answers; by default Moonshine.",
    ),
    click.option("--standby", is_flag=True, help="Wait for the wake word, before and after play."),
)


def equipment_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
