"""What a family says in the lobby, beside the answers that the host asks for."""

import pytest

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
