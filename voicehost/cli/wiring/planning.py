"""From `play`'s flags to a plan for the evening. What cannot be played is refused here, at once."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from voicehost.core.cards import first_form
from voicehost.core.levels import Level
from voicehost.core.moves import NotAllowed
from voicehost.core.table import Players, Privacy, Setup, Teams
from voicehost.decks.loading import Deck, built_in, mixed, read_deck
from voicehost.errors import BadInput
from voicehost.games.catalogue import GAMES, SCHEMAS
from voicehost.games.game import AnyGame, TeamMode, TooFewCards
from voicehost.host.config import CardPool, Presets
from voicehost.host.lobby import names as naming
from voicehost.host.lobby.prompts import LOUDSPEAKER_ONLY
from voicehost.host.lobby.teams import lineup
from voicehost.lang.en.names import forms
from voicehost.lang.en.words import counted, listed, tidy

MOST_PROBLEMS_SHOWN = 5


@dataclass(frozen=True)
class Plan:
    presets: Presets
    seed: int
    pools: Mapping[str, CardPool]
    own_deck: Deck | None = None
    listeners: Players | None = None  # None leaves it to the lobby, or to the host's memory
    levels: tuple[tuple[str, Level | None], ...] = ()  # by player; None takes any card
    resuming: bool = False
    earlier: bool = False


def sounds(name: str) -> frozenset[str]:
    """The dictionary is opened only when a name is first compared."""
    from voicehost.asr.lexicon import pronunciations

    return pronunciations.sounds(name)


def _names(text: str, flag: str) -> Players:
    players: Players = ()
    for name in filter(None, map(tidy, text.split(","))):
        try:
            naming.check(name, players)
        except NotAllowed as refusal:
            raise BadInput(f"{flag}: {refusal}") from refusal
        players += (name,)
    if not players:
        raise BadInput(f"{flag} names nobody: give names with commas between, as in Ana,Ben.")
    return players


def _seated(name: str, players: Players, flag: str) -> str:
    found = next((p for p in players if p.casefold() == tidy(name).casefold()), None)
    if found is None:
        raise BadInput(f'{flag} names "{tidy(name)[:40]}", who is not in --players: add them.')
    return found


def _teams(text: str, players: Players, game: AnyGame | None) -> Teams:
    if game is None or game.team_mode is TeamMode.PLAYERS or not players:
        raise BadInput("--teams needs the players, and a game that has teams: name both.")
    if text.lower() == "together" and game.team_mode is TeamMode.TEAMS_OR_TOGETHER:
        return {lineup.TOGETHER: players}
    groups = list(lineup.spread(players).values())
    if text.lower() != "pairs":
        groups = [
            tuple(_seated(name, players, "--teams") for name in group.split("+"))
            for group in text.split(",")
        ]
    fewest = 2 if game.team_mode is TeamMode.TEAMS else 1
    everyone_once = sorted(name for group in groups for name in group) == sorted(players)
    if not everyone_once or not 2 <= len(groups) <= len(lineup.NAMES):
        raise BadInput(f"--teams must put each player in one of 2 to {len(lineup.NAMES)} teams.")
    if min(map(len, groups)) < fewest:
        raise BadInput(f"--teams must have at least {counted(fewest, 'player')} in each team.")
    return lineup.named(groups)


def presets(
    game: str,
    players: str | None,
    teams: str | None,
    first: str | None,
    rules: bool | None,
    turn_seconds: float | None,
    choices: Mapping[str, str],
) -> Presets:
    chosen = GAMES.get(game)
    seats = () if players is None else _names(players, "--players")
    if teams and not seats and "+" in teams:
        groups = [group.split("+") for group in teams.split(",")]
        spread = (group[n] for n in range(16) for group in groups if n < len(group))
        seats = _names(",".join(spread), "--teams")
    if chosen and seats and len(seats) not in chosen.players:
        other = GAMES.get(chosen.for_odd_tables)
        if not (other and len(seats) in other.players):
            fitting = (key for key, each in GAMES.items() if len(seats) in each.players)
            raise BadInput(
                f"{chosen.title} is for {chosen.players[0]} to {chosen.players[-1]} players: "
                f"with {len(seats)}, try {listed(fitting, 'or')}."
            )
    return Presets(
        game=game,
        players=seats,
        teams=_teams(teams, seats, chosen) if teams else None,
        first=_seated(first, seats, "--first") if first else None,
        rules=rules,
        turn_seconds=turn_seconds,
        choices=choices,
    )


def plan(
    presets: Presets,
    seed: int | None = None,
    deck: Path | None = None,
    mix: bool = False,
    listeners: str | None = None,
) -> Plan:
    if mix and deck is None:
        raise BadInput("--mix mixes your cards with the built-in ones: name yours with --deck.")
    game = GAMES.get(presets.game)
    pools = {layout.game: CardPool(built_in(layout).cards) for layout in SCHEMAS}
    own = read_deck(deck, (game.schema,) if game else SCHEMAS) if deck else None
    if own:
        pools[own.schema.game] = CardPool(own.cards)
    if own and mix:
        pools[own.schema.game] = CardPool(mixed(own, built_in(own.schema)).cards, len(own.cards))
    if own and game and presets.players:
        _check_length(game, presets, pools[game.schema.game])
    made = Plan(presets, random.getrandbits(48) if seed is None else seed, pools, own)
    if listeners is None:
        return made
    if listeners.lower() in ("everyone", "everybody", "all"):
        if not presets.players:
            raise BadInput("--listeners everyone needs the players: name them with --players.")
        return replace(made, listeners=presets.players)
    names = () if listeners.lower() == "nobody" else _names(listeners, "--listeners")
    return replace(made, listeners=tuple(_seated(n, presets.players, "--listeners") for n in names))


def with_levels(made: Plan, text: str) -> Plan:
    """Raises BadInput unless `text` gives players their levels, as in Lily=easy,Ben=any."""
    known = {"easy": Level.EASY, "classic": Level.CLASSIC, "classics": Level.CLASSIC, "any": None}
    levels = []
    for part in filter(str.strip, text.split(",")):
        name, _, level = (side.strip() for side in part.rpartition("="))
        if not name or level.lower() not in known:
            raise BadInput(
                f'--levels cannot use "{tidy(part)[:40]}": give a name and easy, classic or any, '
                "as in Lily=easy,Grandma=classic."
            )
        levels.append((_seated(name, made.presets.players, "--levels"), known[level.lower()]))
    return replace(made, levels=tuple(levels))


def _check_length(game: AnyGame, presets: Presets, pool: CardPool) -> None:
    players = presets.players
    teams = {TeamMode.TEAMS: lineup.spread(players), TeamMode.PLAYERS: {}}
    setup = Setup(
        players=players,
        teams=presets.teams or teams.get(game.team_mode, {lineup.TOGETHER: players}),
        first=players[0],
        privacy=Privacy.NONE if LOUDSPEAKER_ONLY in presets.choices else Privacy.OWN,
        choices=presets.choices,
    )
    try:
        game.pick(setup, pool.cards, sounds)
    except TooFewCards as shortage:
        raise BadInput(str(shortage)) from shortage


def deck_warnings(deck: Deck, hears: bool) -> list[str]:
    """The faults of the table's own deck, and its names that cannot be heard, before play."""
    warnings = list(deck.problems)
    if hears:
        from voicehost.asr.lexicon.pronunciations import sayable
        from voicehost.lang.en.normalize import name_readings

        cells = (card[column] for card in deck.cards for column in deck.schema.heard)
        # Any Latin spelling can be sounded out, so only the others need the slow check.
        odd = (cell for cell in cells if not (cell.isascii() and any(map(str.isalnum, cell))))
        warnings += [
            f'I cannot hear "{first_form(cell)}": add how it sounds in parentheses, '
            'or say "score it" when it is guessed.'
            for cell in odd
            if cell and not any(sayable(way) for form in forms(cell) for way in name_readings(form))
        ]
    if len(warnings) > MOST_PROBLEMS_SHOWN:
        more = len(warnings) - MOST_PROBLEMS_SHOWN
        warnings[MOST_PROBLEMS_SHOWN:] = [f"`voicehost deck check` lists {more} more."]
    return warnings
