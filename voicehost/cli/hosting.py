"""Wires an evening together for `play` and `resume`, and runs it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli import displays, planning, rig
from voicehost.cli.flags import Equipment
from voicehost.cli.planning import Plan
from voicehost.cli.recalling import Recalled, recall
from voicehost.errors import BadInput, Trouble
from voicehost.evening.loop import Evening, Inbox
from voicehost.evening.mouth import Sounding
from voicehost.evening.typed import TypedPlay
from voicehost.games.catalogue import GAMES
from voicehost.home import data_folder
from voicehost.host.boards import Display
from voicehost.host.events import Event, Opened, Part
from voicehost.host.house import House
from voicehost.host.state import Host
from voicehost.saves.games import SavedGame
from voicehost.saves.lock import only_host

if TYPE_CHECKING:
    from voicehost.audio.samples import Samples
    from voicehost.web.server import Phones

Say = Callable[[str], None]

LONGEST_APOLOGY = 15  # seconds
FAULTY_DECK = "Some cards in your deck have faults, or names that I can't hear: try deck check."


def host_evening(equipment: Equipment, plan: Plan) -> None:
    if equipment.typed and equipment.input:
        raise BadInput("--typed and --input are both the players' input: choose one.")
    with only_host(data_folder()):
        saved = SavedGame(data_folder())
        recalled = recall(saved, plan)
        try:
            _host(equipment, plan, saved, recalled)
        except rig.NoDevice as missing:
            if equipment.typed or not displays.at_terminal():
                raise Trouble(f"{missing} To play by typing instead, add --typed.") from missing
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
        outputs = rig.open_outputs(equipment, aloud, inbox, stack)
        # A service that cannot start is started again, and would repeat its complaint all night.
        say = partial(_say_at_once, None if equipment.standby else outputs.room)
        if on_microphone:
            _open_microphone(equipment, say, inbox, stack)
        model, fallback = _find_model(say, inbox) if hears else (None, [])
        rig.close_on_signals(inbox, stack)
        readers = rig.open_events(equipment.events, stack)
        phones = displays.open_phones(equipment, inbox, stack) if equipment.phones else None
        house = _house(equipment, plan, piped, outputs, phones)
        screens: list[Display] = [phones] if phones else []
        evening = Evening(
            Host(house, recalled.memory, unfinished=recalled.unfinished),
            saved,
            screens,
            readers,
            outputs.room,
            outputs.earpiece,
            phones.rule_on_seat if phones else None,
        )
        screens += displays.open_screen(equipment, piped, evening, phones, inbox, stack)
        if phones:
            evening.announce("phones", url=phones.url)
        opening = Opened(plan.resuming, (*notices, *outputs.notices, *fallback))
        _run(evening, opening, blocks, model, outputs, inbox, stack)
    if evening.exit and evening.exit.refusal:
        raise BadInput(evening.exit.refusal)
    if evening.host.playing and displays.at_terminal() and saved.folder.exists():
        click.echo("\nTo go on with this game: voicehost resume", err=True)


def _house(
    equipment: Equipment, plan: Plan, piped: bool, outputs: rig.Outputs, phones: "Phones | None"
) -> House:
    shows_secrets = bool(sys.stdout.isatty() or equipment.events or equipment.input)
    return House(
        games=GAMES,
        shelves=plan.shelves,
        sounds=planning.sounds,
        seed=plan.seed,
        wishes=plan.wishes,
        first_names=() if equipment.typed else planning.first_names(),
        wake_word=equipment.wake_word,
        hears=not equipment.typed,
        piped=piped,
        own_ways=piped and not equipment.no_screen,
        screen=shows_secrets and not equipment.no_screen,
        earpiece=outputs.earpiece is not None,
        phones=phones.spoken_address if phones else "",
        standby=equipment.standby,
    )


def _run(
    evening: Evening,
    opening: Opened,
    blocks: "Iterator[Samples] | None",
    model: Path | None,
    outputs: rig.Outputs,
    inbox: Inbox,
    stack: ExitStack,
) -> None:
    """On the clock that suits the input: a pipe's, a recording's, or the room's."""
    if evening.host.house.piped:
        from voicehost.console.lines import read_lines

        lines = read_lines(sys.stdin) if sys.stdin else iter(())
        TypedPlay(evening, next(iter(outputs.tapes), None)).run(opening, lines, inbox)
    elif blocks is not None:
        from voicehost.evening.replay import Replay

        in_real_time = outputs.earpiece is not None
        replay = Replay(evening, rig.open_ears(model), outputs.tapes, inbox, in_real_time)
        replay.run(opening, blocks)
    else:
        from voicehost.evening.hearer import Hearer
        from voicehost.evening.live import Live

        hearer = None
        if evening.host.house.hears:
            hearer = stack.enter_context(closing(Hearer(lambda: rig.open_ears(model), inbox)))
        echo = outputs.room.echo if outputs.room else None
        Live(evening, inbox, hearer, echo, outputs.tapes, outputs.leak).run(opening)


def _recording(equipment: Equipment) -> "Iterator[Samples] | None":
    if equipment.input is None:
        return None
    from voicehost.audio.files import read_blocks

    return read_blocks(equipment.input)


def _open_microphone(equipment: Equipment, say: Say, inbox: Inbox, stack: ExitStack) -> None:
    on_fault = rig.reporting(Part.MICROPHONE, inbox)
    try:
        rig.open_microphone(equipment.microphone, inbox.put, on_fault, stack)
    except rig.NoDevice as missing:
        say(str(missing))
        raise


def _say_at_once(room: Sounding | None, sentence: str) -> None:
    """Before the evening has begun: whoever cannot see the screen is told too."""
    sound = room.voice.render(sentence).result() if room and not room.patient else None
    if room and sound is not None:
        room.speaker.play(sound)
        until = time.monotonic() + LONGEST_APOLOGY
        while room.speaker.busy and time.monotonic() < until:
            time.sleep(0.05)


def _find_model(say: Say, inbox: Inbox) -> tuple[Path | None, list[str]]:
    def tell(sentence: str) -> None:
        rig.warn(sentence)
        say(sentence)

    try:
        found = rig.find_model(tell)
    except Trouble as trouble:
        say(str(trouble))
        raise
    for _ in range(inbox.qsize()):  # what the microphone caught during a download is stale
        if isinstance(arrived := inbox.get(), Event):
            inbox.put(arrived)
    return found
