"""What was lately heard, which bears on what the next words mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import Recognition
from voicehost.dialogue.intents import Intent

REMEMBERED_SECONDS = 4.0  # no repeat window is longer
OFFER_SECONDS = 5.0  # of the host's silence; any later, a yes is the clue-giver's to a guesser
TYPING_SECONDS = 6.0  # a phone reports typing more than twice as often


@dataclass(frozen=True)
class InputHistory:
    """Times are seconds on the host's clock."""

    voice: bool = False  # someone is speaking
    voice_at: float = 0.0  # when someone last spoke
    first_word_at: float | None = None  # since the prompt was put
    clue: str | None = None  # the option id of a name that was given as the clue
    lately: Mapping[str, float] = field(default_factory=dict)  # option id to its speech's end
    guessed_at: float | None = None
    attentive_until: float | None = None  # after the bare wake word, commands need none
    doubt: Intent | None = None  # what the host has asked back about, and a yes would do
    offer: Move | None = None  # what a refusal has just suggested, and a yes would do
    typists: Mapping[str, float] = field(default_factory=dict)  # each with their last sign of it
    missed: bool = False  # a typed guess at this prompt was turned down

    def voice_changed(self, voice: bool, now: float, may_be_first: bool) -> "InputHistory":
        """`may_be_first`: speech that begins now could be the prompt's first word."""
        if not voice and not self.voice:
            return self
        is_first = self.first_word_at is None and voice and not self.voice and may_be_first
        first = now if is_first else self.first_word_at
        return replace(self, voice=voice, voice_at=now, first_word_at=first)

    def accepted(self, option_id: str, recognition: Recognition) -> "InputHistory":
        """Opens a repeat window for the option."""
        oldest = recognition.began - REMEMBERED_SECONDS
        lately = {key: at for key, at in self.lately.items() if at > oldest}
        return replace(self, lately={**lately, option_id: recognition.ended})

    def guessed(self, ended: float) -> "InputHistory":
        return replace(self, guessed_at=ended)

    def clue_given(self, option_id: str) -> "InputHistory":
        return replace(self, clue=option_id)

    def woken(self, until: float) -> "InputHistory":
        return replace(self, attentive_until=until)

    def attention_over(self) -> "InputHistory":
        return replace(self, attentive_until=None)

    def for_new_prompt(self) -> "InputHistory":
        return replace(self, first_word_at=None, clue=None, doubt=None, offer=None, missed=False)

    def doubting(self, intent: Intent | None) -> "InputHistory":
        return replace(self, doubt=intent)

    def offering(self, move: Move | None) -> "InputHistory":
        return replace(self, offer=move)

    def guess_missed(self) -> "InputHistory":
        return replace(self, missed=True)

    def with_typist(self, player: str, now: float) -> "InputHistory":
        return replace(self, typists={**self.typists, player: now})

    def without_typist(self, player: str | None) -> "InputHistory":
        return replace(self, typists={p: at for p, at in self.typists.items() if p != player})

    def typing_lapsed(self, now: float) -> "InputHistory":
        still = {p: at for p, at in self.typists.items() if now < at + TYPING_SECONDS}
        return self if len(still) == len(self.typists) else replace(self, typists=still)
