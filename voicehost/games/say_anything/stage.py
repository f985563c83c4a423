"""What screens show of a round of Say Anything."""

from voicehost.dialogue.stage import Stage, Verdict, Wager
from voicehost.games.say_anything.state import Bet, Outcome, Phase
from voicehost.games.say_anything.views import TableView
from voicehost.games.shared.free_answers import numbered
from voicehost.lang.en.words import sentence


def stage(view: TableView) -> Stage:
    return Stage(
        question=sentence(view.question) if view.question else "",
        handed_in=numbered(view.answering.replies) if view.phase is Phase.ANSWER else (),
        bets=_wagers(view.bets),
        verdict=_verdict(view.outcome) if view.outcome else None,
    )


def _wagers(bets: tuple[Bet, ...]) -> tuple[Wager, ...]:
    return tuple(Wager(bet.player, bet.numbers) for bet in bets)


def _verdict(outcome: Outcome) -> Verdict:
    return Verdict(outcome.judge, outcome.favorite.player, outcome.gains, _wagers(outcome.bets))
