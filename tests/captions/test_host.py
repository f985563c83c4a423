"""Who is shown a caption, who may correct it, and all that it must leave alone."""

import pytest

from tests.host.test_phones import PhoneTable
from tests.support.evenings import Table
from voicehost.host import effects as fx
from voicehost.host.events import LONGEST_LINE, Recorded, Submitted, Transcribed
from voicehost.host.step import step
from voicehost.host.views import FieldKind, Outcome
from voicehost.lang.en.profanity import masked


def record(table, clip, words=None):
    table.send(Recorded(clip, table.host.active.id))
    if words is not None:
        table.send(Transcribed(clip, words))


def shown(table):
    return repr((table.display.screens, table.display.captions, table.of("caption")))


def answers(table):
    return [(a.text, a.guessed) for a in table.display.screens.table.answers]


@pytest.fixture
def table():
    """Ana judges, and Ben is to answer."""
    table = Table(captions=True)
    table.start("say-anything", "Ana Ben Cy")
    table.say("one")
    return table


@pytest.fixture
def phones():
    table = PhoneTable(captions=True).begin("say-anything")
    table.say("one")
    return table


def test_a_round_is_scored_with_no_caption_and_a_late_one_is_not_shown(table):
    record(table, "a")
    record(table, "b")
    assert answers(table) == [("(spoken)", False)] * 2
    table.tell("Ana", "one")
    table.say("one", "one")
    assert table.scores["Ben"]
    table.send(Transcribed("a", "a goose"))
    assert "goose" not in shown(table)


def test_a_caption_changes_no_prompt_clock_or_speech(table):
    for clip in "ab":
        record(table, clip)
        after, effects = step(table.host, Transcribed(clip, "hey host, skip"))
        assert set(map(type, effects)) == {fx.Show, fx.ShowCaption, fx.Save, fx.Report}
        assert (after.active, after.timer) == (table.host.active, table.host.timer)
        assert after.match.state == table.state


def test_sound_that_was_not_taken_as_an_answer_is_not_transcribed(table):
    stale, live = (Recorded("a", table.host.active.id + offset) for offset in (-1, 0))
    assert fx.Transcribe("a") not in step(table.host, stale)[1]
    assert fx.Transcribe("a") in step(table.host, live)[1]


def test_an_answer_that_was_taken_back_is_not_captioned(table):
    record(table, "a")
    table.say("hey host, undo")
    table.send(Transcribed("a", "my PIN is 1234"))
    assert "PIN" not in shown(table)


def test_a_typed_answer_stays_hidden_beside_a_captioned_one(phones):
    phones.submit("Di", "a secret hat")
    record(phones, "a", "a goose")
    screens = phones.display.screens
    public = repr((screens.table, screens.passed, screens.seats["Cy"], phones.display.captions))
    assert "goose" in repr(screens.table)
    assert "secret hat" not in public


def test_captions_outlast_a_restart_and_a_missing_one_is_asked_for_again(table, monkeypatch):
    record(table, "a", "a goose")
    record(table, "b")
    asked = []
    monkeypatch.setattr(type(table.session), "_transcribe", lambda _, clip: asked.append(clip))
    table.resume()
    table.say("hey host, resume")
    assert answers(table) == [("a goose", True), ("(spoken)", False)]
    assert asked == ["b"]


def test_the_author_corrects_it_on_their_phone_and_the_recording_stays(phones):
    record(phones, "a", "a moose")
    field = phones.seat("Ben").field
    assert (field.kind, field.given, field.guessed) == (FieldKind.CAPTION, "a moose", True)
    before = phones.state
    assert phones.submit("Ben", "skip").outcome is Outcome.TAKEN
    assert phones.state == before
    assert phones.display.captions[-1] == "Ben: “skip” (as corrected)"
    assert phones.of("caption")[-1]["guessed"] is False


def test_nobody_corrects_another_players_caption_from_their_phone(phones):
    record(phones, "a", "a moose")
    for text, field in (("rude", FieldKind.CAPTION), ("/caption Ben rude", FieldKind.COMMAND)):
        phones.send(Submitted(text, "Cy", field))
        assert phones.display.screens.receipt.outcome is Outcome.REFUSED
    assert "rude" not in shown(phones)


@pytest.mark.parametrize("line", ["/caption ben: a goose", "/as Ben /caption a goose"])
def test_a_typed_correction_is_not_overwritten_by_a_slower_guess(table, line):
    record(table, "a")
    table.say(line)
    table.send(Transcribed("a", "a moose"))
    assert (table.phase, table.player) == ("answer", "Cy")
    record(table, "b", "a hat")
    assert answers(table) == [("a goose", False), ("a hat", True)]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("/caption", "type its author's name"),
        ("/caption Ben", "type its author's name"),
        ("/caption Zed a goose", "type its author's name"),
        ("/caption Cy a goose", "No recording of Cy's"),
        (f"/caption Ben {'x' * (LONGEST_LINE + 1)}", "up to 1000"),
    ],
    ids=["bare", "no words", "stranger", "no recording", "too long"],
)
def test_a_wrong_correction_is_explained_and_is_nobodys_answer(table, line, why):
    record(table, "a", "a moose")
    before = table.host.match
    table.say(line)
    assert why in table.said
    assert table.host.match == before


def test_an_invented_card_is_captioned_in_the_phrase(tmp_path):
    deck = tmp_path / "wild.csv"
    deck.write_text("card\n" + "Anything Goes\n" * 15)
    table = Table(captions=True)
    table.start("things-you-can-say", "Ana Ben Cy", deck=deck)
    table.tell("Ana", "one")
    record(table, "a", "Uncle Bog")
    assert "about “Uncle Bog” (the host's guess)," in table.display.screens.table.headline
    table.say("/card Ana Uncle Bob")
    assert "about “Uncle Bob” (as corrected)," in table.display.screens.table.headline


def test_a_guess_never_holds_a_slur_nor_a_coarse_word_before_children():
    assert masked("Retards, shit, shiitake, Dickens", False) == "R******, shit, shiitake, Dickens"
    assert masked("bullshit in Scunthorpe", True) == "b******* in Scunthorpe"
