"""After every event: works out the prompt, and brings voice, secrets and clock into line with it.

Nothing else decides what is asked, so retries, pauses, undo and resume all come out right.
"""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.dialogue.speech import Speech, TaperedLine, vary
from voicehost.host.commands import options
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.events import Component
from voicehost.host.lobby import questions, roster
from voicehost.host.output import speech as speaking
from voicehost.host.play import timer
from voicehost.host.private import handover, secrets
from voicehost.host.private.channels import in_need, next_to_hold, why_gone
from voicehost.host.state.host import Floor, Host
from voicehost.lang.en.words import READY, sentence

PAUSED = "paused"

_INTERRUPTIONS = (PAUSED, roster.PHASE)
_RESUME = Option(Move(Command.RESUME), ("resume", "carry on", *READY), MatchMode.CALL)
_ENOUGH = Option(Move(Command.ENOUGH), ("skip", "stop", "enough"), listed=False)


def present(step: StepContext) -> None:
    games, guesses = _game_or_lobby(step)
    prompt = _put_first(step.host, games)
    is_the_games = prompt.key == games.key
    if in_need(games) != step.host.ways.holder:
        step.set_ways(holder=None)
    _ask(step, prompt, games)
    unlisted = (
        *guesses,
        *handover.hear_again(step.host, prompt),
        *secrets.code_options(step.host, prompt),
    )
    step.set_floor(options=_options(step.host, unlisted if is_the_games else ()))
    secrets.deliver(step, prompt)
    timer.run_or_hold(step, interrupted=not is_the_games or prompt.phase == PAUSED)


def _game_or_lobby(step: StepContext) -> tuple[Prompt, tuple[Option, ...]]:
    """The prompt, and the guesses that go with it."""
    host, match = step.host, step.host.playing
    if match is None:
        question = questions.prompt(host, host.lobby) if host.lobby else None
        return question or Prompt("", "lobby"), ()
    prompt = secrets.explaining_codes(host, host.prompt_of(match))
    timer.wind(step, match, prompt)
    return prompt, host.game_of(match).guesses(match.state, match.cards)


def _options(host: Host, unlisted: tuple[Option, ...]) -> tuple[Option, ...]:
    floor, asleep = host.floor, host.lobby is not None and host.lobby.asleep
    attentive = floor.attentive_until is not None
    return (
        *((_ENOUGH,) if floor.teaching and floor.talking else ()),
        *floor.prompt.options,
        *unlisted,
        *(() if asleep else options.options(host.config.wake_word, host.players, attentive)),
    )


def _pause(key: str, prompt: Prompt, why: str, speech: Speech) -> Prompt:
    return Prompt(key, PAUSED, speech, (_RESUME,), prompt.round, prompt.player, headline=why)


def _put_first(host: Host, prompt: Prompt) -> Prompt:
    """Whatever has to be dealt with before the game's prompt, or else that prompt."""
    if host.leaving:
        return Prompt("leaving", prompt.phase, headline="Goodbye!")
    if host.asides:
        return roster.prompt(host, host.asides[0])
    if host.paused:
        how = f"Paused. To go on, say: {host.config.wake_word}, resume."
        return _pause(PAUSED, prompt, "Paused", (vary(PAUSED, how, "Paused."),))
    needy = next_to_hold(prompt)
    if needy and (why := why_gone(host, needy)):
        return replace(
            _pause(f"gone {why}", prompt, why, (why,)), reminder=why, orders=prompt.orders
        )
    prompt = handover.before(host, prompt)
    why = next((why for part, why in host.faults.items() if part is not Component.EARPIECE), "")
    if why:  # the moves stay open, since the first sound of a mended microphone may be one
        resume = replace(_RESUME, says=_RESUME.says[:1])
        return replace(
            prompt, phase=PAUSED, headline=why, reminder="", options=(resume, *prompt.options)
        )
    return prompt


def _ask(step: StepContext, prompt: Prompt, games: Prompt) -> None:
    host, is_new = step.host, prompt.key != step.host.floor.prompt.key
    lines = _lines_due(step, prompt, games)
    speaking.speak(step, prompt, lines, is_new)
    step.set_floor(prompt=prompt)
    if prompt.key == games.key or (games.speech and prompt.speech == games.speech):
        step.set_floor(scene=games.key)
    if is_new:
        step.set_floor(id=host.floor.id + 1, asked_at=host.now, quiet_since=host.now)
        step.set_floor(reminders=0, hinted=False)
        step.set_hearsay(first_word_at=None, clue=None)
        if not _keeps_its_words(host.floor, prompt, games):
            step.set_ways(shuffle=host.ways.shuffle + 1)


def _keeps_its_words(floor: Floor, prompt: Prompt, games: Prompt) -> bool:
    """A proof has its word already, and code words that were learnt outlast an interruption."""
    is_back = floor.prompt.phase in _INTERRUPTIONS and floor.scene == games.key
    return is_back or prompt.phase in (secrets.PROOF, *_INTERRUPTIONS)


def _lines_due(step: StepContext, prompt: Prompt, games: Prompt) -> Speech:
    floor, last = step.host.floor, step.host.floor.prompt
    if prompt.key == last.key and not step.ask_again:
        # The player's way may have changed, and "ready" must not pass for a handover never asked.
        return tuple(p for p in prompt.speech if p not in last.speech) if prompt.hands_over else ()
    if not prompt.lines and prompt.timer and last.phase in (PAUSED, secrets.PROOF):
        return (sentence(prompt.headline),)  # or the clock would start on a table that is not ready
    is_long_replay = last.phase == PAUSED and bool(prompt.answers)
    if prompt.instruction and floor.scene == games.key and (is_long_replay or not step.ask_again):
        return prompt.instruction
    if step.ask_again and prompt.reminder and _may_be_curt(prompt):
        return (prompt.reminder,)
    return prompt.lines


def _may_be_curt(prompt: Prompt) -> bool:
    """Its one line, such as "Ben?", is enough only while play flows."""
    return [type(line) for line in prompt.lines] == [TaperedLine] and not prompt.hands_over
