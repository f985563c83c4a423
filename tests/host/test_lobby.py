"""The lobby: who is playing, and what."""

import pytest

from tests.support.evenings import Table
from tests.support.rulings import RuledTable
from voicehost.games.catalogue import GAMES


def started(table):
    while table.phase == "lobby":
        table.default()
    return table.of("started")[-1]


def finish(table):
    table.say("hey host finish the game")


def test_the_lobby_asks_for_everything_that_is_open(table):
    table.open()
    table.say("Ana, Ben, Cy and Di", "say my name", "yes", "characters", "Cy", "yes")
    assert "secret name" in table.said
    table.say("play")
    assert started(table)["players"] == ["Ana", "Ben", "Cy", "Di"]
    assert (table.state.category, table.state.giver) == ("character", "Cy")


def test_flags_skip_their_questions(table):
    flags = {"teams": "Ana+Ben,Cy+Di", "first": "Di", "rules": False, "category": "title"}
    table.open("say-my-name", "Ana Ben Cy Di", **flags)
    assert table.phase == "draft"
    assert list(table.of("started")[0]["teams"].values()) == [["Ana", "Ben"], ["Cy", "Di"]]


def test_a_wrong_name_is_taken_back_and_a_number_stands_in(table):
    table.open()
    table.say("Ana", "Bin", "wrong", "use a number", "ana")
    assert "We already have" in table.said
    table.say("Cy", "that's everyone")
    assert table.host.players == ("Ana", "Player 2", "Cy")


def test_the_table_can_pick_its_own_teams(table):
    table.open("say-my-name", "Ana Ben Cy Di")
    table.say("no", "one", "one", "one", "two")
    assert "at least 2 in each" in table.said
    table.say("no", "one", "one", "two", "two")
    assert list(started(table)["teams"].values()) == [["Ana", "Ben"], ["Cy", "Di"]]


def test_three_who_ask_for_teams_are_offered_everyone_vs_everyone(table):
    table.open("say-my-name", "Ana Ben Cy")
    assert started(table)["game"] == "everyone-vs-everyone"


def test_a_game_that_does_not_fit_the_table_is_explained(table):
    table.open(players="Ana Ben")
    table.say("say anything")
    assert "Say Anything is for 3 to 8 players." in table.said
    assert started(table)["game"] == "host-gives-clues"


def test_undo_takes_back_an_answer(table):
    table.open(players="Ana Ben Cy Di")
    table.say("say anything", "hey host undo", "things you can say")
    assert started(table)["game"] == "things-you-can-say"


def test_the_length_of_the_game_can_be_set_by_voice(table):
    table.open("say-my-name", "Ana Ben Cy Di", teams="pairs", first="Ana", category="title")
    table.say("two cards each", "play")
    assert table.state.keep == 2


def test_the_last_table_is_remembered(table):
    table.start("say-anything", "Ana Ben Cy")
    finish(table)
    later = Table()
    later.open()
    assert "Is it Ana, Ben and Cy again?" in later.said
    assert started(later)["players"] == ["Ana", "Ben", "Cy"]


def test_play_again_keeps_the_table_and_deals_new_cards():
    table = RuledTable()
    table.start("say-my-name", cards=2)
    deck = [table.host.match.cards[card] for card in table.state.deck]
    finish(table)
    assert "Play again?" in table.said
    table.say("yes")
    while table.phase == "draft":
        table.default()
    assert (table.state.keep, table.player) == (2, "Ben")
    assert not any(table.host.match.cards[card] in deck for card in table.state.deck)
    finish(table)
    table.say("no")
    assert table.session.over


def test_the_table_switches_game_and_keeps_its_players(table):
    table.start("say-my-name")
    table.say("hey host switch game", "say anything")
    assert started(table) | {"at": 0} == {
        "type": "started",
        "at": 0,
        "game": "say-anything",
        "players": ["Ana", "Ben", "Cy", "Di"],
        "teams": {},
    }


def test_a_misheard_switch_can_be_undone(table):
    table.start("say-my-name")
    table.say("ready", "/wait 5", "hey host switch game", "hey host undo")
    assert (table.phase, table.listening["seconds_left"]) == ("turn", 25)


def test_an_unfinished_game_is_offered_where_no_flag_asks_for_a_new_one(table):
    table.start("say-my-name")
    later = Table()
    later.open()
    assert "unfinished game of Say My Name" in later.said
    later.say("yes")
    assert later.state == table.state


def test_on_standby_the_host_waits_for_the_wake_word_before_and_after():
    table = RuledTable(standby=True)
    table.open()
    table.pass_time(60)
    assert table.of("said") == []
    table.hear("hey host")
    assert "Who's playing?" in table.said
    table.hear("hey host quit")
    assert not table.session.over
    assert [entry.forms for entry in table.session.listen.entries] == [("hey host",)]


def test_cards_do_not_come_round_again_until_the_deck_has_been_seen(tmp_path):
    deck = tmp_path / "names.txt"
    deck.write_text("\n".join(f"Card {n}" for n in range(12)))
    evenings = []
    for _ in range(4):
        table = Table(own_ways=False)
        table.start("say-my-name", deck=deck, cards=1)
        table.say("ready")
        while table.phase == "turn":
            table.say(table.card)
        evenings.append({event["card"] for event in table.of("secret")})
    assert len(evenings[0] | evenings[1] | evenings[2]) == 12
    assert evenings[3] == evenings[0]


def test_easy_deals_only_the_marked_cards(table):
    table.start("say-my-name", easy="yes")
    assert all(card.get("easy") for card in table.host.match.cards)


