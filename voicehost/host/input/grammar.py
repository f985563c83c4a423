"""Tells the recognizer what to listen for."""

from voicehost.core.levels import Level
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.patterns import Alternatives, Pattern, SentenceGrammar, Sequence, optional
from voicehost.dialogue.prompts import Option
from voicehost.dialogue.sentence_match import core, padded
from voicehost.dialogue.templates import pattern_of, rule
from voicehost.host.commands import options as command_options
from voicehost.host.context import StepContext
from voicehost.host.effects import Listen
from voicehost.host.input import hints
from voicehost.host.input.access import spoken_options
from voicehost.host.input.utterances import ANYWHERE
from voicehost.host.lobby import names
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import replies, table_talk
from voicehost.lang.phrasing import saying


def entries(host: Host) -> tuple[GrammarEntry, ...]:
    """Each is keyed by its option's id. The likeliest come first."""
    options = sorted(spoken_options(host), key=lambda option: not option.likeliest)
    lenient = _a_child_guesses(host)
    meant = (GrammarEntry(o.id, o.says, o.mode, lenient and _is_live_card(o)) for o in options)
    return (*meant, *hints.entries(host))


def _is_live_card(option: Option) -> bool:
    return option.mode is MatchMode.NAME and not (option.listed or option.names_guesser)


def _a_child_guesses(host: Host) -> bool:
    """Whoever has been dealt easy cards is taken for a child."""
    if host.playing is None:
        return False
    setup, prompt = host.playing.setup, host.prompt
    guessers = prompt.guessers or (one for one in setup.players if one != prompt.player)
    return setup.all_easy or any(setup.levels.get(one) is Level.EASY for one in guessers)


def sentences(host: Host) -> tuple[SentenceGrammar, ...]:
    """Whole utterances. Refusals, hesitations and nudges are among them, so that they can win."""
    options = [o for o in spoken_options(host) if o.mode not in ANYWHERE]
    wake = pattern_of(saying(host.config.wake_word))
    woken = Alternatives(
        tuple(pattern_of(o.phrasing) for o in options if o.mode is MatchMode.COMMAND)
    )
    bare = (pattern_of(o.phrasing) for o in command_options.without_wake_word(host.players))
    refused = Sequence((wake, Alternatives((rule("not"), "no")), Alternatives(tuple(bare))))
    command = Sequence((Alternatives((woken, refused)), optional(rule("tail"))))
    plain = [o for o in options if o.mode is not MatchMode.COMMAND and not names.is_listed(o)]
    meant: list[Pattern] = [core(option.phrasing) for option in plain]
    if host.prompt.free is names.TYPED:
        meant.append(pattern_of(names.spoken(host)))
    doubted = optional(Alternatives((rule("not"), rule("asks"))))
    idle = [core(replies.HOLD_ON)]
    if host.awaits_an_answer:
        idle.append(pattern_of(table_talk.nudge(host.players)))
    said = Alternatives((Sequence((doubted, Alternatives(tuple(meant)))), *idle))
    mode = MatchMode.CALL if host.prompt.is_hurried else MatchMode.ANSWER
    return (
        SentenceGrammar(command, MatchMode.COMMAND),
        SentenceGrammar(Sequence((optional(wake), padded(said))), mode),
    )


def listen(ctx: StepContext, before: Host) -> None:
    """Emits `Listen` if what can be said has changed."""
    host = ctx.host
    is_new = host.active.id != before.active.id or _records(host) != _records(before)
    is_changed = host.options != before.options or _a_child_guesses(host) != _a_child_guesses(
        before
    )
    if host.config.hears and (is_new or is_changed):
        ctx.do(Listen(entries(host), host.active.id if _records(host) else None, sentences(host)))


def _records(host: Host) -> bool:
    """Not while the answer is being typed, or the table's talk would be taken for it."""
    prompt = host.prompt
    return bool(prompt.free and prompt.free.recorded) and prompt.player not in host.input.typists
