"""Puts captions in the place of recordings, wherever a screen would name one.

It rewrites only recordings, which the room has heard, so no typed answer is seen any sooner.
"""

from collections.abc import Iterable
from dataclasses import replace

from voicehost.core.match import Caption
from voicehost.dialogue.prompts import Answer
from voicehost.dialogue.stage import Stage
from voicehost.games.shared.free_answers import UNCAPTIONED, label_of
from voicehost.host.play.captions import GUESS, own_recording, quoted
from voicehost.host.state.host import Host
from voicehost.host.views import Button, FieldKind, TextField


def _caption(host: Host, clip: str) -> Caption | None:
    return host.match.captions.get(clip) if host.match else None


def marked(text: str, guessed: bool) -> str:
    """For a place that has no mark of its own for a guess."""
    return f"{text} ({GUESS})" if guessed else text


def while_playing(host: Host, clip: str) -> str | None:
    """The line that screens show as the recording is played, if it has a caption."""
    caption = _caption(host, clip)
    return quoted(caption) if caption else None


def captioned(host: Host, answer: Answer) -> Answer:
    caption = _caption(host, answer.clip)
    return replace(answer, text=caption.text, guessed=caption.guessed) if caption else answer


def answers(host: Host) -> tuple[Answer, ...]:
    """Those of the open prompt."""
    return tuple(captioned(host, answer) for answer in host.prompt.answers)


def spoken(host: Host, stage: Stage) -> tuple[Answer, ...]:
    """The recordings that have been handed in and captioned. A typed answer is never among them."""
    return tuple(captioned(host, each) for each in stage.handed_in if _caption(host, each.clip))


def relabelled(host: Host, stage: Stage, buttons: Iterable[Button]) -> tuple[Button, ...]:
    if not (host.match and host.match.captions):
        return tuple(buttons)
    return tuple(replace(button, label=label(host, stage, button.label)) for button in buttons)


def label(host: Host, stage: Stage, text: str) -> str:
    """A button's label or a headline, which may name an answer or an invented card."""
    for answer in host.prompt.answers:
        if answer.clip and text == label_of(answer):
            shown = captioned(host, answer)
            return marked(label_of(shown), shown.guessed)
    # The longest first, since "Ana's invention" is a part of "Diana's invention".
    for card in sorted(stage.invented, key=lambda card: -len(card.text)):
        if card.text in text:
            others = replace(stage, invented=tuple(c for c in stage.invented if c is not card))
            parts = (label(host, others, part) for part in text.split(card.text))
            return (while_playing(host, card.clip) or card.text).join(parts)
    return text


def correction_field(host: Host, stage: Stage, player: str | None) -> TextField | None:
    """Where the player corrects their caption. None while they are to give an answer."""
    own = own_recording(host, stage, player)
    prompt = host.prompt
    if own is None or (prompt.free and player == prompt.player):
        return None
    if prompt.free and player in prompt.free.others and own in stage.invented:
        return None
    caption = _caption(host, own.clip) or Caption(UNCAPTIONED, guessed=False)
    return TextField("Your caption", FieldKind.CAPTION, own.clip, caption.text, caption.guessed)
