"""`voicehost hear`: how the host would rule on recordings, or on the microphone."""

import json
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli.flags import MICROPHONE
from voicehost.console.sanitize import sanitize
from voicehost.errors import BadInput

if TYPE_CHECKING:
    from voicehost.asr.engine import Engine
    from voicehost.audio.samples import Samples
    from voicehost.dialogue.grammar import GrammarEntry, Recognition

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
@click.option(
    "--echo",
    is_flag=True,
    help="Each file has two channels: the microphone, and what the loudspeaker was sent.",
)
@click.option("--json", "as_json", is_flag=True, help="Print each ruling as a line of JSON.")
def hear(
    audio: tuple[str, ...],
    deck: Path | None,
    card: str | None,
    choices: str | None,
    engine_name: str,
    microphone: str | None,
    echo: bool,
    as_json: bool,
) -> None:
    """Say how the host would rule on each AUDIO file, or with none, on the microphone.

    \b
    voicehost hear --card Titanic
    voicehost hear --deck films.txt --card "Star Wars" guess.wav
    voicehost hear --choices yes,no answer.wav
    """
    from voicehost.asr.registry import open_engine
    from voicehost.audio.files import read_blocks
    from voicehost.cli.wiring import devices
    from voicehost.lang.en.normalize import readings

    wanted = _wanted(deck, card, choices)
    if echo and not audio:
        raise BadInput("--echo is for recordings: name a file that has two channels.")
    read = _read_over_echo if echo else read_blocks
    for file in audio:
        next(read(Path(file)), None)  # a bad file is refused before any work is done
    model, notices = devices.find_model() if engine_name == "vosk" else (None, [])
    for notice in notices:
        devices.warn(notice)
    engine = open_engine(model)
    for one in wanted:
        if not any(engine.can_hear(words) for form in one.forms for words in readings(form)):
            devices.warn(
                f'"{one.forms[0]}" cannot be heard: spell it as it sounds, in Latin letters.'
            )
    if not audio:
        with suppress(KeyboardInterrupt), closing(_microphone(microphone)) as blocks:
            _report(engine, wanted, "microphone", blocks, as_json)
    for file in audio:
        if not _report(engine, wanted, file, read(Path(file)), as_json) and not as_json:
            click.echo(sanitize(f"{file}: no ruling"))


def _read_over_echo(path: Path) -> "Iterator[Samples | None]":
    """What live play would give the recognizer of each block: None where it would be deaf."""
    from voicehost.audio.dsp.aec.control import DuplexBlock, EchoControl
    from voicehost.audio.files import read_block_pairs
    from voicehost.audio.resample import to_floats

    control = EchoControl()
    for microphone, played in read_block_pairs(path):
        clean = control.process(DuplexBlock(microphone, to_floats(played)))
        yield None if control.sounding and not control.full_duplex else clean


def _report(
    engine: "Engine",
    wanted: "tuple[GrammarEntry, ...]",
    file: str,
    blocks: "Iterator[Samples | None]",
    as_json: bool,
) -> bool:
    """Prints the rulings as they are made, and tells whether there were any."""
    from voicehost.asr.recognizer import Recognizer
    from voicehost.runtime import sample_grammars

    recognizer = Recognizer(engine)  # each file is a room of its own
    recognizer.expect(wanted)
    ruled = False
    for at, recognition in sample_grammars.without_repeats(
        sample_grammars.recognitions(recognizer, blocks)
    ):
        if line := _line(file, at, recognition, as_json):
            click.echo(line if as_json else sanitize(line))
            ruled = True
    return ruled


def _wanted(deck: Path | None, card: str | None, choices: str | None) -> "tuple[GrammarEntry, ...]":
    from voicehost.decks.loading import read_deck
    from voicehost.dialogue.text_match import same_words
    from voicehost.games.say_my_name.schema import SCHEMA
    from voicehost.lang.en.names import forms
    from voicehost.runtime import sample_grammars

    if choices is not None:
        listed = [choice.strip() for choice in choices.split(",") if choice.strip()]
        if deck or card:
            raise BadInput("Give either --choices, or --card with its --deck, but not both.")
        if not 0 < len(listed) <= MOST_CHOICES:
            raise BadInput(f"--choices takes 1 to {MOST_CHOICES:,} answers, such as yes,no.")
        return sample_grammars.question(listed)
    if not card or not card.strip():
        raise BadInput("Say what to listen for: --card NAME, or --choices yes,no.")
    if deck is None:
        return sample_grammars.turn((), card)
    rows = read_deck(deck, (SCHEMA,)).cards
    cells = [row[column] for row in rows for column in SCHEMA.faces if row[column]]
    named = [cell for cell in cells if card in (cell, forms(cell)[0])] or [
        cell for cell in cells if any(same_words(card, form) for form in forms(cell))
    ]
    if not named:
        raise BadInput(f'"{card}" is not in {deck}: give one of its names as --card.')
    return sample_grammars.turn(cells, named[0])


def _line(file: str, at: float, recognition: "Recognition", as_json: bool) -> str | None:
    """JSON keeps to its four kinds. People also see the other calls and the commands."""
    kind, _, name = recognition.key.partition(" ")
    if kind != "pass" and not (name and kind in ("correct", "wrong", "choice")):
        return None if as_json else f'{file}: {at:.2f} s, "{recognition.text}"'
    if as_json:
        return json.dumps({"file": file, "at": round(at, 2), "kind": kind, "name": name or kind})
    return f"{file}: {at:.2f} s, {kind}{name and ': '}{name}"


def _microphone(named: str | None) -> "Generator[Samples, None, None]":
    """Until Ctrl-C."""
    from queue import Empty, Full, Queue

    from voicehost.cli.wiring import devices

    blocks: Queue[Samples] = Queue(MOST_BEHIND)

    def on_block(block: "Samples") -> None:
        with suppress(Full):
            blocks.put_nowait(block)

    def on_fault(fault: str | None) -> None:
        devices.warn(fault or "The microphone is back.")

    with ExitStack() as stack:
        devices.open_microphone(named, on_block, on_fault, stack)
        devices.warn("Listening. Press Ctrl-C to stop.")
        while True:
            with suppress(Empty):  # Windows cannot interrupt a wait that has no limit
                yield blocks.get(timeout=0.2)
