"""A match's beginning, its saves and its end."""

from dataclasses import replace

from voicehost.core.match import AnyMatch
from voicehost.core.story import Story
from voicehost.core.table import Setup, Standing
from voicehost.dialogue.speech import Tone
from voicehost.host.context import StepContext
from voicehost.host.effects import Exit, Finish, Report, Save
from voicehost.host.play import announcements, deck_order, finale, records
from voicehost.host.play.timer import seconds_left
from voicehost.host.private.channels import has_it, in_need
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby


def best_key(game: str, setup: Setup) -> str:
    """Of `Preferences.best`."""
    return f"{game} {setup.choices.get('cards', '')}".strip()


def begin_match(ctx: StepContext, match: AnyMatch) -> None:
    """Makes this the match in play, whether it is new or resumed."""
    standing = ctx.host.standing_of(match)
    if match.story is None and not match.undo:
        match = replace(match, story=Story())
    teams = {team: list(members) for team, members in standing.teams.items()}
    ctx.report("started", game=match.game, players=list(standing.players), teams=teams)
    ctx.progress, ctx.timer = ctx.progress.begun(match), None
    ctx.interruptions = ctx.interruptions.questions_dropped()
    ctx.channels = ctx.channels.handed_to(None)
    ctx.delivery = ctx.delivery.resend_all()
    note_seen(ctx, match)


def resume_match(ctx: StepContext, match: AnyMatch, paused: bool = False) -> None:
    begin_match(ctx, match)
    ctx.interruptions = ctx.interruptions.pause(paused or _would_start_the_clock(ctx.host, match))
    ctx.report("scores", scores=dict(ctx.host.standing_of(match).scores))
    ctx.say(*announcements.return_to(ctx.host, match))


def _would_start_the_clock(host: Host, match: AnyMatch) -> bool:
    """A handover holds the clock back by itself, and so does a pipe."""
    needy = in_need(host.prompt_of(match))
    waits = host.config.piped or (needy is not None and not has_it(host, needy))
    return match.seconds_left is not None and not waits


def note_seen(ctx: StepContext, match: AnyMatch) -> None:
    host = ctx.host
    schema, places = host.game_of(match).schema, host.standing_of(match).seen
    marks = (deck_order.fingerprint(schema, match.cards[place]) for place in places)
    ctx.preferences = ctx.preferences.with_seen(marks)


def save(ctx: StepContext) -> None:
    """Emits `Save` if the match in play, or its clock, has moved."""
    match, saved = ctx.host.playing, ctx.progress.saved
    if match is None:
        return
    left = seconds_left(ctx.host)
    if saved is None or saved[0] is not match or saved[1] != left:
        ctx.progress = ctx.progress.stored(match, left)
        ctx.do(Save(replace(match, seconds_left=left)))


def suspend_match(ctx: StepContext, lobby: Lobby) -> None:
    """Goes to the lobby. The match in play stays saved, and can be taken up again."""
    match = ctx.host.playing
    save(ctx)
    unfinished = replace(match, seconds_left=seconds_left(ctx.host)) if match else None
    ctx.progress, ctx.timer = ctx.progress.suspended(lobby, unfinished), None
    ctx.interruptions = ctx.interruptions.match_closed()


def end_match(ctx: StepContext, match: AnyMatch, standing: Standing) -> None:
    """The finale is spoken before `Finish` deletes the recordings, so it can play one again."""
    winners = list(standing.winners or ())
    book, news = records.entered(ctx.host, match)
    ctx.preferences = ctx.preferences.with_records(book)
    ctx.say(Tone.FANFARE, *finale.result(standing))
    if not ctx.preferences.less_chat:
        ctx.remark(*news, *finale.ceremony(ctx.host, match))
    ctx.do(Finish(Report("game_over", {"winners": winners, "scores": dict(standing.scores)})))
    if len(standing.scores) == 1:
        key = best_key(match.game, match.setup)
        ctx.preferences = ctx.preferences.with_score(key, *standing.scores.values())
    ctx.progress, ctx.timer = (
        ctx.progress.ended(Lobby.after_game(match.game, standing.players)),
        None,
    )
    ctx.interruptions = ctx.interruptions.match_closed()
    if ctx.host.config.piped:
        end_evening(ctx)


def end_evening(ctx: StepContext) -> None:
    """A host on standby goes back to waiting for the wake word. Any other exits."""
    config = ctx.host.config
    if config.standby and not config.piped:
        suspend_match(ctx, Lobby.on_standby())
    else:
        ctx.interruptions = ctx.interruptions.leave()
        ctx.do(Exit())
