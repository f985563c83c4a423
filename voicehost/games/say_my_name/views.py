"""What the table may know of Say My Name, and what one player may."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicehost.core.cards import Cards, first_form
from voicehost.core.moves import Move
from voicehost.core.table import Players, Scores
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.games.say_my_name.rules import lightning, turns
from voicehost.games.say_my_name.schema import CATEGORIES
from voicehost.games.say_my_name.state import Kind, Lightning, Phase, State, Turn
from voicehost.lang.en.intents import guessing
from voicehost.lang.en.names import forms, forms_in_play, parse_name
from voicehost.lang.en.normalize import ARTICLES
from voicehost.lang.phrasing import saying

CORRECTABLE = (Phase.READY, Phase.RECAP, Phase.RETIRE)


@dataclass(frozen=True)
class Won:
    card: int
    forms: tuple[str, ...]  # empty where the card is the table's own
    guesser: str | None


@dataclass(frozen=True)
class Flash:
    number: int
    names: tuple[str, ...]
    tied: tuple[str, ...]
    is_last: bool


@dataclass(frozen=True)
class LastTurn:
    """The turn being played, or the last one while it can be corrected."""

    giver: str
    guessers: Players
    round: int
    side: str  # that its points went to


@dataclass(frozen=True)
class TableView:
    phase: Phase
    round: int
    category: str
    players: Players
    in_teams: bool
    scores: Scores
    own_cards: bool
    keep: int
    drafting: Mapping[str, tuple[int, ...]]  # the numbers that each can still drop
    giver: str
    guessers: Players  # of the turn, the card to be credited, or the lightning card
    unsighted: Players  # who cannot see a mime
    strict: bool
    may_pass: bool
    turns: int
    cards_left: int
    cards_shown: int  # in this turn, with those thrown out
    set_aside: int
    won: tuple[Won, ...]  # in this turn, or the last
    last_turn: LastTurn | None
    flash: Flash | None
    revealed: str  # the Key Word of the last lightning card that was closed
    flash_winner: str  # who won that card, if anyone did
    flash_side: str  # and for which team


@dataclass(frozen=True)
class SeatView:
    name: tuple[str, ...] = ()  # the forms of the name to be guessed
    hint: str = ""
    key_word: str = ""
    hand: tuple[str, ...] = ()  # in the draft
    dropped: tuple[int, ...] = ()
    keep: int = 0


def _forms(state: State, cards: Cards, card: int) -> tuple[str, ...]:
    number = state.turn.round if state.turn else state.round
    if card < 0:
        return ()
    category = state.categories[number - 1]
    return forms_in_play(tuple(each[category] for each in cards), state.players)[card]


def with_bare(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, and each without its article, for use inside a longer phrase."""
    split = (name.partition(" ") for name in names)
    return names + tuple(rest for first, _, rest in split if rest and first.lower() in ARTICLES)


def _flash(state: State, cards: Cards, flash: Lightning) -> Flash:
    names = tuple(first_form(cards[flash.card][category]) for category in CATEGORIES)
    return Flash(flash.number, names, flash.tied, lightning.is_last(state, flash))


def _revealed(state: State, cards: Cards) -> str:
    open_card = state.lightning.card if state.lightning else None
    last = next((card for card in reversed(state.flashed) if card != open_card), None)
    return "" if last is None else first_form(cards[last]["key_word"])


def _last_turn(state: State, turn: Turn) -> LastTurn:
    giver = turn.giver
    return LastTurn(giver, turns.guessers(state, giver), turn.round, state.side_of(giver))


def table_view(state: State, cards: Cards) -> TableView:
    turn, flash = state.turn, state.lightning
    giver = turn.giver if turn and state.phase is Phase.CREDIT else state.giver
    guessers = lightning.contenders(state) if flash else turns.guessers(state, giver)
    wins = turn.wins if turn else ()
    return TableView(
        phase=state.phase,
        round=state.round,
        category=state.category,
        players=state.players,
        in_teams=bool(state.teams),
        scores=state.scores,
        own_cards=state.own_cards,
        keep=state.keep,
        drafting={
            player: tuple(n for n, card in enumerate(state.hands[player], 1) if card not in dropped)
            for player, dropped in state.dropped.items()
        },
        giver=giver,
        guessers=guessers,
        unsighted=tuple(player for player in state.players if player in state.unsighted),
        strict=turns.is_strict(state),
        may_pass=turns.may_pass(state),
        turns=state.turns,
        cards_left=len(state.pile),
        cards_shown=turn.shown if turn else 0,
        set_aside=len(turn.aside) if turn else 0,
        won=tuple(Won(won.card, _forms(state, cards, won.card), won.guesser) for won in wins),
        last_turn=_last_turn(state, turn) if turn else None,
        flash=_flash(state, cards, flash) if flash else None,
        revealed=_revealed(state, cards),
        flash_winner=state.flash_winner,
        flash_side=state.side_of(state.flash_winner),
    )


def seat_view(state: State, cards: Cards, player: str) -> SeatView:
    if player in state.dropped and state.phase is Phase.DRAFT:
        hand = state.hands[player]
        return SeatView(
            hand=tuple(first_form(cards[card][state.category]) for card in hand),
            dropped=tuple(hand.index(card) + 1 for card in state.dropped[player]),
            keep=state.keep,
        )
    if state.phase is not Phase.TURN or player != state.giver or state.own_cards:
        return SeatView()
    card = cards[state.pile[0]]
    name = parse_name(card[state.category])
    return SeatView(
        name=name.forms,
        hint=", ".join(filter(None, (card[f"{state.category}_hint"], *name.hints))),
        key_word=first_form(card["key_word"]),
    )


def guesses(state: State, cards: Cards) -> tuple[Option, ...]:
    """The phrases that name a card which the room has not been told."""

    def guess(card: int, says: tuple[str, ...], live: bool) -> Option:
        mode = MatchMode.NAME if live else MatchMode.RIVAL
        return Option(Move(Kind.GUESS, numbers=(card,)), saying(*says), mode, listed=False)

    if state.phase is Phase.LIGHTNING and state.lightning:
        card = state.lightning.card
        return (guess(card, forms(cards[card]["key_word"]), True),)
    if state.own_cards or state.turn is None:
        return ()
    if state.phase is Phase.TURN:
        turn = state.turn
        shown = state.pile + turn.aside + tuple(won.card for won in turn.wins)
        in_play = sorted(state.deck if state.teams else shown)
        return tuple(guess(c, _forms(state, cards, c), c == state.pile[0]) for c in in_play)
    if state.phase not in CORRECTABLE:
        return ()
    return tuple(
        Option(
            Move(Kind.ALSO_GOT, numbers=(card,)),
            guessing.also_got(with_bare(_forms(state, cards, card))),
            listed=False,
        )
        for card in state.turn.unwon
    )
