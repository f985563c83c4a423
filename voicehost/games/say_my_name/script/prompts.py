"""The host's cue cards for Say My Name: what it asks, and what it accepts."""

from dataclasses import replace

from voicehost.core.moves import SKIPPABLE, CommonMove, Move
from voicehost.core.table import Players
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import InputRoute, Option, Prompt, Secret, Timer, TimerKind
from voicehost.dialogue.speech import Gap, Speech, vary
from voicehost.games.say_my_name.rules.lightning import SECONDS
from voicehost.games.say_my_name.state import ROUNDS, Kind, Phase
from voicehost.games.say_my_name.views import Flash, SeatView, TableView, with_bare
from voicehost.lang.en.intents import guessing, replies, table_talk
from voicehost.lang.en.words import counted, listed, number, sentence
from voicehost.lang.phrasing import Phrasing

READY = Option(Move(Kind.READY), replies.WE_ARE_READY, MatchMode.CALL)
_WHICH = Option(Move(Kind.WHICH), table_talk.WHICH_CARDS, MatchMode.CALL, listed=False)
_SWAP = Option(Move(CommonMove.THROW_OUT), table_talk.SWAP_CARD, MatchMode.CALL, button=False)
CORRECTION_SECONDS = 3
MOST_NAMED = 3  # of a clue-giver's teammates


def prompt(view: TableView) -> Prompt:
    match view.phase:
        case Phase.DRAFT:
            return _draft(view)
        case Phase.READY:
            return _ready(view)
        case Phase.TURN:
            return _turn(view)
        case Phase.CREDIT:
            return _credit(view)
        case Phase.RECAP:
            return _recap(view)
        case Phase.RETIRE:
            return _retire(view)
        case Phase.LIGHTNING if view.flash:
            return _lightning(view, view.flash)
        case Phase.LIGHTNING | Phase.OVER:
            return Prompt("over", Phase.OVER)


def _draft(view: TableView) -> Prompt:
    options: list[Option] = []
    first_few = (
        guessing.KEEP_FIRST_FEW.of(count=number(view.keep))
        if view.keep > 1
        else guessing.KEEP_FIRST
    )
    for player, numbers in view.drafting.items():
        keep, drop = Move(Kind.KEEP, player), Move(Kind.DROP, player)
        options.append(
            Option(
                keep,
                first_few,
                seat=player,
                route=InputRoute.HAND,
                takes_numbers=guessing.KEEP_NUMBERS,
            )
        )
        options += [
            Option(
                Move(Kind.DROP, player, (n,)),
                guessing.drop(n, max(numbers)),
                seat=player,
                route=InputRoute.HAND,
            )
            for n in numbers
        ]
        options.append(
            Option(
                drop,
                guessing.DROP_SEVERAL,
                seat=player,
                route=InputRoute.HAND,
                listed=False,
                takes_numbers=guessing.DROP_NUMBERS,
            )
        )
    waiting = next(iter(view.drafting))
    return Prompt(
        key="draft",
        phase=Phase.DRAFT,
        speech=(f"Your cards are secret. Drop all but {view.keep}.",),
        options=tuple(options),
        round=1,
        player=waiting,
        headline=f"Keep {counted(view.keep, 'card')}. Still choosing: {listed(view.drafting)}",
        reminder=f"{listed(view.drafting)}, drop cards by their number, and keep {view.keep}.",
        orders=(Move(CommonMove.SKIP, waiting),),
    )


def _corrections(view: TableView) -> tuple[Option, ...]:
    if not view.own_cards:
        return tuple(
            Option(
                Move(Kind.TAKE_BACK, numbers=(won.card,)),
                guessing.take_back(with_bare(won.forms)),
            )
            for won in view.won
        )
    fewer = Option(Move(Kind.TAKE_BACK), guessing.ONE_FEWER)
    more = Option(Move(Kind.ALSO_GOT), guessing.ONE_MORE)
    return (fewer,) * bool(view.won) + (more,) * bool(view.set_aside)


