"""What may be known in Things You Can Say. Hands are secret, unless they are played open."""

from dataclasses import dataclass

from voicehost.core.cards import Cards, Pile
from voicehost.core.table import Players, Privacy, Scores
from voicehost.games.shared.free_answers import Answering, Reply
from voicehost.games.shared.list_reader import Cursor
from voicehost.games.things_you_can_say.state import Phase, Played, State, White


@dataclass(frozen=True)
class FaceUp:
    player: str
    text: str  # a caption, where the card was invented aloud
    clip: str = ""
    is_invented: bool = False


@dataclass(frozen=True)
class TableView:
    phase: Phase
    round: int
    deal: int
    by_voice: bool
    players: Players
    scores: Scores
    target: int
    dealer: str
    white: White
    to_play: Players
    hand_size: int  # of the player who is to play
    open_hand: tuple[str, ...]  # that player's; empty unless hands are open
    cursor: Cursor
    played: tuple[FaceUp, ...]  # the dealer's first
    takes: int
    can_redo_invention: bool
    phrase: tuple[FaceUp, ...]
    answering: Answering
    won: Reply | None


@dataclass(frozen=True)
class SeatView:
    hand: tuple[str, ...]  # empty where this seat is to be told nothing now


def table_view(state: State, cards: Cards) -> TableView:
    now = state.round
    hand = state.reds.hands[now.to_play[0]] if now.phase is Phase.PLAY else ()
    return TableView(
        phase=now.phase,
        round=state.number,
        deal=state.deals,
        by_voice=state.by_voice,
        players=state.seating.players,
        scores=state.seating.scores,
        target=state.target,
        dealer=now.dealer,
        white=state.whites[0],
        to_play=now.to_play,
        hand_size=len(hand),
        open_hand=_texts(hand, cards) if state.privacy is Privacy.NONE else (),
        cursor=now.cursor,
        played=tuple(_face_up(played, cards) for played in now.played),
        takes=now.takes,
        can_redo_invention=now.can_redo_invention,
        phrase=tuple(_face_up(played, cards) for played in now.phrase),
        answering=now.answering,
        won=state.won,
    )


def seat_view(state: State, cards: Cards, player: str) -> SeatView:
    now = state.round
    match state.privacy:
        case Privacy.OWN:
            told = now.phase is not Phase.OVER
        case Privacy.SHARED:
            told = now.phase is Phase.PLAY and player == now.to_play[0]
        case Privacy.NONE:
            told = False
    return SeatView(_texts(state.reds.hands.get(player, ()), cards) if told else ())


def _texts(hand: Pile, cards: Cards) -> tuple[str, ...]:
    return tuple(cards[index]["card"] for index in hand)


def _face_up(played: Played, cards: Cards) -> FaceUp:
    if made := played.invention:
        return FaceUp(played.player, made.text or f"{played.player}'s invention", made.clip, True)
    return FaceUp(played.player, cards[played.card]["card"])
