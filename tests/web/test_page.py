"""The page in real Chromium, at the size of a phone."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.web.evening import SLEEP
from tests.web.party import (
    LOBBY,
    PLAYERS,
    TURN,
    TURN_MOVES,
    table_with,
    until,
)
from voicehost.dialogue.prompts import Answer, Secret
from voicehost.host.events import Joined
from voicehost.host.views import Button, Screens, SeatScreen, TableScreen, TextField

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
    page.get_by_label("New here?").fill("ana")
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_contain_text("The name Ana is taken")
    page.get_by_label("New here?").fill("Zoë")
    button(page, "Join").click()
    party.hears(Joined("Zoë", 1))
    party.show(table_with(LOBBY, players=(*PLAYERS, "Zoë")))
    expect(page.locator("#me")).to_have_text("Zoë")


def test_a_reload_sleep_and_a_restart_return_to_the_seat(party, visit):
    party.show(TURN)
    page = visit(party.phones.url, "Ana")
    page.reload()
    expect(page.get_by_text("Titanic")).to_be_visible()

    page.evaluate(SLEEP, True)
    until(lambda: not party.seats().awake)
    page.evaluate(SLEEP, False)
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


def test_text_stays_text(party, visit):
    text = "<img src=x onerror=alert(1)>&amp;"
    press = (Button(text, text, text, text),)
    table = TableScreen(
        title=text,
        headline=text,
        players=(text, "__proto__"),
        scores={text: 1, "__proto__": 2},
        answers=(Answer(1, text, text),),
    )
    secret = Secret(text, text, (text,), (text,))
    party.show(Screens(table, {text: SeatScreen(text, secret, press, TextField(text), press)}))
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


def voice(name, lang, uri=None, default=False):
    return {"name": name, "lang": lang, "voiceURI": uri or name, "default": default}


SAFARI = [
    voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert", True),
    voice("Mauvaises nouvelles", "en-US", "com.apple.speech.synthesis.voice.BadNews", True),
    voice("Eddy", "en-US", "com.apple.eloquence.en-US.Eddy", True),
    voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen", True),
    voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha", True),
]
ANDROID = [
    voice("Assamese India", "as_IN", default=True),
    voice("English Australia", "en_AU"),
    voice("English United States", "en_US"),
]
ANDROID_FIREFOX = [voice("German", "deu-DEU-f000"), voice("English", "eng-USA-f000")]
SAMSUNG = [voice("Korean", "ko_kr"), voice("British", "en_gb"), voice("American", "en_us")]
CHROMEBOOK = [voice("eSpeak English (America)", "en-US"), voice("Chrome OS UK English 1", "en-GB")]


def test_the_voice_is_a_plain_english_one_however_the_browser_lists_them(party, visit):
    page = visit(party.phones.url, "Ana", script=VOICES)
    page.get_by_text("This phone", exact=True).click()
    for voices in (SAFARI, ANDROID, ANDROID_FIREFOX, SAMSUNG, CHROMEBOOK):
        page.evaluate(
            "list => voices = list.map((each) => ({...each, localService: true}))", voices
        )
        page.get_by_label("Speak my secrets").check()
        assert page.evaluate("spoken.pop()[0]") == voices[-1]["name"]
        page.get_by_label("Speak my secrets").uncheck()

    page.evaluate("voices = []")  # Android lists none at first, and Edge there never does
    page.get_by_label("Speak my secrets").check()
    expect(page.get_by_text("no English voice")).to_be_visible()
    page.evaluate("""() => {
        voices = [{name: "late", lang: "en_US", localService: true}];
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    expect(page.get_by_text("no English voice")).to_be_hidden()
    assert page.evaluate("spoken.pop()[0]") == "late"
