"""The questions about the chosen game, in order, and so the lobby's prompt."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.core.table import Setup
from voicehost.dialogue.prompts import Option, Prompt, Question
from voicehost.dialogue.speech import Gap, Speech, vary
from voicehost.dialogue.words import listed, number_phrases
from voicehost.games.game import AnyGame, Sides
from voicehost.host import shelves, teams
from voicehost.host.house import Shelf
from voicehost.host.lobby import evening
from voicehost.host.lobby.asking import (
    DONE,
    EASY,
    LOUDSPEAKER_ONLY,
    NO,
    YES,
    Settle,
    ask,
    choice,
    each_player,
    reply,
    setup_of,
)
from voicehost.host.memory import Liking
from voicehost.host.state import Host, Lobby
from voicehost.host.ways import Way, way_of

NOT_YET = "No hurry. Say play when you're ready, or again for the rules."

_ALOUD = choice(LOUDSPEAKER_ONLY, "yes", "no screen", "our own cards")
_EASY = (choice(EASY, "yes", "easy cards"), choice(EASY, "", "all the cards"))


def _offers(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    count = len(lobby.players)
    if game.for_odd_tables and count % 2 and not lobby.teams and "odd" not in lobby.settled:
        other = host.house.games[game.for_odd_tables]
        yes = reply(Settle.GAME, *YES, *other.says, text=other.key)
        no = reply(Settle.DECLINE, *NO, text="odd")
        question = f"With {count} of you, shall we play {other.title} instead?"
        if count in game.players:
            return ask("odd", question, no, yes, hint="If not, one team has three.")
        return ask("odd", question, yes, reply(Settle.GAME, *NO))
    if host.house.phones and not host.house.own_ways and "phones" not in lobby.settled:
        ready = reply(Settle.DECLINE, "ready", "we're ready", *DONE, text="phones")
        line = "Say ready when everyone who wants a phone has joined."
        return ask("phones", line, ready, lead=(host.house.phones,))
    return None


def _ways(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if not game.has_secrets or LOUDSPEAKER_ONLY in lobby.choices:
        return None
    people = {player: host.memory.person(player) for player in lobby.players}
    listeners = [player for player, person in people.items() if person.liking is Liking.LISTEN]
    can_read = host.house.screen or host.house.phones
    unasked = [player for player, person in people.items() if person.liking is None]
    if can_read and not host.house.piped and unasked:
        return _who_listens(lobby, unasked, key=f"listeners {listeners}")
    stranded = [player for player in listeners if way_of(host, player) is Way.NONE]
    if stranded and game.for_listeners and "stranded" not in lobby.settled:
        return ask(
            "stranded",
            "Shall I give the clues instead, so that nobody has to read?",
            reply(Settle.GAME, *YES, text=game.for_listeners),
            reply(Settle.DECLINE, *NO, text="stranded"),
            lead=(f"I have no earpiece or phone for {listed(stranded)}.",),
        )
    unknown = next((player for player in listeners if people[player].sees is None), None)
    if game.has_mime and unknown:
        return ask(
            f"sees {unknown}",
            f"One round is mime. {unknown}, can you see a mime?",
            reply(Settle.SEES, *YES, player=unknown, text="yes"),
            reply(Settle.SEES, *NO, player=unknown),
        )
    return None


def _who_listens(lobby: Lobby, unasked: list[str], key: str) -> Prompt:
    """Those whom this home has asked before are not asked again."""
    options = (
        reply(Settle.READERS, "nobody", "no one", *NO, *DONE),
        *each_player(Settle.LISTENER, lobby),
        reply(Settle.LISTENER, "everyone", "all of us"),
        _ALOUD,
    )
    question = "Who would rather hear their cards than read them?"
    if "listener" in lobby.settled:
        question = "Anyone else?"
    elif len(unasked) == 1:
        question = f"{unasked[0]}, would you rather hear your cards than read them?"
        yes = reply(Settle.LISTENER, *YES, player=unasked[0])
        return ask(key, question, *options, yes, hint="Say yes or no.")
    elif len(unasked) < len(lobby.players):
        question = f"{listed(unasked)}: which of you would rather hear your cards than read them?"
    return ask(key, question, *options, hint="Say a name, or nobody.")


def _teams(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if game.sides is Sides.PLAYERS or lobby.teams is not None:
        return None
    players = lobby.players
    most = min(len(teams.NAMES), max(2, len(players) // 2))
    if lobby.picking is not None:
        player = players[len(lobby.picking)]
        numbers = (
            Option(Move(Settle.PICK, numbers=(n,)), (*number_phrases(n), f"team {n}"))
            for n in sorted(range(1, most + 1), key=lobby.picking.count)
        )
        which = listed((str(n) for n in range(1, most + 1)), "or")
        return ask(f"pick {lobby.picking}", f"{player}, team {which}?", *numbers)

    def spread(count: int, *says: str) -> Option:
        return Option(Move(Settle.TEAMS, numbers=(count,)), says)

    counts = [spread(n, f"{n} teams") for n in range(2, most + 1)]
    own = reply(Settle.PICK, "we'll pick", "no", "our own teams")
    if game.sides is Sides.TEAMS_OR_TOGETHER:
        together, apart = spread(1, "together", "all together"), spread(most, "teams", "in teams")
        return ask("teams", "All together, or in teams?", together, apart, *counts, own)
    lead = teams.introductions(teams.spread(players))
    hint = "Say yes, or no to pick your own, or a number of teams."
    return ask(
        f"teams {players}",
        "Happy with that?",
        spread(most, *YES),
        own,
        *counts,
        lead=lead,
        hint=hint,
    )


def _answers(question: Question, listed: bool) -> list[Option]:
    few = len(question.choices) <= 10
    return [choice(question.key, c.value, *c.says, listed=listed and few) for c in question.choices]


def _on_offer(lobby: Lobby, questions: tuple[Question, ...], shelf: Shelf) -> Speech:
    """What the table may wish for is mentioned once an evening; easy cards, whenever in force."""
    offers = [q.offer for q in questions if q.offer and q.key not in lobby.choices]
    in_force: Speech = ()
    if EASY in lobby.choices:
        way_out = "I'll deal easy cards, unless you say: all the cards."
        in_force = (vary("easy", way_out, "Still with easy cards."),)
    elif any(map(shelves.is_easy, shelf.cards)):
        offers.append("For children, say: easy cards.")
    return (*in_force, *(vary(offer, offer, "") for offer in offers))


def _last_questions(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    setup = setup_of(host, lobby)
    shelf = host.house.shelves[game.layout.game]
    questions = game.questions(setup, shelf.cards)
    for question in questions:
        if question.text and question.key not in lobby.choices:
            return ask(question.key, question.text, *_answers(question, True))
    if lobby.first is None and (starter := game.starter(setup)):
        lot = reply(Settle.FIRST, "nobody", "no one", "you pick")
        lead = vary("starter", "Say the name, or nobody.", "")
        prompt = ask("first", starter, lot, *each_player(Settle.FIRST, lobby))
        return replace(prompt, speech=(starter, lead), reminder=f"{starter} {lead.first}")
    wishes = [o for question in questions if not question.text for o in _answers(question, False)]
    wishes += [*_EASY, _ALOUD] if game.has_secrets else _EASY
    if lobby.rules is None:
        play, teach = (
            reply(Settle.PLAY, *NO, "play", "let's play"),
            reply(Settle.RULES, *YES, "teach me"),
        )
        offers = _on_offer(lobby, questions, shelf)
        line = "Shall I explain the rules?"
        return ask("rules", line, play, teach, *wishes, lead=offers, hint="Say yes or no.")
    if lobby.rules:
        play = reply(Settle.PLAY, "play", "let's play", "skip", "ready", *YES)
        again = reply(Settle.RULES, "again")
        wishes.append(replace(reply(Settle.RULES, *NO), listed=False, refusal=NOT_YET))
        return ask("lesson", "Shall we play?", play, again, *wishes, lead=lesson(game, setup))
    return None


def lesson(game: AnyGame, setup: Setup) -> Speech:
    return tuple(part for rule in game.lesson(setup) for part in (rule, Gap()))


_ABOUT_THE_GAME: tuple[Callable[[Host, Lobby, AnyGame], Prompt | None], ...] = (
    _offers,
    _ways,
    _teams,
    _last_questions,
)


def prompt(host: Host, lobby: Lobby) -> Prompt | None:
    """The next question, or None when it is time to deal."""
    if first := evening.question(host, lobby):
        return first
    game = host.house.games[lobby.game]
    return next(filter(None, (each(host, lobby, game) for each in _ABOUT_THE_GAME)), None)
