"""The host's state as screens show it, and as the `listening` event reports it."""

from dataclasses import replace

from voicehost.core.match import AnyMatch
from voicehost.core.table import Teams
from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.dialogue.stage import Stage
from voicehost.host.commands.options import ON_BUTTONS, Command, command_id, phrase
from voicehost.host.controls import asks_the_table, controls_of, passed_to
from voicehost.host.lobby.prompts import LobbyMove
from voicehost.host.lobby.teams import lineup
from voicehost.host.output import buttons, captions
from voicehost.host.play import finale
from voicehost.host.play.timer import seconds_left
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host
from voicehost.host.views import (
    Button,
    Countdown,
    FieldKind,
    Screens,
    SeatScreen,
    TableScreen,
    TextField,
)


def _commands(host: Host) -> tuple[Button, ...]:
    wake, open_orders = host.config.wake_word, [order.kind for order in host.prompt.orders]
    return tuple(
        Button(command_id(kind), phrase(kind).capitalize(), f"{wake} {phrase(kind)}", kind)
        for kind in ON_BUTTONS
        if isinstance(kind, Command) or kind in open_orders
    )


def _countdown(host: Host) -> Countdown | None:
    timer = host.timer
    if timer is None or not timer.is_shown:
        return None
    running = timer.deadline is not None and timer.rang is None
    return Countdown(timer.left_at(host.now), timer.length, running)


def _match_on_show(host: Host) -> AnyMatch | None:
    """The one in play, or the one that has just ended."""
    return host.match if host.lobby is None or host.lobby.afterwards else None


def _stage(host: Host) -> Stage:
    match = _match_on_show(host)
    if match is None:
        return Stage()
    game = host.game_of(match)
    stage = game.stage(game.table_view(match.state, match.cards))
    return stage if host.playing else replace(stage, awards=finale.awards(host, match))


def _teams_on_offer(host: Host) -> Teams:
    """Those that a yes would form."""
    first = next((option.move for option in host.prompt.options), None)
    is_offered = first and first.kind == LobbyMove.TEAMS and first.numbers != (1,)
    return lineup.spread(host.players, *first.numbers) if first and is_offered else {}


def _table(host: Host, stage: Stage) -> TableScreen:
    prompt, lobby, match = host.prompt, host.lobby, _match_on_show(host)
    standing = host.standing_of(match) if match else None
    game = host.config.games.get(match.game if match else lobby.game if lobby else "")
    aloud = (o for o in prompt.options if o.listed and o.button and o.route is InputRoute.ALOUD)
    return TableScreen(
        prompt=host.active.id,
        title=game.title if game else TableScreen.title,
        phase=prompt.phase,
        round=prompt.round,
        player=prompt.player,
        headline=captions.label(host, stage, prompt.headline),
        players=host.players,
        teams=standing.teams if standing else (lobby and lobby.teams) or _teams_on_offer(host),
        scores=standing.scores if standing else {},
        winners=(standing and standing.winners) or (),
        speaking=bool(host.playback.talking),
        countdown=_countdown(host),
        answers=captions.answers(host),
        spoken=captions.spoken(host, stage),
        buttons=captions.relabelled(host, stage, (buttons.button(host, o) for o in aloud)),
        commands=_commands(host),
        stage=replace(
            stage, question=captions.label(host, stage, stage.question), handed_in=(), invented=()
        ),
        done=tuple(answer.player for answer in stage.handed_in),
        typing=tuple(host.input.typists) if prompt.free else (),
    )


def _field(host: Host, player: str | None, kind: FieldKind, stage: Stage) -> TextField:
    prompt = host.prompt
    if prompt.free is None:
        label = "Your guess" if kind is FieldKind.GUESS else "Your reply"
        return TextField(label, kind, f"{prompt.phase} {prompt.round} {prompt.player}")
    label = prompt.free.label
    topic = f"{prompt.phase} {prompt.round} {label if asks_the_table(prompt) else prompt.headline}"
    given = next((answer for answer in stage.handed_in if answer.player == player), None)
    if given is None:
        return TextField(label, kind, topic)
    given = captions.captioned(host, given)
    return TextField(label, kind, topic, given.text, given.guessed, again=player == prompt.player)


def _seat(
    host: Host, player: str | None, stage: Stage, menus: buttons.Menus | None, private: bool
) -> SeatScreen:
    """Only a seat that a phone may be showing is given `menus`, which take time to make."""
    controls = controls_of(host, player)
    field = _field(host, player, controls.field, stage) if controls.field else None
    correction = captions.correction_field(host, stage, player) if menus else None
    return SeatScreen(
        player or "",
        host.delivery.told.get(player) if private and player else None,
        captions.relabelled(host, stage, (buttons.button(host, o) for o in controls.main)),
        correction or field,
        captions.relabelled(host, stage, menus.of(player, controls.menu) if menus else ()),
    )


def screens(host: Host) -> Screens:
    stage = _stage(host)
    table = _table(host, stage)
    channels = {player: channel_of(host, player) for player in host.players}
    phones = host.channels.phones
    menus = buttons.Menus(host) if phones.seated or phones.passed else None
    passed_menus = menus if phones.passed else None
    holder = host.channels.holder if host.channels.holder in host.delivery.told else None
    held = _seat(host, holder, stage, passed_menus, private=True) if holder else None
    if held and channels[held.player] is Channel.PASSED_PHONE:
        passed = held
    else:
        passed = _seat(host, passed_to(host, table.done), stage, passed_menus, private=False)
    return Screens(
        table=table,
        seats={
            player: _seat(
                host,
                player,
                stage,
                menus if player in phones.seated else None,
                private=channel in (Channel.OWN, Channel.PHONE),
            )
            for player, channel in channels.items()
        },
        screen=held if held and channels[held.player] is Channel.SCREEN else None,
        passed=passed,
        receipt=host.delivery.receipt,
    )


def _move(option: Option) -> dict[str, object]:
    move = option.move
    fields: dict[str, object] = {"move": str(move.kind), "say": option.says[0]}
    if move.numbers:
        fields["numbers"] = list(move.numbers)
    if move.player:
        fields["player"] = move.player
    if option.route is not InputRoute.ALOUD:
        fields["by"] = option.seat
    return fields


def listening(host: Host) -> dict[str, object]:
    prompt = host.prompt
    runs = host.timer is not None and host.timer.deadline is not None
    return {
        "phase": str(prompt.phase),
        "round": prompt.round,
        "player": prompt.player,
        "free": prompt.free is not None,
        "seconds_left": seconds_left(host) if runs else None,
        "answers": [
            {"number": a.number, "player": a.player, "text": a.text} for a in prompt.answers
        ],
        "moves": [_move(option) for option in prompt.options if option.listed],
    }
