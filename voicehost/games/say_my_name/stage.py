"""What screens show of a turn of Say My Name."""

from voicehost.dialogue.stage import Stage
from voicehost.games.say_my_name.script.lesson import round_rule
from voicehost.games.say_my_name.views import TableView


def stage(view: TableView) -> Stage:
    return Stage(won=tuple(won.forms[0] for won in view.won if won.forms), rule=round_rule(view))
