"""Wires an evening together for `play` and `resume`, and runs it."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from voicehost.cli import planning, rig
from voicehost.cli.flags import Equipment
from voicehost.cli.planning import Plan
from voicehost.core.match import AnyMatch
from voicehost.errors import BadInput, Trouble
from voicehost.evening.loop import Evening, Inbox
from voicehost.evening.typed import TypedPlay, private
from voicehost.games.catalogue import GAMES
from voicehost.home import data_folder
from voicehost.host.boards import Display
from voicehost.host.events import Event, Opened, Typed
from voicehost.host.house import House
from voicehost.host.memory import Liking, Memory
from voicehost.host.state import Host
from voicehost.saves.files import Damaged, Newer
from voicehost.saves.games import SavedGame
from voicehost.saves.lock import only_host
from voicehost.saves.settings import load_memory

if TYPE_CHECKING:
    from voicehost.audio.samples import Samples
    from voicehost.web.server import Phones

LONGEST_APOLOGY = 15  # seconds
FAULTY_DECK = "Some cards in your deck have faults, or names that I can't hear: try deck check."


def host_evening(equipment: Equipment, plan: Plan) -> None:
    if equipment.typed and equipment.input:
        raise BadInput("--typed and --input are both the players' input: choose one.")
    with only_host(data_folder()):
        saved = SavedGame(data_folder())
        unfinished, notices = _unfinished(saved, plan)
        try:
            _host(equipment, plan, saved, unfinished, notices)
        except rig.NoDevice as missing:
            if equipment.typed or not _at_terminal():
                raise Trouble(f"{missing} To play by typing instead, add --typed.") from missing
            click.echo(str(missing), err=True)
            if not click.confirm("Play by typing instead?", default=True, err=True):
                sys.exit(1)
            _host(replace(equipment, typed=True), plan, saved, unfinished, notices)


def _at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _unfinished(saved: SavedGame, plan: Plan) -> tuple[AnyMatch | None, list[str]]:
    try:
        if plan.earlier and not saved.bring_back():
            raise Trouble("No game has been set aside: leave out --earlier.")
        try:
            match = saved.load(GAMES)
        except (Damaged, Newer) as fault:
            newer = isinstance(fault, Newer)
            what = f"The saved game is {'from a newer voicehost' if newer else 'damaged'}"
            if plan.resuming:
                fix = "upgrade to go on with it" if newer else "start a new one with voicehost play"
                raise Trouble(f"{what}, and I have left it in {saved.folder}: {fix}.") from fault
            saved.set_aside()
            return None, [f"{what}, so I have set it aside."]
    except OSError as error:
        raise Trouble(
            f"I cannot move the saved game in {saved.folder} ({error.strerror}): make room there."
        ) from error
    if match is None and plan.resuming:
        raise Trouble("There is no unfinished game: start one with voicehost play.")
    return match, []


def _memory(plan: Plan, notices: list[str]) -> Memory:
    memory, notice = load_memory()
    notices += filter(None, [notice])
    for player in plan.wishes.players if plan.listeners is not None else ():
        listens = player in (plan.listeners or ())
        memory = memory.noting(player, liking=Liking.LISTEN if listens else Liking.READ)
    return memory


def _host(
    equipment: Equipment,
    plan: Plan,
    saved: SavedGame,
    unfinished: AnyMatch | None,
    notices: list[str],
) -> None:
    hears, piped = not equipment.typed, equipment.typed and not _at_terminal()
    on_microphone = hears and equipment.input is None
    inbox, notices = Inbox(), list(notices)
    if warnings := plan.own_deck and planning.deck_warnings(plan.own_deck, hears):
        click.echo("\n".join(warnings), err=True)
        notices += [] if piped else [FAULTY_DECK]
    with ExitStack() as stack:
        blocks = _recording(equipment)
        outputs = rig.open_outputs(
            equipment, on_microphone or (equipment.aloud and not piped), inbox, stack
        )
        if on_microphone:
            _open_microphone(equipment, outputs, inbox, stack)
        model, fallback = rig.find_model() if hears else (None, [])
        rig.close_on_signals(inbox, stack)
        readers = rig.open_events(equipment.events, stack)
        phones = _phones(equipment, inbox, stack) if equipment.phones else None
        shows_secrets = bool(sys.stdout.isatty() or equipment.events or equipment.input)
        house = House(
            games=GAMES,
            shelves=plan.shelves,
            sounds=planning.sounds,
            seed=plan.seed,
            wishes=plan.wishes,
            first_names=planning.first_names() if hears else (),
            wake_word=equipment.wake_word,
            hears=hears,
            piped=piped,
            own_ways=piped and not equipment.no_screen,
            screen=shows_secrets and not equipment.no_screen,
            earpiece=outputs.earpiece is not None,
            phones=phones.spoken_address if phones else "",
            standby=equipment.standby,
        )
        displays: list[Display] = [phones] if phones else []
        evening = Evening(
            Host(house, _memory(plan, notices), unfinished=unfinished),
            saved,
            displays,
            readers,
            outputs.room,
            outputs.earpiece,
            phones.rule_on_seat if phones else None,
        )
        displays += _console(equipment, piped, evening, phones, inbox, stack)
        opening = Opened(plan.resuming, (*notices, *outputs.notices, *fallback))
        if phones:
            evening.announce("phones", url=phones.url)
        if piped:
            from voicehost.console.lines import read_lines

            tape = next(iter(outputs.tapes), None)
            lines = read_lines(sys.stdin) if sys.stdin else iter(())
            TypedPlay(evening, tape).run(opening, lines, inbox)
        elif blocks is not None:
            from voicehost.evening.replay import Replay

            ears, real = rig.open_ears(model), outputs.earpiece is not None
            Replay(evening, ears, outputs.tapes, inbox, real).run(opening, blocks)
        else:
            from voicehost.evening.hearer import Hearer
            from voicehost.evening.live import Live

            hearer = Hearer(lambda: rig.open_ears(model), inbox) if hears else None
            stack.callback(hearer.close if hearer else lambda: None)
            echo = outputs.room.echo if outputs.room else None
            Live(evening, inbox, hearer, echo, outputs.tapes).run(opening)
    if evening.exit and evening.exit.refusal:
        raise BadInput(evening.exit.refusal)


def _recording(equipment: Equipment) -> "Iterator[Samples] | None":
    if equipment.input is None:
        return None
    from voicehost.audio.files import read_blocks

    return read_blocks(equipment.input)


def _open_microphone(
    equipment: Equipment, outputs: rig.Outputs, inbox: Inbox, stack: ExitStack
) -> None:
    try:
        rig.open_microphone(equipment, inbox, stack)
    except rig.NoDevice as missing:  # whoever cannot see the screen is told too
        room = outputs.room
        sound = room.voice.render(str(missing)).result() if room else None
        if room and sound is not None:
            room.speaker.play(sound)
            until = time.monotonic() + LONGEST_APOLOGY
            while room.speaker.busy and time.monotonic() < until:
                time.sleep(0.05)
        raise


def _phones(equipment: Equipment, inbox: Inbox, stack: ExitStack) -> "Phones":
    from voicehost.web.server import Phones

    phones = Phones(inbox.put, equipment.bind, equipment.port, data_folder())
    return stack.enter_context(closing(phones))


def _console(
    equipment: Equipment,
    piped: bool,
    evening: Evening,
    phones: "Phones | None",
    inbox: Inbox,
    stack: ExitStack,
) -> list[Display]:
    def from_keyboard(event: Event) -> None:
        named = private(event.text, evening.host.players) if isinstance(event, Typed) else None
        inbox.put(named or event)

    if sys.stdout.isatty() and not piped and equipment.events != "-":
        from voicehost.console.screens import open_console

        banner = f"{phones.qr}\n{phones.url}" if phones else ""
        return [stack.enter_context(closing(open_console(from_keyboard, equipment.plain, banner)))]
    if phones:
        click.echo(f"Phones join at {phones.url}", err=True)
    if _at_terminal():
        rig.read_keyboard(from_keyboard)
    if equipment.events == "-":
        return []
    from voicehost.console.transcript import Transcript

    return [stack.enter_context(closing(Transcript(sys.stdout)))]
