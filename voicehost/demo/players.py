"""The synthetic players. They know their decks, and of the game only what `--events` tells."""

import re
from typing import Any

from voicehost.core.cards import Card, Cards
from voicehost.demo import lines
from voicehost.demo.actions import Beats, Cue, Gesture, Line, can_say, ways
from voicehost.demo.scenarios import Scenario
from voicehost.games.say_my_name.schema import CATEGORIES, CLUES

Event = dict[str, Any]

PASSED_CARD = 3  # of the second round
CLUES_NEEDED = (2, 1, 3)  # for each card, where the host gives them


class Players:
    def __init__(self, show: Scenario, cards: Cards) -> None:
        self._show, self._cards = show, cards
        self._teams: list[list[str]] = []
        self._said: list[str] = []
        self._secrets: dict[str, Event] = {}
        self._listening: Event = {}
        self._asked: list[Event] = []  # one for each prompt
        self._questions_answered: set[str] = set()
        self._guesser = show.players[0]

    def note(self, event: Event) -> None:
        """A reader of the evening's events."""
        match event["type"]:
            case "started":
                self._teams = list(event["teams"].values())
            case "said":
                self._said.append(event["text"])
            case "secret":
                self._secrets[event["player"]] = event
            case "listening":
                self._listening = event

    def cue(self) -> Cue:
        """For the prompt that the host has just put."""
        self._asked.append(asked := self._listening)
        player, rounds = asked["player"] or self._show.players[0], self._show.rounds
        offered = {move["say"] for move in asked["moves"]}
        if rounds and (asked["round"] or 0) > rounds:
            return Cue(self._anyone(*lines.FINISH))
        match asked["phase"]:
            case "ready" | "handover":
                return Cue(ways(player, *lines.READY) + self._anyone(lines.READY[0]))
            case "turn":
                return self._turn(player, asked["round"], own_cards="correct" in offered)
            case "credit":
                return Cue(ways(self._guesser, *lines.called(self._guesser)))
            case "lightning":
                return self._lightning()
            case "clue":
                return self._clue()
            case "question" | "play" if "that one" in offered:
                return self._browse(player, asked)
            case "answer" | "respond":
                return Cue(ways(player, self._answer(player, asked["round"])))
            case "pair" if "swap" in offered:
                return Cue(ways(player, *lines.SWAP) if asked["round"] == 1 else ())
            case "choose" if "locked" in offered:
                return Cue(ways(player, *lines.LOCKED), (Gesture(f"{player} hides a number"),))
            case "choose" if any("by" in move for move in asked["moves"]):
                codes = re.findall(r"say (\w+)\.", self._secrets[player]["text"])
                codes = codes[:: -1 if asked["round"] == 1 else 1]
                return Cue(ways(player, *(lines.word(code)[0] for code in codes)))
            case "bet":
                split = ways(player, *lines.SPLIT) if self._times_asked() == 1 else ()
                return Cue(split + self._number(player, 2))
            case "choose" | "reveal":
                cys = (answer["number"] for answer in asked["answers"] if answer["player"] == "Cy")
                return Cue(self._number(player, next(cys, 2)))
            case "question" | "play" | "pair":
                return Cue(self._number(player, 1 + len(self._asked) % 2))
            case _:
                return Cue()

    def way_out(self) -> tuple[Beats, ...]:
        """For when the host has acted on none of a cue's tries."""
        return self._anyone(*lines.SKIP) + self._anyone(*lines.FINISH)

    def _anyone(self, *texts: str) -> tuple[Beats, ...]:
        return tuple(way for player in reversed(self._show.players) for way in ways(player, *texts))

    def _times_asked(self) -> int:
        """In this phase of this round, this time included."""
        now = self._asked[-1]
        return sum(all(e[key] == now[key] for key in ("phase", "round")) for e in self._asked)

    def _number(self, player: str, number: int) -> tuple[Beats, ...]:
        return ways(player, *lines.NUMBERS[number], *lines.NUMBERS[3 - number])

    def _turn(self, giver: str, round_: int, own_cards: bool) -> Cue:
        place = self._times_asked()
        name = self._own_card(round_, place) if own_cards else self._secrets[giver]["card"]
        lead = self._giving(giver, name, round_ if self._teams else 1)
        if self._teams and not own_cards and (round_, place) == (2, PASSED_CARD):
            lead += (Gesture("a blank look"),)
            return Cue(ways(giver, *lines.PASS) + self._anyone(*lines.PASS), lead)
        side = next((team for team in self._teams if giver in team), self._show.players)
        guesses = lines.guess(name)[:: -1 if place % 2 and round_ == 1 else 1]
        able = [player for player in side if player != giver and can_say(player, guesses[0])]
        self._guesser = guesser = able[-1]
        signed = () if self._teams else (Line(guesser, *lines.word(guesser)),)
        if own_cards:
            lead += (Line(guesser, guesses[0]),)
            return Cue(tuple(way + signed for way in ways(giver, *lines.CORRECT)), lead)
        tries = tuple(way + signed for way in ways(guesser, *guesses))
        return Cue(tries + ways(giver, *lines.SCORE_IT), lead)

    def _own_card(self, round_: int, place: int) -> str:
        column = CATEGORIES[0 if self._teams else round_ - 1]
        slips = [card[column] for card in self._cards if card[column] in lines.CLUES]
        return slips[(place + round_) % len(slips)]

    def _giving(self, giver: str, name: str, round_: int) -> Beats:
        if round_ == 3:
            return (Gesture(f"{giver} mimes"),)
        clue = (lines.CLUES if round_ == 1 else lines.ONE_WORD)[name]
        return (Line(giver, clue) if can_say(giver, clue) else Gesture(f"{giver} whispers a clue"),)

    def _last_read(self, *columns: str) -> tuple[Card, int]:
        """The card from which the host last read one of these columns, and which, from 1."""
        return next(
            (card, place)
            for line in reversed(self._said)
            for card in self._cards
            for place, column in enumerate(columns, 1)
            if card[column] and card[column] in line
        )

    def _lightning(self) -> Cue:
        key_word = self._last_read("anything")[0]["key_word"]
        self._guesser = guesser = lines.KEY_WORDS[key_word]
        signed = (Line(guesser, *lines.word(guesser)),)
        tries = tuple(way + signed for way in ways(guesser, *lines.guess(key_word)))
        return Cue(tries + ways(guesser, *lines.SCORE_IT), (Gesture("they think"),))

    def _clue(self) -> Cue:
        card, clues = self._last_read(*CLUES)
        if clues < CLUES_NEEDED[self._cards.index(card)]:
            return Cue(self._anyone(*lines.NEXT_CLUE), (Gesture("they think"),))
        return Cue(self._anyone(*lines.guess(card["character"])) + self._anyone(*lines.SCORE_IT))

    def _browse(self, player: str, asked: Event) -> Cue:
        """The very first item of the game goes by, to show that the host then reads on."""
        stale = asked["phase"] == "question" and self._question() in self._questions_answered
        return Cue() if stale or len(self._asked) == 1 else Cue(ways(player, *lines.THAT_ONE))

    def _question(self) -> str | None:
        return next((line for line in reversed(self._said) if line in lines.ANSWERS), None)

    def _answer(self, player: str, round_: int) -> str:
        if question := self._question():
            self._questions_answered.add(question)
            return lines.ANSWERS[question][lines.THREE.index(player)]
        return lines.RESPONSES[player][(round_ - 1) % 2]
