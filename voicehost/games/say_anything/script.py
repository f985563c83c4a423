"""The host's cue cards for Say Anything: one for each phase."""

from dataclasses import replace
from itertools import product

from voicehost.core.moves import SKIPPABLE, Move
from voicehost.core.table import all_but
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import FreeAnswer, InputRoute, Option, Prompt, Secret
from voicehost.dialogue.speech import Speech, TaperedLine, vary
from voicehost.games.say_anything.state import Kind, Phase
from voicehost.games.say_anything.views import SeatView, TableView
from voicehost.games.shared.free_answers import (
    REPLAY,
    called,
    floor_call,
    floor_options,
    label_of,
    numbered,
    playback,
    question_again,
    redo_of,
    with_open_floor,
)
from voicehost.games.shared.list_reader import browse_options, browse_speech, browse_timer
from voicehost.lang.en.intents import answering as say
from voicehost.lang.en.intents import replies
from voicehost.lang.en.words import (
    counted,
    listed,
    number,
    sentence,
)


def prompt(view: TableView) -> Prompt:
    return replace(_cue_card(view), question=_in_play(view))


def _in_play(view: TableView) -> Speech:
    """The question that is on offer, or that the round is about."""
    if view.phase is Phase.QUESTION:
        return tuple(map(sentence, view.questions[view.cursor.place : view.cursor.place + 1]))
    return () if view.phase in (Phase.TIE, Phase.OVER) else (sentence(view.question),)


def _cue_card(view: TableView) -> Prompt:
    match view.phase:
        case Phase.QUESTION:
            return _question(view)
        case Phase.ANSWER:
            return _answer(view)
        case Phase.CHOOSE:
            return _choose(view)
        case Phase.BET:
            return _bet(view)
        case Phase.REVEAL:
            return _reveal(view)
        case Phase.TIE:
            return _tie(view)
        case Phase.OVER:
            return Prompt("over", view.phase, headline="Game over", reminder="The game is over.")


def secret(view: SeatView) -> Secret | None:
    return None if view.choice is None else Secret(f"You chose number {number(view.choice)}.")


def _question(view: TableView) -> Prompt:
    judge, key = view.judge, f"question {view.deal} {view.cursor.key}"
    opening: Speech = ()
    if not view.cursor.has_moved:
        opening = (
            vary(
                "judge",
                f"{judge} is the judge. When you hear a question you like, say: that one.",
                f"{judge} judges.",
                f"{judge}, your pick.",
                f"Questions for {judge}.",
            ),
        )
    reading = view.questions[view.cursor.place : view.cursor.place + 1]
    item = browse_speech(view.questions, view.cursor)
    if reading:
        item = (*item[:-1], _question_line(view, reading[0]))
    return Prompt(
        key,
        view.phase,
        speech=(*opening, *item),
        options=browse_options(view.questions, view.cursor, Kind.ASK, judge),
        round=view.round,
        player=judge,
        headline=next(iter(reading), f"{judge} picks a question"),
        reminder=f"{judge}, pick a question by its number, or say again to hear them.",
        timer=browse_timer(view.questions, view.cursor, key),
        orders=SKIPPABLE,
        impatient=True,
    )


def _question_line(view: TableView, question: str, *later: str) -> TaperedLine:
    """Offered or asked, it has one topic: a question that was picked as it was read is not new."""
    return vary(f"question {view.deal} {view.cursor.key} {question}", sentence(question), *later)


def _answer(view: TableView) -> Prompt:
    answering, question = view.answering, sentence(view.question)
    name = answering.called
    others = all_but(all_but(view.players, view.judge), name)
    changes = tuple(_change(view, player) for player in others if player not in answering.waiting)
    prompt = Prompt(
        f"answer {view.deal} {name} {answering.take}",
        view.phase,
        speech=(
            _question_line(view, view.question, ""),
            *floor_call(answering, "an answer", view.by_voice),
        ),
        options=(*floor_options(answering), *changes),
        round=view.round,
        player=name,
        headline=question,
        reminder=f"{question} {name}, give an answer, or say skip.",
        free=FreeAnswer(Kind.ANSWER, others),
        orders=SKIPPABLE,
        impatient=True,
    )
    return with_open_floor(prompt, answering, view.everyone)


def _change(view: TableView, player: str) -> Option:
    says = say.change(view.everyone, player)
    return Option(Move(Kind.CHANGE, player), says, MatchMode.CALL, f"Change {player}'s answer")


def _answer_numbers(view: TableView) -> range:
    return range(1, len(view.answering.replies) + 1)


def _by_number(view: TableView, kind: Kind, route: InputRoute) -> tuple[Option, ...]:
    return tuple(
        Option(
            Move(kind, view.judge, (answer.number,)),
            replies.choosing(called(view.answering.replies, answer.number)),
            # The others are arguing for their answers, and a code word in their talk is no choice.
            MatchMode.CALL if route is InputRoute.SECRET else MatchMode.ANSWER,
            label=label_of(answer),
            seat=view.judge,
            route=route,
        )
        for answer in numbered(view.answering.replies)
    )


