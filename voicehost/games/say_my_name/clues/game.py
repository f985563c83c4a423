"""The host gives the clues, as the host sees it."""

from voicehost.dialogue.prompts import TimerKind
from voicehost.games.game import Game, TeamMode
from voicehost.games.say_my_name.clues import rules, script, views
from voicehost.games.say_my_name.game import CARDS_EACH
from voicehost.games.say_my_name.schema import SCHEMA

HOST_GIVES_CLUES: Game[rules.State, views.TableView, None] = Game(
    key="host-gives-clues",
    title="I Give the Clues",
    pitch="You guess who I am.",
    says=("you give the clues", "I give the clues", "host gives clues", "clues"),
    players=range(1, 17),
    layout=SCHEMA,
    state_type=rules.State,
    starter=lambda setup: "Who is the youngest?" if len(setup.teams) > 1 else "",
    lesson=script.lesson,
    questions=lambda setup, deck: (CARDS_EACH,),
    pick=rules.pick,
    start=rules.start,
    apply=rules.apply,
    standing=rules.standing,
    census=lambda state: tuple(range(state.count)),
    table_view=views.table_view,
    seat_view=lambda state, cards, player: None,
    prompt=script.prompt,
    react=script.react,
    secret=lambda view: None,
    opening=script.opening,
    guesses=views.guesses,
    pace=TimerKind.FIXED,
    sides=TeamMode.TEAMS_OR_TOGETHER,
    has_secrets=False,
)
