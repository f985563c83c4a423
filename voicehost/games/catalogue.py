"""Every game that the host knows."""

from voicehost.games.game import AnyGame
from voicehost.games.say_anything.game import SAY_ANYTHING
from voicehost.games.say_my_name.clues.game import HOST_GIVES_CLUES
from voicehost.games.say_my_name.game import EVERYONE_VS_EVERYONE, SAY_MY_NAME
from voicehost.games.things_you_can_say.game import THINGS_YOU_CAN_SAY

_LISTED: tuple[AnyGame, ...] = (
    SAY_MY_NAME,
    EVERYONE_VS_EVERYONE,
    SAY_ANYTHING,
    THINGS_YOU_CAN_SAY,
    HOST_GIVES_CLUES,
)

GAMES = {game.key: game for game in _LISTED}
SCHEMAS = tuple(dict.fromkeys(game.schema for game in _LISTED))