def _same(view: TableView, copy: int) -> Option:
    """The judge rules that the answer with this number repeats an earlier one."""
    return Option(
        Move(Kind.SAME, view.judge, (copy,)), say.same(copy), MatchMode.CALL, seat=view.judge
    )


def read_back(view: TableView) -> Speech:
    return (sentence(view.question), *playback(view.answering.replies))


def _choose(view: TableView) -> Prompt:
    judge, answering = view.judge, view.answering
    if view.on_fingers:
        choices: tuple[Option, ...] = (
            Option(Move(Kind.LOCK, judge), say.LOCKED, MatchMode.CALL, seat=judge),
        )
        how = f"{judge}, put your favorite's number on hidden fingers, then say locked."
        later = (f"Lock it in, {judge}.", f"Fingers, {judge}.")
    else:
        choices = _by_number(view, Kind.CHOOSE, InputRoute.SECRET)
        how = f"{judge}, choose your favorite in secret."
        later = (f"{judge}, choose.", "Your favorite?")
    return Prompt(
        f"choose {view.deal} {answering.take} {len(answering.replies)}",
        view.phase,
        speech=(
            question_again(sentence(view.question), answering, view.by_voice),
            *playback(answering.replies),
            vary("argue", "Argue for your answers!", ""),
        ),
        instruction=(vary(f"choose {view.on_fingers}", how, *later),),
        options=(
            *choices,
            replace(REPLAY, mode=MatchMode.CALL),
            *(_same(view, copy) for copy in _answer_numbers(view)[1:]),
            *((redo_of(answering.last),) if answering.can_redo_recording else ()),
        ),
        round=view.round,
        player=judge,
        headline=sentence(view.question),
        reminder=f"{how} Or say: play them again. For a copy, say, for instance: two is the same.",
        answers=numbered(answering.replies),
        orders=SKIPPABLE,
        impatient=True,
    )


def _tokens(view: TableView, name: str, one: int, other: int) -> Option:
    label = f"Both on {one}" if one == other else f"{one} and {other}"
    move = Move(Kind.BET, name, (one, other))
    answers = view.answering.replies
    first, second = (called(answers, place) for place in (one, other))
    own = next((called(answers, n) for n in (one, other) if answers[n - 1].player == name), None)
    return Option(move, say.bet(first, second, own), label=label, seat=name, button=one <= other)


def _bet(view: TableView) -> Prompt:
    name, numbers = view.bettors[0], _answer_numbers(view)
    how = "Say one number to bet both your tokens on it, or two numbers for one on each."
    pairs = sorted(product(numbers, numbers), key=lambda pair: pair[0] != pair[1])
    first = f"Bet on {view.judge}'s choice: one number, or two to split your tokens. {name}?"
    call = vary("bet", first, f"Bets: {name}?") if not view.bets else vary("bettor", f"{name}?")
    return Prompt(
        f"bet {view.deal} {name}",
        view.phase,
        speech=(call,),
        options=(*(_tokens(view, name, *pair) for pair in pairs), REPLAY),
        round=view.round,
        player=name,
        headline=f"Which answer did {view.judge} choose?",
        reminder=f"{name}, which did {view.judge} choose? {how} Or say: play them again.",
        answers=numbered(view.answering.replies),
        orders=SKIPPABLE,
        impatient=True,
    )


def _reveal(view: TableView) -> Prompt:
    judge = view.judge
    return Prompt(
        f"reveal {view.deal}",
        view.phase,
        speech=(
            vary(
                "reveal",
                f"{judge}, show your fingers, and say the number.",
                f"Well, {judge}?",
                f"{judge}, show us!",
            ),
        ),
        options=(*_by_number(view, Kind.REVEAL, InputRoute.ALOUD), REPLAY),
        round=view.round,
        player=judge,
        headline=f"{judge} reveals the favorite",
        reminder=f"{judge}, say the number that you locked in.",
        answers=numbered(view.answering.replies),
        orders=SKIPPABLE,
        impatient=True,
    )


def _tie(view: TableView) -> Prompt:
    judge, singers = view.judge, listed(view.singers)
    points = counted(max(view.scores.values()), "point")
    crowns = tuple(
        Option(
            Move(Kind.CROWN, name),
            say.WINS.of(player=name) | replies.player(view.everyone, name),
            MatchMode.CALL,
            seat=judge,
        )
        for name in view.singers
    )
    return Prompt(
        f"tie {judge} {singers}",
        view.phase,
        speech=(
            f"{singers} have {points} each, so it's a sing-off!",
            f"{judge}, pick a song that everyone knows.",
            "Each of them sings a line, with a little dance.",
            f"Then, {judge}, name the winner.",
        ),
        options=(*crowns, Option(Move(Kind.SHARE), say.SHARE, MatchMode.CALL)),
        player=judge,
        headline=f"Sing-off: {singers}",
        reminder=f"{judge}, who sang best: {listed(view.singers, 'or')}? Or say: share the win.",
        orders=SKIPPABLE,
    )
