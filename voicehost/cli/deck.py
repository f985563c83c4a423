"""`voicehost deck`: check a deck, or start one. Neither needs a model or a sound device."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli.flags import GameName
from voicehost.errors import BadInput

if TYPE_CHECKING:
    from voicehost.core.cards import DeckSchema
    from voicehost.decks.loading import Deck
    from voicehost.decks.name_warnings import Advice

_FILE = click.Path(path_type=Path, readable=False)  # the reader explains what is wrong with it
_SHOWN_CARDS = 5
_SHOWN_SENTENCES = 30


@click.group()
def deck() -> None:
    """Check a deck of cards, or start your own."""


@deck.command()
@click.argument("file", required=False, type=_FILE)
@click.option("--game", type=GameName(), help="As `play` names it. By default the header decides.")
@click.option("--all", "everything", is_flag=True, help="List every card and all the advice.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def check(file: Path | None, game: str | None, everything: bool, as_json: bool) -> None:
    """Report a deck's cards, its faults and the names that will be hard to hear.

    FILE is CSV, TSV, xlsx, JSON or plain text. Without it, the built-in deck is checked.
    """
    from voicehost.decks.loading import NoCards, built_in_path, read_deck
    from voicehost.decks.name_warnings import forms_and_hints
    from voicehost.games.say_my_name.schema import CLUES

    schemas = _schemas(game)
    try:
        read = read_deck(file or built_in_path(schemas[0]), schemas)
    except BadInput as refusal:
        if as_json:
            more = refusal.problems if isinstance(refusal, NoCards) else ()
            click.echo(json.dumps({"cards": [], "problems": [str(refusal), *more]}))
        raise
    alike, hard = _advice(read)
    notes = list(read.notes)
    readings = forms_and_hints(read)
    if game == "host-gives-clues" and not any(card.keys() >= set(CLUES) for card in read.cards):
        notes.append("No card has three clues for the host; fill in clue_1, clue_2 and clue_3.")
    if as_json:
        report = {
            "game": read.schema.game,
            "cards": read.cards,
            "problems": read.problems,
            "sound_alike": [{"names": pair.names, "advice": pair.text} for pair in alike],
            "hard_to_hear": [{"name": name.names[0], "advice": name.text} for name in hard],
        }
        click.echo(json.dumps(report))
        for note in (*notes, *(readings if file else ())):
            click.echo(note, err=True)
        return
    count = f"{len(read.cards):,} card{'' if len(read.cards) == 1 else 's'}"
    faces = [" / ".join(filter(None, map(card.get, read.schema.faces))) for card in read.cards]
    most = None if everything else _SHOWN_SENTENCES
    _section(f"{count} for {read.schema.game}", faces, None if everything else _SHOWN_CARDS)
    _section("Forms that score, and hints that do not", readings, most)
    _section("Faults", read.problems, most)
    _section("Names that sound alike", [pair.text for pair in alike], most)
    _section("Names that will be hard to hear", [name.text for name in hard], most)
    _section("Notes", notes, most)
    if not read.problems:
        click.echo("No faults in the file.")


@deck.command()
@click.argument("file", type=_FILE)
@click.option(
    "--game", type=GameName(), default="say-my-name", show_default=True, help="As `play` names it."
)
def template(file: Path, game: str) -> None:
    """Write a deck to fill in. FILE ends in .csv, .tsv, .xlsx or .txt, and must be new."""
    from voicehost.decks.cells import clean
    from voicehost.decks.templates import write_template

    write_template(file, _schemas(game)[0])
    click.echo(
        f"Wrote {clean(str(file))}. Replace its examples with your own cards, "
        'then try it with "voicehost deck check".'
    )


def _schemas(game: str | None) -> "list[DeckSchema]":
    from voicehost.games.catalogue import GAMES, SCHEMAS

    return [GAMES[game].schema] if game else list(SCHEMAS)


def _advice(read: "Deck") -> "tuple[list[Advice], list[Advice]]":
    if not read.schema.heard:
        return [], []
    from voicehost.asr.lexicon.pronunciations import hard_to_hear, sounds
    from voicehost.decks.name_warnings import hard_names, sound_alikes

    return sound_alikes(read, sounds), hard_names(read, hard_to_hear)


def _section(heading: str, lines: Sequence[str], most: int | None) -> None:
    if not lines:
        return
    click.echo(f"{heading}:")
    for line in lines[:most]:
        click.echo(f"  {line}")
    if most and len(lines) > most:
        click.echo(f"  and {len(lines) - most:,} more, which --all lists")
    click.echo()
