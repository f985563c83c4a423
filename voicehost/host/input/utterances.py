"""From the words of one utterance to an intent. Typed and spoken words mean the same."""

import re
from dataclasses import replace

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue import clause_match, gapped_match, sentence_match, text_match
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import InputRoute, Option, TimerKind
from voicehost.host.commands import options as command_options
from voicehost.host.commands.options import Command
from voicehost.host.lobby import names, roster
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import commands, replies, table_talk
from voicehost.lang.en.normalize import ARTICLES, tokens
from voicehost.lang.phrasing import saying

ANYWHERE = (MatchMode.NAME, MatchMode.RIVAL)  # these count inside a sentence, so have no templates


def choice(host: Host, line: str, options: tuple[Option, ...], sender: str | None) -> Intent | None:
    """The option that the whole line chooses. `sender` is None where the room heard it.

    Where the words fit two things alike, the intent is for the first, and is not `sure`.
    """
    intent = _chosen(host, line, options, sender)
    return _refined(intent, line) if intent else None


def _refined(intent: Intent, line: str) -> Intent:
    """Some wordings of a command say more than its keyphrase does."""
    kind, is_public = intent.move.kind, intent.words is not None
    if kind == CommonMove.FINISH and is_public and clause_match.ends_in(line, commands.SEE_WHO_WON):
        return intent.doubted()
    if kind == Command.REPEAT and replies.THE_QUESTION.intersection(tokens(line.casefold())):
        return replace(intent, move=command_options.REPEAT_QUESTION)
    return intent


def _chosen(
    host: Host, line: str, options: tuple[Option, ...], sender: str | None
) -> Intent | None:
    woken = tuple(option for option in options if option.mode is MatchMode.COMMAND)
    plain = tuple(option for option in options if option.mode not in (*ANYWHERE, MatchMode.COMMAND))
    prompt = host.prompt
    if prompt.free and sender not in (None, prompt.player):
        plain = tuple(
            o for o in plain if sender in (o.seat, *o.shown_to) or isinstance(o.move.kind, Command)
        )
    exact = text_match.whole(line, woken) or text_match.whole(line, plain, bool(prompt.free))
    found = (exact,) if exact else _worded(host, line, woken, plain, sender)
    if not found:
        return _in_a_clause(host, line, plain, sender)
    first = found[0]
    is_public = sender is None and first.route is InputRoute.ALOUD
    intent = Intent.choosing(first, line if is_public else None)
    rivals = (o.move for o in found if o.move.kind == first.move.kind and o.listed)
    return intent if set(rivals) <= {first.move} else intent.doubted()


def free_answer(host: Host, line: str, sender: str | None) -> Intent | None:
    """Where the prompt takes any words, and these are meant as its answer."""
    prompt, free = host.prompt, host.prompt.free
    if free is None or sender not in (None, prompt.player, *free.others):
        return None
    hesitates = sentence_match.is_phrased(line, replies.HOLD_ON)
    if hesitates or clause_match.ends_in(line, replies.THINKING) or is_for_the_host(host, line):
        return None
    is_open_talk = sender is None and host.awaits_an_answer
    if is_open_talk and sentence_match.is_phrased(line, table_talk.nudge(host.players)):
        return None
    if free.kind == names.NAME and prompt.phase != roster.PHASE and not names.split(line):
        return None  # talk, while the table gathers. A latecomer may be called anything.
    move = Move(free.kind, sender or prompt.player, text=line)
    return Intent(free.option, move, None if sender else line)


def is_for_the_host(host: Host, line: str) -> bool:
    return text_match.opens_with(line, host.config.wake_word)


