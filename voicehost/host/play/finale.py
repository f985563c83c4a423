"""The end of a game: the winners, an award for everyone, and the best answer once more."""

from collections.abc import Mapping

from voicehost.core.match import AnyMatch
from voicehost.core.story import CommonFeat, Story
from voicehost.core.table import Standing
from voicehost.dialogue.speech import Speech
from voicehost.dialogue.stage import Award, Mark, MarkedLine
from voicehost.games.game import TeamMode
from voicehost.games.highlights import Highlights, Honor
from voicehost.games.shared.free_answers import Reply, played_back
from voicehost.host.state.host import Host
from voicehost.lang.en.words import counted, listed, scoreline

_LAST_SECOND = Honor(CommonFeat.LAST_SECOND, "Cool head", "{count} card{s} in the last second")
_GOOD_SPORT = ("Good sport", "seeing it through to the end")
_TIMES = {1: "once", 2: "twice"}

_Counts = Mapping[Honor, Mapping[str, int]]  # for each honor, by whom it could go to


def result(standing: Standing) -> Speech:
    total = sum(standing.scores.values())
    if len(standing.scores) == 1:
        scored = f" You scored {counted(total, 'point')}." if total else ""
        return (f"That's the game!{scored}",)
    if not total and len(standing.winners or ()) == len(standing.scores):
        return ("That's the game!", "Nobody scored, so it's a draw.")
    scores = scoreline(standing.scores) if total else "Nobody scored."
    return ("That's the game!", scores, *_verdict(standing))


def _verdict(standing: Standing) -> Speech:
    winners = standing.winners or ()
    if len(winners) == len(standing.scores):
        return ("You all share the win!",)
    wins = "share the win" if len(winners) > 1 else "win" if standing.teams else "wins"
    members = [player for team in winners for player in standing.teams.get(team, ())]
    return (f"{listed(winners)} {wins}!", f"Well played, {listed(members)}!" if members else "")


def ceremony(host: Host, match: AnyMatch) -> Speech:
    """The awards and the best answer. No gap parts them, or a cheer would answer "Play again?"."""
    shared: dict[tuple[str, str], list[str]] = {}
    for award in awards(host, match):
        shared.setdefault((award.title, award.why), []).append(award.winner)
    lines = [f"{title}: {listed(names)}, for {why}." for (title, why), names in shared.items()]
    lead = ("Now, the awards!",) if len(lines) > 1 else ()
    marked = (MarkedLine(line, Mark.AWARD, number) for number, line in enumerate(lines, 1))
    return (*lead, *marked, *_best_answer(match.story or Story()))


def awards(host: Host, match: AnyMatch) -> tuple[Award, ...]:
    """One for each player, true of their game. None where nobody scored, or no story was kept."""
    game, standing, story = host.game_of(match), host.standing_of(match), match.story
    if story is None or not any(standing.scores.values()):
        return ()
    by_team = game.team_mode is TeamMode.TEAMS_OR_TOGETHER
    members = standing.teams if by_team else {player: (player,) for player in standing.players}
    counts = _counts(story, game.highlights, tuple(members))
    honors = _shared_out(counts)
    given = []
    for who, players in members.items():
        honor = honors.get(who)
        title, why = (honor.title, _why(honor, counts[honor][who])) if honor else _GOOD_SPORT
        given += [Award(title, player, why) for player in players]
    return tuple(given)


def _counts(story: Story, highlights: Highlights[object], whos: tuple[str, ...]) -> _Counts:
    counts = {
        honor: {who: story.total(honor.kind, who) for who in whos}
        for honor in (*highlights.honors[:1], _LAST_SECOND, *highlights.honors[1:])
    }
    streak = Honor("streak", "On a roll", f"{{count}} {highlights.streak_of} in a row")
    longest = story.longest_streaks()
    runs = {who: longest[who] for who in whos if longest.get(who, 0) >= highlights.streak}
    return {**counts, streak: runs}


def _shared_out(counts: _Counts) -> Mapping[str, Honor]:
    """Each honor goes first to someone who led in it. The others get what they came closest in."""
    claims = [
        (count / max(by_whom.values()), honor, who)
        for honor, by_whom in counts.items()
        for who, count in by_whom.items()
        if count > 0
    ]
    claims.sort(key=lambda claim: -claim[0])
    given: dict[str, Honor] = {}
    for may_repeat in (False, True):
        for _, honor, who in claims:
            if who not in given and (may_repeat or honor not in given.values()):
                given[who] = honor
    return given


def _why(honor: Honor, count: int) -> str:
    s, es = ("", "") if count == 1 else ("s", "es")
    return honor.why.format(count=count, s=s, es=es, times=_TIMES.get(count, f"{count} times"))


def _best_answer(story: Story) -> Speech:
    """Of those that rank alike, the latest."""
    answers = [feat for feat in reversed(story.feats) if feat.kind == CommonFeat.ANSWER]
    if not answers:
        return ()
    best = max(answers, key=lambda feat: feat.count)
    again = played_back(Reply(best.who, best.text, best.clip))
    return (f"And the answer of the game, from {best.who}.", best.question, *again)