def _call_to_give(view: TableView, mates: str) -> Speech:
    """The first is told in full, and each is told once who guesses for them."""
    giver = view.giver
    short = (f"Ready, {giver}?", f"{giver}, ready?")[view.turns % 2]
    by_ear = [name for name in view.guessers if name in view.unsighted]
    is_news = view.strict and view.round == ROUNDS and view.unsighted != view.players
    if by_ear and is_news:
        return (f"{giver}, make sounds for {listed(by_ear)}, but no words. Say ready.",)
    whom = f"clues to {mates}" if view.in_teams else "the clues"
    if not view.turns:
        first = f"{giver}, you give {whom}. Say ready."
    else:
        first = f"{giver}, {whom}. Ready?" if view.in_teams else short
    return (vary(f"{giver} gives {whom}", first, short),)


def _ready(view: TableView) -> Prompt:
    giver, mates = view.giver, listed(view.guessers) if view.in_teams else "everyone"
    named = "your team" if view.in_teams and len(view.guessers) > MOST_NAMED else mates
    which = (_WHICH,) if view.won and not view.own_cards else ()
    return Prompt(
        key=f"ready {view.round} {view.turns} {giver} {len(view.won)}",
        phase=Phase.READY,
        speech=_call_to_give(view, named),
        options=(replace(READY, shown_to=(giver,)), *_corrections(view), *which),
        round=view.round,
        player=giver,
        headline=f"{giver} gives clues to {mates}",
        reminder=f"{giver}, say ready when you are.",
        orders=SKIPPABLE,
        hands_over=not view.own_cards,
    )


def _names(view: TableView, players: Players, mode: MatchMode) -> tuple[Option, ...]:
    return tuple(
        Option(
            Move(Kind.CREDIT, player),
            replies.player(view.players, player),
            mode,
            listed=mode is MatchMode.ANSWER,
            names_guesser=True,
        )
        for player in players
    )


def _turn(view: TableView) -> Prompt:
    def call(kind: Kind, phrasing: Phrasing) -> Option:
        return Option(Move(kind), phrasing, MatchMode.CALL, looks_back=kind is not Kind.PASS)

    options = [
        call(Kind.SCORE, guessing.SCORE_IT),
        replace(call(Kind.PASS, guessing.PASS), likeliest=True),
    ]
    if not view.may_pass:
        how = "Take a spare in its place." if view.own_cards else "Say: swap it."
        refusal = f"No passing in round one. Don't know it? {how}"
        offers = None if view.own_cards else _SWAP.move
        options[1] = replace(options[1], listed=False, refusal=refusal, offers=offers)
    if view.own_cards:
        options[0] = Option(Move(Kind.SCORE), guessing.CORRECT, MatchMode.NAME)
    if view.strict:
        options.append(call(Kind.WRONG, guessing.WRONG))
    side = (view.giver, *view.guessers) if view.in_teams else (view.giver,)
    options = [
        replace(o, shown_to=side if o.move.kind is Kind.PASS else (view.giver,)) for o in options
    ]
    options.append(call(Kind.FOUL, guessing.FOUL))
    if not view.may_pass and not view.own_cards:
        options.append(_SWAP)
    if not view.in_teams:
        options += _names(view, view.guessers, MatchMode.NAME)
    return Prompt(
        key=f"turn {view.turns} {view.cards_shown}",
        phase=Phase.TURN,
        options=tuple(options),
        round=view.round,
        player=view.giver,
        headline=f"{view.giver} is giving clues, with {counted(view.cards_left, 'card')} left",
        timer=Timer(f"turn {view.turns}", Move(Kind.TIME), TimerKind.TURN),
        orders=(Move(CommonMove.END_TURN), Move(CommonMove.SKIP), Move(CommonMove.THROW_OUT)),
        private=not view.own_cards,
        clue_first=view.in_teams and view.round == 2,
        guessers=view.guessers,
        miss=Move(Kind.WRONG) if view.strict else None,
    )


