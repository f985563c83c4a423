"""The real host and recognizer in this process, with the real server for its phones.

The host's clock moves only while sound is fed to it, so a slow browser costs no game time.
"""

from contextlib import closing
from queue import Empty

from playwright.sync_api import expect

from tests.support import speech
from tests.support.evenings import LastShown, SpokenTable
from tests.web.party import HURRIED, PATIENCE
from voicehost.asr.recognizer import Recognizer
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.stage import MarkedLine
from voicehost.host.events import Joined, Pressed, Submitted
from voicehost.paths import data_folder
from voicehost.runtime.capture import Capture
from voicehost.runtime.loop import Inbox, Session
from voicehost.runtime.replay import Replay
from voicehost.web.server import PhoneDisplay

SLEEP = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Marks(LastShown):
    """A Display that also keeps the marks which time the show to the voice."""

    def __init__(self):
        self.marks = set()

    def caption(self, text):
        if isinstance(text, MarkedLine):
            self.marks.add(text.mark)


class Evening(SpokenTable):
    def __init__(self, engine, stack, visit):
        super().__init__(engine, stack)
        self.display = Marks()
        self._visit, self._inbox, self.pages = visit, Inbox(), {}
        self.server = PhoneDisplay(self._inbox.put, "127.0.0.1", 0, data_folder())
        stack.enter_context(closing(self.server))
        self.config["phones"] = self.server.spoken_address

    def _begin(self, plan, opening):
        displays, readers = [self.display, self.server], [self.events.append]
        host = self._host(plan)
        self.session = Session(
            host,
            self.saved,
            displays,
            readers,
            rule_on_seat=self.server.rule_on_seat,
            captioner=self.captioner,
        )
        self._replay = Replay(self.session, Capture(Recognizer(self._engine)), [], self._arrivals)
        self.send(opening)

    def serve(self, until):
        """Hands the phones' events to the host, up to the first for which `until` holds."""
        while True:
            try:
                event = self._inbox.get(timeout=PATIENCE)
            except Empty:
                raise AssertionError(f"No phone answered {self.host.prompt.key!r}") from None
            self.send(event)
            if until(event):
                return

    def join(self, name, page=None):
        page = self.pages[name] = page or self._visit(self.server.url, script=HURRIED)
        page.get_by_label("New here?").fill(name)
        page.get_by_role("button", name="Join", exact=True).click()
        self.serve(lambda event: isinstance(event, Joined))
        self.serve(lambda _: name in self.host.channels.phones.awake)
        return page

    def page_of(self, player):
        """Once it has caught up with the host."""
        page = self.pages[player]
        expect(page.locator("body")).to_have_attribute("data-prompt", str(self.host.active.id))
        return page

    def tap(self, player, button):
        page = self.page_of(player)
        if button.move == "bet":
            for number in button.numbers:
                page.locator("#answers button").nth(number - 1).tap()
        else:
            if button.group and not page.locator("#commands").is_visible():
                page.get_by_text("Tell the host").tap()
            page.locator(f'[data-option="{button.id}"]:visible').first.tap()
        if button.confirm:
            page.get_by_role("dialog").get_by_role("button", name="Yes").tap()
        self.serve(lambda event: isinstance(event, Pressed))

    def type(self, player, text):
        field = self.page_of(player).locator("#answer-text")
        field.fill(text)
        field.press("Enter")
        self.serve(lambda event: isinstance(event, Submitted))

    def button(self, wanted):
        """The first player whose phone has a button for which `wanted` holds, and that button."""
        seats = self.display.screens.seats
        found = [(name, b) for name in self.pages for b in seats[name].buttons if wanted(b)]
        found += [(name, b) for name in self.pages for b in seats[name].menu if wanted(b)]
        assert found, f"No phone has the button, at {self.host.prompt.key!r}"
        return found[0]

    def tap_move(self, kind):
        self.tap(*self.button(lambda button: button.move == kind))

    def tap_default(self):
        first = next(option for option in self.host.prompt.options if option.listed)
        self.tap(*self.button(lambda button: button.id == first.id))

    def speak(self, words):
        """Whether there is a clip of these words, and the host acted on it."""
        if not speech.voices(words):
            return False
        self.say(words)
        return bool(self.of("heard", new=True))

    @property
    def live_card(self):
        """The name that would win now, or None."""
        names = (o for o in self.host.options if o.mode is MatchMode.NAME and not o.listed)
        return next((option.says[0] for option in names if not option.names_guesser), None)

    @property
    def typist(self):
        """Someone who has a field and has yet to use it: whoever is called, before the others."""
        seats = self.display.screens.seats
        names = sorted(self.pages, key=lambda name: name != self.host.prompt.player)
        fields = ((name, seats[name].field) for name in names)
        return next(
            (name for name, field in fields if field and (field.again or not field.given)), None
        )

    def set_asleep(self, player, asleep):
        self.pages[player].evaluate(SLEEP, asleep)
        self.serve(lambda _: (player in self.host.channels.phones.awake) != asleep)
