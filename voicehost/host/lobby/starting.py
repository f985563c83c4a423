"""The deal, which follows the lobby's last answer."""

from dataclasses import replace

from voicehost.core.match import AnyMatch, Match
from voicehost.core.table import Privacy
from voicehost.dialogue.speech import Speech, vary
from voicehost.dialogue.words import listed
from voicehost.games.game import TooFewCards
from voicehost.host import announcing, naming, playing, shelves, teams
from voicehost.host.effects import Exit, SetAside
from voicehost.host.lobby import questions
from voicehost.host.lobby.asking import EASY, setup_of
from voicehost.host.memory import Liking
from voicehost.host.scratch import Step
from voicehost.host.state import Host, Lobby
from voicehost.host.ways import Way, way_of


def move_on(step: Step) -> None:
    """Takes the steps that need no question, and deals when no question is left."""
    host, lobby = step.host, step.host.lobby
    if lobby is None or host.leaving:
        return
    game = host.house.games.get(lobby.game)
    count = len(lobby.players)
    if game and lobby.complete and not lobby.afterwards:
        offered = count % 2 and game.for_odd_tables and count + 1 in game.players
        if count not in game.players and not (offered and count < game.players.start):
            step.say(f"{game.title} is for {game.players[0]} to {game.players[-1]} players.")
            step.ask_again = True
            lobby = replace(lobby, game="")
        elif count == 1:
            lobby = replace(lobby, teams={teams.TOGETHER: lobby.players})
        step.set(lobby=lobby)
    if questions.prompt(step.host, lobby) is None:
        _deal(step, lobby)


def _deal(step: Step, lobby: Lobby) -> None:
    host, setup = step.host, setup_of(step.host, lobby)
    game = host.house.games[lobby.game]
    shelf = host.house.shelves[game.layout.game]
    shelf = shelves.easy_ones(shelf) if EASY in setup.choices else shelf
    deck = shelves.in_order(shelf, game.layout, host.memory, setup.seed)
    try:
        cards = game.pick(setup, deck, host.house.sounds)
    except TooFewCards as shortage:
        step.say(str(shortage))
        step.set(lobby=replace(lobby, game="", teams=None, choices=host.house.wishes.choices))
        if lobby.game == host.house.wishes.game:
            step.set(leaving=True)
            step.do(Exit(str(shortage)))
        return
    if host.unfinished:
        step.do(SetAside())
    match = Match(game.key, setup, cards, game.start(setup, cards), host.turn_seconds)
    step.set(memory=replace(host.memory, table=setup.players, games=host.memory.games + 1))
    playing.sit_down(step, match)
    _welcome(step, match)


def _welcome(step: Step, match: AnyMatch) -> None:
    host, setup, game = step.host, match.setup, step.host.game_of(match)
    step.say(*naming.seat_advice(host, setup.players), *announcing.unusual_times(host, match))
    listeners = [p for p in setup.players if host.memory.person(p).liking is Liking.LISTEN]
    if listeners and setup.privacy is Privacy.NONE and game.has_secrets and not game.for_listeners:
        step.say(f"I have no earpiece for {listed(listeners)}, so we'll do it all out loud.")
    if game.has_secrets and setup.privacy is not Privacy.NONE:
        step.say(*_phone_advice(host, listeners))
    first = f"If you need me, say: {host.house.wake_word}, help. Here we go!"
    step.remark(vary("wake word", first, "Here we go!"))
    step.say(*game.opening(game.table_view(match.state, match.cards)))


def _phone_advice(host: Host, listeners: list[str]) -> Speech:
    """A phone stays silent until it is told otherwise, and a child could not read how."""
    on_phones = listed(p for p in listeners if way_of(host, p) is Way.PHONE)
    how = "use headphones, and a screen reader or the phone's setting: Speak my secrets."
    return (vary(f"phone advice {on_phones}", f"{on_phones}, {how}", ""),) if on_phones else ()
