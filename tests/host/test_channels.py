"""Each player's private way: the screen, the earpiece and phones."""

import re

import pytest

from tests.support.evenings import Table
from tests.support.rulings import RuledTable
from voicehost.host.events import (
    Component,
    Failed,
    Leaked,
    PhonesChanged,
    Pressed,
    Recovered,
    SeatAsked,
    Typed,
    Whispered,
)
from voicehost.host.preferences import PreferredChannel
from voicehost.host.private.handover import LEAKING

EVERYONE = frozenset(["Ana", "Ben", "Cy", "Di"])


def shown(table):
    screen = table.display.screens.screen
    return screen and screen.secret


def finish_whisper(table):
    table.send(Whispered(table.host.playback.whispering))


def last_word(table, player):
    return table.secret_of(player)["text"].split()[-1].rstrip(".")


def prove(table, player):
    finish_whisper(table)
    table.say(last_word(table, player))


@pytest.fixture
def screen():
    return RuledTable(own_ways=False)


@pytest.fixture
def earpiece():
    """Ana listens, and is about to give clues."""
    table = RuledTable(own_ways=False, earpiece=True)
    table.open("say-my-name", "Ana Ben Cy Di", first="Ana", rules=False)
    table.say("Ana", "nobody", "no", "yes", "titles")
    return table


def test_the_screen_is_blank_from_time_to_the_next_ready(screen):
    screen.start("say-my-name", draft=True)
    assert (screen.phase, shown(screen)) == ("ready", None)
    screen.say("ready")
    assert shown(screen).card == screen.card
    screen.pass_time(30, voice=True)
    assert (screen.phase, shown(screen)) == ("turn", None)
    screen.pass_time(5)
    assert (screen.phase, shown(screen)) == ("ready", None)


def test_after_an_undo_the_screen_is_turned_back_before_the_card_shows(screen):
    screen.start("say-my-name")
    screen.say("ready")
    card = screen.card
    screen.say(card)
    screen.pass_time(31)
    screen.say("hey host undo")
    assert (screen.phase, shown(screen)) == ("handover", None)
    screen.say("ready")
    assert shown(screen).card == screen.card != card


def test_a_guess_typed_at_the_clue_givers_screen_counts(screen):
    screen.start("say-my-name")
    screen.say("ready")
    screen.send(Typed(screen.card, "Ana"))
    assert screen.scores["Foxes"] == 1


def test_a_secret_choice_is_a_code_word_that_changes_every_round(screen):
    screen.start("say-anything", "Ana Ben Cy")
    codes = []
    for judge in ("Ana", "Ben", "Cy"):
        screen.say("that one", "soup", "cake")
        assert shown(screen) is None
        screen.say("ready", "two")
        assert screen.phase == "choose"
        codes.append(re.findall(r"say (\w+)", screen.secret_of(judge)["text"]))
        screen.say(codes[-1][1])
        assert (screen.phase, shown(screen)) == ("bet", None)
        screen.say("one", "one")
    assert sum(screen.scores.values()) == 3
    assert codes[0] != codes[1] != codes[2]


def test_the_earpiece_is_proved_before_the_first_card(earpiece):
    assert earpiece.phase == "proof"
    earpiece.say("ready")
    assert earpiece.phase == "proof"
    prove(earpiece, "Ana")
    assert earpiece.phase == "ready"
    assert earpiece.host.preferences.person("Ana").liking is PreferredChannel.LISTEN


def test_an_earpiece_whose_word_the_host_hears_itself_is_refused(earpiece):
    word = last_word(earpiece, "Ana")
    earpiece.hear(word)
    assert LEAKING in earpiece.said
    earpiece.say(word, "ready")
    assert earpiece.phase == "proof"
    assert last_word(earpiece, "Ana") != word


def test_a_leak_in_a_turn_cuts_the_card_short_until_the_earpiece_is_proved_again(earpiece):
    prove(earpiece, "Ana")
    earpiece.say("ready")
    card = earpiece.card
    earpiece.send(Leaked())
    assert LEAKING in earpiece.said
    assert not earpiece.host.playback.whispering
    earpiece.pass_time(60)
    assert earpiece.of("secret", new=True) == []
    earpiece.say("ready")
    prove(earpiece, "Ana")
    finish_whisper(earpiece)
    assert (earpiece.card, earpiece.listening["seconds_left"]) == (card, 30)


