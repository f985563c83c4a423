"""Entering a finished game in the home's record book, and reading the book out."""

from collections.abc import Mapping

from voicehost.core.match import AnyMatch
from voicehost.core.records import Record, RecordBook
from voicehost.core.table import Scores, Standing, leaders
from voicehost.dialogue.speech import Gap, Speech
from voicehost.host.state.host import Host
from voicehost.lang.en.words import counted, listed, number

MOST_READ = 4  # records, when the table asks for them
_LENGTH_CHOICES = ("cards", "pile", "edition")  # of `Setup.choices`


def entered(host: Host, match: AnyMatch) -> tuple[RecordBook, Speech]:
    """The book with this game in it, and the news: a record that fell, or else how many wins."""
    book, standing = host.preferences.record_book, host.standing_of(match)
    winners, results = _winners(standing), _results(host, match)
    after = book.after_game(winners, results)
    news = tuple(
        f"A new record: {_told(result)}! The old one was {old.count}."
        for key, result in results.items()
        if (old := book.broken_by(key, result))
    )
    wins = {after.wins[player] for player in winners}
    if news or len(wins) != 1 or max(wins) < 2:
        return after, news
    return after, (f"That makes {number(max(wins))} wins for {listed(winners)}.",)


def _players(standing: Standing, sides: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(player for side in sides for player in standing.teams.get(side, (side,)))


def _winners(standing: Standing) -> tuple[str, ...]:
    """A win that everyone shares is nobody's."""
    winners = standing.winners or ()
    return _players(standing, winners) if len(winners) < len(standing.scores) else ()


def _results(host: Host, match: AnyMatch) -> Mapping[str, Record]:
    """A score is compared only with those of games of the same size and length."""
    highlights, standing = host.game_of(match).highlights, host.standing_of(match)
    results: dict[str, Record] = {}

    def enter(key: str, what: str, counts: Scores, least: int) -> None:
        if (top := max(counts.values(), default=0)) >= least:
            holders = _players(standing, leaders(counts))
            results[f"{match.game} {key}"] = Record(match.game, what, top, holders)

    if match.story:
        enter("streak", f"{highlights.streak_of} in a row", match.story.longest_streaks(), 2)
    if highlights.has_top_score:
        length = " ".join(match.setup.choices.get(choice, "-") for choice in _LENGTH_CHOICES)
        size = f"{len(standing.players)} {len(standing.scores)}"
        enter(f"score {size} {length}", "points", standing.scores, 2)
    return results


def _told(record: Record) -> str:
    return f"{record.count} {record.what}, by {listed(record.holders)}"


def read_out(host: Host) -> Speech:
    """The wins of those at the table, or else everyone's; then the latest games' records."""
    book, games = host.preferences.record_book, host.config.games
    latest = [record for record in book.records.values() if record.game in games][::-1]
    if not book.wins and not latest:
        return ("No wins or records yet.",)
    here = {name: wins for name, wins in book.wins.items() if name in host.players} or book.wins
    speech: Speech = tuple(
        f"{counted(wins, 'win')} for {listed(name for name in here if here[name] == wins)}."
        for wins in sorted(set(here.values()), reverse=True)
    )
    for game in dict.fromkeys(record.game for record in latest[:MOST_READ]):
        told = [_told(record) for record in latest[:MOST_READ] if record.game == game]
        what = "records" if len(told) > 1 else "record"
        speech += (Gap(), f"The {what} in {games[game].title}: {'; and '.join(told)}.")
    return speech
