"""`voicehost demo`. It reads and writes no save and no memory, so it can run beside a game."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli.flags import EVENTS, OUTPUT, GameName

if TYPE_CHECKING:
    from voicehost.audio.files import Tape
    from voicehost.evening.mouth import Sounding
    from voicehost.host.house import House

SYNTHETIC = "This is a demo. The players are synthetic recordings, but I really listen to them."
IN_PRINT = "So here is the demo in print, as fast as it goes. To hear it, add --output demo.wav."


@click.command()
@click.argument("game", type=GameName(), default="say-my-name")
@OUTPUT
@EVENTS
@click.option("--loudspeaker-only", "--own-cards", "alone", is_flag=True, help="With no secrets.")
def demo(game: str, output: Path | None, events: str | None, alone: bool) -> None:
    """Play a short game against synthetic players, through the real recogniser.

    GAME is any that `play` takes; by default, say-my-name.
    """
    from voicehost.cli import rig
    from voicehost.demo.players import Players
    from voicehost.demo.shows import SHOWS
    from voicehost.demo.stage import Stage
    from voicehost.demo.story import Story
    from voicehost.evening.loop import Evening, Inbox
    from voicehost.evening.replay import Replay
    from voicehost.host.events import Opened
    from voicehost.host.state import Host

    house, inbox = _house(game, alone), Inbox()
    with ExitStack() as stack:
        readers = rig.open_events(events, stack)
        room, tapes = _room(output, stack)
        model, fallback = rig.find_model()
        ears = rig.open_ears(model)
        rig.close_on_signals(inbox, stack)
        story = stack.enter_context(closing(Story(sys.stderr if events == "-" else sys.stdout)))
        cards = house.shelves[house.games[game].layout.game].cards
        players = Players(SHOWS[game], cards)
        stage = Stage(players, room.speaker, story.tell)
        evening = Evening(Host(house), None, [story], [*readers, players.note], room)
        replay = Replay(evening, ears, tapes, inbox, in_real_time=not tapes)
        replay.run(Opened(notices=(SYNTHETIC, *fallback)), stage.blocks(evening))


def _house(game: str, alone: bool) -> "House":
    from voicehost.cli import planning
    from voicehost.decks.reading import read_deck
    from voicehost.demo.shows import SEED, SHOWS
    from voicehost.games.catalogue import GAMES
    from voicehost.host.house import House, Shelf
    from voicehost.host.lobby.asking import LOUDSPEAKER_ONLY

    show, layout = SHOWS[game], GAMES[game].layout
    choices = {**show.choices, **({LOUDSPEAKER_ONLY: "yes"} if alone else {})}
    names, first = ",".join(show.players), show.players[0]
    wishes = planning.wishes(game, names, show.teams, first, False, None, choices)
    shelves = {layout.game: Shelf(read_deck(show.deck, (layout,)).cards)}
    return House(GAMES, shelves, planning.sounds, SEED, wishes, hears=True, piped=True)


def _room(output: Path | None, stack: ExitStack) -> tuple["Sounding", list["Tape"]]:
    """The loudspeaker, or else a tape."""
    from voicehost.audio.files import Tape
    from voicehost.cli import rig
    from voicehost.evening.loop import Inbox
    from voicehost.evening.mouth import Sounding
    from voicehost.voice.voices import Voice

    if output is None:
        try:
            # Nobody reads its faults: if it is unplugged, the demo goes on in print.
            speaker = rig.open_loudspeaker(None, Inbox(), stack)
            return Sounding(stack.enter_context(closing(Voice())), speaker), []
        except rig.NoDevice as missing:
            click.echo(f"{missing}\n{IN_PRINT}", err=True)
    tape = stack.enter_context(closing(Tape(output)))
    voice = stack.enter_context(closing(Voice(None if output else "pyttsx3")))
    return Sounding(voice, tape, patient=True), [tape]