def _credit(view: TableView) -> Prompt:
    speech: Speech
    if view.flash:
        # The name usually follows the guess unasked, so the host lets it come first.
        key, question = f"flash {view.flash.number}", "Who got it?"
        speech = (Gap(1.2), vary("who", question, "Who was that?", question))
    else:
        place, won = next((n, won) for n, won in enumerate(view.won, 1) if won.guesser is None)
        key = f"{view.turns} {place}"
        question = f"Who got {won.forms[0] if won.forms else f'card {place}'}?"
        speech = (question,)
    nobody = Option(Move(Kind.NOBODY), replies.NOBODY)
    return Prompt(
        key=f"credit {key}",
        phase=Phase.CREDIT,
        speech=speech,
        options=(*_names(view, view.guessers, MatchMode.ANSWER), nobody),
        round=None if view.flash else view.round,
        headline=question,
        reminder=f"{question} Say their name, or nobody.",
        orders=SKIPPABLE,
    )


def _recap(view: TableView) -> Prompt:
    key, go_on = f"recap {view.turns} {len(view.won)}", Move(Kind.CONTINUE)
    return Prompt(
        key=key,
        phase=Phase.RECAP,
        speech=("Any corrections?",),
        options=(
            Option(go_on, guessing.NO_CORRECTIONS | replies.WE_ARE_READY),
            *_corrections(view),
        ),
        round=view.round,
        headline="Any corrections?",
        timer=Timer(key, go_on, TimerKind.LULL, CORRECTION_SECONDS),
    )


def _retire(view: TableView) -> Prompt:
    cards = "card" if view.cards_left == 1 else f"{view.cards_left} cards"
    question = f"Shall I retire the last {cards}?"
    return Prompt(
        key=f"retire {view.turns}",
        phase=Phase.RETIRE,
        speech=("That's a whole lap without a point.", question),
        options=(
            Option(Move(Kind.RETIRE), guessing.RETIRE),
            Option(Move(Kind.CONTINUE), guessing.KEEP_GOING),
        ),
        round=view.round,
        headline=question,
        reminder=f"{question} Yes or no.",
    )


def _flash_question(flash: Flash) -> str:
    """It comes before the names, so that the host is listening as soon as they are out."""
    if flash.is_last and flash.tied:
        return "Last card, or you share the win! What links these?"
    if flash.number == 1:
        return "What links these three?"
    if flash.is_last:
        return "Last card! What links these?"
    return ("And these?", "What links these?")[flash.number % 2]


def _lightning(view: TableView, flash: Flash) -> Prompt:
    key = f"flash {flash.number} {bool(flash.tied)}"
    return Prompt(
        key=key,
        phase=Phase.LIGHTNING,
        speech=(_flash_question(flash), " ".join(map(sentence, flash.names))),
        options=(
            Option(Move(CommonMove.SKIP), guessing.GIVE_UP, MatchMode.CALL),
            Option(Move(Kind.SCORE), guessing.SCORE_IT, MatchMode.CALL, mends_a_guess=True),
            *_names(view, view.players, MatchMode.NAME),
        ),
        headline=f"What links {listed(flash.names)}?",
        reminder="Say the word that links them, or say: we give up.",
        timer=Timer(key, Move(Kind.TIME), TimerKind.FIXED, SECONDS),
        orders=(Move(CommonMove.SKIP), Move(CommonMove.END_TURN)),
    )


def secret(view: SeatView) -> Secret | None:
    if view.hand:
        cards = " ".join(f"{n}: {sentence(name)}" for n, name in enumerate(view.hand, 1))
        note = f"Drop {len(view.hand) - len(view.dropped) - view.keep} to keep {view.keep}."
        gone = (f"Dropped: {listed(map(str, view.dropped))}.",) if view.dropped else ()
        return Secret(" ".join((cards, *gone, note)), cards=view.hand, notes=(*gone, note))
    if not view.name:
        return None
    name, *others = view.name
    notes = (
        *([sentence(view.hint)] if view.hint else []),
        *([f"Don't say: {view.key_word}."] if view.key_word else []),
    )
    also = (f"Also counts: {listed(others, 'or')}.",) if others else ()
    stop = "" if name.endswith((".", "!", "?")) else "."
    return Secret(" ".join((name + stop, *notes)), card=name, notes=notes + also)
