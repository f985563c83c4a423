"""Undo from a private channel, which never takes back what another player did on theirs.

Where several act at once, as in the draft, the sender's last move is taken out from under the
later moves of the others, and those are made again.
"""

from dataclasses import replace
from typing import Any

from voicehost.core.match import AnyMatch, Snapshot
from voicehost.core.moves import NotAllowed
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host


def undone(host: Host, match: AnyMatch, player: str | None) -> AnyMatch:
    """`match` has a move to undo. `player` is None for the table. Raises NotAllowed."""
    last = _owner(host, match, match.undo[-1])
    if player is None or last in (None, player):
        return match.undone()
    refusal = NotAllowed(f"That was {last}'s move, so it's for {last} to undo.")
    phase = host.prompt_of(match.undone()).phase
    for place in reversed(range(len(match.undo))):
        snapshot = match.undo[place]
        owner = _owner(host, match, snapshot)
        if owner is None or host.prompt_of(replace(match, state=snapshot.state)).phase != phase:
            break
        if owner == player:
            try:
                return _without(host, match, place)
            except NotAllowed:
                break
    raise refusal


def _owner(host: Host, match: AnyMatch, snapshot: Snapshot[Any]) -> str | None:
    """The player whose own move followed this snapshot, if they can undo it themselves."""
    move = snapshot.move
    if move is None or move.player is None:
        return None
    prompt = host.prompt_of(replace(match, state=snapshot.state))
    is_answer = prompt.free is not None and prompt.free.kind == move.kind
    is_own = any(o.seat == move.player and o.move.kind == move.kind for o in prompt.options)
    can_undo = channel_of(host, move.player) in (Channel.OWN, Channel.PHONE)
    return move.player if can_undo and (is_answer or is_own) else None


def _without(host: Host, match: AnyMatch, place: int) -> AnyMatch:
    later = match.undo[place + 1 :]
    match = replace(match, undo=match.undo[: place + 1]).undone()
    for snapshot in later:
        if snapshot.move:
            state = host.game_of(match).apply(match.state, snapshot.move)
            match = replace(match.marked(snapshot.seconds_left, snapshot.move), state=state)
    return match
