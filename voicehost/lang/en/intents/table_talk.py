"""Taking the floor, urging others to, swapping a card, and asking for a recap."""

from functools import lru_cache

from voicehost.core.table import Players
from voicehost.lang.en.intents.replies import about, called
from voicehost.lang.phrasing import Phrasing, saying, worded

# While an answer is awaited any other words are the answer, so these hold none that could be one.
_ONE = "(one|an answer|mine|a good one|an idea)"
_I_AM_READY = f"i'm ready|(i've|i) (got|have) {_ONE}|<lets> go (first|next|now)|me (first|next)"
_IS_READY = saying("{players} ready", "{player} is ready", "{players} got one").also(
    f"({{players}}|{{player}} has) [got] {_ONE}|[it's|this is] {{player}} [here] ({_I_AM_READY})",
    f"({_I_AM_READY}) [it's|this is|says] {{player}}",
    "{player} [is] ready|{player} (can go|goes|wants to go) (first|next)",
    "let {player} go [first|next]",
)
SOMEONE_IS_READY = saying("I've got one", "I'm ready", "ready").also(_I_AM_READY)
WHOSE_GO = saying("whose turn is it").also(
    "(whose|who's) (turn|go) [is it|is next]|who are we waiting for"
)
_NUDGE = worded(
    "[{player}] [it's] your (turn|go) [{player}]|it's {players} (turn|go)",
    "{player} (you're (up|next)|it's you)|(you're (up|next)|over to you|hurry up) {player}",
    "we're waiting for [you] {player}",
)

SWAP_CARD = saying("swap it", "swap this card").also(
    "[<do>] (swap|change|replace) (<it>|the card)|swap|<give> a (different|new) (one|card) instead"
)
WHICH_CARDS = saying("which ones", "which cards").also(
    "(which|what) (ones|cards) (were they|did (we|they|i) get)|what did (we|they|i) get",
    "<hear> (them|the cards)",
)


@lru_cache(maxsize=256)
def is_ready(players: Players, name: str) -> Phrasing:
    return about(players, name, _IS_READY)


@lru_cache(maxsize=8)
def nudge(players: Players) -> Phrasing:
    """One player tells another to answer."""
    names = saying(*(way for name in players for way in called(players, name).says))
    return _NUDGE.of(player=names, players=saying(*(f"{name}'s" for name in players)))
