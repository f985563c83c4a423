"""What the host has said: for "repeat", and for tapering its lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicehost.dialogue.speech import Utterance

MOST_TOPICS = 200


@dataclass(frozen=True)
class SpeechHistory:
    last_said: tuple[Utterance, ...] = ()
    times_said: Mapping[str, int] = field(default_factory=dict)  # by the topic of a `TaperedLine`

    def said(self, utterances: tuple[Utterance, ...]) -> "SpeechHistory":
        return replace(self, last_said=utterances)

    def expired(self) -> "SpeechHistory":
        """What was last said is old news."""
        return replace(self, last_said=())

    def counted(self, topic: str) -> "SpeechHistory":
        """Past `MOST_TOPICS`, the topic that has gone longest unsaid is forgotten."""
        others = dict(self.times_said)
        times = others.pop(topic, 0)
        if len(others) >= MOST_TOPICS:
            del others[next(iter(others))]
        return replace(self, times_said={**others, topic: times + 1})

    def uncounted(self, topic: str) -> "SpeechHistory":
        return replace(self, times_said={t: n for t, n in self.times_said.items() if t != topic})
