import io
import random
import unicodedata
import zipfile

import pytest

from voicehost.decks import limits
from voicehost.decks.loading import read_deck
from voicehost.errors import BadInput
from voicehost.games.catalogue import SCHEMAS


def archive(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, part in parts.items():
            zipped.writestr(name, part)
    return content.getvalue()


REFUSED = {
    "limit of 10 MB": lambda: b"a" * (limits.MAX_FILE_BYTES + 1),
    "limit of 40 MB when unpacked": lambda: archive(
        {"xl/sharedStrings.xml": b" " * (limits.MAX_UNPACKED_BYTES + 1)}
    ),
    "limit of 50,000 cards": lambda: "Jaws\n" * (limits.MAX_CARDS + 1),
    "limit of 1,000,000 cells": lambda: "title,a\n" + ("x," * 150 + "\n") * 7000,
    "row 2 has a text longer": lambda: "Jaws\n" + "a" * (limits.MAX_CELL_CHARACTERS + 1),
    "no cards": lambda: "title,character\n,\n",
    "not text": lambda: random.Random(1).randbytes(4000),
    "a PDF": lambda: b"%PDF-1.7\nJaws",
    "rich text": lambda: rb"{\rtf1 Jaws}",
    "JSON breaks off in line 2": lambda: '["Jaws",\n"Up" "Cars"]',
    "nested too deeply": lambda: '[{"cards":' * 5000,
    "limit of 100,000 styles": lambda: archive({"xl/styles.xml": b"<xf/>" * 100_001}),
    "old Office file": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not an xlsx workbook": lambda: archive({"word/document.xml": "<p/>"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(read, cause):
    with pytest.raises(BadInput, match=f"deck.csv cannot be used: .*{cause}"):
        read(REFUSED[cause]())


@pytest.mark.parametrize(("name", "cause"), [("lost.csv", "no such file"), (".", "not a file")])
def test_what_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        read_deck(tmp_path / name, SCHEMAS)


def test_ten_thousand_cards_load(read):
    deck = read("title,easy\n" + "".join(f"Film {n},yes\n" for n in range(10_000)))
    assert (len(deck.cards), deck.problems) == (10_000, ())


def test_a_flood_of_faults_is_counted(read):
    problems = read("Jaws\n" * 501).problems
    assert len(problems) == limits.MAX_PROBLEMS + 1
    assert "400 more" in problems[-1]


PIECES = [
    *',,,;;\t\t||""()\n\n\n\r  -*#•.:?=\0\x07\x1a\x9b\u202e\ufeff\u0301é郸',
    *("title", "Hint", "question", "card", "easy", "name", "key word", "Anything Goes", "yes"),
    *("Jaws", "1984", "1. ", "2) ", "000", ".0", "\x1b[31m", "\x1b]", "sep=;", "```", "#N/A", "**"),
    *("[", "]", " - ", " | ", ": ", "Films", "Round 1", "id", "aka", "answer", "---", "_", "Q: "),
]


def gives_sound_cards_or_a_refusal(read, content, name):
    try:
        deck = read(content, name)
    except BadInput as refusal:
        texts = [str(refusal)]
    else:
        texts = [*deck.problems, *deck.notes]
        schema = deck.schema
        for card in deck.cards:
            assert any(card[face] for face in schema.faces)
            assert {column for column in card if column not in schema.extras} == {*schema.columns}
            assert all(card[extra] for extra in schema.extras if extra in card)
            texts += card.values()
    assert all(text == text.strip() for text in texts)
    letters = set("".join(texts)) - {"\u200c", "\u200d"}  # part of the spelling in some scripts
    assert not {"Cc", "Cf", "Cs"} & set(map(unicodedata.category, letters))


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_sound_cards_or_a_refusal(read, seed):
    chance = random.Random(seed)
    for _ in range(200):
        text = chance.choice(["", "title,hint,easy\n", "question\n", "id,film,aka\n"])
        text += "".join(chance.choices(PIECES, k=chance.randrange(60)))
        content = text.encode(chance.choice(["utf-8", "utf-16", "cp1252", "cp932"]), "ignore")
        name = chance.choice(["deck.csv", "deck.txt"])
        gives_sound_cards_or_a_refusal(read, content[: chance.randrange(300)], name)


def test_any_damage_to_a_workbook_gives_sound_cards_or_a_refusal(read, workbook):
    chance = random.Random(0)
    with zipfile.ZipFile(io.BytesIO(workbook(cards=[["title"], ["Jaws"], [1984]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    for _ in range(150):
        name = chance.choice(sorted(parts))
        part = bytearray(parts[name])
        part[chance.randrange(len(part))] = chance.choice(b'0919AZ<>"\0')
        gives_sound_cards_or_a_refusal(read, archive({**parts, name: part}), "deck.xlsx")


@pytest.mark.parametrize("piece", ['"', '"a,', '",\n', "(", " ", "\x1b]", "\x1b[", "a, ", "\u0301"])
def test_a_long_run_of_one_thing_does_not_hang_the_reader(read, piece):
    gives_sound_cards_or_a_refusal(read, "title,easy\n" + piece * 40_000 + "x", "deck.csv")
