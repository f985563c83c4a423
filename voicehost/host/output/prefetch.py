"""Guessing what the host will say next, so that the voice can render it beforehand."""

from voicehost.core.moves import NotAllowed
from voicehost.dialogue.speech import TaperedLine, Tone
from voicehost.host.effects import Prefetch
from voicehost.host.state.host import Host
from voicehost.lang.en.words import scoreline

MOST_MOVES = 4


def likely_lines(host: Host) -> Prefetch:
    """The first line after each likely move or command. The rest renders while it plays."""
    match, prompt, said = host.playing, host.prompt, host.history.times_said
    if match is None:
        return Prefetch(())
    game = host.game_of(match)
    before = game.table_view(match.state, match.cards)
    moves = [option.move for option in prompt.options if option.listed][:MOST_MOVES]
    lines: list[str] = []
    for move in [prompt.timer.move, *moves] if prompt.timer else moves:
        try:
            after = game.table_view(game.apply(match.state, move), match.cards)
        except NotAllowed:
            continue
        speech = (*game.react(before, move.kind, after), *game.prompt(after).lines)
        worded = (
            p.wording(said.get(p.topic, 0)) if isinstance(p, TaperedLine) else p for p in speech
        )
        lines += [w for w in worded if w and isinstance(w, str) and not isinstance(w, Tone)][:1]
    replies = (scoreline(game.standing(match.state).scores), "Paused.")
    return Prefetch(tuple(dict.fromkeys((*lines, *replies))))
