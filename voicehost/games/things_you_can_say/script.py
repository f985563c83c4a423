"""The host's cue cards for Things You Can Say: one for each phase."""

from dataclasses import replace

from voicehost.core.moves import SKIPPABLE, Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import (
    FreeAnswer,
    InputRoute,
    Option,
    Prompt,
    Secret,
    Timer,
    TimerKind,
)
from voicehost.dialogue.speech import Speech, vary
from voicehost.games.shared.free_answers import (
    REDO,
    REPLAY,
    SKIP,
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
from voicehost.games.things_you_can_say.phrases import (
    bare_phrase_text,
    offers_speech,
    phrase_speech,
    phrase_text,
    white_text,
)
from voicehost.games.things_you_can_say.state import Kind, Phase
from voicehost.games.things_you_can_say.views import SeatView, TableView
from voicehost.lang.en.intents import answering as say
from voicehost.lang.en.intents import references, replies
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import saying

SWAP_SECONDS = 3.0


def prompt(view: TableView) -> Prompt:
    is_whole = view.phase in (Phase.RESPOND, Phase.CHOOSE)
    return replace(_cue_card(view), question=phrase_speech(view) if is_whole else ())


def _cue_card(view: TableView) -> Prompt:
    match view.phase:
        case Phase.PLAY:
            return _play(view)
        case Phase.INVENT:
            return _invent(view)
        case Phase.PAIR:
            return _pair(view)
        case Phase.SWAP:
            return _swap(view)
        case Phase.RESPOND:
            return _respond(view)
        case Phase.CHOOSE:
            return _choose(view)
        case Phase.OVER:
            return Prompt("over", view.phase, headline="Game over", reminder="The game is over.")


def secret(view: SeatView) -> Secret | None:
    if not view.hand:
        return None
    cards = (f"{number(place).capitalize()}, {card}." for place, card in enumerate(view.hand, 1))
    return Secret(" ".join(("Your cards.", *cards)), cards=view.hand)


def _phrase_once(view: TableView) -> Speech:
    """Said when it is new, and after that only when the table asks to hear a prompt again."""
    if any(card.clip for card in view.phrase or view.played[:1]):
        return phrase_speech(view)  # a recording has no short wording
    text = phrase_text(view) if view.phrase or view.deal == 1 else bare_phrase_text(view)
    return (vary(f"phrase {view.deal} {text}", text, ""),)


def _phrase_again(view: TableView) -> Speech:
    if any(card.clip for card in view.phrase):
        return phrase_speech(view)
    return (question_again(phrase_text(view), view.answering, view.by_voice),)


def _play(view: TableView) -> Prompt:
    name, hand = view.to_play[0], view.open_hand
    key = f"play {view.deal} {name} {view.takes} {view.cursor.key}"
    scene, call = ((), ()) if view.cursor.has_moved else (_before_play(view), _call_to_play(view))
    if hand:
        call += browse_speech(hand, view.cursor)
        options = browse_options(hand, view.cursor, Kind.PLAY, name)
    else:
        options = tuple(
            Option(
                Move(Kind.PLAY, name, (place,)),
                replies.choosing(references.listed(place, view.hand_size))
                | say.CARD.of(number=number(place)),
                label=f"Card {place}",
                seat=name,
                route=InputRoute.HAND,
            )
            for place in range(1, view.hand_size + 1)
        )
    setting = phrase_text(view) if view.played else white_text(view)
    how = "by its number, or say again to hear them" if hand else "by its number"
    return Prompt(
        key,
        view.phase,
        speech=scene,
        instruction=call,
        options=(
            *options,
            *((redo_of(view.played[-1].player),) if view.can_redo_invention else ()),
        ),
        round=view.round,
        player=name,
        headline=setting,
        reminder=f"{setting} {name}, pick a card {how}.",
        timer=browse_timer(hand, view.cursor, key),
        orders=SKIPPABLE,
        impatient=True,
    )


def _before_play(view: TableView) -> Speech:
    if view.played:
        return _phrase_once(view)
    deals = f"{view.dealer} deals"
    return (vary("new deal", f"{deals}. {white_text(view)}", f"{deals}: this {view.white} that."),)


def _call_to_play(view: TableView) -> Speech:
    name = view.to_play[0]
    if view.played:
        first = f"{name}, pick a card to go with that."
        return (vary("red card", first, f"{name}?"),)
    if view.open_hand:
        return (vary("open hand", "When you hear a card you like, say: that one.", ""),)
    return (vary("dealer's card", f"{name}, play a card by its number.", "Your card?"),)


def _invent(view: TableView) -> Prompt:
    card = view.played[-1]
    name = card.player
    first = f"{name}, make up your card: any person, place or thing."
    return Prompt(
        f"invent {view.deal} {view.takes}",
        view.phase,
        speech=(vary("invent", first, f"{name}, make one up.", f"What's your card, {name}?"),),
        options=(SKIP, REDO),
        round=view.round,
        player=name,
        headline=f"{name} invents a card",
        reminder=f"{name}, name any person, place or thing, or say skip.",
        free=FreeAnswer(Kind.INVENT, label="Your card"),
        orders=SKIPPABLE,
        impatient=True,
    )


def _pair(view: TableView) -> Prompt:
    dealer = view.dealer
    pairings = tuple(
        Option(
            Move(Kind.PAIR, dealer, (place,)),
            replies.choosing(references.listed(place, len(view.played) - 1, card.text)),
            label=f"{place}. {card.text}",
            seat=dealer,
        )
        for place, card in enumerate(view.played[1:], 1)
    )
    first = f"{dealer}, which goes best with yours? Say its number."
    return Prompt(
        f"pair {view.deal} {view.takes} {len(view.played)}",
        view.phase,
        speech=(*_phrase_once(view), *offers_speech(view)),
        instruction=(vary("pair", first, f"{dealer}, pick.", f"Which, {dealer}?"),),
        options=(
            *pairings,
            REPLAY,
            *((redo_of(view.played[-1].player),) if view.can_redo_invention else ()),
        ),
        round=view.round,
        player=dealer,
        headline=phrase_text(view),
        reminder=f"{dealer}, say the number of the card that goes best with yours, or say again.",
        orders=SKIPPABLE,
        impatient=True,
    )


def _swap(view: TableView) -> Prompt:
    dealer, key = view.dealer, f"swap {view.deal}"
    keep = Move(Kind.KEEP, dealer)
    first = f"{dealer}, say swap to switch the two cards, or stay quiet to keep them."
    return Prompt(
        key,
        Phase.PAIR,  # the events count the swap as a part of the pairing
        speech=(*_phrase_once(view), vary("swap", first, "Swap?")),
        options=(
            Option(keep, say.KEEP_ORDER, seat=dealer),
            Option(Move(Kind.SWAP, dealer), say.SWAP, seat=dealer),
        ),
        round=view.round,
        player=dealer,
        headline=phrase_text(view),
        reminder=f"{dealer}, say keep, or swap to turn the two cards round.",
        timer=Timer(key, keep, TimerKind.LULL, SWAP_SECONDS),
        orders=SKIPPABLE,
    )


def _respond(view: TableView) -> Prompt:
    answering = view.answering
    name = answering.called
    key = f"respond {view.deal} {name} {answering.take}"
    prompt = Prompt(
        key,
        view.phase,
        speech=(*_phrase_once(view), *floor_call(answering, "something that fits", view.by_voice)),
        options=floor_options(answering, may_put_off=name not in answering.put_off),
        round=view.round,
        player=name,
        headline=phrase_text(view),
        reminder=f"{phrase_text(view)} {name}, say something that fits, or say skip.",
        timer=Timer(key, Move(Kind.TIME_UP), TimerKind.REPLY),
        free=FreeAnswer(Kind.RESPOND, answering.waiting[1:], "Your response"),
        orders=SKIPPABLE,
        impatient=True,
    )
    return with_open_floor(prompt, answering, view.players)


def _choose(view: TableView) -> Prompt:
    dealer, answering = view.dealer, view.answering
    answers = numbered(answering.replies)
    choices = tuple(
        Option(
            Move(Kind.CHOOSE, dealer, (answer.number,)),
            replies.choosing(called(answering.replies, answer.number))
            | say.WINS.of(player=answer.player),
            label=label_of(answer),
            seat=dealer,
        )
        for answer in answers
    )
    # Last of the options, so that a player called Two or Again takes nothing from the others.
    by_name = tuple(
        Option(
            choice.move,
            saying(answer.player),
            MatchMode.CALL,
            seat=dealer,
            listed=False,
            tag="author",
        )
        for choice, answer in zip(choices, answers, strict=True)
    )
    first = f"{dealer}, which was funniest? Say a number or a name."
    return Prompt(
        f"choose {view.deal} {answering.take} {len(answers)}",
        view.phase,
        speech=(*_phrase_again(view), *playback(answering.replies)),
        instruction=(vary("funniest", first, f"Who wins, {dealer}?", f"Well, {dealer}?"),),
        options=(
            *choices,
            REPLAY,
            *((redo_of(answering.last),) if answering.can_redo_recording else ()),
            *by_name,
        ),
        round=view.round,
        player=dealer,
        headline=phrase_text(view),
        reminder=f"{dealer}, say the number of the funniest response, or say again.",
        answers=answers,
        orders=SKIPPABLE,
        impatient=True,
    )
