"""Each game in Chromium, from an empty lobby to "play again", with taps and speech mixed."""

from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support import speech
from tests.web.evening import Evening
from tests.web.party import HURRIED
from voicehost.dialogue.prompts import InputRoute
from voicehost.dialogue.stage import Mark

MOST_MOVES = 200
TELEVISION = {"width": 1280, "height": 720}
ANSWERS = [clip.text for clip in speech.clips("answer")]
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
};"""


@pytest.fixture
def evening(vosk_engine, visit):
    def visit_keeping_sockets(url, script):
        return visit(url, script=script + KEEP_SOCKETS)

    with ExitStack() as stack:
        yield Evening(vosk_engine, stack, visit_keeping_sockets)


def by_voice(evening, turn):
    """Whether the next move could be spoken, and was heard."""
    prompt = evening.host.prompt
    if evening.live_card:
        return evening.speak(evening.live_card)
    if prompt.free and prompt.player:
        return evening.speak(ANSWERS[turn % len(ANSWERS)])
    first = next(option for option in prompt.options if option.listed)
    return first.route is InputRoute.ALOUD and evening.speak(first.says[0])


def by_phone(evening, turn):
    typist = evening.typist
    if typist and (evening.live_card or evening.host.prompt.free):
        text = evening.live_card or f"<b>{ANSWERS[turn % len(ANSWERS)]}</b>"
        evening.type(typist, text)
    else:
        evening.tap_default()


def drop_the_connection(page):
    page.evaluate("sockets.at(-1).close()")
    page.wait_for_function("() => sockets.length > 1 && sockets.at(-1).readyState === 1")


def sleep_through_a_secret(evening):
    """The game waits for the phone, and the host's screen is told nothing."""
    player, phase = evening.host.prompt.player, evening.host.prompt.phase
    evening.set_asleep(player, True)
    assert evening.host.prompt.phase == "paused"
    assert evening.display.screens.screen is None
    evening.set_asleep(player, False)
    assert evening.host.prompt.phase == phase


def needs_a_secret(prompt):
    routes = (o.route for o in prompt.options if o.seat == prompt.player)
    return prompt.private or any(route is not InputRoute.ALOUD for route in routes)


@pytest.mark.parametrize(
    ("game", "players", "phases", "rounds"),
    [
        ("say-my-name", "Ana Ben Cy Di", {"draft", "turn", "lightning"}, None),
        ("everyone-vs-everyone", "Ana Ben Cy", {"draft", "turn"}, 1),
        ("host-gives-clues", "Ana Ben", {"clue"}, None),
        ("say-anything", "Ana Ben Cy", {"question", "answer", "choose", "bet"}, 2),
        ("things-you-can-say", "Ana Ben Cy", {"play", "respond", "choose"}, None),
    ],
    ids=lambda value: value if isinstance(value, str) and "-" in value else "",
)
def test_from_an_empty_lobby_to_play_again(evening, visit, game, players, phases, rounds):
    """After `rounds`, where that is given, a long game is finished from a phone's menu."""
    named = game not in ("say-anything", "things-you-can-say")
    cards = 3 if game == "host-gives-clues" else 1
    evening.open(deck=speech.DECK if named else None, cards=cards, points=1 + (not named))
    television = visit(f"{evening.server.url}#table", viewport=TELEVISION, script=HURRIED)
    for name in players.split():
        evening.join(name)
    evening.tap_default()
    title = evening.host.config.games[game].title
    evening.tap(*evening.button(lambda button: button.label == title))

    played, spoken, slept = set(), 0, False
    for turn in count():
        assert turn < MOST_MOVES
        prompt = evening.host.prompt
        if evening.over:
            break
        played.add(prompt.phase)
        if turn == 6:
            drop_the_connection(evening.pages["Ben"])
        if not slept and needs_a_secret(prompt):
            sleep_through_a_secret(evening)
            slept = True
        if rounds and (prompt.round or 0) > rounds:
            evening.tap_move("finish")
        elif turn % 2 and spoken < 6 and by_voice(evening, turn):
            spoken += 1
        else:
            by_phone(evening, turn)
    if not slept:  # this game has no secrets
        evening.set_asleep("Ana", True)
        evening.set_asleep("Ana", False)

    assert played >= phases
    assert spoken >= 2
    assert evening.display.marks >= (set(Mark) if "bet" in phases else {Mark.AWARD})
    assert max(evening.over["scores"].values()) > 0
    for page in (television, evening.pages["Ben"]):
        expect(page.locator("#podium .place-1").first).to_be_visible()
        expect(page.locator("#scores .won")).to_have_count(len(evening.over["winners"]))
        points = sorted(evening.over["scores"].values(), reverse=True)
        expect(page.locator("#scores .points")).to_have_text(list(map(str, points)))
        for award in evening.display.screens.table.stage.awards:
            expect(page.locator("#awards li:visible", has_text=award.why).first).to_be_visible()
    assert len(evening.display.screens.table.stage.awards) == len(evening.pages)
    evening.tap_move("again")
    assert not evening.over
    expect(television.locator("#finale")).to_be_hidden()


def test_new_players_take_the_table_from_the_same_phones(evening):
    evening.open("host-gives-clues", deck=speech.DECK)
    page = evening.join("Ana")
    while not evening.host.playing:
        evening.tap_default()
    evening.tap_move("finish")
    evening.tap_move("new_players")
    del evening.pages["Ana"]
    evening.join("Zoë", page)
    evening.type("Zoë", "Max")
    evening.tap_move("everyone")
    assert (evening.host.players, evening.host.lobby.complete) == (("Zoë", "Max"), True)
