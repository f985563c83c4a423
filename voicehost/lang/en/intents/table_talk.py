"""Taking the floor, swapping a card, and asking for a recap."""

from functools import lru_cache

from voicehost.core.table import Players
from voicehost.lang.en.intents.replies import about
from voicehost.lang.phrasing import Phrasing, saying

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
