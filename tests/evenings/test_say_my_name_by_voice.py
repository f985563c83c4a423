"""Say My Name and its modes from synthetic speech, through the real recogniser and voice."""

from contextlib import ExitStack

from tests.support import speech
from tests.support.evenings import SpokenTable
from tests.support.speech import DECK
from voicehost.asr.registry import open_engine
from voicehost.core.cards import first_form


def say(room, *lines):
    for line in lines:
        room.say(line)


def win(room, cards):
    for _ in range(cards):
        room.say(room.card)


def give_name(room, name):
    """Among so many names the host may ask back, or pick a neighbour and is then put right."""
    for _ in range(3):
        room.say(name)
        if room.said == f"{name}?":
            room.say("yes")
        if room.host.players[-1:] == (name,):
            return
        room.say("wrong")


def key_word(room):
    return first_form(room.host.match.cards[room.state.lightning.card]["key_word"])


def test_a_whole_game_from_the_first_question_to_the_winner(room):
    room.open(deck=DECK, cards=1)
    for name in speech.PLAYERS:
        give_name(room, name)
    say(room, "that's everyone", "say my name")
    say(room, "nobody", "yes", "titles", "Ana", "no")
    assert room.of("started")[0]["teams"] == {"Foxes": ["Ana", "Cy"], "Owls": ["Ben", "Di"]}

    say(room, "ready", "There's a huge shark near the beach", "you pass the ball")
    win(room, 3)
    room.wait(30)
    room.say("ready")
    win(room, 1)
    assert (room.scores, room.listening["round"]) == ({"Foxes": 3, "Owls": 1}, 2)

    say(room, "ready", "pass")
    win(room, 3)
    room.say("ready")
    win(room, 1)
    room.wait(6)
    assert (room.scores, room.phase) == ({"Foxes": 6, "Owls": 2}, "lightning")

    for guesser in ("Ben", "Di", "Ben"):
        say(room, key_word(room), guesser)
    room.wait(16)
    assert (room.scores, room.listening["round"]) == ({"Foxes": 6, "Owls": 5}, 3)

    say(room, "ready", "hey host, pause", "hey host, resume")
    win(room, 1)
    say(room, "hey host, undo")
    room.wait(2.5)
    say(room, "wrong")
    room.wait(2.5)
    say(room, "score it")
    win(room, 2)
    room.say("ready")
    win(room, 1)
    room.wait(6)
    assert (room.over["scores"], room.over["winners"]) == ({"Foxes": 9, "Owls": 6}, ["Foxes"])
    room.say("no")
    assert room.session.over


def test_a_shorter_game_on_pocketsphinx():
    with ExitStack() as stack:
        room = SpokenTable(open_engine(None), stack)
        room.start("say-my-name", deck=DECK, cards=1)
        for _ in range(2):
            room.say("ready")
            win(room, 4)
        room.wait(6)
        room.say("hey host, finish the game")
    assert room.over["scores"] == {"Foxes": 4, "Owls": 4}


def four_titles(tmp_path):
    deck = tmp_path / "names.txt"
    deck.write_text("Titanic\nJaws\nFrozen\nJumanji\n")
    return deck


def test_repeats_are_one_move_and_the_recap_takes_corrections(room, tmp_path):
    room.start("say-my-name", deck=four_titles(tmp_path))
    room.say("ready")
    win(room, 4)
    room.say("ready")
    while room.card != "Titanic":
        room.say(room.card)
    points = room.scores["Owls"]
    room.play(1, "Iceberg", 0.8, "Titanic! Yes, Titanic!", 2)
    room.wait(31)
    assert (room.scores["Owls"], len(room.state.turn.aside) <= 1) == (points + 1, True)
    room.say("not Titanic")
    assert room.scores["Owls"] == points
    room.say("we also got Titanic")
    assert room.scores["Owls"] == points + 1


def test_a_guess_across_the_final_tone_counts(room):
    room.start("say-my-name", deck=DECK)
    room.say("ready")
    room.play(room.host.timer.left_at(room.host.now) - 0.3, room.card, 3)
    assert room.tones[-2:] == ["time", "right"]
    assert (room.scores["Foxes"], room.host.prompt.phase) == (1, "ready")


def test_chatter_gets_no_reply_between_turns(room):
    room.start("say-my-name", deck=DECK)
    chatter = [speech.clip(clip.text) for clip in speech.clips("nothing")]
    room.play(*(part for clip in chatter for part in (clip, 0.7)))
    assert (room.said, room.of("heard", new=True)) == ("", [])


def test_everyone_vs_everyone(room):
    room.start("everyone-vs-everyone", "Ana Ben Cy", deck=DECK, cards=1)
    while room.phase == "ready":
        room.say("ready")
        guesser = "Ben" if room.player == "Ana" else "Ana"
        say(room, room.card, guesser)
    room.wait(6)
    assert room.over["scores"] == {"Ana": 9, "Ben": 6, "Cy": 3}


def test_the_guessers_name_follows_the_guess_within_the_turn(room):
    room.start("everyone-vs-everyone", deck=DECK, cards=2)
    room.say("ready")
    room.play(1, room.card, 0.2, "Cy", 2)
    assert (room.phase, room.said) == ("turn", "")
    assert room.scores == {"Ana": 1, "Ben": 0, "Cy": 1, "Di": 0}


def test_say_my_name_with_the_tables_own_cards(room):
    room.open("say-my-name", "Ana Ben Cy Di", teams="pairs", first="Ana", loudspeaker_only="yes")
    say(room, "four", "no")
    while not room.over:
        match room.phase:
            case "ready":
                room.say("ready")
            case "turn":
                room.wait(1)
                room.say("correct")
            case "lightning":
                room.say("skip")
            case _:
                room.say("continue")
    assert (room.over["scores"], room.of("secret")) == ({"Foxes": 8, "Owls": 4}, [])


def test_everyone_vs_everyone_with_the_tables_own_cards(room):
    room.start("everyone-vs-everyone", "Ana Ben Cy", cards=1, loudspeaker_only="yes")
    while room.phase == "ready":
        say(room, "ready", "correct", "Ben" if room.player == "Ana" else "Ana")
    room.say("continue")
    assert (room.over["scores"], room.of("secret")) == ({"Ana": 9, "Ben": 6, "Cy": 3}, [])


def test_the_host_gives_the_clues(room):
    def character():
        return first_form(room.host.match.cards[room.state.card]["character"])

    room.start("host-gives-clues", "Ana", deck=DECK, cards=3)
    room.say("ready")
    room.say(character())
    room.wait(10.5)
    say(room, character(), "pass")
    assert room.over["scores"] == {"Everyone": 5}
