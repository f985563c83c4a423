"""What the host puts on each phone, and what it makes of their taps and lines."""

from dataclasses import replace

import pytest

from tests.support.evenings import Table
from voicehost.dialogue.grammar import Recognition
from voicehost.dialogue.stage import Wager
from voicehost.host.events import (
    Joined,
    PhonesChanged,
    Pressed,
    Recognized,
    StillTyping,
    Submitted,
    Ticked,
)
from voicehost.host.views import FieldKind, Outcome

EVERYONE = frozenset({"Ana", "Ben", "Cy", "Di"})


class PhoneTable(Table):
    """Typed play with phones served, in which no player has any other way of their own."""

    def __init__(self, **config):
        super().__init__(**{"own_ways": False, "phones": "Phones are served."} | config)

    def begin(self, game, seated=EVERYONE, passed=False, draft=False, **flags):
        self.open(game, "Ana Ben Cy Di", first="Ana", rules=False, **flags)
        self.send(PhonesChanged(frozenset(seated), frozenset(seated), passed, passed))
        self.play_to(lambda: self.phase not in ("lobby", *["draft"] * (not draft)))
        return self

    def play_to(self, condition):
        while not condition():
            self.default()

    def seat(self, player):
        screens = self.display.screens
        return screens.seats[player] if player else screens.passed

    def labels(self, player):
        return [button.label for button in self.seat(player).buttons]

    def tap(self, player, label, prompts_ago=0):
        seat = self.seat(player)
        button = next(b for b in (*seat.buttons, *seat.menu) if b.label == label)
        self.send(Pressed(button.id, seat.player or None, self.host.active.id - prompts_ago))

    def submit(self, player, text, **fields):
        seat = self.seat(player)
        fields.setdefault("field", seat.field.kind if seat.field else FieldKind.ANSWER)
        self.send(Submitted(text, seat.player or None, **fields))
        return self.display.screens.receipt

    def to_round_two(self):
        while self.listening["round"] == 1:
            self.say(self.card) if self.phase == "turn" else self.default()
        self.play_to(lambda: self.phase == "turn")
        teams = self.of("started")[-1]["teams"].values()
        return next(p for team in teams if self.player in team for p in team if p != self.player)


@pytest.fixture
def phones():
    return PhoneTable()


def test_a_turns_controls_are_with_the_side_in_play(phones):
    phones.begin("say-my-name", cards=1)
    assert [phones.labels(p) for p in ("Ana", "Ben")] == [["Ready"], []]
    mate = phones.to_round_two()
    giver = phones.player
    rival = next(iter(EVERYONE - {giver, mate}))
    assert phones.labels(giver) == ["Score it", "Pass", "Wrong", "Foul"]
    assert phones.labels(mate) == ["Pass", "Foul"]
    assert phones.labels(rival) == ["Foul"]
    assert [bool(phones.seat(p).field) for p in (giver, mate, rival)] == [False, True, False]
    assert "End turn" not in [button.label for button in phones.seat(rival).menu]
    scores = phones.scores
    phones.send(Pressed(phones.seat(giver).buttons[0].id, rival, phones.host.active.id))
    assert phones.scores == scores


def test_a_call_aimed_at_the_card_before_lands_on_it(phones):
    phones.begin("say-my-name", cards=2).to_round_two()
    giver, points = phones.player, sum(phones.scores.values())
    phones.tap(giver, "Pass")
    card = phones.card
    phones.tap(giver, "Pass", prompts_ago=1)
    phones.tap(giver, "Score it", prompts_ago=2)
    assert (phones.card, sum(phones.scores.values())) == (card, points)
    phones.tap(giver, "Score it", prompts_ago=1)
    assert (phones.card, sum(phones.scores.values())) == (card, points + 1)
    phones.tap(giver, "Foul", prompts_ago=1)
    assert (phones.card, sum(phones.scores.values())) == (card, points)


def test_a_typed_guess_is_free_in_round_one_and_the_one_guess_in_round_two(phones):
    phones.begin("say-my-name", cards=2).say("ready")
    card = phones.card
    assert phones.submit("Cy", "a zebra").outcome is Outcome.WRONG
    assert phones.submit("Cy", "score it").outcome is Outcome.WRONG
    assert phones.card == card
    assert phones.submit("Cy", card).outcome is Outcome.RIGHT

    mate = phones.to_round_two()
    card = phones.card
    assert "cost nothing" in phones.submit(mate, "a zebra", prompt_id=1).why
    assert phones.submit(mate, "help").outcome is Outcome.UNSURE
    phones.say("the table's chatter")
    assert phones.card == card
    assert phones.submit(mate, "a zebra").outcome is Outcome.WRONG
    second = phones.card
    phones.tell(mate, "a zebra")
    assert len({card, second, phones.card}) == 3


