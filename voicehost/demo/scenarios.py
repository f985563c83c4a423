"""How each game is set up to be over in two or three minutes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from voicehost.core.table import Players
from voicehost.demo.lines import EVERYONE, THREE

DECKS = Path(__file__).parent / "decks"
SEED = 1


@dataclass(frozen=True)
class Scenario:
    deck: Path  # only cards that the players have recordings for
    players: Players = THREE
    teams: str | None = None  # as `--teams` takes them
    choices: Mapping[str, str] = field(default_factory=dict)
    rounds: int | None = None  # after these, the players ask to finish


SCENARIOS = {
    "say-my-name": Scenario(
        DECKS / "say-my-name.csv", EVERYONE, "pairs", {"cards": "1", "category": "title"}
    ),
    "everyone-vs-everyone": Scenario(DECKS / "three-cards.csv", choices={"cards": "1"}),
    "say-anything": Scenario(DECKS / "questions.csv", choices={"edition": "original"}, rounds=2),
    "things-you-can-say": Scenario(DECKS / "red-cards.csv", choices={"points": "2"}),
    "host-gives-clues": Scenario(DECKS / "three-cards.csv", teams="together"),
}
