import csv

import soundfile

from audio_fixtures.phrases import FOLDER
from tests.support.speech import DECK, clips, voices
from voicehost.core.cards import first_form
from voicehost.games.say_my_name.schema import SCHEMA
from voicehost.lang.en.vocabulary import first_names


def rows(path, **options):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **options))


def test_the_phrases_the_clips_and_the_index_agree():
    listed = sorted(clip.path for clip in clips())
    assert sorted((FOLDER / "clips").iterdir()) == listed
    index = rows(FOLDER / "index.tsv", delimiter="\t")
    assert sorted(FOLDER / row["file"] for row in index) == listed


def test_the_clips_are_small_and_as_the_host_hears():
    assert sum(clip.path.stat().st_size for clip in clips()) < 10_000_000
    formats = {
        (info.samplerate, info.channels) for info in (soundfile.info(c.path) for c in clips())
    }
    assert formats == {(16_000, 1)}


def test_every_name_of_the_fixture_deck_has_a_clip():
    names = [first_form(card[column]) for card in rows(DECK) for column in SCHEMA.heard]
    assert [name for name in names if not voices(name)] == []


def test_first_names_are_single_words_listed_once_and_no_everyday_reply():
    names = first_names()
    lower = {name.lower() for name in names if name.isalpha() and name.istitle()}
    assert len(lower) == len(names) > 1000
    assert lower.isdisjoint({"yes", "no", "done", "will", "may", "ready", "skip", "pass", "me"})
