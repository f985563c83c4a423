"""Teams naming themselves."""

import pytest

FOUR = "Ana Ben Cy Di"


def started(table):
    while table.phase == "lobby":
        table.default()
    return table.of("started")[-1]["teams"]


@pytest.mark.parametrize("wish", ["name the teams", "can we pick our own team names?"])
def test_each_team_gives_any_name_typed_or_from_a_phone(table, wish):
    table.open("say-my-name", FOUR)
    table.say(wish)
    assert table.said.startswith("Ana and Cy, what's your team called?")
    table.say("we're the Angry Geese")
    table.tell("Di", "Les Étoiles 🌟")
    assert started(table) == {"Angry Geese": ["Ana", "Cy"], "Les Étoiles 🌟": ["Ben", "Di"]}


def test_one_team_can_be_renamed_later_in_the_lobby_and_keeps_its_name_in_a_rematch(table):
    table.config["piped"] = False
    table.open("say-my-name", FOUR, teams="pairs")
    table.say("rename the Owls", "Tigers")
    assert list(started(table)) == ["Foxes", "Tigers"]
    table.say("hey host finish the game", "play again")
    assert (len(table.of("started")), list(started(table))) == (2, ["Foxes", "Tigers"])


@pytest.mark.parametrize("name", ["owls", "Ben", "Everyone", "x" * 41])
def test_a_name_that_is_taken_or_too_long_is_refused(table, name):
    table.open("say-my-name", FOUR)
    table.say("name the teams", name)
    assert table.player == "Ana"
    table.say("keep it", "keep it")
    assert list(started(table)) == ["Foxes", "Owls"]


def test_an_odd_table_that_names_its_teams_plays_in_them(table):
    table.open("say-my-name", f"{FOUR} Eve")
    table.say("name the teams", "Lions", "Sharks")
    assert list(started(table)) == ["Lions", "Sharks"]
