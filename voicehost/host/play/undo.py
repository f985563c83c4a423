"""Taking a move back, without letting anyone play again on what the room has since been told."""

from dataclasses import replace

from voicehost.core.match import AnyMatch
from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.speech import Speech
from voicehost.host.play import own_undo
from voicehost.host.state.host import Host

_COMMON_MOVES: dict[str, str] = {
    CommonMove.JOIN: "{player} joining",
    CommonMove.LEAVE: "{player} leaving",
    CommonMove.FINISH: "the end of the game",
    CommonMove.SKIP: "the skip",
    CommonMove.END_TURN: "the end of the turn",
    CommonMove.THROW_OUT: "throwing out the card",
}


def taken_back(host: Host, match: AnyMatch, player: str | None) -> tuple[AnyMatch, Speech]:
    """The match without its last move, and what to tell the room. Raises NotAllowed.

    `match` has a move to undo. `player` asked privately, and is None for the table.
    """
    back = own_undo.undone(host, match, player)
    rewound = host.game_of(match).rewind(back.state, match.state)
    # A player's own move may have been taken out from under later ones.
    kept = [snapshot.move for snapshot in back.undo]
    move = next(s.move for n, s in enumerate(match.undo) if kept[n : n + 1] != [s.move])
    what = _name_of(host, back, move) if move else ""
    after = replace(back, state=rewound.state)
    if host.prompt_of(after).timer != host.prompt_of(back).timer:
        after = replace(after, seconds_left=None)
    return after, (f"Undone: {what}." if what else "Undone.", rewound.why)


def _name_of(host: Host, match: AnyMatch, move: Move) -> str:
    """`match` is as it was when the move was made."""
    name = {**_COMMON_MOVES, **host.game_of(match).move_names}.get(move.kind, "")
    return name.format(player=move.player or host.prompt_of(match).player)
