"""The host gives the clues, as the host sees it."""

from voicehost.dialogue.prompts import TimerKind
from voicehost.games.game import Game, TeamMode
from voicehost.games.say_my_name.clues import rewinding, rules, script, views
from voicehost.games.say_my_name.clues.highlights import HIGHLIGHTS
from voicehost.games.say_my_name.game import CARDS_EACH
from voicehost.games.say_my_name.schema import SCHEMA
from voicehost.lang.en.intents import lobby as say

HOST_GIVES_CLUES: Game[rules.State, views.TableView, None] = Game(
    key="host-gives-clues",
    title="I Give the Clues",
    pitch="You guess who I am.",
    called=say.HOST_GIVES_CLUES,
    players=range(1, 17),
    schema=SCHEMA,
    state_type=rules.State,
    starter=lambda setup: "Who is the youngest?" if len(setup.teams) > 1 else "",
    lesson=script.lesson,
    questions=lambda setup, deck: (CARDS_EACH,),
    pick=rules.pick,
    start=rules.start,
    apply=rules.apply,
    standing=rules.standing,
    census=rules.census,
    table_view=views.table_view,
    prompt=script.prompt,
    react=script.react,
    opening=script.opening,
    guesses=views.guesses,
    highlights=HIGHLIGHTS,
    rewind=rewinding.rewind,
    move_names=script.MOVE_NAMES,
    timer_kind=TimerKind.FIXED,
    team_mode=TeamMode.TEAMS_OR_TOGETHER,
    by_level=True,
)
