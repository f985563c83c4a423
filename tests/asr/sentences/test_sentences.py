"""Sentences from a pattern, beside keyphrases, through the real recognizer."""

import numpy as np
import pytest

from tests.support.speech import clip, clips, scene
from voicehost.asr.recognizer import Recognizer
from voicehost.asr.registry import open_engine
from voicehost.audio.samples import BLOCK, HEARING_RATE
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.patterns import Alternatives, Repeat, SentenceGrammar, Sequence, optional

ANSWER, COMMAND = MatchMode.ANSWER, MatchMode.COMMAND


def one_of(*texts):
    return Alternatives(tuple(Sequence(tuple(text.split())) for text in texts))


FILMS = one_of("jaws", "titanic", "star wars")
RECAP = SentenceGrammar(
    Sequence((optional(one_of("um", "not", "we also got")), FILMS, optional("please"))), ANSWER
)
COMMANDS = SentenceGrammar(
    Sequence(("hey", "host", one_of("score", "slower", "end turn"))), COMMAND
)


def keyphrases(mode, *texts):
    return tuple(GrammarEntry(text, (text,), mode) for text in texts)


WAKE = keyphrases(COMMAND, "hey host", "hey host slower")


@pytest.fixture
def hear(vosk_engine):
    def heard(entries, sentences, *parts, engine=vosk_engine):
        recognizer, sound = Recognizer(engine), scene(0.5, *parts, 1.3)
        recognizer.expect(entries, sentences)
        blocks = sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK)
        return [
            recognition
            for number, block in enumerate(blocks, 1)
            for recognition in recognizer.feed(block, number * BLOCK / HEARING_RATE)
        ]

    return heard


def said(recognitions):
    return [(recognition.key, recognition.text) for recognition in recognitions]


def test_a_sentence_comes_back_as_its_words_with_its_times(hear):
    speech = clip("we also got Jaws")
    [heard] = hear((), (RECAP,), speech)
    assert (heard.key, heard.text, heard.sure) == ("", "we also got jaws", True)
    expected = (0.5, 0.5 + len(speech) / HEARING_RATE)
    assert (heard.began, heard.ended) == pytest.approx(expected, abs=0.3)


def test_a_keyphrase_yields_to_the_sentence_that_holds_it(hear):
    heard = hear(keyphrases(ANSWER, "titanic"), (RECAP,), "not Titanic", 1, "Titanic")
    assert [recognition.text for recognition in heard] == ["not titanic", "titanic"]


def test_a_keyphrase_at_the_end_of_other_talk_is_no_answer(hear):
    assert not hear(keyphrases(ANSWER, "jurassic park"), (RECAP,), "is it Jurassic Park")


def test_the_live_card_counts_inside_any_sentence(hear):
    heard = hear(keyphrases(MatchMode.NAME, "titanic"), (RECAP,), "we also got Titanic")
    assert said(heard) == [("titanic", "titanic")]


def test_a_command_is_not_taken_for_a_keyphrase_that_sounds_like_it(hear):
    assert said(hear(WAKE, (COMMANDS,), "hey host score")) == [("", "hey host score")]


def test_the_wake_word_with_something_unknown_is_unparsed_and_alone_it_is_itself(hear):
    heard = hear(WAKE, (COMMANDS,), "hey host finish the game", 1.2, "hey host")
    assert said(heard) == [("", "hey host ..."), ("hey host", "hey host")]


def test_a_pause_in_a_list_of_names_does_not_end_it(hear):
    names = one_of("maria", "oliver", "ben")
    grammar = SentenceGrammar(Repeat(Sequence((optional("and"), names))), ANSWER)
    heard = hear(keyphrases(ANSWER, "maria"), (grammar,), "Maria", 0.3, "Oliver")
    assert said(heard) == [("", "maria oliver")]


def test_chatter_is_no_sentence(hear):
    chatter = [part for each in clips("nothing")[:6] for part in (clip(each.text), 0.4)]
    assert not hear(WAKE, (RECAP, COMMANDS), *chatter)


def television(loudness=1.0):
    talk = scene(*(part for each in clips("nothing")[2:4] for part in (clip(each.text), 0.3)))
    return (talk * loudness).astype(np.int16)


def test_an_answer_amid_talk_as_loud_counts_only_if_the_talk_stops(hear):
    asked = keyphrases(ANSWER, "yes", "no"), (RECAP,)
    assert not hear(*asked, television(), 0.3, "yes", 0.5, "you pass the ball")
    assert said(hear(*asked, television(), 0.3, "yes")) == [("yes", "yes")]


def test_talk_that_has_stopped_casts_no_doubt_on_an_answer(hear):
    amid = [hear((), (RECAP,), television(), pause, "we also got Jaws") for pause in (0.3, 2)]
    assert [heard.amid_talk for [heard] in amid] == [True, False]


def test_an_answer_over_a_softer_television_counts(hear):
    behind, reply = np.tile(television(0.2), 2), clip("we also got Jaws")
    start = len(behind) // 2
    behind[start : start + len(reply)] += reply
    assert said(hear((), (RECAP,), behind)) == [("", "we also got jaws")]


def test_an_engine_with_no_sentence_search_keeps_its_keyphrases(hear):
    heard = hear(keyphrases(ANSWER, "yes", "no"), (RECAP,), "yes", engine=open_engine(None))
    assert said(heard) == [("yes", "yes")]
