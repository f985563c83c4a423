"""What each answer in the lobby settles."""

from collections.abc import Mapping
from dataclasses import replace

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import Players, left_of
from voicehost.dialogue.matching import same_words
from voicehost.dialogue.speech import vary
from voicehost.dialogue.words import listed, sentence
from voicehost.host import naming, playing
from voicehost.host.lobby import evening, listeners, questions, sides
from voicehost.host.lobby.asking import CARRY_ON, EASY, LOUDSPEAKER_ONLY, Settle
from voicehost.host.scratch import Step
from voicehost.host.state import Host, Lobby

_DEEPEST_UNDO = 50


def wished(host: Host) -> Lobby:
    """The lobby as the flags leave it. Flags that name a game mean a new one."""
    wishes = host.house.wishes
    return Lobby(
        players=wishes.players,
        complete=bool(wishes.players),
        game=wishes.game,
        settled=frozenset([CARRY_ON] if wishes.game or wishes.players else []),
        teams=wishes.teams,
        choices=wishes.choices,
        first=wishes.first,
        rules=wishes.rules,
    )


def greet(step: Step) -> None:
    lobby = wished(step.host)
    step.remark(vary("hello", "Hello! I'm your host.", "Hello again!"))
    if step.host.unfinished and CARRY_ON in lobby.settled:
        step.remark("This is a new game, so I'll set the unfinished game aside.")
    step.set(lobby=lobby)


def for_another_game(host: Host, players: Players) -> Lobby:
    """The table keeps its players, and the easy cards that some of them need."""
    settled = frozenset([CARRY_ON, "same players", *(["phones"] if host.match else [])])
    last = host.match.setup.choices if host.match else host.lobby.choices if host.lobby else {}
    choices = _choosing(host.house.wishes.choices, EASY, last.get(EASY, ""))
    return Lobby(players=players, complete=bool(players), settled=settled, choices=choices)


def _choosing(choices: Mapping[str, str], key: str, value: str) -> Mapping[str, str]:
    """An empty value takes the choice back."""
    return {k: v for k, v in {**choices, key: value}.items() if k != key or value}


def reseated(lobby: Lobby, players: Players) -> Lobby:
    """With other players, the teams and the first player are open again."""
    first = lobby.first if lobby.first in players else None
    complete = lobby.complete and bool(players)
    return replace(lobby, players=players, complete=complete, teams=None, picking=None, first=first)


def change(step: Step, lobby: Lobby, after: Lobby) -> None:
    step.set(lobby=replace(after, before=_shortened(lobby, _DEEPEST_UNDO)))


def _shortened(lobby: Lobby | None, depth: int) -> Lobby | None:
    if lobby is None or depth == 0:
        return None
    return replace(lobby, before=_shortened(lobby.before, depth - 1))


def answer(step: Step, lobby: Lobby, move: Move) -> None:
    host = step.host
    match move.kind:
        case Settle.WAKE:
            greet(step)
        case Settle.CARRY_ON if host.unfinished:
            playing.resume(step, host.unfinished)
        case Settle.GOODBYE:
            step.say("Thanks for playing. Goodbye!")
            playing.leave(step)
        case Settle.DESCRIBE:
            step.say(*evening.descriptions(host, lobby))
        case Settle.LISTENER | Settle.READERS | Settle.SEES:
            listeners.note(step, lobby, move)
        case _:
            try:
                change(step, lobby, _settled(step, lobby, move))
            except NotAllowed as refusal:
                step.remark(str(refusal))


def _settled(step: Step, lobby: Lobby, move: Move) -> Lobby:
    host = step.host
    match move.kind:
        case Settle.DECLINE:
            step.remark("Then I'll set it aside." if move.text == CARRY_ON else "")
            return replace(lobby, settled=lobby.settled | {move.text})
        case Settle.SAME_PLAYERS:
            return replace(reseated(lobby, host.memory.table), complete=True)
        case Settle.NEW_PLAYERS:
            return for_another_game(host, ())
        case naming.NAME:
            return _named(step, lobby, move.text)
        case Settle.UNNAME:
            misheard = (*lobby.misheard, (len(lobby.players), lobby.players[-1]))
            return replace(reseated(lobby, lobby.players[:-1]), misheard=misheard)
        case Settle.EVERYONE:
            return _completed(step, lobby)
        case Settle.GAME:
            lobby = for_another_game(host, lobby.players) if lobby.afterwards else lobby
            return replace(lobby, game=move.text, teams=None, picking=None)
        case Settle.TEAMS:
            return sides.with_teams(step, lobby, move.numbers[0])
        case Settle.PICK:
            return sides.picked(step, lobby, move)
        case Settle.CHOOSE:
            return _chosen(step, lobby, move)
        case Settle.FIRST:
            return replace(lobby, first=move.player or "")
        case Settle.RULES:
            step.ask_again = True
            return replace(lobby, rules=True)
        case Settle.AGAIN:
            return _rematch(host, lobby)
        case _:
            return replace(lobby, rules=False)


def _named(step: Step, lobby: Lobby, text: str) -> Lobby:
    games = step.host.house.games.values()
    if game := next((g for g in games if any(same_words(text, say) for say in g.says)), None):
        step.remark(sentence(game.title))
        step.ask_again = not lobby.players
        return replace(lobby, game=game.key, complete=bool(lobby.players))
    names = naming.split(text)
    for name in names:
        naming.check(name, lobby.players)
        lobby = reseated(lobby, (*lobby.players, name))
    if not lobby.players:
        raise NotAllowed("I need at least one name.")
    is_everyone = naming.closes(text) or (len(names) > 1 and step.host.house.piped)
    return _completed(step, lobby) if is_everyone else lobby


def _completed(step: Step, lobby: Lobby) -> Lobby:
    step.say(f"So that's {'just ' * (len(lobby.players) == 1)}{listed(lobby.players)}.")
    return replace(lobby, complete=True)


def _chosen(step: Step, lobby: Lobby, move: Move) -> Lobby:
    """It is read back, in case it was misheard. A wish leaves the host's own question open."""
    prompt, (key, _, value) = step.host.floor.prompt, move.text.partition("=")
    after = replace(lobby, choices=_choosing(lobby.choices, key, value))
    said = next(sentence(option.says[0]) for option in prompt.options if option.move == move)
    step.remark("I'll tell no secrets." if key == LOUDSPEAKER_ONLY else said)
    following = questions.prompt(step.host, after)
    if following and following.key == prompt.key:
        step.say(prompt.headline)
    return after


def _rematch(host: Host, lobby: Lobby) -> Lobby:
    again = replace(for_another_game(host, lobby.players), game=lobby.game, rules=False)
    if host.match is None:
        return again
    setup = host.match.setup
    again = replace(again, choices=setup.choices, settled=again.settled | {"stranded"})
    if setup.players != lobby.players:
        return again
    return replace(again, teams=setup.teams or None, first=left_of(setup.players, setup.first))