def _worded(
    host: Host, line: str, woken: tuple[Option, ...], plain: tuple[Option, ...], sender: str | None
) -> tuple[Option, ...]:
    command = sentence_match.best_options(line, woken)
    if not is_for_the_host(host, line):
        line = _spelled_out(host, line, sender)
        found = command or sentence_match.best_options(line, plain)
        # People leave themselves out: "don't like it".
        return found or sentence_match.best_options(
            f"{replies.SPEAKER} {line}", plain if " " in line else ()
        )
    # The wake word may also open a reply. "Hey host, ready" resumes only where nothing else waits.
    rest = _after_wake_word(host, line)
    if command and command[0].move.kind not in (Command.RESUME, Command.ATTEND):
        return command
    return sentence_match.best_options(rest, plain) or command or _named_joiner(line, rest)


def _in_a_clause(
    host: Host, line: str, plain: tuple[Option, ...], sender: str | None
) -> Intent | None:
    prompt, public = host.prompt, None if sender else line
    if is_for_the_host(host, line):
        line = _after_wake_word(host, line)
        if command := _loose_command(host, line, public):
            return command
    if prompt.timer and prompt.timer.kind is TimerKind.TURN:
        return None  # a clue may hold any clause
    if prompt.free and prompt.free.kind == names.NAME and names.split(line):
        return None  # "Cy, that's all of us" seats Cy first
    fewest = clause_match.SURE_WORDS + 1 if prompt.free else 1  # and so may an answer
    reply = clause_match.reply_in(line, plain, host.players, fewest)
    if reply is None and not prompt.free and not sentence_match.is_phrased(line, replies.HOLD_ON):
        reply = gapped_match.best_option(line, plain)
    if reply is None or reply.takes_numbers:
        return None
    if prompt.free and reply.move.kind == Command.WHOSE_TURN:
        return None  # "whose turn is it to wash up" is an answer
    return Intent.choosing(reply, public if reply.route is InputRoute.ALOUD else None)


def _loose_command(host: Host, rest: str, public: str | None) -> Intent | None:
    """`rest` follows the wake word. A short clause of it is not `sure`, unless it only asks."""
    is_asleep = host.lobby is not None and host.lobby.asleep
    bare = () if is_asleep else command_options.without_wake_word(host.players)
    gapped, clause = gapped_match.best_option(rest, bare), clause_match.command_in(rest, bare)
    found = gapped or (clause.option if clause else None)
    if found is None:
        return None
    option = next(o for o in host.options if o.move == found.move and o.mode is MatchMode.COMMAND)
    fewest = 1 if option.move.kind in command_options.QUERIES else 2
    matched = len(clause.words) if clause and clause.option is found else 2
    is_sure = matched >= (clause_match.SURE_WORDS if option.costly else fewest)
    intent = Intent.choosing(option, public)
    return intent if is_sure else intent.doubted()


def _after_wake_word(host: Host, line: str) -> str:
    return " ".join(line.split()[len(host.config.wake_word.split()) :])


def _spelled_out(host: Host, line: str, sender: str | None) -> str:
    """In private, "me" has a name, and a card in the hand can be called by its own words."""
    if sender is None or host.prompt.free:
        return line
    if sentence_match.is_phrased(line, replies.MYSELF):
        return sender
    secret = host.delivery.told.get(sender)
    hand = enumerate(secret.cards if secret else (), 1)
    for place, card in sorted(hand, key=lambda numbered: -len(numbered[1])):
        article = f"(?:(?:{'|'.join(ARTICLES)}) )?"
        bare = re.escape(re.sub(f"^{article}", "", card, flags=re.IGNORECASE))
        line = re.sub(
            rf"(?<!\w){article}{bare}(?!\w)", f"number {place}", line, flags=re.IGNORECASE
        )
    return line


def _named_joiner(line: str, rest: str) -> tuple[Option, ...]:
    """ "Hey host, Zoe joins": typed, any name will do."""
    words = rest.strip(" ,:").split()
    for cut in range(1, min(len(words), names.MOST_WORDS + 2)):
        if sentence_match.is_phrased(" ".join(words[cut:]), commands.AFTER_A_JOINER):
            move = Move(CommonMove.JOIN, " ".join(words[:cut]))
            return (Option(move, saying(line), MatchMode.COMMAND),)
    return ()
