"""Words that a transcriber can mishear in innocent speech, and must not put in a player's mouth."""

import re

_SLURS = r"nigg(?:er|a)|fag(?:got)?|retard|cunt|slut|whore"
_COARSE = r"\w*(?:fuck|shit(?!ak))\w*|bitch|asshole|bastard|wanker|twat|cock|dick|pussy|piss|porn"


def masked(text: str, coarse_too: bool) -> str:
    """With stars for all but the first letter of each slur, and perhaps of each coarse word."""
    words = f"{_SLURS}|{_COARSE}" if coarse_too else _SLURS
    pattern = re.compile(rf"\b(?:{words})(?:e?s|ed|ing)?\b", re.IGNORECASE)
    return pattern.sub(lambda word: word[0][0].ljust(len(word[0]), "*"), text)
