"""Keeps the match's story, and now and then says a few words about it."""

from collections.abc import Iterator
from dataclasses import replace

from voicehost.core.match import AnyMatch
from voicehost.core.story import CommonFeat, Feat, Feats, Story
from voicehost.core.table import Scores, Standing, leaders
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Prompt, TimerKind
from voicehost.dialogue.speech import Speech, TaperedLine, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.host.play.timer import seconds_left
from voicehost.host.state.host import Host
from voicehost.lang.en.words import number, sentence

LAST_SECONDS = 1.5
QUIET_TALLIES = 2  # pass without a remark, after each one
BEHIND_TALLIES = 3  # a comeback has trailed through this many
BEHIND_POINTS = 2  # and at its worst by this much


def with_feats(host: Host, match: AnyMatch, feats: Feats) -> AnyMatch:
    """`host` is as it was before the move, with its clock still running."""
    if match.story is None or not feats:
        return match
    left, timer = seconds_left(host), host.prompt.timer
    if timer and timer.kind is TimerKind.TURN and left is not None and left <= LAST_SECONDS:
        won = (feat for feat in feats if feat.kind == CommonFeat.WON)
        feats = (*feats, *(Feat(CommonFeat.LAST_SECOND, feat.who, feat.count) for feat in won))
    return replace(match, story=match.story.with_feats(feats))


def tallied(host: Host, match: AnyMatch) -> tuple[AnyMatch, TaperedLine | None]:
    """Notes the scores once a turn, card or round has changed them, and gives any remark."""
    story, standing = match.story, host.standing_of(match)
    if story is None or standing.winners is not None or _is_unsettled(host.prompt_of(match)):
        return match, None
    if not _gainers(story, standing.scores):
        return match, None
    is_quiet = host.preferences.less_chat or any(t.remarked for t in story.tallies[-QUIET_TALLIES:])
    streak = host.game_of(match).highlights.streak
    remark = None if is_quiet else next(_remarks(story, standing, streak), None)
    return replace(match, story=story.with_tally(standing.scores, remark is not None)), remark


def worked_in(reaction: Speech, remark: TaperedLine | None) -> Speech:
    """A remark follows the points that it is about, before any news of the next round."""
    if remark is None:
        return reaction
    points = (
        place
        for place, line in enumerate(reaction, 1)
        if isinstance(line, MarkedLine) and line.mark is Mark.POINTS
    )
    place = max(points, default=len(reaction))
    return (*reaction[:place], remark, *reaction[place:])


def _is_unsettled(prompt: Prompt) -> bool:
    """A turn is running, or the host has yet to learn who guessed a card."""
    asks_who = any(o.names_guesser and o.mode is MatchMode.ANSWER for o in prompt.options)
    return asks_who or (prompt.timer is not None and prompt.timer.kind is TimerKind.TURN)


def _gainers(story: Story, scores: Scores) -> list[str]:
    last = story.tallies[-1].scores if story.tallies else {}
    return [side for side, points in scores.items() if points > last.get(side, 0)]


def _remarks(story: Story, standing: Standing, streak: int) -> Iterator[TaperedLine]:
    """All that could be said, the rarest first."""
    since, scores = story.tallies[-1].feats if story.tallies else 0, standing.scores
    if sum(feat.count for feat in story.feats[since:] if feat.kind == CommonFeat.LAST_SECOND) > 0:
        yield _cycling("last second", "Right on the buzzer!", "Just in time!", "That was close!")
    if side := _comeback(story, scores):
        yield _cycling("comeback", f"What a comeback, {side}!", f"From behind to the top, {side}!")
    longest_before = max(Story(story.feats[:since]).longest_streaks().values(), default=0)
    for who, length in story.longest_streaks(since).items():
        if length >= streak and length > longest_before:
            run = f"{number(length)} in a row{f', {who}' if len(scores) > 1 else ''}"
            yield _cycling("streak", sentence(f"{run}!"), f"Wow, {run}!")
    if len(story.tallies) >= BEHIND_TALLIES:
        for side in _gainers(story, scores):
            if not any(tally.scores.get(side) for tally in story.tallies):
                yield _cycling(
                    "first point", f"You're on the board, {side}!", f"Off you go, {side}!"
                )


def _cycling(topic: str, first: str, *others: str) -> TaperedLine:
    return vary(f"remark {topic}", first, *others, first)


def _comeback(story: Story, scores: Scores) -> str:
    """The side that has just taken the lead alone after a spell behind, or ""."""
    ahead = leaders(scores)
    if len(ahead) > 1:
        return ""
    deficits: list[int] = []
    for tally in reversed(story.tallies):
        rivals = (points for side, points in tally.scores.items() if side != ahead[0])
        deficit = max(rivals, default=0) - tally.scores.get(ahead[0], 0)
        if deficit < 0:
            break
        deficits.append(deficit)
    spell = sum(deficit > 0 for deficit in deficits)
    # Sides that score in turn are all behind until their turn comes, which is no comeback.
    is_long = spell >= max(BEHIND_TALLIES, len(scores))
    return ahead[0] if is_long and max(deficits) >= BEHIND_POINTS else ""
