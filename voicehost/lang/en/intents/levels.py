"""Asking for one player's level, in the lobby or after the wake word."""

from voicehost.lang.phrasing import Phrasing, saying

_CARDS = "(cards|ones|names|questions|words|level|mode)"


def _for_a_player(keyphrase: str, cards: str) -> Phrasing:
    """`cards` is a template for what the player is to be dealt."""
    wanted = f"[just|only] [the|some] {cards}"
    return saying(f"{keyphrase} for {{player}}").also(
        f"[[<do>] (use|deal|have|do|pick)|<give>] {wanted} (for|to) {{player}}",
        f"[<do>] (give|deal) {{player}} {wanted}",
        f"[<do>] (put|switch|move|set|keep) {{player}} [back] (on|to|onto) {wanted}",
        "{player} (needs|wants|gets|likes|prefers|would like|would prefer|will have|should have"
        f"|can have) {wanted} [again]",
        f"(can|could) {{player}} [please] (have|get) {wanted} [again]",
    )


EASY_FOR = _for_a_player(
    "easy cards", f"((easy|easier|simple|simpler|kids|children's) {_CARDS}|easy)"
).also(
    "[<do>] (make|keep) (it|them) [<bit>] (easy|easier|simple|simpler) for {player}",
    "[<do>] make {players} cards [<bit>] (easy|easier|simpler)",
    "[<do>] go easy on {player}",
    "({player} is|{players}) [only|just] (three|four|five|six|seven|eight|nine)"
    " [and a half|years old]",
    f"[(these|those|they) are|(this|that|it) is|it's|that's|they're|(the|these) {_CARDS} are]"
    " [<bit>|way|far] too (hard|difficult|tricky) for {player}",
)
CLASSICS_FOR = _for_a_player(
    "classics", f"(classics|oldies|golden oldies|(classic|old|older|old fashioned) {_CARDS})"
).also("(nothing [too] (modern|new)|no (modern|new) (names|stuff|cards)) for {player}")
ANY_FOR = _for_a_player(
    "all the cards",
    f"((all [of] [the]|any) cards|(normal|regular|usual|ordinary|hard|harder|grown up) {_CARDS})",
).also(
    "[go] back to (normal|all the cards|[the] (normal|usual) cards) for {player}",
    "(no more|[<do>] stop [the]) (easy (cards|ones)|classics) for {player}",
    "{player} doesn't (need|want) [the] (easy (cards|ones)|classics) [anymore|any more]",
)
