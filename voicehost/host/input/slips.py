"""A misspelt guess wins the live card. It never counts as a wrong guess at another."""

from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.host.config import Config
from voicehost.lang.en.slips import Lexicon, is_slip


def with_slips(
    config: Config, line: str, names: tuple[Option, ...], found: tuple[Option, ...]
) -> tuple[Option, ...]:
    """`found` is those of `names` that a typed line spells exactly.

    Where the line misspells the live card, that takes the place of any other card found.
    """
    secret = (o for o in names if o.mode is MatchMode.NAME and not (o.names_guesser or o.listed))
    live = next(secret, None)
    if live is None or live in found:
        return found
    rivals = [form for option in names if option is not live for form in option.says]
    if not is_slip(line, live.says, rivals, Lexicon(config.knows_word, config.sounds)):
        return found
    return (live, *(option for option in found if option.names_guesser))
