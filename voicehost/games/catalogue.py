"""Every game that the host knows."""

from voicehost.games.say_anything.layout import LAYOUT as SAY_ANYTHING
from voicehost.games.say_my_name.layout import LAYOUT as SAY_MY_NAME
from voicehost.games.things_you_can_say.layout import LAYOUT as THINGS

LAYOUTS = (SAY_MY_NAME, SAY_ANYTHING, THINGS)
