"""What the host says of each move of Say My Name. Within a turn it uses only tones."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.speech import Gap, Speech, Tone, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.games.say_my_name.rules.turns import STOPS
from voicehost.games.say_my_name.script.lesson import round_begins
from voicehost.games.say_my_name.script.recaps import cards_won, recap
from voicehost.games.say_my_name.state import Kind, Phase
from voicehost.games.say_my_name.views import TableView
from voicehost.lang.en.words import counted, listed, number, scoreline, sentence

FEW_CARDS = 5  # from here down, the table is told how many are left

MOVE_NAMES: dict[str, str] = {
    Kind.KEEP: "{player}'s hand",
    Kind.DROP: "{player}'s drop",
    Kind.READY: "the start of {player}'s turn",
    Kind.GUESS: "the guess",
    Kind.SCORE: "the point",
    Kind.PASS: "the pass",
    Kind.WRONG: "the wrong guess",
    Kind.FOUL: "the foul",
    Kind.CREDIT: "{player}'s point",
    Kind.NOBODY: "giving that card to nobody",
    Kind.TAKE_BACK: "the correction",
    Kind.ALSO_GOT: "the correction",
    Kind.CONTINUE: "going on",
    Kind.RETIRE: "retiring the cards",
    CommonMove.THROW_OUT: "swapping the card",
}

_RIGHT = (Kind.GUESS, Kind.SCORE)
_CORRECTIONS = (Kind.TAKE_BACK, Kind.ALSO_GOT)


def opening(view: TableView) -> Speech:
    return () if view.phase is Phase.DRAFT else round_begins(view)


def react(before: TableView, kind: str, after: TableView) -> Speech:
    if kind == CommonMove.FINISH:
        return ()
    if kind == Kind.WHICH:
        return cards_won(after)
    return _of_move(before, kind, after) + _what_follows(before, kind, after)


def _of_move(before: TableView, kind: str, after: TableView) -> Speech:
    if before.phase is Phase.TURN:
        goes_on = after.phase is Phase.TURN or kind == CommonMove.LEAVE
        return _tone(before, kind, after) + (() if goes_on else _turn_over(before, kind, after))
    if before.flash:
        return _of_flash(before, kind, after)
    if kind in _CORRECTIONS:
        return ("Taken back." if kind == Kind.TAKE_BACK else "Added.",)
    if before.phase is Phase.CREDIT and kind in (Kind.CREDIT, Kind.NOBODY, CommonMove.SKIP):
        return (Tone.NOTED, *_of_credit(before, after))
    return (Tone.NOTED,) if len(after.drafting) < len(before.drafting) else ()


# A turn


def _tone(before: TableView, kind: str, after: TableView) -> Speech:
    if after.scores != before.scores and kind in _RIGHT:
        return (Tone.RIGHT,)
    if after.scores != before.scores and kind == Kind.CREDIT:
        return (Tone.NOTED,)
    if kind in (Kind.PASS, CommonMove.THROW_OUT):
        return (Tone.PASS,)
    if kind in (Kind.GUESS, Kind.WRONG, Kind.FOUL):
        return (Tone.WRONG,)
    return ()


def _turn_over(before: TableView, kind: str, after: TableView) -> Speech:
    is_foul = kind == Kind.FOUL and not before.strict
    why: Speech = ("Foul! That ends the turn.",) if is_foul else _out_of_cards(before, kind, after)
    if after.phase is Phase.CREDIT:  # the recap follows the questions; a name may pre-empt one
        return (Gap(1.2), *why) if kind in _RIGHT else why
    if after.flash or after.phase is Phase.OVER or (is_foul and not after.won):
        return why
    return (*why, *recap(after))


def _out_of_cards(before: TableView, kind: str, after: TableView) -> Speech:
    """A turn that ends without the clock's tone needs a reason."""
    if kind in STOPS:
        return ()
    if not after.in_teams:
        return (vary("empty hand", f"That was {before.giver}'s last card.", "All done!"),)
    if after.round == before.round and after.cards_left:
        return ("No more cards this turn.",)
    return (f"That's round {number(before.round)}!",)


def _of_credit(before: TableView, after: TableView) -> Speech:
    if after.phase in (Phase.READY, Phase.RECAP):
        return recap(after)
    gainers = (name for name, points in after.scores.items() if points > before.scores.get(name, 0))
    return tuple(f"Point to {name}." for name in gainers)


# A lightning card


def _of_flash(before: TableView, kind: str, after: TableView) -> Speech:
    right = (Tone.RIGHT,) if kind in _RIGHT else ()
    if after.flash and before.flash and after.flash.number == before.flash.number:
        return right
    word, winner = after.revealed, after.flash_winner
    is_claimed = kind in (*_RIGHT, Kind.CREDIT)
    if is_claimed and winner:
        point = (
            f"{winner} scores for {after.flash_side}" if after.in_teams else f"Point to {winner}"
        )
        return (*right, sentence(word), _points(f"{point}."))
    missed = vary("missed", f"The word was {word}.", f"It was {word}.")
    if is_claimed:
        return ("Only those who are tied can score now.", missed)
    return (Tone.TIME, missed) if kind == Kind.TIME else (missed,)


# What comes next


def _what_follows(before: TableView, kind: str, after: TableView) -> Speech:
    if after.flash:
        if before.flash and bool(before.flash.tied) == bool(after.flash.tied):
            return ()
        return (
            _tie(after, after.flash.tied) if after.flash.tied else _lightning_round(before, after)
        )
    if after.phase is not Phase.READY:
        return ()
    if before.phase is Phase.DRAFT:
        return round_begins(after)
    if after.round > before.round:
        return (*_round_ends(before), _points(scoreline(after.scores)), Gap(), *round_begins(after))
    if after.round < before.round:
        return (f"So round {number(after.round)} isn't over.",)
    turn = after.last_turn
    if before.phase is Phase.TURN and after.in_teams and after.won and turn:
        few = (f"{after.cards_left} to go.",) * (after.cards_left <= FEW_CARDS)
        is_a_race = after.round > 1 and len(after.scores) == 2
        changed = {turn.side: after.scores[turn.side]}
        return (_points(scoreline(after.scores if is_a_race else changed)), *few)
    return (_points(scoreline(after.scores)),) if kind in _CORRECTIONS else ()


def _points(line: str) -> MarkedLine:
    return MarkedLine(line, Mark.POINTS)


def _round_ends(before: TableView) -> Speech:
    """Unless its last card has said so, or everyone has had their one turn."""
    is_known = before.flash or not before.in_teams or before.phase in (Phase.TURN, Phase.RECAP)
    return () if is_known else (f"End of round {number(before.round)}.",)


def _lightning_round(before: TableView, after: TableView) -> Speech:
    how = "Lightning round! One guess each: the word that links three names, then your name."
    scores = _points(scoreline(after.scores))
    return (*_round_ends(before), scores, vary("lightning", how, "Lightning round!"))


def _tie(view: TableView, tied: tuple[str, ...]) -> Speech:
    level = view.scores.get(tied[0], 0)
    points = f"{counted(level, 'point')} each" if level else "no points"
    who = "The first of them" if len(tied) < len(view.scores) else "The first"
    return (
        f"It's a tie! {listed(tied)} have {points}.",
        f"{who} to say the word that links three names, then their own name, wins.",
    )
