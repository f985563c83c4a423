"""Getting a secret to one player: the handover, the earpiece's proof, and code words."""

from dataclasses import replace
from enum import StrEnum

from voicehost.core.chance import mixed, shuffled
from voicehost.core.moves import Move, Order
from voicehost.dialogue.prompts import Option, Prompt, Secret, Via
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.dialogue.wanted import Manner
from voicehost.host.effects import Whisper
from voicehost.host.scratch import Step
from voicehost.host.state import Host
from voicehost.host.ways import SHARED, Way, has_it, in_need, way_of

CODE_WORDS = (
    *("tiger", "banana", "rocket", "pencil", "window", "guitar"),
    *("monkey", "pizza", "castle", "umbrella", "dolphin", "lemon"),
)
PROOF, HANDOVER = "proof", "handover"  # phases


class Handing(StrEnum):
    TAKEN = "taken"
    PROVED = "proved"
    AGAIN = "hear_again"


HEAR_AGAIN = Option(Move(Handing.AGAIN), ("card again", "say it again"), Manner.CALL, listed=False)


def _words(host: Host) -> tuple[str, ...]:
    return shuffled(CODE_WORDS, mixed(host.house.seed, f"words {host.ways.shuffle}"))


def _hand_to(host: Host, player: str, always: bool) -> Speech:
    match way_of(host, player):
        case Way.EARPIECE if host.ways.wearer != player:
            return (f"Pass the earpiece to {player}.",)
        case Way.PASSED_PHONE:
            full = f"Pass the phone to {player}."
        case Way.SCREEN:
            full = f"Turn my screen so that only {player} can see it."
        case _:
            return ()
    short = f"{'Screen' if way_of(host, player) is Way.SCREEN else 'Phone'} to {player}."
    return (vary("hand over", full, short if always else ""),)


def handover_key(prompt: Prompt) -> str:
    """A handover says its prompt's lines first, so that the table need not wait for them."""
    return f"handover {prompt.player} {prompt.key}"


def with_handover(host: Host, prompt: Prompt) -> Prompt:
    """The prompt to put, given who holds the way that it needs."""
    player = in_need(prompt) or (prompt.player if prompt.hands_over else None)
    if player is None or has_it(host, player):
        return prompt
    if way_of(host, player) is Way.EARPIECE and not host.ways.proved:
        return _proof(host, prompt, player)
    if prompt.hands_over:
        return replace(prompt, speech=(*_hand_to(host, player, False), *prompt.speech))
    then = vary("taken", "Then say ready.", "Say ready.", *[""] * 6)
    return Prompt(
        key=handover_key(prompt),
        phase=HANDOVER,
        speech=(*prompt.speech, *_hand_to(host, player, True), then),
        answers=prompt.answers,
        options=(Option(Move(Handing.TAKEN, player), ("ready", "I'm ready"), Manner.CALL),),
        round=prompt.round,
        player=player,
        headline=f"For {player}'s eyes and ears only",
        reminder=f"{player}, say ready when nobody else can see or hear your secret.",
        orders=tuple(order for order in prompt.orders if order.kind == Order.SKIP),
        impatient=prompt.impatient,
    )


def _proof(host: Host, prompt: Prompt, player: str) -> Prompt:
    line = f"{player}, put on the earpiece, and tell me the word that you hear in it."
    return Prompt(
        key=f"proof {player} {host.ways.shuffle}",
        phase=PROOF,
        speech=(vary("proof", line, f"{player}, here is another word."),),
        options=(
            Option(Move(Handing.AGAIN), ("again", "say it again")),
            Option(Move(Handing.PROVED, player), _words(host)[:1], listed=False),
        ),
        round=prompt.round,
        player=player,
        headline=f"{player} is trying the earpiece",
        reminder=f"{line} Say again, to hear it once more.",
        orders=prompt.orders,
    )


def taken(step: Step, player: str) -> None:
    if way_of(step.host, player) is Way.EARPIECE:
        step.set_ways(wearer=player)
    else:
        step.set_ways(holder=player)


def answer(step: Step, move: Move, overheard: bool) -> None:
    """`overheard` is speech that began while the earpiece was still speaking."""
    match move.kind:
        case Handing.AGAIN:
            step.set_ways(told={})
        case Handing.PROVED if overheard:
            step.say("I heard that word myself. Turn the earpiece down, or put it in your ear.")
            step.set_ways(shuffle=step.host.ways.shuffle + 1)
        case Handing.PROVED:
            step.say("The earpiece works.")
            step.set_ways(proved=True, wearer=move.player, shuffle=step.host.ways.shuffle + 1)
        case Handing.TAKEN if move.player:
            taken(step, move.player)
            step.say(*[Tone.NOTED] * (step.host.clock is None))


def _coded(host: Host, prompt: Prompt) -> list[tuple[Option, str]]:
    secret = (o for o in prompt.options if o.via is Via.SECRET and o.seat)
    shared = (o for o in secret if o.seat and way_of(host, o.seat) in SHARED)
    return list(zip(shared, _words(host), strict=False))


def spoken_ways(host: Host, prompt: Prompt) -> tuple[Option, ...]:
    """What a player with a shared way can say aloud: code words, or a call to hear it again."""
    player = in_need(prompt)
    listens = player is not None and way_of(host, player) is Way.EARPIECE
    return (HEAR_AGAIN,) * listens + tuple(
        replace(option, says=(word,), via=Via.ALOUD, listed=False)
        for option, word in _coded(host, prompt)
    )


def _secret_of(host: Host, prompt: Prompt, player: str) -> Secret | None:
    match, way = host.playing, way_of(host, player)
    if match is None or (host.clock and host.clock.rang is not None and prompt.private):
        return None
    if prompt.phase == PROOF and player == prompt.player:
        return Secret(f"The word is: {_words(host)[0]}.")
    if not has_it(host, player) or (way in SHARED and in_need(prompt) != player):
        return None
    whose = {answer.number: f", {answer.player}'s" for answer in prompt.answers}
    codes = tuple(
        f"For {option.says[0]}{''.join(whose.get(n, '') for n in option.move.numbers)}, say {word}."
        for option, word in _coded(host, prompt)
        if option.seat == player
    )
    if codes:
        return Secret(" ".join(codes), notes=codes)
    game = host.game_of(match)
    return game.secret(game.seat_view(match.state, match.cards, player))


def deliver(step: Step, prompt: Prompt) -> None:
    """Tells each player what is new to them. The earpiece waits for the loudspeaker."""
    host, told = step.host, dict[str, Secret]()
    for player in host.players:
        secret, by_ear = _secret_of(host, prompt, player), way_of(host, player) is Way.EARPIECE
        is_new = secret != host.ways.told.get(player)
        if secret is None or (by_ear and is_new and host.floor.talking):
            continue
        told[player] = secret
        if is_new:
            card, cards = secret.card or None, list(secret.cards) or None
            step.report("secret", player=player, text=secret.text, card=card, cards=cards)
        if is_new and by_ear:
            step.do(Whisper(step.next_serial(), secret.text))
            step.set_floor(whispering=step.host.floor.serial)
    if step.host.floor.whispering and not any(way_of(host, p) is Way.EARPIECE for p in told):
        step.do(Whisper(step.next_serial(), ""))
        step.set_floor(whispering=0)
    step.set_ways(told=told)
