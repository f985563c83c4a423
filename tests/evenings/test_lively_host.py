"""Taking the floor, swapping a card, naming a team and the finale, through the real recognizer."""


def test_players_answer_as_they_are_ready_and_the_best_recording_is_played_again(room):
    room.start("say-anything", loudspeaker_only="yes")
    room.say("that one")
    room.say("Cy's ready")
    room.say("socks full of custard")
    room.say("I've got one")
    room.say("Di")
    room.say("grandma on a skateboard")
    room.say("a very small volcano")
    assert [answer["player"] for answer in room.listening["answers"]] == ["Cy", "Di", "Ben"]
    while room.phase != "question":
        room.default()
    room.say("hey host, finish the game")
    told = [event.get("text", event["type"]) for event in room.events]
    assert told[told.index("And the answer of the game, from Cy.") + 2] == "played"
    assert not room.saved.clips.exists()


def test_a_team_names_itself_and_swaps_a_card_while_the_clock_waits(room):
    room.open("say-my-name", "Ana Ben Cy Di", first="Ana", rules=False)
    while not room.moves("name_teams"):
        room.default()
    room.say("name the teams")
    room.say("the Dragons")
    room.say("keep it")
    while room.phase != "turn":
        room.default()
    assert list(room.scores) == ["Dragons", "Owls"]
    card = room.card
    room.say("pass")
    assert room.listening["seconds_left"] > 27, "the refusal takes four seconds to say"
    room.say("swap it")
    assert room.card != card
    room.say("hey host, less chat")
    assert room.host.preferences.less_chat
