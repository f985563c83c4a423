"""A table that is lost, from synthetic speech through the real recogniser."""


def test_the_games_are_described_and_help_leads_to_more_help(room):
    room.open(players="Ana Ben Cy")
    room.say("describe them")
    assert room.said.endswith("Which one?")
    room.say("hey host, help")
    assert room.said.startswith("Which game")
    room.say("hey host, more help")
    assert "undo" in room.said


def test_a_number_that_is_too_high_is_not_taken_for_another(room):
    room.start("things-you-can-say", "Ana Ben Cy")
    room.say("ready")
    room.say("seven")
    assert room.said == "The numbers only go up to five."
