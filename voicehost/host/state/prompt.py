"""The question that is open, and what may be said to it."""

from dataclasses import dataclass, field, replace

from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt


@dataclass(frozen=True)
class ActivePrompt:
    prompt: Prompt = field(default_factory=lambda: Prompt("", "lobby"))
    options: tuple[Option, ...] = ()  # the prompt's, with guesses, code words and commands
    id: int = 0  # a tap or a recording that carries an older one has lapsed
    asked_at: float = 0.0  # seconds on the host's clock
    scene: str = ""  # the key of the last prompt whose `speech` has set the scene

    @property
    def takes_guesses(self) -> bool:
        return any(option.mode is MatchMode.NAME and not option.listed for option in self.options)

    def asked(self, prompt: Prompt, now: float) -> "ActivePrompt":
        """A prompt with the same key is the same question, and keeps its id."""
        if prompt.key == self.prompt.key:
            return replace(self, prompt=prompt)
        return replace(self, prompt=prompt, id=self.id + 1, asked_at=now)

    def offering(self, options: tuple[Option, ...]) -> "ActivePrompt":
        return replace(self, options=options)

    def intro_heard(self, key: str) -> "ActivePrompt":
        return replace(self, scene=key)

    def intro_unheard(self) -> "ActivePrompt":
        return replace(self, scene="")
