"""Who would rather hear their cards: the questions, and what their answers settle."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import Prompt
from voicehost.dialogue.speech import vary
from voicehost.dialogue.words import NO, YES, listed
from voicehost.games.game import AnyGame
from voicehost.host.lobby.asking import (
    DONE,
    LOUDSPEAKER_ONLY,
    NO_SECRETS,
    Settle,
    ask,
    each_player,
    reply,
)
from voicehost.host.memory import Liking
from voicehost.host.scratch import Step
from voicehost.host.state import Host, Lobby
from voicehost.host.ways import Way, way_of


def question(host: Host, lobby: Lobby, game: AnyGame) -> Prompt | None:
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
            f"{unknown}, can you see a mime?",
            reply(Settle.SEES, *YES, player=unknown, text="yes"),
            reply(Settle.SEES, *NO, player=unknown),
            lead=(vary("mime", "One round is mime.", ""),),
            hint="Say yes or no.",
        )
    return None


def _who_listens(lobby: Lobby, unasked: list[str], key: str) -> Prompt:
    """Those whom this home has asked before are not asked again."""
    options = (
        reply(Settle.READERS, "nobody", "no one", *NO, *DONE),
        *each_player(Settle.LISTENER, lobby),
        reply(Settle.LISTENER, "everyone", "all of us"),
        NO_SECRETS,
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


def note(step: Step, lobby: Lobby, move: Move) -> None:
    memory = step.host.memory
    if move.kind == Settle.SEES and move.player:
        memory = memory.noting(move.player, sees=bool(move.text))
    elif move.kind == Settle.LISTENER:
        unasked = [player for player in lobby.players if memory.person(player).liking is None]
        for player in (move.player,) if move.player else unasked:
            memory = memory.noting(player, liking=Liking.LISTEN)
        step.remark(f"{move.player} listens." if move.player else "You all listen.")
        step.set(lobby=replace(lobby, settled=lobby.settled | {"listener"}))
    else:
        for player in lobby.players:
            memory = memory.noting(player, liking=memory.person(player).liking or Liking.READ)
    step.set(memory=memory)
