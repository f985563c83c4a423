"""Wires an evening together for `play` and `resume`, and runs it."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.asr.lexicon.cmudict import look_up
from voicehost.cli.flags import Equipment
from voicehost.cli.wiring import devices, displays, planning
from voicehost.cli.wiring.overwrites import refuse_overwrites
from voicehost.cli.wiring.planning import Plan
from voicehost.cli.wiring.restore import Recalled, recall
from voicehost.dialogue.text_match import same_words
from voicehost.errors import BadInput, UserError
from voicehost.games.catalogue import GAMES
from voicehost.host.config import Config
from voicehost.host.events import Component, Event, Opened
from voicehost.host.state.host import Host
from voicehost.host.views import Display
from voicehost.lang.en.vocabulary import first_names
from voicehost.paths import data_folder
from voicehost.runtime.debug_log import logging_to
from voicehost.runtime.loop import Inbox, Session
from voicehost.runtime.playback import AudioOutput
from voicehost.runtime.typed import TypedPlay
from voicehost.storage.games import SavedGame
from voicehost.storage.lock import only_host

if TYPE_CHECKING:
    from voicehost.audio.dsp.aec.reference import ReferenceTap
    from voicehost.audio.samples import Samples
    from voicehost.runtime.captioner import Captioner
    from voicehost.runtime.capture import Capture
    from voicehost.web.server import PhoneDisplay

Say = Callable[[str], None]

LONGEST_APOLOGY = 15  # seconds
FAULTY_DECK = "Some cards in your deck have faults, or names that I can't hear: try deck check."


def host_evening(equipment: Equipment, plan: Plan, deck: Path | None = None) -> None:
    if equipment.typed and equipment.input:
        raise BadInput("--typed and --input are both the players' input: choose one.")
    if any(same_words(player, equipment.wake_word) for player in plan.presets.players):
        raise BadInput("A player is named like the wake word: change the name, or --wake-word.")
    refuse_overwrites(equipment.events, equipment.output, equipment.log, deck, equipment.input)
    with only_host(data_folder()), logging_to(equipment.log):
        saved = SavedGame(data_folder())
        recalled = recall(saved, plan)
        try:
            _host(equipment, plan, saved, recalled)
        except devices.NoDevice as missing:
            if equipment.typed or not displays.at_terminal():
                raise UserError(f"{missing} To play by typing instead, add --typed.") from missing
            click.echo(str(missing), err=True)
            if not click.confirm("Play by typing instead?", default=True, err=True):
                sys.exit(1)
            _host(replace(equipment, typed=True), plan, saved, recalled)


def _host(equipment: Equipment, plan: Plan, saved: SavedGame, recalled: Recalled) -> None:
    hears, piped = not equipment.typed, equipment.typed and not displays.at_terminal()
    on_microphone = hears and equipment.input is None
    inbox, notices = Inbox(), list(recalled.notices)
    if warnings := plan.own_deck and planning.deck_warnings(plan.own_deck, hears):
        click.echo("\n".join(warnings), err=True)
        notices += [] if piped else [FAULTY_DECK]
    with ExitStack() as stack:
        blocks = _recording(equipment)
        aloud = on_microphone or (equipment.aloud and not piped)
        outputs = devices.open_outputs(equipment, aloud, inbox, stack)
        # A service that cannot start is started again, and would repeat its complaint all night.
        say = partial(_say_at_once, None if equipment.standby else outputs.room)
        if on_microphone:
            _open_microphone(equipment, outputs.tap, say, inbox, stack)
        model, fallback = _find_model(say, inbox) if hears else (None, [])
        captioner = _open_captioner(equipment, model, inbox, stack)
        devices.close_on_signals(inbox, stack)
        readers = devices.open_events(equipment.events, stack)
        phones = displays.open_phones(equipment, inbox, stack) if equipment.phones else None
        config = _host_config(equipment, plan, piped, outputs, phones)
        screens: list[Display] = [phones] if phones else []
        live = not (piped or equipment.input)  # the other clocks stand still for the disk
        session = Session(
            Host.recalling(config, recalled.preferences, recalled.unfinished),
            saved,
            screens,
            readers,
            outputs.room,
            outputs.earpiece,
            phones.rule_on_seat if phones else None,
            stack.enter_context(ThreadPoolExecutor(1, "saves")) if live else None,
            captioner,
        )
        screens += displays.open_screen(equipment, piped, session, phones, inbox, stack)
        if phones:
            session.announce("phones", url=phones.url)
        opening = Opened(plan.resuming, (*notices, *outputs.notices, *fallback))
        open_capture = partial(devices.open_capture, model, captioner if live else None)
        _run(equipment, session, opening, blocks, open_capture, outputs, inbox, stack)
        is_saved = session.confirm_saved()
    if session.exit and session.exit.refusal:
        raise BadInput(session.exit.refusal)
    if not is_saved:
        click.echo(f"The latest moves are not saved: make room in {data_folder()}.", err=True)
    elif session.host.playing and displays.at_terminal() and saved.folder.exists():
        click.echo("\nTo go on with this game: voicehost resume", err=True)


def _host_config(
    equipment: Equipment,
    plan: Plan,
    piped: bool,
    outputs: devices.Outputs,
    phones: "PhoneDisplay | None",
) -> Config:
    shows_secrets = bool(sys.stdout.isatty() or equipment.events or equipment.input)
    return Config(
        games=GAMES,
        pools=plan.pools,
        sounds=planning.sounds,
        knows_word=lambda word: bool(look_up(word)),
        seed=plan.seed,
        presets=plan.presets,
        first_names=() if equipment.typed else first_names(),
        wake_word=equipment.wake_word,
        hears=not equipment.typed,
        piped=piped,
        own_ways=piped and not equipment.no_screen,
        screen=shows_secrets and not equipment.no_screen,
        captions=equipment.transcribes,
        earpiece=outputs.earpiece is not None,
        phones=phones.spoken_address if phones else "",
        standby=equipment.standby,
    )


def _run(
    equipment: Equipment,
    session: Session,
    opening: Opened,
    blocks: "Iterator[Samples] | None",
    open_capture: "Callable[[], Capture]",
    outputs: devices.Outputs,
    inbox: Inbox,
    stack: ExitStack,
) -> None:
    """On the clock that suits the input: a pipe's, a recording's, or the room's."""
    if session.host.config.piped:
        from voicehost.console.line_reader import read_lines

        lines = read_lines(sys.stdin) if sys.stdin else iter(())
        TypedPlay(session, next(iter(outputs.wav_sinks), None)).run(opening, lines, inbox)
    elif blocks is not None:
        from voicehost.runtime.replay import Replay

        in_real_time = outputs.earpiece is not None
        replay = Replay(session, open_capture(), outputs.wav_sinks, inbox, in_real_time)
        replay.run(opening, blocks)
    else:
        from voicehost.audio.dsp.aec.control import EchoControl
        from voicehost.runtime.asr_thread import AsrThread
        from voicehost.runtime.live import Live

        asr_thread = None
        if session.host.config.hears:
            asr_thread = stack.enter_context(closing(AsrThread(open_capture, inbox)))
        echo = outputs.room.echo if outputs.room else None
        control = EchoControl(forced=equipment.barge_in == "on") if outputs.tap else None
        Live(session, inbox, asr_thread, echo, outputs.wav_sinks, outputs.leak, control).run(
            opening
        )