def test_in_the_draft_each_undoes_only_their_own_drops(phones):
    phones.begin("say-my-name", draft=True)
    for player, label in (
        ("Ana", "Drop 1"),
        ("Ben", "Drop 2"),
        ("Ana", "Drop 3"),
        ("Ben", "Drop 4"),
    ):
        phones.tap(player, label)
    phones.tap("Cy", "Undo")
    assert "Ben's move" in phones.said
    phones.tap("Ana", "Undo")
    open_drops = {p: {b.numbers for b in phones.seat(p).buttons} for p in ("Ana", "Ben")}
    assert [(n,) in open_drops["Ana"] for n in (1, 3)] == [False, True]
    assert [(n,) in open_drops["Ben"] for n in (2, 4)] == [False, False]


def test_a_line_does_what_its_field_is_for(phones):
    phones.begin("say-anything").play_to(lambda: phones.phase == "answer")
    assert phones.submit("Ben", "Toast").outcome is Outcome.TAKEN
    assert [p for p in EVERYONE if "Redo" in phones.labels(p)] == ["Ben"]
    assert phones.submit("Ben", "help").outcome is Outcome.UNSURE
    assert phones.submit("Ben", "help", field=FieldKind.COMMAND).outcome is Outcome.TAKEN
    assert phones.said
    assert phones.submit("Ben", "figs", field=FieldKind.COMMAND).outcome is Outcome.REFUSED
    assert phones.seat("Ben").field.given == "Toast"
    assert "Toast" not in repr(replace(phones.display.screens, seats={}))

    refused = phones.submit("Cy", "toast!")
    assert (refused.outcome, "Ben" in refused.why) == (Outcome.REFUSED, True)
    assert phones.submit("Ana", "I am the judge").outcome is Outcome.REFUSED
    assert phones.submit("Cy", "skip", confirmed=True).outcome is Outcome.TAKEN
    assert phones.seat("Cy").field.given == "skip"


@pytest.mark.parametrize(
    ("game", "phase"), [("say-anything", "answer"), ("things-you-can-say", "respond")]
)
def test_whoever_is_typing_is_never_skipped(phones, game, phase):
    phones.begin(game).play_to(lambda: phones.phase == phase)
    typist, prompt = phones.player or "Ben", phones.host.active.id
    for _ in range(40):
        phones.send(StillTyping(typist))
        phones.wait(5)
    assert (phones.host.active.id, phones.display.screens.table.typing) == (prompt, (typist,))
    for _ in range(40):
        phones.wait(5)
    assert phones.host.active.id != prompt


def test_a_draft_is_kept_while_the_floor_changes_hands(phones):
    phones.begin("say-anything").play_to(lambda: phones.phase == "answer")
    topic = phones.seat("Di").field.topic
    for line in ("I'm ready", "Cy", "later", "Toast"):
        prompt = phones.host.active.id
        phones.say(line)
        assert phones.host.active.id != prompt
        assert phones.seat("Di").field.topic == topic


def test_what_the_host_asks_back_has_a_yes_and_a_no_beside_the_answers(phones):
    phones.begin("say-anything").play_to(lambda: phones.phase == "answer")
    for name in ("Ben", "Cy", "Di"):
        phones.submit(name, f"{name}'s idea")
    phones.play_to(lambda: phones.phase == "bet")
    bettor, bet = phones.player, phones.host.prompt.options[0]
    now = phones.host.now
    phones.send(Recognized(Recognition(bet.id, "one", now, now, sure=False)))
    yes, no, *bets = phones.seat(bettor).buttons
    assert (yes.label, no.label) == ("Yes: Both on 1", "No, not that")
    assert (yes.move, yes.numbers, bets[0].numbers) == ("yes", (), (1, 1))
    phones.tap(bettor, yes.label)
    assert phones.display.screens.table.stage.bets == (Wager(bettor, (1, 1)),)


def test_the_talk_of_the_table_is_not_recorded_as_a_typists_answer():
    phones = PhoneTable(hears=True).begin("say-anything")
    phones.play_to(lambda: phones.phase == "answer")
    assert phones.session.listen.record
    phones.send(StillTyping(phones.player))
    assert phones.session.listen.record is None
    phones.send(Ticked(phones.host.now + 7))
    assert phones.session.listen.record


