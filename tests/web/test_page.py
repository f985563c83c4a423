"""The page in real Chromium, at the size of a phone."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.web.party import (
    ANSWERING,
    BETTING,
    CARD,
    DRAFT,
    LOBBY,
    PLAYERS,
    TURN,
    TURN_MOVES,
    table_with,
    until,
)
from voicehost.dialogue.prompts import Answer, Secret
from voicehost.dialogue.speech import Tone
from voicehost.host.events import Interrupted, Joined, Pressed, Typed
from voicehost.host.views import Button, Countdown, Screens, SeatScreen, TableScreen

# Headless Chromium has no voices, so these stand in for a phone's.
VOICES = """
window.voices = [{name: "cloud", lang: "en-US", localService: false, default: true},
                 {name: "local", lang: "en-GB", localService: true}];
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (line) => spoken.push([line.voice.name, line.text]);
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def with_card(name):
    return replace(TURN, seats={"Ana": SeatScreen("Ana", Secret(name, name), TURN_MOVES)})


def test_from_the_bare_address_to_a_new_seat(party, visit):
    page = visit(f"http://{party.phones.address}/")
    page.get_by_label("Room code").fill("nope")
    button(page, "Enter").click()
    expect(page.get_by_role("alert")).to_contain_text("not the code")
    page.get_by_label("Room code").fill(" ".join(party.phones.code))
    button(page, "Enter").click()
    expect(page.locator("#names button")).to_have_text(list(PLAYERS))
    page.get_by_label("New here?").fill("Zoë")
    button(page, "Join").click()
    party.hears(Joined("Zoë"))
    party.show(table_with(LOBBY, players=(*PLAYERS, "Zoë")))
    expect(page.locator("#me")).to_have_text("Zoë")


def test_cards_buttons_and_commands_reach_the_host(party, visit):
    party.show(DRAFT)
    page = visit(party.phones.url, "Ana")
    button(page, "Drop 3 Mount Everest").tap()
    party.hears(Pressed("drop 3", "Ana", 7))
    party.show(table_with(TURN, prompt=8))
    button(page, "Pass").dblclick()
    page.get_by_text("Tell the host").click()
    button(page, "Undo").click()
    page.get_by_label("Type what you would say").fill("hey host slower")
    button(page, "Say it").click()
    button(page, "Stop talking").click()
    party.hears(Interrupted())
    assert party.sent(Typed)[1:] == [
        Pressed("pass", "Ana", 8),
        Pressed("hey host undo", "Ana"),
        Typed("hey host slower", "Ana"),
    ]


def test_a_half_typed_answer_survives_updates_a_pause_and_a_restart(party, visit):
    party.show(ANSWERING)
    page = visit(party.phones.url, "Ana")
    field = page.get_by_label("Your answer")
    field.press_sequentially("cold pi")
    party.show(table_with(ANSWERING, prompt=8, headline="Ben has answered", scores={"Ben": 1}))
    expect(page.get_by_role("heading", level=1)).to_have_text("Ben has answered")
    party.show(replace(table_with(ANSWERING, headline="Paused"), seats={}))
    expect(field).to_be_hidden()
    party.stop()
    party.start(ANSWERING)
    expect(page.get_by_role("heading", level=1)).to_have_text(ANSWERING.table.headline)
    page.keyboard.type("zza\n")
    party.hears(Typed("cold pizza", "Ana"))
    expect(field).to_be_empty()


def test_a_reload_sleep_and_a_restart_return_to_the_seat(party, visit):
    party.show(TURN)
    page = visit(party.phones.url, "Ana")
    page.reload()
    expect(page.get_by_text("Titanic")).to_be_visible()

    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    until(lambda: not party.seats().awake)
    page.evaluate(hide, False)
    expect(page.get_by_text("Titanic")).to_be_visible()

    party.stop()
    expect(page.get_by_text("Looking for the host")).to_be_visible()
    assert "Titanic" not in page.content()
    party.start(with_card("Jaws"))
    expect(page.get_by_text("Jaws")).to_be_visible()

    page.get_by_text("This phone", exact=True).click()
    button(page, "Give up this seat").click()
    expect(button(page, "Ben")).to_be_visible()
    assert "Jaws" not in page.content()