def test_the_table_can_overrule_a_leak_and_the_earpiece_still_scores_nothing(earpiece):
    earpiece.send(Leaked())
    earpiece.say("ready")
    earpiece.send(Leaked())
    assert "use it anyway" in earpiece.said
    earpiece.say("use it anyway")
    earpiece.hear(last_word(earpiece, "Ana"))
    assert earpiece.phase == "proof"
    prove(earpiece, "Ana")
    earpiece.say("ready")
    earpiece.send(Leaked())
    earpiece.hear(earpiece.card)
    assert (earpiece.phase, earpiece.scores["Foxes"]) == ("turn", 0)
    finish_whisper(earpiece)
    earpiece.hear(earpiece.card)
    assert earpiece.scores["Foxes"] == 1


def test_the_screen_can_stand_in_for_an_earpiece_that_leaks(earpiece):
    earpiece.send(Leaked())
    earpiece.say("hey host screen for Ana", "ready")
    assert shown(earpiece).card == earpiece.card


def test_a_change_of_way_at_ready_asks_for_the_handover(earpiece):
    prove(earpiece, "Ana")
    earpiece.say("hey host skip them", "hey host earpiece for Ben")
    assert "earpiece to ben." in earpiece.said.lower()


def test_a_player_is_asked_for_a_card_only_once_they_have_their_hand(screen):
    screen.start("things-you-can-say", "Ana Ben Cy")
    assert screen.phase == "handover"
    before = screen.said
    screen.say("ready")
    assert "only Ana can see it" in before
    assert "by its number" not in before
    assert "by its number" in screen.said
    screen.say("one")
    assert screen.said.endswith("Screen to Ben.")


def test_the_judge_is_told_about_code_words_after_the_handover(screen):
    screen.start("say-anything", "Ana Ben Cy")
    screen.say("that one", "soup", "cake")
    assert "code word" not in screen.said
    screen.say("ready")
    assert "code word" in screen.said


def test_the_clock_stops_while_the_earpiece_reads_and_it_reads_again(earpiece):
    prove(earpiece, "Ana")
    earpiece.say("ready")
    earpiece.pass_time(3)
    finish_whisper(earpiece)
    assert (earpiece.tones, earpiece.listening["seconds_left"]) == (["go"], 30)
    assert shown(earpiece) is None
    earpiece.pass_time(5)
    earpiece.say("card again")
    assert earpiece.of("secret", new=True)[0]["card"] == earpiece.card
    earpiece.pass_time(3)
    finish_whisper(earpiece)
    assert (earpiece.tones, earpiece.listening["seconds_left"]) == ([], 25)


def test_an_unplugged_earpiece_pauses_the_game_and_is_proved_again(earpiece):
    prove(earpiece, "Ana")
    earpiece.say("ready")
    finish_whisper(earpiece)
    card = earpiece.card
    earpiece.send(Failed(Component.EARPIECE, "The earpiece is unplugged."))
    assert (earpiece.phase, earpiece.said) == ("paused", "The earpiece is unplugged.")
    earpiece.pass_time(40)
    earpiece.send(Recovered(Component.EARPIECE))
    prove(earpiece, "Ana")
    finish_whisper(earpiece)
    assert (earpiece.card, earpiece.listening["seconds_left"]) == (card, 30)
    assert card not in " ".join(event["text"] for event in earpiece.of("said"))


def test_for_a_guesser_who_cannot_see_round_three_is_sounds(earpiece):
    prove(earpiece, "Ana")
    while earpiece.listening["round"] != 3:
        earpiece.default()
    assert "make sounds for Ana, but no words." in earpiece.said


def test_a_listener_with_no_earpiece_is_offered_the_hosts_clues(screen):
    screen.open("say-my-name", "Ana Ben Cy Di")
    screen.say("Ana", "nobody")
    assert "no earpiece or phone for Ana" in screen.said
    screen.say("yes")
    assert screen.host.lobby.game == "host-gives-clues"


