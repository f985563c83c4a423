"""After every event: works out the prompt, and brings voice, secrets and clock into line with it.

Nothing else decides what is asked, so retries, pauses, undo and resume all come out right.
"""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt, TimerKind
from voicehost.dialogue.speech import Speech, TaperedLine, vary
from voicehost.host.commands import ask_back, options
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.effects import SavePreferences, Show
from voicehost.host.events import Component
from voicehost.host.lobby import questions, roster
from voicehost.host.output import prefetch, screens, speech
from voicehost.host.play import captions, lifecycle, timer
from voicehost.host.private import handover, secrets
from voicehost.host.private.channels import in_need, next_to_hold, why_gone
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import replies, table_talk
from voicehost.lang.en.words import sentence

PAUSED = "paused"

_INTERRUPTIONS = (PAUSED, roster.PHASE)
_RESUME = Option(
    Move(Command.RESUME), replies.RESUME | replies.CARRY_ON | replies.READY, MatchMode.CALL
)
_UNWOKEN = (  # these are plainly for the host, and need no wake word
    Option(Move(Command.REPEAT), replies.PARDON, MatchMode.CALL, listed=False),
    Option(Move(Command.HELP), replies.LOST, MatchMode.CALL, listed=False),
)
# Elsewhere this is the table's own talk, but it must not be taken for an answer.
_WHOSE_GO = Option(Move(Command.WHOSE_TURN), table_talk.WHOSE_GO, MatchMode.CALL, listed=False)
_ENOUGH = Option(Move(Command.ENOUGH), replies.ENOUGH, listed=False)


def present(ctx: StepContext, before: Host) -> None:
    """Emits the speech, secrets, screens and saves that the change from `before` calls for."""
    _put_prompt(ctx)
    lifecycle.save(ctx)
    captions.request(ctx, before)
    if ctx.preferences is not before.preferences:
        ctx.do(SavePreferences(ctx.preferences))
    ctx.do(Show(screens.screens(ctx.host)))
    if ctx.active.id != before.active.id and not before.config.piped:
        ctx.do(prefetch.likely_lines(ctx.host))


def _put_prompt(ctx: StepContext) -> None:
    games, guesses = _game_or_lobby(ctx)
    prompt = _put_first(ctx.host, games)
    is_the_games = prompt.key == games.key
    if in_need(games) != ctx.host.channels.holder:
        ctx.channels = ctx.channels.handed_to(None)
    _ask(ctx, prompt, games)
    unlisted = (
        *guesses,
        *handover.hear_again(ctx.host, prompt),
        *secrets.code_options(ctx.host, prompt),
    )
    ctx.active = ctx.active.offering(_options(ctx.host, unlisted if is_the_games else ()))
    secrets.deliver(ctx, prompt)
    timer.run_or_hold(ctx, interrupted=not is_the_games or prompt.phase == PAUSED)


def _game_or_lobby(ctx: StepContext) -> tuple[Prompt, tuple[Option, ...]]:
    """The prompt, and the guesses that go with it."""
    host, match = ctx.host, ctx.host.playing
    if match is None:
        question = questions.prompt(host, host.lobby) if host.lobby else None
        return question or Prompt("", "lobby"), ()
    prompt = secrets.explaining_codes(host, host.prompt_of(match))
    timer.wind(ctx, match, prompt)
    return prompt, host.game_of(match).guesses(match.state, match.cards)


def _options(host: Host, unlisted: tuple[Option, ...]) -> tuple[Option, ...]:
    asleep = host.lobby is not None and host.lobby.asleep
    attentive = host.input.attentive_until is not None
    in_a_turn = host.prompt.timer is not None and host.prompt.timer.kind is TimerKind.TURN
    return (
        *((_ENOUGH,) if host.playback.teaching and host.playback.talking else ()),
        *ask_back.options(host),
        *host.prompt.options,
        *ask_back.acceptance(host),
        *unlisted,
        *(() if asleep or in_a_turn else _UNWOKEN),
        *((_WHOSE_GO,) if host.awaits_an_answer else ()),
        *(() if asleep else options.options(host.config.wake_word, host.players, attentive)),
    )


