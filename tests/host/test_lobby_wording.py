"""What a family says in the lobby, beside the answers that the host asks for."""

import pytest

from voicehost.core.levels import Level

FAMILY = "Mum Dad Grandma Lily Josh"


def at_the_teams(table):
    table.open("say-my-name", FAMILY)
    table.say("no")
    assert table.said.endswith("Happy with that?")


@pytest.mark.parametrize(
    "remark",
    [
        "um what do you think Lily",
        "Lily, what should we be called",
        "any ideas?",
        "hmm I don't know",
        "you choose Josh",
        "no",
        "no easy cards for Josh",
        "easy cards for Josh",
    ],
)
def test_a_remark_is_no_team_name(table, remark):
    at_the_teams(table)
    table.say("name the teams", remark)
    assert table.host.lobby.naming == ("Foxes", "Owls")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("um Tigers", "Tigers"),
        ("how about the Tigers?", "Tigers"),
        ("cool cats", "cool cats"),
        ("Team Lily", "Team Lily"),
        ("It's Complicated", "It's Complicated"),
        ("we're the love bugs", "love bugs"),
        ("we're called what do you think", "what do you think"),
    ],
)
def test_a_team_name_may_sound_like_talk(table, line, name):
    at_the_teams(table)
    table.say("name the teams", line)
    assert list(table.host.lobby.teams) == [name, "Owls"]


def levels(table):
    return table.host.preferences.levels_of(table.host.players)


@pytest.mark.parametrize(
    "line", ["Lily is only six", "Lily's 4", "Lily is nine years old", "it's too hard for Lily"]
)
def test_a_childs_age_means_easy_cards(table, line):
    table.open("", FAMILY)
    table.say(line)
    assert table.said.startswith("Easy cards for Lily.")


def test_an_age_counts_while_names_are_still_being_taken(table):
    table.open("", "")
    table.say("Mum", "Lily", "Lily is only six", "Josh")
    assert table.host.players == ("Mum", "Lily", "Josh")
    assert levels(table) == {"Lily": Level.EASY}


@pytest.mark.parametrize("line", ["Lily is six", "these are too hard for Lily"])
def test_a_game_can_turn_out_too_hard_for_a_child(table, line):
    table.start("say-anything", FAMILY)
    table.say(f"hey host {line}")
    assert levels(table) == {"Lily": Level.EASY}


@pytest.mark.parametrize(
    "line",
    [
        "Josh is sixteen",
        "Dad is forty six",
        "Dad is six feet tall",
        "hey host Dad is six points ahead",
        "is Lily six",
        "Lily is not six",
        "it's not too hard for Lily",
        "hey host these aren't too hard for Lily",
    ],
)
def test_other_talk_of_ages_sets_no_level(table, line):
    table.open("", FAMILY)
    table.say(line)
    assert levels(table) == {}


def after_the_names(table, game=""):
    table.open(game, "")
    table.say("Mum, Dad, Grandma, Lily and Josh")
    assert table.host.lobby.complete


@pytest.mark.parametrize("game", ["", "say-my-name"])
def test_the_list_of_names_can_be_corrected_at_the_next_question(table, game):
    after_the_names(table, game)
    table.say("oh and Grandpa")
    assert table.said.startswith("So that's Mum, Dad, Grandma, Lily, Josh and Grandpa. ")
    table.say("Josh is not playing")
    assert table.host.players == ("Mum", "Dad", "Grandma", "Lily", "Grandpa")
    table.say("hey host undo")
    assert "Josh" in table.host.players


@pytest.mark.parametrize("line", ["oh and Sarah", "we forgot someone"])
def test_any_other_latecomer_is_asked_for(table, line):
    after_the_names(table)
    table.say(line)
    assert table.said == "Who's joining?"
    table.say("Sarah")
    assert table.host.players[-1] == "Sarah"


@pytest.mark.parametrize(
    "line",
    [
        "Grandpa",
        "where's Grandpa",
        "and Grandpa said it would rain",
        "Grandpa is not playing",
        "and Mum",
        "and Mummy",
        "why is Josh not playing",
        "Josh is not playing fair",
    ],
)
def test_talk_about_people_changes_no_seat(table, line):
    after_the_names(table)
    table.say(line)
    assert (table.host.players, table.phase) == (tuple(FAMILY.split()), "lobby")


@pytest.mark.parametrize("before", [(), ("no",), ("no", "2")])
@pytest.mark.parametrize(
    "line",
    ["Mum and Lily against Dad, Grandma and Josh", "okay Josh Dad and Grandma vs Lily and Mum"],
)
def test_two_sides_named_in_full_are_the_teams(table, before, line):
    at_the_teams(table)
    table.say(*before, line)
    assert table.host.lobby.teams == {"Foxes": ("Mum", "Lily"), "Owls": ("Dad", "Grandma", "Josh")}


@pytest.mark.parametrize(
    "line", ["put Lily with Mum", "Lily wants to be with Mum", "Mum and Lily against Dad"]
)
def test_a_wish_about_the_teams_leads_to_picking_them(table, line):
    at_the_teams(table)
    table.say(line)
    assert table.said == "Mum, team 1 or 2?"
    table.say(line)
    assert table.said == "Let's go one at a time. Mum, team 1 or 2?"


def test_a_large_table_that_names_its_sides_picks_them_seat_by_seat(table):
    table.open("say-my-name", f"{FAMILY} Ana Ben Cy")
    table.say("Mum, Lily, Ana and Ben against Dad, Grandma, Josh and Cy")
    assert table.said.startswith("Mum, team 1")


def test_a_side_of_one_is_refused(table):
    at_the_teams(table)
    table.say("Dad against Mum, Grandma, Lily and Josh")
    assert table.said.startswith("We need two teams or more, with at least 2 in each.")


@pytest.mark.parametrize("line", ["Lily is in the kitchen with Mum", "don't put Lily with Mum"])
def test_talk_about_two_players_leaves_the_teams_open(table, line):
    at_the_teams(table)
    table.say(line)
    assert (table.host.lobby.teams, table.host.lobby.picking) == (None, None)


def test_an_odd_table_that_names_its_sides_is_offered_no_other_game(table):
    table.open("say-my-name", FAMILY)
    table.say("Mum and Lily against Dad, Grandma and Josh")
    assert table.said.startswith("Foxes: Mum and Lily. Owls: Dad, Grandma and Josh. Which category")