def test_a_sleeping_phone_pauses_the_turn_until_it_wakes_or_the_screen_stands_in():
    table = Table(own_ways=False)
    table.start("say-my-name")
    table.send(PhonesChanged(EVERYONE, EVERYONE))
    assert "Ana, Ben, Cy and Di are on a phone." in table.said
    table.say("ready")
    seats = table.display.screens.seats
    assert [player for player, seat in seats.items() if seat.secret] == ["Ana"]
    assert shown(table) is None
    table.send(PhonesChanged(EVERYONE, EVERYONE - {"Ben"}))
    assert table.phase == "turn"
    table.send(PhonesChanged(EVERYONE, EVERYONE - {"Ana"}))
    assert table.phase == "paused"
    table.say("hey host screen for Ana", "ready")
    assert (table.phase, shown(table).card) == ("turn", table.card)


def test_a_late_tap_cannot_answer_the_next_prompt(table):
    table.start("say-my-name")
    table.say("ready")
    screens = table.display.screens
    tap = Pressed(screens.seats["Ana"].buttons[0].id, "Ana", screens.table.prompt)
    table.send(tap)
    table.send(tap)
    assert table.scores["Foxes"] == 1


def test_the_table_is_asked_before_a_seat_changes_hands(table):
    table.start("say-my-name")
    table.send(SeatAsked("Ana"))
    assert "Another phone wants Ana's seat." in table.said
    assert table.listening["moves"][0]["say"] == "no"


def test_a_broken_microphone_stops_the_clock_until_it_is_back(screen):
    screen.start("say-my-name")
    screen.say("ready")
    screen.send(Failed(Component.MICROPHONE, "The microphone is unplugged."))
    assert (screen.phase, screen.said) == ("paused", "The microphone is unplugged.")
    screen.pass_time(40)
    screen.send(Recovered(Component.MICROPHONE))
    assert (screen.phase, screen.listening["seconds_left"]) == ("turn", 30)


def test_a_phone_that_starts_to_go_round_in_a_turn_is_handed_over_before_the_card_shows(screen):
    screen.start("say-my-name")
    screen.say("ready")
    screen.send(PhonesChanged(passed=True, passed_awake=True))
    assert (screen.phase, screen.display.screens.passed.secret) == ("handover", None)
    screen.say("ready")
    assert screen.display.screens.passed.secret.card == screen.card


def test_a_change_of_another_players_way_does_not_interrupt_the_turn(screen):
    screen.start("say-my-name")
    screen.say("ready", "hey host screen for Ben")
    assert (screen.phase, shown(screen).card) == ("turn", screen.card)


@pytest.mark.parametrize(
    "lines", [("hey host pause", "resume"), ("hey host someone joins", "never mind")]
)
def test_code_words_outlast_an_interruption_but_not_an_undo(screen, lines):
    def codes():
        if screen.phase == "handover":
            screen.say("ready")
        return screen.secret_of("Ana")["text"]

    screen.start("say-anything")
    screen.say("that one", "soup", "cake", "jam")
    learnt = codes()
    screen.say(*lines)
    assert codes() == learnt
    screen.say(last_word(screen, "Ana"), "hey host pause", "hey host undo", "hey host resume")
    assert codes() != learnt


def test_ready_from_one_who_was_still_putting_on_the_earpiece_gives_the_word_again(earpiece):
    word = last_word(earpiece, "Ana")
    finish_whisper(earpiece)
    earpiece.hear("ready")
    assert word in earpiece.of("secret", new=True)[0]["text"]


def test_a_listener_on_a_phone_is_told_how_to_make_it_speak():
    table = RuledTable(own_ways=False, phones="Go to the address.")
    table.open("things-you-can-say", "Ana Ben Cy Di", first="Ana", rules=False)
    table.send(PhonesChanged(seated=EVERYONE, awake=EVERYONE))
    table.say("ready", "Ben", "nobody")
    assert re.search(r"Ben, use headphones, .* Speak my secrets\.", table.said)


def test_the_mime_is_explained_to_the_first_listener_only():
    table = RuledTable(own_ways=False, earpiece=True)
    table.open("say-my-name", "Ana Ben Cy Di")
    table.say("Ana", "Ben", "nobody", "no")
    assert table.said.endswith("mime. Ana, can you see a mime? Ben, can you see a mime?")