def _pause(key: str, prompt: Prompt, why: str, lines: Speech) -> Prompt:
    return Prompt(key, PAUSED, lines, (_RESUME,), prompt.round, prompt.player, headline=why)


def _put_first(host: Host, prompt: Prompt) -> Prompt:
    """Whatever has to be dealt with before the game's prompt, or else that prompt."""
    if host.interruptions.leaving:
        return Prompt("leaving", prompt.phase, headline="Goodbye!")
    if host.interruptions.questions:
        return roster.prompt(host, host.interruptions.questions[0])
    if host.interruptions.paused:
        how = f"Paused. To go on, say: {host.config.wake_word}, resume."
        return _pause(PAUSED, prompt, "Paused", (vary(PAUSED, how, "Paused."),))
    needy = next_to_hold(prompt)
    if needy and (why := why_gone(host, needy)):
        return replace(
            _pause(f"gone {why}", prompt, why, (why,)), reminder=why, orders=prompt.orders
        )
    prompt = handover.before(host, prompt)
    faults = host.interruptions.faults
    why = next((why for part, why in faults.items() if part is not Component.EARPIECE), "")
    if why:  # the moves stay open, since the first sound of a mended microphone may be one
        resume = replace(_RESUME, phrasing=replies.RESUME)
        return replace(
            prompt, phase=PAUSED, headline=why, reminder="", options=(resume, *prompt.options)
        )
    return prompt


def _ask(ctx: StepContext, prompt: Prompt, games: Prompt) -> None:
    host, is_new = ctx.host, prompt.key != ctx.host.prompt.key
    lines = _lines_due(ctx, prompt, games)
    speech.speak(ctx, prompt, lines, is_new)
    ctx.active = ctx.active.asked(prompt, ctx.now)
    if prompt.key == games.key or (games.speech and prompt.speech == games.speech):
        ctx.active = ctx.active.intro_heard(games.key)
    if is_new:
        ctx.idle = ctx.idle.restarted(ctx.now)
        ctx.input = ctx.input.for_new_prompt()
        if not _keeps_its_words(host, prompt, games):
            ctx.delivery = ctx.delivery.reshuffled()


def _keeps_its_words(host: Host, prompt: Prompt, games: Prompt) -> bool:
    """A proof has its word already, and code words that were learnt outlast an interruption."""
    is_back = host.prompt.phase in _INTERRUPTIONS and host.active.scene == games.key
    return is_back or prompt.phase in (secrets.PROOF, *_INTERRUPTIONS)


def _lines_due(ctx: StepContext, prompt: Prompt, games: Prompt) -> Speech:
    last, is_introduced = ctx.active.prompt, ctx.active.scene == games.key
    if prompt.key == last.key and not ctx.ask_again:
        # The player's way may have changed, and "ready" must not pass for a handover never asked.
        return tuple(p for p in prompt.speech if p not in last.speech) if prompt.hands_over else ()
    if not prompt.lines and prompt.timer and last.phase in (PAUSED, secrets.PROOF):
        return (sentence(prompt.headline),)  # or the clock would start on a table that is not ready
    is_long_replay = last.phase == PAUSED and bool(prompt.answers)
    if prompt.instruction and is_introduced and (is_long_replay or not ctx.ask_again):
        return prompt.instruction
    if ctx.ask_again and prompt.reminder and _may_be_curt(prompt):
        return (prompt.reminder,)
    return prompt.lines


def _may_be_curt(prompt: Prompt) -> bool:
    """Its one line, such as "Ben?", is enough only while play flows."""
    return [type(line) for line in prompt.lines] == [TaperedLine] and not prompt.hands_over