def test_a_huge_deck_gives_the_listener_no_more_to_listen_for(tmp_path):
    def phrases(size):
        deck = tmp_path / "names.txt"
        deck.write_text("\n".join(f"Card {n}" for n in range(size)))
        table = RuledTable()
        table.start("say-my-name", deck=deck)
        table.say("ready")
        return len(table.session.listen.entries), len(table.host.match.cards)

    assert phrases(10_000) == phrases(100)


def test_a_reply_is_not_taken_for_a_name(table):
    table.open()
    table.say("yes")
    assert table.host.players == ()


def test_a_misheard_name_is_not_heard_again_for_that_seat():
    table = RuledTable(first_names=("Pam", "Ben"))
    table.open()
    for words in ("Pam", "wrong"):
        table.hear(words)
    assert ("Pam",) not in [entry.forms for entry in table.session.listen.entries]
    for words in ("Ben", "Pam"):
        table.hear(words)
    assert table.host.players == ("Ben", "Pam")


@pytest.mark.parametrize(
    "closing", ["that's everybody", "That is everyone.", "thats all of us", "no one else"]
)
@pytest.mark.parametrize("between", ["\n", ", ", " and "])
def test_no_way_of_saying_that_is_everyone_is_seated(closing, between):
    table = Table(piped=False)
    table.open()
    table.say("Ana, Ben")
    assert table.said.startswith("Ana and Ben.")
    table.say(*f"Cy{between}{closing}".splitlines())
    assert "So that's Ana, Ben and Cy. Which game" in table.said


@pytest.mark.parametrize("line", ["describe them", "hey host explain the rules"])
def test_the_games_that_fit_the_table_are_described_on_request(table, line):
    table.open(players="Ana Ben Cy")
    assert "Or ask: what should we play?" in table.said
    table.say(line)
    described = [key for key, game in GAMES.items() if game.pitch in table.said]
    assert described == [key for key, game in GAMES.items() if 3 in game.players]


def test_options_are_offered_and_read_back(table):
    table.open("everyone-vs-everyone", "Ana Ben Cy", first="Ana")
    assert "cards each" in table.said
    assert table.said.endswith("easy cards for, and then their name. Shall I explain the rules?")
    table.say("two cards each")
    assert table.said == "Two cards each. Shall I explain the rules?"


def test_easy_cards_last_into_the_next_game_until_the_table_asks_for_all():
    table = RuledTable()
    table.open("say-anything", "Ana Ben Cy", first="Ana")
    table.say("nobody", "easy cards", "play")
    finish(table)
    table.say("things you can say", "Ana")
    assert "I'll deal easy cards" in table.said
    table.say("play")
    assert table.host.match.setup.choices == {"easy": "yes"}
    table.say("hey host switch game", "say anything", "Ana", "all the cards", "play")
    assert not all(card.get("easy") for card in table.host.match.cards)


def test_easy_cards_may_be_asked_for_before_the_game_is_chosen():
    table = RuledTable()
    table.start("say-anything", "Ana Ben Cy")
    table.say("hey host switch game")
    table.say("easy cards")
    assert table.said.startswith("Easy cards. Which game")
    table.say("things you can say", "Ana", "play")
    assert table.host.match.setup.choices == {"easy": "yes"}


def test_only_a_newcomer_is_asked_whether_they_would_rather_listen():
    table = RuledTable(own_ways=False, earpiece=True)
    table.start("say-anything", "Ana Ben Cy")
    table.say("hey host Di joins", "hey host switch game", "things you can say")
    assert table.said.endswith("Di, would you rather hear your cards than read them?")
    table.say("yes")
    likings = [table.host.preferences.person(player).liking for player in table.host.players]
    assert likings == ["read", "read", "read", "listen"]


def test_a_table_that_only_one_game_fits_is_offered_that_game(table):
    table.open(players="Ana Ben")
    assert table.said.endswith("Shall we play that?")
    table.say("yes")
    assert table.host.lobby.game == "host-gives-clues"


@pytest.mark.parametrize("seated", [("Ana",), ("Ana", "Ben")])
def test_a_wrong_name_gets_an_apology_and_no_earlier_name(table, seated):
    table.open()
    table.say(*seated)
    table.say("wrong")
    assert table.said == "Sorry. Say it again, or say: use a number."


@pytest.mark.parametrize("lines", [("hey host pause", "resume"), ("Cy", "hey host undo")])
def test_the_last_name_is_not_echoed_again_after_an_interruption(table, lines):
    table.open()
    table.say("Ana", "Ben", lines[0])
    table.say(lines[1])
    assert ("Who's next?" in table.said, "Ben" in table.said) == (True, False)


@pytest.mark.parametrize("place", [0, 3])
def test_a_game_typed_among_the_names_is_chosen_and_not_seated(table, place):
    lines = ["Ana", "Ben", "Cy"]
    lines.insert(place, "Things you can say")
    table.open()
    table.say(*lines, "that's everyone")
    assert (table.host.players, table.host.lobby.game) == (
        ("Ana", "Ben", "Cy"),
        "things-you-can-say",
    )


def test_the_table_is_told_why_it_is_asked_who_is_shortest(table):
    table.open("say-anything", "Ana Ben Cy")
    assert "Who is the shortest? They go first." in table.said


@pytest.mark.parametrize("wish", ["our own cards", "no screen"])
def test_playing_without_secrets_is_read_back_in_words_that_fit_both_wishes(table, wish):
    table.open("say-anything", "Ana Ben Cy", first="Ana")
    table.say(wish)
    assert table.said.startswith("I'll tell no secrets.")
