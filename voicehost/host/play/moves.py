"""Making a game's moves, and taking them back."""

from dataclasses import replace

from voicehost.core.match import AnyMatch
from voicehost.core.moves import Move, NotAllowed
from voicehost.host.context import StepContext
from voicehost.host.play import lifecycle, remarks
from voicehost.host.play.timer import seconds_left
from voicehost.host.play.undo import taken_back
from voicehost.host.state.host import Host


def make(ctx: StepContext, move: Move, undoable: bool = False) -> bool:
    """Applies the move, and says the reaction or the refusal. False if nothing came of it."""
    host = ctx.host
    if (match := host.playing) is None:
        return False
    game = host.game_of(match)
    try:
        state = game.apply(match.state, move)
    except NotAllowed as refusal:
        ctx.remark(str(refusal))
        return True
    if state == match.state and host.prompt.timer:
        return False  # a guess that the rules take no notice of
    before, after = (game.table_view(s, match.cards) for s in (match.state, state))
    reaction = game.react(before, move.kind, after)
    if state == match.state:
        ctx.say(*reaction)
        return bool(reaction)
    if undoable:
        match = match.marked(seconds_left(host), move)
    match = remarks.with_feats(host, match, game.highlights.feats(before, move, after))
    match, remark = remarks.tallied(host, replace(match, state=state))
    ctx.say(*remarks.worked_in(reaction, remark))
    _advance_to(ctx, match)
    return True


def would_end(host: Host, move: Move) -> bool:
    if host.match is None:
        return False
    game = host.game_of(host.match)
    try:
        return game.standing(game.apply(host.match.state, move)).winners is not None
    except NotAllowed:
        return False


def expire_if_rung(ctx: StepContext) -> None:
    """Makes the move of a timer that has run out, unless the game has got past it anyway."""
    host = ctx.host
    if host.timer is None or host.timer.rang is None or host.playing is None:
        return
    spec = host.prompt_of(host.playing).timer
    if spec and spec.key == host.timer.spec.key:
        make(ctx, spec.move)
    ctx.timer = None


def undo(ctx: StepContext, player: str | None = None) -> None:
    """`player` asked for it privately, and so cannot take back another's own move."""
    host = ctx.host
    if host.match is None or not host.match.undo:
        ctx.remark("There's nothing to undo.")
        return
    try:
        back, news = taken_back(host, host.match, player)
    except NotAllowed as refusal:
        ctx.remark(str(refusal))
        return
    ctx.timer = None
    ctx.interruptions = ctx.interruptions.questions_dropped()
    ctx.delivery = ctx.delivery.resend_all()
    ctx.say(*news)
    if host.playing is None:
        ctx.preferences = ctx.preferences.with_records(
            ctx.preferences.record_book.without_last_game()
        )
    prompt = host.prompt_of(back)
    if not prompt.lines and prompt.player and prompt.player != host.prompt.player:
        ctx.say(f"Back to {prompt.player}.")
    ctx.ask_again = True
    _advance_to(ctx, back)


def _advance_to(ctx: StepContext, match: AnyMatch) -> None:
    host = ctx.host
    before, standing = host.standing_of(host.match or match), host.standing_of(match)
    ctx.progress = ctx.progress.moved(match)
    if standing.scores != before.scores:
        ctx.report("scores", scores=dict(standing.scores))
    if standing.seen != before.seen:
        lifecycle.note_seen(ctx, match)
    if standing.players != ctx.preferences.table:
        ctx.preferences = ctx.preferences.with_table(standing.players)
    if standing.winners is not None:
        lifecycle.end_match(ctx, match, standing)
