"""What is worth remembering of a round of Say Anything."""

from collections.abc import Iterator

from voicehost.core.moves import Move
from voicehost.core.story import CommonFeat, Feat, Feats
from voicehost.games.highlights import Highlights, Honor
from voicehost.games.say_anything.state import Outcome
from voicehost.games.say_anything.views import TableView
from voicehost.lang.en.words import sentence

_RIGHT_BET, _ALL_IN, _READ, _DECOY, _PLACED = "right_bet", "all_in", "read", "decoy", "placed"


def _feats(before: TableView, move: Move, after: TableView) -> Feats:
    return tuple(f for f in _of_round(before, after.outcome) if f.count) if after.outcome else ()


def _of_round(view: TableView, outcome: Outcome) -> Iterator[Feat]:
    tokens = [number for bet in outcome.bets for number in bet.numbers]
    favorite, backing = outcome.favorite, tokens.count(outcome.number)
    question = sentence(view.question)
    yield Feat(
        CommonFeat.ANSWER, favorite.player, 1 + backing, favorite.text, favorite.clip, question
    )
    for number, reply in enumerate(view.answering.replies, 1):
        if number == outcome.number:
            yield Feat(CommonFeat.WON, reply.player)
        else:
            others = (bet for bet in outcome.bets if bet.player != reply.player)
            yield Feat(_DECOY, reply.player, sum(bet.numbers.count(number) for bet in others))
    for player in view.players:
        if player not in (outcome.judge, favorite.player):
            yield Feat(CommonFeat.MISSED, player)
    for bet in outcome.bets:
        right = bet.numbers.count(outcome.number)
        yield Feat({0: _PLACED, 1: _RIGHT_BET, 2: _ALL_IN}[right], bet.player)
        yield Feat(_RIGHT_BET, bet.player, int(right == 2))
    yield Feat(_READ, outcome.judge, backing)


HIGHLIGHTS = Highlights(
    feats=_feats,
    honors=(
        Honor(CommonFeat.WON, "Crowd pleaser", "{count} favorite answer{s}"),
        Honor(_RIGHT_BET, "Mind reader", "{count} right bet{s}"),
        Honor(_DECOY, "Red herring", "answers that lured {count} token{s} astray"),
        Honor(_ALL_IN, "High roller", "going all in and winning, {times}"),
        Honor(_READ, "Open book", "being an easy judge to guess"),
        Honor(_PLACED, "Free spirit", "{count} bold bet{s} on an outsider"),
    ),
    streak_of="favorites",
)
