"""Making a game's moves, taking them back, and the game's beginning and end."""

from dataclasses import replace

from voicehost.core.match import AnyMatch
from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import Setup, Standing
from voicehost.dialogue.speech import Tone
from voicehost.host.context import StepContext
from voicehost.host.effects import Exit, Finish, Report, Save
from voicehost.host.play import announcements, deck_order
from voicehost.host.play.timer import seconds_left
from voicehost.host.private.channels import has_it, in_need
from voicehost.host.state.host import Host, Lobby


def best_key(game: str, setup: Setup) -> str:
    return f"{game} {setup.choices.get('cards', '')}".strip()


def sit_down(step: StepContext, match: AnyMatch) -> None:
    """Makes this the game that is being played, whether it is new or resumed."""
    standing = step.host.standing_of(match)
    teams = {team: list(members) for team, members in standing.teams.items()}
    step.report("started", game=match.game, players=list(standing.players), teams=teams)
    step.set(match=match, lobby=None, unfinished=None, clock=None, asides=())
    step.set_ways(holder=None, told={})
    _note_seen(step, match)


def resume(step: StepContext, match: AnyMatch, paused: bool = False) -> None:
    sit_down(step, match)
    step.set(paused=paused or _would_start_the_clock(step.host, match))
    step.report("scores", scores=dict(step.host.standing_of(match).scores))
    step.say(*announcements.return_to(step.host, match))


def _would_start_the_clock(host: Host, match: AnyMatch) -> bool:
    """A handover holds the clock back by itself, and so does a pipe."""
    needy = in_need(host.prompt_of(match))
    waits = host.config.piped or (needy is not None and not has_it(host, needy))
    return match.seconds_left is not None and not waits


def would_end(host: Host, move: Move) -> bool:
    if host.match is None:
        return False
    game = host.game_of(host.match)
    try:
        return game.standing(game.apply(host.match.state, move)).winners is not None
    except NotAllowed:
        return False


def make(step: StepContext, move: Move, undoable: bool = False) -> bool:
    """Says whether the move had any effect."""
    host, match = step.host, step.host.playing
    if match is None:
        return False
    game = host.game_of(match)
    try:
        state = game.apply(match.state, move)
    except NotAllowed as refusal:
        step.remark(str(refusal))
        return True
    if state == match.state and host.floor.prompt.timer:
        return False  # a guess that the rules take no notice of
    before, after = (game.table_view(s, match.cards) for s in (match.state, state))
    reaction = game.react(before, move.kind, after)
    step.say(*reaction)
    if state == match.state:
        return bool(reaction)
    if undoable:
        match = match.marked(seconds_left(host))
    _become(step, replace(match, state=state))
    return True


def expire_if_rung(step: StepContext) -> None:
    """Makes the move of a timer that has run out, unless the game has got past it anyway."""
    host, clock, match = step.host, step.host.clock, step.host.playing
    if clock is None or clock.rang is None or match is None:
        return
    timer = host.prompt_of(match).timer
    if timer and timer.key == clock.timer.key:
        make(step, timer.move)
    step.set(clock=None)


def undo(step: StepContext) -> None:
    host, match = step.host, step.host.match
    if match is None or not match.undo:
        step.remark("There's nothing to undo.")
        return
    step.set(lobby=None, clock=None, asides=())
    step.set_ways(told={})
    step.say("Undone.")
    back = match.undone()
    prompt = host.prompt_of(back)
    if not prompt.lines and prompt.player and prompt.player != host.floor.prompt.player:
        step.say(f"Back to {prompt.player}.")
    step.ask_again = True
    _become(step, back)


def _become(step: StepContext, match: AnyMatch) -> None:
    host = step.host
    before = host.standing_of(host.match or match)
    standing = host.standing_of(match)
    step.set(match=match)
    if standing.scores != before.scores:
        step.report("scores", scores=dict(standing.scores))
    if standing.seen != before.seen:
        _note_seen(step, match)
    if standing.players != host.preferences.table:
        step.set(preferences=replace(step.host.preferences, table=standing.players))
    if standing.winners is not None:
        _end(step, match, standing)


def _note_seen(step: StepContext, match: AnyMatch) -> None:
    cards = (match.cards[place] for place in step.host.standing_of(match).seen)
    step.set(
        preferences=deck_order.noting_seen(
            step.host.preferences, step.host.game_of(match).layout, cards
        )
    )


def _end(step: StepContext, match: AnyMatch, standing: Standing) -> None:
    host, winners = step.host, list(standing.winners or ())
    step.say(Tone.FANFARE, *announcements.result(standing))
    step.do(Finish(Report("game_over", {"winners": winners, "scores": dict(standing.scores)})))
    if len(standing.scores) == 1:
        key, best = best_key(match.game, match.setup), host.preferences.best
        score = max(best.get(key, 0), *standing.scores.values())
        step.set(preferences=replace(step.host.preferences, best={**best, key: score}))
    lobby = Lobby(afterwards=True, players=standing.players, complete=True, game=match.game)
    step.set(lobby=lobby, clock=None, asides=(), paused=False, saved=None)
    if host.config.piped:
        leave(step)


def save(step: StepContext) -> None:
    """Saves the game in play, if it or its clock has moved."""
    host, match = step.host, step.host.playing
    if match is None:
        return
    left = seconds_left(host)
    if host.saved is None or host.saved[0] is not match or host.saved[1] != left:
        step.set(saved=(match, left))
        step.do(Save(replace(match, seconds_left=left)))


def put_by(step: StepContext, lobby: Lobby) -> None:
    """Goes to the lobby. The game in play stays saved, and can be taken up again."""
    match = step.host.playing
    if match is not None:
        save(step)
        step.set(unfinished=replace(match, seconds_left=seconds_left(step.host)))
    step.set(lobby=lobby, match=None, clock=None, asides=(), paused=False, saved=None)


def leave(step: StepContext) -> None:
    """The evening is over. A host on standby goes back to waiting for the wake word."""
    if step.host.config.standby and not step.host.config.piped:
        put_by(step, Lobby(asleep=True))
    else:
        step.set(leaving=True)
        step.do(Exit())
