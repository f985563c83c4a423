"""`voicehost demo`. It reads and writes no save and no memory, so it can run beside a game."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli.flags import EVENTS, LOG, OUTPUT, GameName
from voicehost.errors import UserError

if TYPE_CHECKING:
    from voicehost.audio.files import WavSink
    from voicehost.host.config import Config
    from voicehost.runtime.playback import AudioOutput

SYNTHETIC = "This is a demo. The players are synthetic recordings, but I really listen to them."
IN_PRINT = "So here is the demo in print, as fast as it goes. To hear it, add --output demo.wav."


@click.command()
@click.argument("game", type=GameName(), default="say-my-name")
@OUTPUT
@EVENTS
@LOG
@click.option("--loudspeaker-only", "--own-cards", "alone", is_flag=True, help="With no secrets.")
def demo(game: str, output: Path | None, events: str | None, log: Path | None, alone: bool) -> None:
    """Play a short game against synthetic players, through the real recogniser.

    GAME is any that `play` takes; by default, say-my-name.
    """
    from voicehost.cli.wiring import devices
    from voicehost.cli.wiring.overwrites import refuse_overwrites
    from voicehost.demo.microphone import DemoMicrophone
    from voicehost.demo.players import Players
    from voicehost.demo.scenarios import SCENARIOS
    from voicehost.demo.transcript import DemoTranscript
    from voicehost.host.events import Opened
    from voicehost.host.state.host import Host
    from voicehost.runtime.debug_log import logging_to
    from voicehost.runtime.loop import Inbox, Session
    from voicehost.runtime.replay import Replay

    if game not in SCENARIOS:
        raise UserError(f"There is no demo of {game}: try one of {', '.join(SCENARIOS)}.")
    refuse_overwrites(events, output, log)
    config, inbox = _config(game, alone), Inbox()
    with logging_to(log), ExitStack() as stack:
        readers = devices.open_events(events, stack)
        room, wav_sinks = _room(output, stack)
        model, fallback = devices.find_model()
        capture = devices.open_capture(model)
        devices.close_on_signals(inbox, stack)
        story = stack.enter_context(
            closing(DemoTranscript(sys.stderr if events == "-" else sys.stdout))
        )
        cards = config.pools[config.games[game].schema.game].cards
        players = Players(SCENARIOS[game], cards)
        stage = DemoMicrophone(players, room.speaker, story.tell)
        session = Session(Host(config), None, [story], [*readers, players.note], room)
        replay = Replay(session, capture, wav_sinks, inbox, in_real_time=not wav_sinks)
        replay.run(Opened(notices=(SYNTHETIC, *fallback)), stage.blocks(session))


def _config(game: str, alone: bool) -> "Config":
    from voicehost.cli.wiring import planning
    from voicehost.decks.loading import read_deck
    from voicehost.demo.scenarios import SCENARIOS, SEED
    from voicehost.games.catalogue import GAMES
    from voicehost.host.config import CardPool, Config
    from voicehost.host.lobby.prompts import LOUDSPEAKER_ONLY

    show, layout = SCENARIOS[game], GAMES[game].schema
    choices = {**show.choices, **({LOUDSPEAKER_ONLY: "yes"} if alone else {})}
    names, first = ",".join(show.players), show.players[0]
    presets = planning.presets(game, names, show.teams, first, False, None, choices)
    pools = {layout.game: CardPool(read_deck(show.deck, (layout,)).cards)}
    return Config(GAMES, pools, planning.sounds, SEED, presets, hears=True, piped=True)


def _room(output: Path | None, stack: ExitStack) -> tuple["AudioOutput", list["WavSink"]]:
    """The loudspeaker, or else a file."""
    from voicehost.audio.files import WavSink
    from voicehost.cli.wiring import devices
    from voicehost.runtime.loop import Inbox
    from voicehost.runtime.playback import AudioOutput
    from voicehost.tts.synthesizer import Synthesizer

    if output is None:
        try:
            # Nobody reads its faults: if it is unplugged, the demo goes on in print.
            speaker = devices.open_loudspeaker(None, Inbox(), stack)
            return AudioOutput(stack.enter_context(closing(Synthesizer())), speaker), []
        except devices.NoDevice as missing:
            click.echo(f"{missing}\n{IN_PRINT}", err=True)
    wav_sink = stack.enter_context(closing(WavSink(output)))
    voice = stack.enter_context(closing(Synthesizer(None if output else "pyttsx3")))
    return AudioOutput(voice, wav_sink, patient=True), [wav_sink]