def test_where_the_host_gives_the_clues_a_typist_gets_more_time(phones):
    phones.begin("host-gives-clues").play_to(lambda: phones.phase == "clue")
    guesser, prompt = phones.host.prompt.guessers[0], phones.host.active.id
    assert "Score it" not in repr(phones.seat(guesser))
    phones.submit(guesser, "a zebra")
    assert "Score it" in phones.labels(guesser)
    phones.tap(guesser, "More time for me")
    assert phones.listening["seconds_left"] == 25
    began = phones.host.now
    while phones.host.active.id == prompt:
        phones.send(StillTyping(guesser))
        phones.wait(2.5)
    assert 50 <= phones.host.now - began <= 60
    assert phones.listening["seconds_left"] == 25


def test_one_phone_passed_round_has_each_holders_field_and_buttons(phones):
    phones.begin("say-anything", seated=(), passed=True)
    assert phones.seat(None).player == "Ana"
    phones.tap(None, next(label for label in phones.labels(None) if label.startswith("2. ")))
    for name in ("Ben", "Cy", "Di"):
        assert phones.seat(None).player == name
        phones.submit(None, f"{name}'s idea")
    phones.tap(None, "Ready")
    phones.tap(None, "2. Cy: Cy's idea")
    for _ in range(3):
        phones.tap(None, "Both on 2")
    assert phones.scores["Cy"] == 3


def test_the_table_changes_by_buttons(phones):
    phones.begin("say-anything")
    phones.tap("Ana", "Someone joins")
    assert phones.submit("Ben", "Cy").outcome is Outcome.REFUSED
    phones.tap("Ana", "Someone joins")
    assert phones.submit("Ben", "Zoë").outcome is Outcome.TAKEN
    phones.tap("Ana", "Someone joins")
    phones.send(Joined("Max"))
    phones.tap("Di", "I'm leaving")
    assert (phones.host.players, phones.phase) == (("Ana", "Ben", "Cy", "Zoë", "Max"), "question")
    phones.tap("Ben", "Skip Ana")
    phones.tap("Ben", "Finish the game", prompts_ago=1)
    assert phones.over


def test_whatever_ends_the_evening_is_asked_about_on_the_phone():
    phones = PhoneTable(piped=False).begin("say-anything")
    phones.tap("Ben", "Finish the game")
    seat = phones.seat("Ben")
    asked = {button.label for button in (*seat.buttons, *seat.menu) if button.confirm}
    assert asked >= {"No", "Quit", "New players", "I'm leaving"}
    assert "Yes" not in asked


def test_a_name_that_the_host_refuses_gets_its_reason(phones):
    phones.begin("say-anything").send(Joined("Yes", ticket=5))
    receipt = phones.display.screens.receipt
    assert (receipt.ticket, receipt.outcome) == (5, Outcome.REFUSED)
    assert "Use another name" in receipt.why


@pytest.mark.parametrize("passed", [False, True])
def test_after_a_restart_a_card_waits_for_the_phone(phones, passed):
    seated = frozenset() if passed else EVERYONE
    phones.begin("say-my-name", seated=seated, passed=passed).say("ready")
    for _ in range(2):
        phones = PhoneTable()
        phones.resume()
        phones.say("resume", "ready")
        assert phones.phase == "paused"
        assert "phone is asleep" in phones.host.prompt.headline
        assert phones.display.screens.screen is None
    phones.send(PhonesChanged(seated, seated, passed, passed))
    phones.play_to(lambda: phones.phase == "turn")
    assert phones.seat(None if passed else "Ana").secret.card

    without_phones = PhoneTable(phones="")
    without_phones.resume()
    without_phones.say("resume", "ready")
    assert without_phones.display.screens.screen.secret.card


def test_a_table_that_is_all_on_phones_is_not_told_how_to_join(phones):
    phones.open("say-my-name")
    for name in sorted(EVERYONE):
        phones.send(Joined(name))
    phones.send(PhonesChanged(EVERYONE, EVERYONE))
    phones.tap("Ana", "That's everyone")
    phones.play_to(lambda: "Yes" in phones.labels("Ana"))
    assert not [said for said in phones.of("said") if "Phones are served" in said["text"]]
    assert phones.display.screens.table.teams == {"Foxes": ("Ana", "Cy"), "Owls": ("Ben", "Di")}
    minor = [button.label for button in phones.seat("Ana").buttons if button.minor]
    assert minor == ["Name the teams", "Just start"]


def test_the_screens_say_what_clues_the_round_allows(phones):
    phones.begin("say-my-name", cards=1).to_round_two()
    assert phones.display.screens.table.stage.rule == "one word"
