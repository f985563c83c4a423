"""Red and white cards, put into words. A card invented aloud is heard in its maker's voice."""

from voicehost.dialogue.speech import Clip, Gap, Speech
from voicehost.games.shared.free_answers import playback
from voicehost.games.things_you_can_say.state import White
from voicehost.games.things_you_can_say.views import FaceUp, TableView
from voicehost.lang.en.words import number, sentence

_OPENING = "Things you can say about"


def _spoken(*parts: str | FaceUp) -> Speech:
    """One sentence, broken only where a recording stands in it."""
    speech: Speech = ()
    words = ""
    for part in parts:
        if isinstance(part, FaceUp) and part.clip:
            speech += (words, Clip(part.clip))
            words = ""
        else:
            words += part.text if isinstance(part, FaceUp) else part
    pieces = (piece.strip(" ,") if isinstance(piece, str) else piece for piece in (*speech, words))
    return tuple(piece for piece in pieces if piece not in ("", "."))


def _parts(view: TableView) -> tuple[str | FaceUp, ...]:
    first, second = view.phrase or (view.played[0], "what")
    return (f"{_OPENING} ", first, f", {view.white} ", second, "." if view.phrase else "?")


def phrase_speech(view: TableView) -> Speech:
    """The whole phrase, or as much as the dealer's card makes of it."""
    return tuple(piece for piece in _spoken(*_parts(view)) if piece != "?")


def phrase_text(view: TableView) -> str:
    return "".join(part.text if isinstance(part, FaceUp) else part for part in _parts(view))


def bare_phrase_text(view: TableView) -> str:
    return sentence(phrase_text(view).removeprefix(_OPENING))


def white_text(view: TableView) -> str:
    """What the white card asks of the players. Its bare words would tell a newcomer nothing."""
    if view.white == White.AND:
        return "Answers must fit two things at once."
    return "Answers must fit one thing, but not another."


def offers_speech(view: TableView) -> Speech:
    speech: Speech = ()
    for place, card in enumerate(view.played[1:], 1):
        speech += (*_spoken(f"{number(place).capitalize()}, ", card, "."), Gap())
    return speech


def responses_speech(view: TableView) -> Speech:
    return (*phrase_speech(view), *playback(view.answering.replies))
