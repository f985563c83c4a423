"""`voicehost hear`: how the host would rule on recordings, or on the microphone."""

import json
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli.flags import MICROPHONE
from voicehost.console.inert import inert
from voicehost.errors import BadInput

if TYPE_CHECKING:
    from voicehost.audio.samples import Samples
    from voicehost.dialogue.wanted import Ruling, Wanted
    from voicehost.hearing.spotting import Engine

MOST_CHOICES = 3000
MOST_BEHIND = 250  # blocks of the microphone that may wait


@click.command()
@click.argument("audio", nargs=-1, type=click.Path(readable=False))
@click.option("--deck", type=click.Path(path_type=Path, readable=False), help="The cards in play.")
@click.option("--card", metavar="NAME", help="The live card.")
@click.option("--choices", metavar="A,B,...", help="Hear the answer to a question instead.")
@click.option(
    "--engine",
    "engine_name",
    type=click.Choice(["vosk", "pocketsphinx"]),
    default="vosk",
    help="Vosk, unless it has no model.",
)
@MICROPHONE
@click.option("--json", "as_json", is_flag=True, help="Print each ruling as a line of JSON.")
def hear(
    audio: tuple[str, ...],
    deck: Path | None,
    card: str | None,
    choices: str | None,
    engine_name: str,
    microphone: str | None,
    as_json: bool,
) -> None:
    """Say how the host would rule on each AUDIO file, or with none, on the microphone.

    \b
    voicehost hear --card Titanic
    voicehost hear --deck films.txt --card "Star Wars" guess.wav
    voicehost hear --choices yes,no answer.wav
    """
    from voicehost.audio.files import read_blocks
    from voicehost.cli import rig
    from voicehost.dialogue.readings import readings
    from voicehost.hearing.engines import open_engine

    wanted = _wanted(deck, card, choices)
    for file in audio:
        next(read_blocks(Path(file)), None)  # a bad file is refused before any work is done
    model, notices = rig.find_model() if engine_name == "vosk" else (None, [])
    for notice in notices:
        rig.warn(notice)
    engine = open_engine(model)
    for one in wanted:
        if not any(engine.can_hear(words) for form in one.forms for words in readings(form)):
            rig.warn(f'"{one.forms[0]}" cannot be heard: spell it as it sounds, in Latin letters.')
    if not audio:
        with suppress(KeyboardInterrupt), closing(_microphone(microphone)) as blocks:
            _report(engine, wanted, "microphone", blocks, as_json)
    for file in audio:
        if not _report(engine, wanted, file, read_blocks(Path(file)), as_json) and not as_json:
            click.echo(inert(f"{file}: no ruling"))


def _report(
    engine: "Engine",
    wanted: "tuple[Wanted, ...]",
    file: str,
    blocks: "Iterator[Samples]",
    as_json: bool,
) -> bool:
    """Prints the rulings as they are made, and tells whether there were any."""
    from voicehost.hearing import drills
    from voicehost.hearing.listener import Listener

    listener = Listener(engine)  # each file is a room of its own
    listener.expect(wanted)
    ruled = False
    for at, ruling in drills.without_repeats(drills.rulings(listener, blocks)):
        if line := _line(file, at, ruling, as_json):
            click.echo(line if as_json else inert(line))
            ruled = True
    return ruled


def _wanted(deck: Path | None, card: str | None, choices: str | None) -> "tuple[Wanted, ...]":
    from voicehost.core.cards import forms
    from voicehost.decks.reading import read_deck
    from voicehost.dialogue.matching import same_words
    from voicehost.games.say_my_name.layout import LAYOUT
    from voicehost.hearing import drills

    if choices is not None:
        listed = [choice.strip() for choice in choices.split(",") if choice.strip()]
        if deck or card:
            raise BadInput("Give either --choices, or --card with its --deck, but not both.")
        if not 0 < len(listed) <= MOST_CHOICES:
            raise BadInput(f"--choices takes 1 to {MOST_CHOICES:,} answers, such as yes,no.")
        return drills.question(listed)
    if not card or not card.strip():
        raise BadInput("Say what to listen for: --card NAME, or --choices yes,no.")
    if deck is None:
        return drills.turn((), card)
    rows = read_deck(deck, (LAYOUT,)).cards
    cells = [row[column] for row in rows for column in LAYOUT.faces if row[column]]
    named = [cell for cell in cells if card in (cell, forms(cell)[0])] or [
        cell for cell in cells if any(same_words(card, form) for form in forms(cell))
    ]
    if not named:
        raise BadInput(f'"{card}" is not in {deck}: give one of its names as --card.')
    return drills.turn(cells, named[0])


def _line(file: str, at: float, ruling: "Ruling", as_json: bool) -> str | None:
    """JSON keeps to its four kinds. People also see the other calls and the commands."""
    kind, _, name = ruling.key.partition(" ")
    if kind != "pass" and not (name and kind in ("correct", "wrong", "choice")):
        return None if as_json else f'{file}: {at:.2f} s, "{ruling.text}"'
    if as_json:
        return json.dumps({"file": file, "at": round(at, 2), "kind": kind, "name": name or kind})
    return f"{file}: {at:.2f} s, {kind}{name and ': '}{name}"


def _microphone(named: str | None) -> "Generator[Samples, None, None]":
    """Until Ctrl-C."""
    from queue import Empty, Full, Queue

    from voicehost.cli import rig

    blocks: Queue[Samples] = Queue(MOST_BEHIND)

    def on_block(block: "Samples") -> None:
        with suppress(Full):
            blocks.put_nowait(block)

    def on_fault(fault: str | None) -> None:
        rig.warn(fault or "The microphone is back.")

    with ExitStack() as stack:
        rig.open_microphone(named, on_block, on_fault, stack)
        rig.warn("Listening. Press Ctrl-C to stop.")
        while True:
            with suppress(Empty):  # Windows cannot interrupt a wait that has no limit
                yield blocks.get(timeout=0.2)
