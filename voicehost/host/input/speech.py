"""Resolves a recognition, or a recorded answer."""

from dataclasses import replace
from itertools import chain

from voicehost.core.moves import Move
from voicehost.dialogue import sentence_match, text_match
from voicehost.dialogue.grammar import MatchMode, Recognition
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.patterns import UNPARSED
from voicehost.dialogue.prompts import Option
from voicehost.host.commands.options import QUERIES, Command
from voicehost.host.context import StepContext
from voicehost.host.events import Recorded
from voicehost.host.input import timing, utterances
from voicehost.host.input.access import spoken_options
from voicehost.host.lobby import names
from voicehost.host.private import handover
from voicehost.host.state.host import Host
from voicehost.lang.en.intents.clauses import NEGATIONS
from voicehost.lang.en.intents.rules import SPELLINGS
from voicehost.lang.en.words import listed

SPOKEN_ANSWER = "(a spoken answer)"
CLOSE_RIVAL = 1.5  # nats: other words that trail by less may as well have been said
PROMPT_SECONDS = 6.0  # a reply that begins this soon after the host falls silent is for the host
_HARMLESS = set(QUERIES) - {Command.PAUSE}  # quicker to answer than to ask back about


def resolve(ctx: StepContext, recognition: Recognition) -> tuple[Intent, ...]:
    """Empty where the speech does not count: a repeat, too late, or the earpiece's own voice."""
    intent = _meaning(ctx.host, recognition)
    if intent is None or (ctx.playback.whispering and handover.overhears(ctx, intent.option)):
        return ()
    if _is_in_doubt(ctx.host, intent, recognition):
        if intent.move.kind == names.NAME and recognition.amid_talk and not recognition.sure:
            return ()  # among a thousand names, some fit any talk
        intent = _to_ask_about(intent)
    intent = timing.filtered(ctx, intent, recognition)
    return (intent,) if intent else ()


def _meaning(host: Host, recognition: Recognition) -> Intent | None:
    options, words = spoken_options(host), recognition.text
    if recognition.key:
        # Over the rules or the help, "skip" is about them, whatever else it could skip.
        enough = (o for o in options if o.move.kind == Command.ENOUGH and words in o.says)
        option = next(chain(enough, (o for o in options if o.id == recognition.key)), None)
        return Intent.choosing(option, words) if option else None
    if words.endswith(UNPARSED):
        return None
    if intent := utterances.choice(host, words, options, None):
        intent = replace(intent, words=words)  # the room has heard them, whatever they chose
        is_loose = text_match.whole(words, (intent.option,)) is None
        is_risky = intent.option.costly or _may_be_refused(host, words, intent.option)
        return intent.doubted() if is_loose and is_risky else intent
    if host.prompt.free is names.TYPED:
        return utterances.free_answer(host, names.spelled(host, words), None)
    return None


def _may_be_refused(host: Host, words: str, option: Option) -> bool:
    """Speech has no commas: "hey host, no, easy cards" is also "hey host, no easy cards"."""
    is_its_own_no = sentence_match.is_phrased(words, option.phrasing)
    return (
        text_match.opens_with(words, f"{host.config.wake_word} no")
        and not is_its_own_no
        and option.mode is MatchMode.COMMAND
    )


def _is_in_doubt(host: Host, intent: Intent, recognition: Recognition) -> bool:
    """Whether to ask back. A yes to that, or the same thing said again, settles it."""
    if host.input.doubt and host.input.doubt.move == intent.move:
        return False
    if intent.move.kind in _HARMLESS:
        return False
    return (
        not recognition.sure
        or _has_rival(host, intent, recognition)
        or _may_be_television(host, intent, recognition)
    )


def _has_rival(host: Host, intent: Intent, recognition: Recognition) -> bool:
    """Other words fit nearly as well, and mean something else. A refusal need not fit as well."""
    said = set(recognition.text.split())
    close = (
        rival.text
        for rival in recognition.rivals
        if rival.behind < CLOSE_RIVAL or any(map(_negates, set(rival.text.split()) - said))
    )
    others = (_meaning(host, replace(recognition, key="", text=text)) for text in close)
    return any(other is None or not _is_same(host, other.move, intent.move) for other in others)


def _negates(word: str) -> bool:
    return word == "no" or word.replace("'", "") in NEGATIONS


def _is_same(host: Host, one: Move, other: Move) -> bool:
    """Two spellings of a name are no reason to ask."""
    if not one.kind == other.kind == names.NAME:
        return one == other
    ones, others = names.split(one.text), names.split(other.text)
    sounds = host.config.sounds
    return len(ones) == len(others) and all(
        sounds(a) & sounds(b) or b.lower() in SPELLINGS.get(a.lower(), ())
        for a, b in zip(ones, others, strict=True)
    )


def _may_be_television(host: Host, intent: Intent, recognition: Recognition) -> bool:
    """Talk alone must never seat a player, or start or end a game."""
    if recognition.amid_talk and (intent.move.kind == names.NAME or intent.option.costly):
        return True
    is_late = recognition.began > host.idle.quiet_since + PROMPT_SECONDS
    return host.lobby is not None and is_late and (recognition.amid_talk or recognition.after_talk)


def _to_ask_about(intent: Intent) -> Intent:
    """Of "my name is Lily", only the name is asked back."""
    if intent.move.kind == names.NAME:
        intent = replace(
            intent, move=replace(intent.move, text=listed(names.split(intent.move.text)))
        )
    return intent.doubted()


def resolve_recording(host: Host, event: Recorded) -> tuple[Intent, ...]:
    free = host.prompt.free
    if free is None or event.prompt != host.active.id:
        return ()
    move = Move(free.kind, host.prompt.player, clip=event.clip)
    return (Intent(free.option, move, SPOKEN_ANSWER),)
