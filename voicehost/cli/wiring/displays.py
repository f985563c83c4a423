"""Opens the screens of an evening: the phones, and the console or a transcript."""

import sys
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

import click

from voicehost.cli.flags import Equipment
from voicehost.cli.wiring import devices
from voicehost.host.events import Event, Typed
from voicehost.host.views import Display
from voicehost.paths import data_folder
from voicehost.runtime.loop import Inbox, Session
from voicehost.runtime.typed import private

if TYPE_CHECKING:
    from voicehost.web.server import PhoneDisplay


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def open_phones(equipment: Equipment, inbox: Inbox, stack: ExitStack) -> "PhoneDisplay":
    from voicehost.web.server import PhoneDisplay

    phones = PhoneDisplay(inbox.put, equipment.bind, equipment.port, data_folder())
    return stack.enter_context(closing(phones))


def open_screen(
    equipment: Equipment,
    piped: bool,
    session: Session,
    phones: "PhoneDisplay | None",
    inbox: Inbox,
    stack: ExitStack,
) -> list[Display]:
    def from_keyboard(event: Event) -> None:
        named = private(event.text, session.host.players) if isinstance(event, Typed) else None
        inbox.put(named or event)

    if sys.stdout.isatty() and not piped and equipment.events != "-":
        from voicehost.console.factory import open_console

        banner = f"{phones.qr}\n{phones.url}" if phones else ""
        return [stack.enter_context(closing(open_console(from_keyboard, equipment.plain, banner)))]
    if phones:
        click.echo(f"Phones join at {phones.url}", err=True)
    if at_terminal():
        devices.read_keyboard(from_keyboard)
    if equipment.events == "-":
        return []
    from voicehost.console.transcript import Transcript

    return [stack.enter_context(closing(Transcript(sys.stdout)))]
