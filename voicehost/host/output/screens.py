"""The host's state as screens show it, and as the `listening` event reports it."""

from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.host.commands.options import ON_BUTTONS, Command, command_id, phrase
from voicehost.host.play.timer import seconds_left
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host
from voicehost.host.views import Button, Countdown, Screens, SeatScreen, TableScreen


def _button(option: Option) -> Button:
    say = option.says[0]
    return Button(option.id, option.label or say[:1].upper() + say[1:], say, option.move.kind)


def _shown(host: Host) -> list[Option]:
    return [option for option in host.prompt.options if option.listed and option.button]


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


def _table(host: Host) -> TableScreen:
    prompt, lobby = host.prompt, host.lobby
    match = host.match if lobby is None or lobby.afterwards else None
    standing = host.standing_of(match) if match else None
    game = host.config.games.get(match.game if match else lobby.game if lobby else "")
    return TableScreen(
        prompt=host.active.id,
        title=game.title if game else TableScreen.title,
        phase=prompt.phase,
        round=prompt.round,
        player=prompt.player,
        headline=prompt.headline,
        players=host.players,
        teams=standing.teams if standing else (lobby and lobby.teams) or {},
        scores=standing.scores if standing else {},
        winners=(standing and standing.winners) or (),
        speaking=bool(host.playback.talking),
        countdown=_countdown(host),
        answers=prompt.answers,
        buttons=tuple(
            _button(option) for option in _shown(host) if option.route is InputRoute.ALOUD
        ),
        commands=_commands(host),
    )


def _seat(host: Host, player: str, private: bool) -> SeatScreen:
    prompt, free = host.prompt, host.prompt.free
    secret = host.delivery.told.get(player) if private else None
    typing = "Your guess" if host.active.takes_guesses and player != prompt.player else ""
    if free and player in (prompt.player, *free.others):
        typing = free.label
    mine = [
        o
        for o in _shown(host)
        if o.seat == player or (o.seat is None and o.route is InputRoute.ALOUD)
    ]
    if free and player != prompt.player:  # "skip" and "later" are for whoever has been called
        mine = [option for option in mine if option.seat == player]
    return SeatScreen(player, secret, tuple(map(_button, mine)), typing)


def screens(host: Host) -> Screens:
    channels = {player: channel_of(host, player) for player in host.players}
    holder = host.channels.holder if host.channels.holder in host.delivery.told else None
    held = _seat(host, holder, True) if holder else None
    return Screens(
        table=_table(host),
        seats={
            p: _seat(host, p, channel in (Channel.OWN, Channel.PHONE))
            for p, channel in channels.items()
        },
        screen=held if holder and channels[holder] is Channel.SCREEN else None,
        passed=held if holder and channels[holder] is Channel.PASSED_PHONE else None,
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
