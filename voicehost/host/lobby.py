"""The lobby's questions, in order. Each is asked only while its answer is missing."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from voicehost.core.chance import mixed, shuffled
from voicehost.core.moves import Move
from voicehost.core.table import Privacy, Setup
from voicehost.dialogue.prompts import Option, Prompt, Question
from voicehost.dialogue.speech import Gap, Speech, vary
from voicehost.dialogue.wanted import Manner
from voicehost.dialogue.words import listed, number_phrases, player_phrases
from voicehost.games.game import AnyGame, Sides
from voicehost.host import naming, teams
from voicehost.host.memory import Liking
from voicehost.host.playing import best_key
from voicehost.host.state import Host, Lobby
from voicehost.host.ways import Way, privacy_of, way_of

YES = ("yes", "yeah", "okay", "sure")
NO = ("no", "nope", "no thanks")
DONE = ("that's everyone", "that's all", "that's it", "done")
LOUDSPEAKER_ONLY = "loudspeaker_only"  # keys of `Setup.choices`
EASY = "easy"


class Settle(StrEnum):
    WAKE = "wake"
    CARRY_ON = "carry_on"
    DECLINE = "decline"
    SAME_PLAYERS = "same_players"
    NEW_PLAYERS = "new_players"
    UNNAME = "unname"
    EVERYONE = "everyone"
    GAME = "game"
    LISTENER = "listener"
    READERS = "readers"
    SEES = "sees"
    TEAMS = "teams"
    PICK = "pick"
    CHOOSE = "set"
    FIRST = "first"
    RULES = "rules"
    PLAY = "start"
    AGAIN = "again"
    GOODBYE = "goodbye"


def setup_of(host: Host, lobby: Lobby) -> Setup:
    seed = mixed(host.house.seed, host.memory.games)
    players, alone = lobby.players, LOUDSPEAKER_ONLY in lobby.choices
    setup = Setup(
        players=players,
        teams=lobby.teams or {},
        first=lobby.first or shuffled(players, mixed(seed, "lot"))[0],
        privacy=Privacy.NONE if alone else privacy_of(host, players),
        seed=seed,
        unsighted=tuple(p for p in players if host.memory.person(p).sees is False),
        choices=lobby.choices,
        by_voice=host.house.hears,
    )
    return replace(setup, best=host.memory.best.get(best_key(lobby.game, setup), 0))


def _ask(key: str, question: str, *options: Option, lead: Speech = (), hint: str = "") -> Prompt:
    reminder = f"{question} {hint}".strip()
    return Prompt(key, "lobby", (*lead, question), options, headline=question, reminder=reminder)


def _say(kind: Settle, *says: str, text: str = "", player: str | None = None) -> Option:
    return Option(Move(kind, player, text=text), says)


def _each_player(kind: Settle, lobby: Lobby) -> list[Option]:
    return [_say(kind, *player_phrases(lobby.players, p), player=p) for p in lobby.players]


def _choice(key: str, value: str, *says: str, listed: bool = True) -> Option:
    return Option(Move(Settle.CHOOSE, text=f"{key}={value}"), says, button=listed)


def fitting_games(host: Host, count: int) -> list[AnyGame]:
    return [game for game in host.house.games.values() if count in game.players]


def _games(host: Host, lobby: Lobby) -> list[Option]:
    fitting = [game.key for game in fitting_games(host, len(lobby.players))]
    games = sorted(host.house.games.values(), key=lambda game: game.key not in fitting)
    return [
        Option(Move(Settle.GAME, text=g.key), g.says, label=g.title, listed=g.key in fitting)
        for g in games
    ]


def _before_the_game(host: Host, lobby: Lobby) -> Prompt | None:
    if lobby.asleep:
        wake = Option(Move(Settle.WAKE), (host.house.wake_word,), Manner.COMMAND)
        return Prompt("asleep", "lobby", options=(wake,), headline=f'Say "{wake.says[0]}"')
    if lobby.afterwards:
        return _ask(
            "again",
            "Play again?",
            _say(Settle.GOODBYE, *NO, "goodbye"),
            _say(Settle.AGAIN, *YES, "play again"),
            _say(Settle.GAME, "another game", "a different game"),
            _say(Settle.NEW_PLAYERS, "new players"),
            *_games(host, lobby),
            lead=(Gap(1.5),),
            hint="Say yes, no, or another game.",
        )
    if host.unfinished and "carry on" not in lobby.settled:
        title = host.game_of(host.unfinished).title
        return _ask(
            "carry on",
            f"There's an unfinished game of {title}. Shall we carry on with it?",
            _say(Settle.CARRY_ON, *YES, "carry on"),
            _say(Settle.DECLINE, *NO, text="carry on"),
        )
    if not lobby.players and host.memory.table and "same players" not in lobby.settled:
        return _ask(
            "same players",
            f"Is it {listed(host.memory.table)} again?",
            _say(Settle.SAME_PLAYERS, *YES),
            _say(Settle.DECLINE, *NO, text="same players"),
        )
    if not lobby.complete:
        return _names(host, lobby)
    if not lobby.game:
        titles = listed((g.title for g in fitting_games(host, len(lobby.players))), "or")
        return _ask("game", f"Which game: {titles}?", *_games(host, lobby))
    return None


def _names(host: Host, lobby: Lobby) -> Prompt:
    how = "Going round to the left, say your first names, one at a time. Who's first?"
    question = how if host.house.hears else "Type your names, in the order that you sit."
    speech: Speech = ("Who's playing?", question)
    options = naming.options(host)
    if lobby.players:
        question = "Who's next? At the end, say: that's everyone."
        name = lobby.players[-1]
        first = f"{name}. If I get a name wrong, say: wrong. {question}"
        speech = (vary("next name", first, f"{name}. Next?", f"{name}.", f"Hello, {name}."),)
        wrong = _say(Settle.UNNAME, "wrong", "no", "that's wrong")
        options = (_say(Settle.EVERYONE, *DONE), wrong, *options)
    hint = "If I can't catch your name, say: use a number."
    prompt = _ask(f"names {lobby.players}", question, *options, hint=hint)
    return replace(prompt, speech=speech, free=naming.TYPED)


def _offers(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    count = len(lobby.players)
    if game.for_odd_tables and count % 2 and not lobby.teams and "odd" not in lobby.settled:
        other = host.house.games[game.for_odd_tables]
        yes = _say(Settle.GAME, *YES, *other.says, text=other.key)
        no = _say(Settle.DECLINE, *NO, text="odd")
        question = f"With {count} of you, shall we play {other.title} instead?"
        if count in game.players:
            return _ask("odd", question, no, yes, hint="If not, one team has three.")
        return _ask("odd", question, yes, _say(Settle.GAME, *NO))
    if host.house.phones and not host.house.piped and "phones" not in lobby.settled:
        ready = _say(Settle.DECLINE, "ready", "we're ready", *DONE, text="phones")
        line = "Say ready when everyone who wants a phone has joined."
        return _ask("phones", line, ready, lead=(host.house.phones,))
    return None


def _ways(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    if not game.has_secrets or LOUDSPEAKER_ONLY in lobby.choices:
        return None
    people = {player: host.memory.person(player) for player in lobby.players}
    listeners = [player for player, person in people.items() if person.liking is Liking.LISTEN]
    can_read = host.house.screen or host.house.phones
    if can_read and not host.house.piped and any(p.liking is None for p in people.values()):
        asked = "listener" in lobby.settled
        return _ask(
            f"listeners {listeners}",
            "Anyone else?" if asked else "Who would rather hear their cards than read them?",
            _say(Settle.READERS, "nobody", "no one", *NO, *DONE),
            *_each_player(Settle.LISTENER, lobby),
            _say(Settle.LISTENER, "everyone", "all of us"),
            _choice(LOUDSPEAKER_ONLY, "yes", "no screen", "our own cards"),
            hint="Say a name, or nobody.",
        )
    stranded = [player for player in listeners if way_of(host, player) is Way.NONE]
    if stranded and game.for_listeners and "stranded" not in lobby.settled:
        return _ask(
            "stranded",
            "Shall I give the clues instead, so that nobody has to read?",
            _say(Settle.GAME, *YES, text=game.for_listeners),
            _say(Settle.DECLINE, *NO, text="stranded"),
            lead=(f"I have no earpiece or phone for {listed(stranded)}.",),
        )
    unknown = next((player for player in listeners if people[player].sees is None), None)
    if game.has_mime and unknown:
        return _ask(
            f"sees {unknown}",
            f"One round is mime. {unknown}, can you see a mime?",
            _say(Settle.SEES, *YES, player=unknown, text="yes"),
            _say(Settle.SEES, *NO, player=unknown),
        )
    return None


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
        return _ask(f"pick {lobby.picking}", f"{player}, team {which}?", *numbers)

    def spread(count: int, *says: str) -> Option:
        return Option(Move(Settle.TEAMS, numbers=(count,)), says)

    counts = [spread(n, f"{n} teams") for n in range(2, most + 1)]
    own = _say(Settle.PICK, "we'll pick", "no", "our own teams")
    if game.sides is Sides.TEAMS_OR_TOGETHER:
        together, apart = spread(1, "together", "all together"), spread(most, "teams", "in teams")
        return _ask("teams", "All together, or in teams?", together, apart, *counts, own)
    lead = teams.introductions(teams.spread(players))
    hint = "Say yes, or no to pick your own, or a number of teams."
    return _ask(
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
    return [
        _choice(question.key, c.value, *c.says, listed=listed and few) for c in question.choices
    ]


def _last_questions(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
    setup = setup_of(host, lobby)
    questions = game.questions(setup, host.house.shelves[game.layout.game].cards)
    for question in questions:
        if question.text and question.key not in lobby.choices:
            return _ask(question.key, question.text, *_answers(question, True))
    if lobby.first is None and (starter := game.starter(setup)):
        lot = _say(Settle.FIRST, "nobody", "no one", "you pick")
        lead = vary("starter", "Say the name, or nobody.", "")
        prompt = _ask("first", starter, lot, *_each_player(Settle.FIRST, lobby))
        return replace(prompt, speech=(starter, lead), reminder=f"{starter} {lead.first}")
    wishes = [o for question in questions if not question.text for o in _answers(question, False)]
    wishes.append(_choice(EASY, "yes", "easy cards"))
    if game.has_secrets:
        wishes.append(_choice(LOUDSPEAKER_ONLY, "yes", "no screen", "our own cards"))
    if lobby.rules is None:
        play, teach = (
            _say(Settle.PLAY, *NO, "play", "let's play"),
            _say(Settle.RULES, *YES, "teach me"),
        )
        return _ask("rules", "Shall I explain the rules?", play, teach, *wishes)
    if lobby.rules:
        play = _say(Settle.PLAY, "play", "let's play", "skip", "ready", *YES)
        again = _say(Settle.RULES, "again", "no")
        return _ask("lesson", "Shall we play?", play, again, *wishes, lead=lesson(game, setup))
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
    if first := _before_the_game(host, lobby):
        return first
    game = host.house.games[lobby.game]
    return next(filter(None, (ask(host, lobby, game) for ask in _ABOUT_THE_GAME)), None)
