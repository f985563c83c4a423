"""A spoken answer is captioned in the real command, on the virtual sound card."""

from tests.support.soundcard import wait_until


def test_an_answer_into_the_microphone_is_captioned_on_the_terminal(start, terminal, moonshine):
    game = ("play", "say-anything", "--players", "Ana,Ben,Cy", "--first", "Ana", "--no-rules")
    host = start(*game, "--listeners", "nobody", "--plain", **terminal.options)
    host.expect("started")
    terminal.type("one\n")
    host.listening("answer")
    host.say("a very small volcano")
    caption = host.expect("caption", player="Ben", guessed=True)
    assert "volcano" in caption["text"]
    terminal.type("/caption Ben a tiny volcano\n")
    wait_until(lambda: "Ben: “a tiny volcano” (as corrected)" in terminal.shown)
    assert f"Ben: “{caption['text']}” (the host's guess)" in terminal.shown