def test_the_phone_that_goes_round_keeps_nothing_of_its_last_holder(party, visit):
    between = table_with(TURN, buttons=(Button("ready", "Ready", "ready", "ready"),))
    party.show(between)
    page = visit(party.phones.url, "Pass this phone round")
    button(page, "Ready").click()
    party.hears(Pressed("ready", None, 7))
    party.show(replace(between, passed=SeatScreen("Cy", CARD, typing="Your answer")))
    expect(page.get_by_text("Titanic")).to_be_visible()
    page.get_by_label("Your answer").fill("only mine")
    party.show(replace(between, passed=SeatScreen("Di", typing="Your answer")))
    expect(page.locator("#me")).to_contain_text("Di")
    expect(page.get_by_label("Your answer")).to_be_empty()
    assert "Titanic" not in page.content()


def test_the_table_view_shows_what_is_public(party, visit):
    party.phones.caption("Said before it was switched on.")
    page = visit(party.phones.url, viewport={"width": 1280, "height": 720})
    button(page, "Table view").click()
    party.show(TURN)
    party.phones.caption("Ana is up.")
    expect(page.get_by_role("log")).to_contain_text("switched on.Ana is up.")
    expect(page.locator("#scores li")).to_have_text(["Foxes Ben, Di 9", "Owls Ana, Cy 7"])
    assert "Titanic" not in page.content()
    until(lambda: page.get_by_alt_text("QR code").evaluate("image => image.naturalWidth"))
    until(lambda: party.phones.flash(Tone.RIGHT) or page.get_by_text("Right!").is_visible())

    party.show(table_with(TURN, countdown=Countdown(1.2, 30, True)))
    expect(page.get_by_role("timer")).to_have_text("0 seconds")
    party.show(table_with(TURN, countdown=Countdown(12, 30, False)))
    expect(page.get_by_role("timer")).to_have_text("12 stopped")

    long = tuple(Answer(n, "Ana", "a long answer that runs on " * 3) for n in range(1, 8))
    party.show(table_with(BETTING, answers=long, scores={f"Player {n}": n for n in range(16)}))
    party.phones.caption("The rules take some telling. " * 12 + "The end.")
    expect(page.get_by_text("The end.")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#answers li")).to_have_count(7)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_text_stays_text(party, visit):
    text = "<img src=x onerror=alert(1)>&amp;"
    press = (Button(text, text, text, text),)
    table = TableScreen(
        title=text,
        headline=text,
        players=(text, "__proto__"),
        scores={text: 1, "__proto__": 2},
        answers=(Answer(1, text, text),),
        commands=press,
    )
    secret = Secret(text, text, (text,), (text,))
    party.show(Screens(table, {text: SeatScreen(text, secret, press, text)}))
    party.phones.caption(text)
    page = visit(party.phones.url, text)
    for part in ("title", "headline", "secret", "answers", "moves", "captions", "scores"):
        expect(page.locator(f"#{part}")).to_contain_text(text)
    expect(page.locator("#scores")).to_contain_text("__proto__ 2")
    assert page.locator("[onerror]").count() == 0


def test_speech_is_off_until_asked_for_and_never_uses_a_network_voice(party, visit):
    party.show(TURN)
    page = visit(party.phones.url, "Ana", script=VOICES)
    assert page.evaluate("spoken") == []
    page.get_by_text("This phone", exact=True).click()
    page.get_by_label("Speak my secrets").check()
    party.show(with_card("Jaws"))
    expect(page.get_by_text("Jaws")).to_be_visible()
    button(page, "Hear it again").click()
    warning, *secrets = page.evaluate("spoken.splice(0)")
    assert "headphones" in warning[1]
    assert secrets == [["local", "Jaws"]] * 2

    page.evaluate("voices.pop()")
    party.show(with_card("Rocky"))
    expect(page.get_by_text("no English voice")).to_be_visible()
    assert page.evaluate("spoken") == []
