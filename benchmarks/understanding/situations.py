"""The host at each moment in `lines.txt`, reached by typing, and what an input then does to it."""

from dataclasses import dataclass, replace
from functools import cache

from benchmarks.scratch import new_home
from benchmarks.understanding.lines import CARDS
from tests.support.evenings import Table
from voicehost.asr.lexicon.pronunciations import sounds
from voicehost.host.effects import Listen, Resolved
from voicehost.host.events import Event, Typed
from voicehost.host.state.host import Host
from voicehost.host.step import step
from voicehost.lang.en.vocabulary import first_names

FOUR, FIVE = "Mum Dad Grandma Lily", "Mum Dad Grandma Lily Josh"
ANSWERS = ("chocolate cake", "the angry goose", "smelly socks", "my maths teacher")
FILMS = (*CARDS.values(), "Jaws", "Frozen")


@dataclass(frozen=True)
class Situation:
    host: Host
    listen: Listen


def _names(players=FOUR, **flags):
    return "say-my-name", players, {"teams": "Mum+Grandma,Dad+Lily", "first": "Mum"} | flags


def _quick(game, first="Josh", **flags):
    return game, FIVE, {"first": first, "rules": False} | flags


_TURNS = _names(category="title", rules=False)
_FILMS = _names(rules=False, deck=FILMS, cards=1)
_ANYTHING, _THINGS = _quick("say-anything"), _quick("things-you-can-say")
_ROUND = (">turn", *["{card}"] * 4)
# How each is reached. ">phase" takes the default moves up to that phase.
SCRIPTS = {
    "no-players": (("", "", {}), ()),
    "players": (("", "", {}), ("Mum", "Dad", "Grandma")),
    "game": (("", FIVE, {}), ()),
    "teams": (("say-my-name", FOUR, {}), ()),
    "category": (_names(), ()),
    "first": (("say-anything", FIVE, {}), ()),
    "rules": (_names(category="title"), ()),
    "ready": (_TURNS, (">ready",)),
    "turn": (_TURNS, (">turn", "/wait 5")),
    "round-two": (_FILMS, (*_ROUND, ">turn", "/wait 5")),
    "recap": (_FILMS, (">turn", "{card}", ">ready")),
    "who-got-it": (_quick("everyone-vs-everyone", "Mum"), (">turn", "{card}", ">credit")),
    "lightning": (_names(category="title", rules=False, cards=1), (*_ROUND * 2, ">lightning")),
    "clue": (("host-gives-clues", FIVE, {"teams": "together", "rules": False}), (">clue",)),
    "question": (_ANYTHING, (">question", "next")),
    "answer": (_ANYTHING, (">answer",)),
    "own-answer": (_ANYTHING, (">answer",)),
    "bet": (_ANYTHING, (">answer", *ANSWERS, ">bet")),
    "pair": (_THINGS, (">pair",)),
    "swap": (_THINGS, (">pair", "one")),
    "funniest": (_THINGS, (">respond", *ANSWERS)),
    "command": (_TURNS, (">turn", "{card}", ">ready")),
    "easy-for-lily": (_TURNS, (">turn", "{card}", ">ready", "hey host easy cards for Lily")),
    "command-in-turn": (_TURNS, (">turn", "{card}", "/wait 5")),
    "paused": (_TURNS, (">turn", "{card}", "hey host pause")),
}


@cache
def situation(name: str) -> Situation:
    """For a recap, seeds are tried until the cards are those that the lines speak of."""
    for seed in range(1, 60):
        table = _played(*SCRIPTS[name], seed)
        dealt = [event["card"] for event in table.of("secret") if event.get("card")]
        if name != "recap" or list(dict.fromkeys(dealt))[:2] == list(CARDS.values()):
            return Situation(table.host, table.session.listen)
    raise LookupError(f"No seed deals {CARDS}.")


def _played(opening, script, seed: int) -> Table:
    game, players, flags = opening
    table = Table(hears=True, first_names=first_names())
    with new_home() as home:
        if "deck" in flags:
            (home / "deck.txt").write_text("\n".join(flags["deck"]))
            flags = flags | {"deck": home / "deck.txt"}
        table.open(game, players, seed=seed, **flags)
        for line in script:
            if line.startswith(">"):
                _reach(table, line[1:])
            else:
                table.say(table.card if line == "{card}" else line)
    return table


def _reach(table: Table, phase: str) -> None:
    for _ in range(40):
        if table.phase == phase:
            return
        if table.listening["seconds_left"] is None:
            table.default()
        else:
            table.say("hey host end turn")
    raise LookupError(f"The game stays at {table.host.prompt.key}, short of {phase}.")


def _as_said(name: str) -> str:
    """No ear can tell Sara from Sarah, and the host takes Mum and Mom for one word."""
    return min(sounds("Mum" if name == "Mom" else name))


@dataclass(frozen=True)
class Outcome:
    host: Host
    moves: tuple[str, ...] = ()  # the kinds that took effect

    @property
    def state(self) -> tuple:
        """What players would notice later: not what was said, nor whether it was asked back."""
        host = self.host
        match = host.match and (host.match.state, host.match.turn_seconds)
        lobby = host.lobby and replace(
            host.lobby, players=tuple(map(_as_said, host.lobby.players)), before=None
        )
        return lobby, match, host.interruptions, host.preferences

    @property
    def is_asking_back(self) -> bool:
        return self.host.input.doubt is not None

    def is_like(self, goal: "Outcome", start: "Outcome") -> bool:
        """A question to the host changes nothing, and is known by the kind of its move."""
        is_question = goal.state == start.state and goal.moves
        return self.state == goal.state and (not is_question or self.moves[-1:] == goal.moves[-1:])

    def after(self, event: Event) -> "Outcome":
        host, effects = step(self.host, event)
        moves = (e.kind for e in effects if isinstance(e, Resolved) and e.took_effect)
        return Outcome(host, (*self.moves, *moves))

    def typing(self, line: str) -> "Outcome":
        return self.after(Typed(line))