def _open_captioner(
    equipment: Equipment, vosk: Path | None, inbox: Inbox, stack: ExitStack
) -> "Captioner | None":
    if not equipment.transcribes:
        return None
    from voicehost.cli.wiring.captions import open_captioner

    return open_captioner(equipment.captions, vosk, equipment.input is None, inbox, stack)


def _recording(equipment: Equipment) -> "Iterator[Samples] | None":
    if equipment.input is None:
        return None
    from voicehost.audio.files import read_blocks

    return read_blocks(equipment.input)


def _open_microphone(
    equipment: Equipment, tap: "ReferenceTap | None", say: Say, inbox: Inbox, stack: ExitStack
) -> None:
    from voicehost.audio.dsp.aec.control import DuplexBlock

    def on_block(block: "Samples") -> None:
        inbox.put(DuplexBlock(block, tap.take()) if tap else block)

    on_fault = devices.reporting(Component.MICROPHONE, inbox)
    try:
        devices.open_microphone(equipment.microphone, on_block, on_fault, stack)
    except devices.NoDevice as missing:
        say(str(missing))
        raise


def _say_at_once(room: AudioOutput | None, sentence: str) -> None:
    """Before the evening has begun: whoever cannot see the screen is told too."""
    sound = room.voice.render(sentence).result() if room and not room.patient else None
    if room and sound is not None:
        room.speaker.play(sound)
        until = time.monotonic() + LONGEST_APOLOGY
        while room.speaker.busy and time.monotonic() < until:
            time.sleep(0.05)


def _find_model(say: Say, inbox: Inbox) -> tuple[Path | None, list[str]]:
    def tell(sentence: str) -> None:
        devices.warn(sentence)
        say(sentence)

    try:
        found = devices.find_model(tell)
    except UserError as trouble:
        say(str(trouble))
        raise
    for _ in range(inbox.qsize()):  # what the microphone caught during a download is stale
        if isinstance(arrived := inbox.get(), Event):
            inbox.put(arrived)
    return found
