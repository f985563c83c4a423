"""Asks back ("Grandma?") where the host is nearly sure. The prompt stays open meanwhile."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import Option
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import lobby, replies
from voicehost.lang.en.words import sentence

TAG = "asked back"


def ask(ctx: StepContext, intent: Intent) -> bool:
    """False where it cannot: in a running turn, or about what came privately."""
    host, option = ctx.host, intent.option
    if intent.words is None or (host.prompt.is_hurried and option.mode is not MatchMode.COMMAND):
        return False
    name = intent.move.text if option.says == () else _askable(option.says)
    name = sentence(name.removeprefix(f"{host.config.wake_word} ")).rstrip(".!?")
    ctx.input = ctx.input.doubting(intent)
    ctx.remark(f"{name}?")
    return True


def _askable(says: tuple[str, ...]) -> str:
    """People confirm "No?" with a no, which would deny any other question."""
    return next((say for say in says if say not in replies.NO.says), "was that a no")


def options(host: Host) -> tuple[Option, ...]:
    """Yes and no, which stand before the prompt's own until the question has lapsed."""
    doubt = host.input.doubt
    if doubt is None:
        return ()
    yes = replace(
        doubt.option,
        move=doubt.move,
        phrasing=replies.YES,
        mode=MatchMode.ANSWER,
        listed=False,
        takes_numbers=None,
        costly=False,
        tag=TAG,
    )
    return (yes, Option(Move(Command.MISHEARD), replies.NO | lobby.WRONG_NAME, listed=False))


def acceptance(host: Host) -> tuple[Option, ...]:
    """A yes to what a refusal has just suggested. A no needs no reply, so it is not open."""
    offered = (option for option in host.prompt.options if option.move == host.input.offer)
    return tuple(replace(o, phrasing=replies.ACCEPT, listed=False, tag="offered") for o in offered)
