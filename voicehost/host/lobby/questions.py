"""The questions about the chosen game, in order, and so the lobby's prompt."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.core.table import Setup
from voicehost.dialogue.prompts import Option, Prompt, Question
from voicehost.dialogue.speech import Gap, Speech, vary
from voicehost.games.game import AnyGame
from voicehost.host.config import CardPool
from voicehost.host.lobby import access_questions, late_names, opening_questions, shortcuts
from voicehost.host.lobby.prompts import (
    DIFFICULTIES,
    NO_SECRETS,
    LobbyMove,
    ask,
    choice,
    each_player,
    reply,
    setup_of,
)
from voicehost.host.lobby.teams import naming, picking, sides
from voicehost.host.play import deck_order, levels
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import references, replies
from voicehost.lang.phrasing import worded

_GO_ON = "Say play when you're ready, or again for the rules."


def _offers(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    count = len(lobby.players)
    if game.for_odd_tables and count % 2 and not lobby.teams and "odd" not in lobby.settled:
        other = host.config.games[game.for_odd_tables]
        yes = reply(
            LobbyMove.GAME,
            replies.YES | say.SWITCH_TO_IT | opening_questions.asking_for(other),
            text=other.key,
        )
        no = reply(
            LobbyMove.DECLINE, replies.NO | say.STICK_WITH.of(game=game.phrasing), text="odd"
        )
        question = f"With {count} of you, shall we play {other.title} instead?"
        if count in game.players:
            splits = sides.splits(lobby.players)
            return ask("odd", question, no, yes, *splits, hint="If not, one team has three.")
        return ask("odd", question, yes, reply(LobbyMove.GAME, replies.NO))
    if host.config.phones and not host.config.own_ways and "phones" not in lobby.settled:
        ready = reply(LobbyMove.DECLINE, say.PHONES_READY | say.THATS_EVERYONE, text="phones")
        line = "Say ready when everyone who wants a phone has joined."
        return ask("phones", line, ready, lead=(host.config.phones,))
    return None


def _answers(question: Question, buttons: bool) -> list[Option]:
    count, options = len(question.choices), []
    for place, each in enumerate(question.choices, 1):
        phrasing = each.phrasing
        if question.text and count <= shortcuts.MOST_CHOICES:  # the host has read them out
            phrasing = replies.choosing(
                phrasing | worded("{it}").of(it=references.listed(place, count))
            )
        options.append(choice(question.key, each.value, phrasing, button=buttons and count <= 10))
    return options


def _on_offer(setup: Setup, questions: tuple[Question, ...], pool: CardPool) -> Speech:
    """What the table may wish for is mentioned once an evening; easy cards, whenever in force."""
    offers = [q.offer for q in questions if q.offer and q.key not in setup.choices]
    in_force: Speech = ()
    if setup.all_easy:
        way_out = "I'll deal easy cards, unless you say: all the cards."
        in_force = (vary("easy", way_out, "Still with easy cards."),)
    elif not setup.has_children and any(map(deck_order.is_easy, pool.cards)):
        offers.append("For a child, say: easy cards for, and then their name.")
    return (*in_force, *(vary(offer, offer, "") for offer in offers))


def _last_questions(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    setup = setup_of(host, lobby)
    pool = host.config.pools[game.schema.game]
    questions = game.questions(setup, pool.cards)
    for question in questions:
        if question.text and question.key not in lobby.choices:
            return ask(question.key, question.text, *_answers(question, buttons=True))
    if lobby.first is None and (starter := game.starter(setup)):
        lot = reply(LobbyMove.FIRST, replies.NOBODY | say.YOU_PICK)
        lead = vary("starter", "They go first. Say a name, or nobody.", "")
        prompt = ask("first", starter, lot, *each_player(LobbyMove.FIRST, lobby))
        return replace(prompt, speech=(starter, lead), reminder=f"{starter} {lead.first}")
    presets = [o for q in questions if not q.text for o in _answers(q, buttons=False)]
    presets += [*DIFFICULTIES, NO_SECRETS] if game.has_secrets else DIFFICULTIES
    if lobby.rules is None and game.lesson(setup):
        play = reply(LobbyMove.PLAY, replies.NO | say.PLAY)
        teach = reply(LobbyMove.RULES, replies.YES | say.TEACH)
        offers = _on_offer(setup, questions, pool)
        line = "Shall I explain the rules?"
        return ask("rules", line, play, teach, *presets, lead=offers, hint="Say yes or no.")
    if lobby.rules:
        play = reply(LobbyMove.PLAY, say.PLAY | say.SKIP_RULES | replies.YES)
        again = reply(LobbyMove.RULES, say.RULES_AGAIN)
        not_yet = replace(
            reply(LobbyMove.RULES, replies.NO | say.NOT_YET),
            listed=False,
            tag="not yet",
            refusal=f"No hurry. {_GO_ON}",
        )
        options = (play, again, *presets, not_yet)
        return ask("lesson", "Shall we play?", *options, lead=lesson(game, setup), hint=_GO_ON)
    return None


def lesson(game: AnyGame, setup: Setup) -> Speech:
    return tuple(part for rule in game.lesson(setup) for part in (rule, Gap()))


_ABOUT_THE_GAME: tuple[Callable[[Host, Lobby, AnyGame], Prompt | None], ...] = (
    naming.question,
    _offers,
    access_questions.question,
    picking.question,
    _last_questions,
)


def prompt(host: Host, lobby: Lobby) -> Prompt | None:
    """The next question, or None when it is time to deal."""
    question = _next_question(host, lobby)
    if question is None:
        return None
    wishes = levels.options(lobby.players)
    wishes += naming.options(host, lobby) + late_names.options(host, lobby)
    return replace(question, options=(*question.options, *wishes, *shortcuts.options(host, lobby)))


def _next_question(host: Host, lobby: Lobby) -> Prompt | None:
    if lobby.hurried and not lobby.players:
        return shortcuts.head_count(host)
    if first := opening_questions.question(host, lobby):
        return first
    game = host.config.games[lobby.game]
    return next(filter(None, (each(host, lobby, game) for each in _ABOUT_THE_GAME)), None)
