"""What is said while the table is being set."""

from voicehost.lang.phrasing import saying

THATS_EVERYONE = saying(
    "that's everyone", "that's everybody", "that's all", "that's it", "done", "nobody else"
)
WRONG_NAME = saying("wrong", "no", "that's wrong")
USE_A_NUMBER = saying("use a number", "give me a number")
SOMEONE_JOINS = saying("someone joins", "add a player")
NEW_PLAYERS = saying("new players")

SAY_MY_NAME = saying("say my name")
EVERYONE_VS_EVERYONE = saying("everyone versus everyone", "everyone against everyone")
SAY_ANYTHING = saying("say anything")
THINGS_YOU_CAN_SAY = saying("things you can say", "things")
HOST_GIVES_CLUES = saying("you give the clues", "I give the clues", "host gives clues", "clues")
DESCRIBE = saying("describe them", "what are they", "I don't know")
ANOTHER_GAME = saying("another game", "a different game")
PLAY_AGAIN = saying("play again")
GOODBYE = saying("goodbye")

EVERYONE = saying("everyone", "all of us")
YOU_PICK = saying("you pick")
PHONES_READY = saying("ready", "we're ready")

TOGETHER = saying("together", "all together")
IN_TEAMS = saying("teams", "in teams")
TEAM_COUNT = saying("{count} teams")
OWN_TEAMS = saying("we'll pick", "no", "our own teams")
TEAM = saying("team {count}")

NO_SECRETS = saying("no screen", "our own cards")
EASY_CARDS = saying("easy cards")
ALL_CARDS = saying("all the cards")
ONE_CARD_EACH = saying("one card each", "one each")
CARDS_EACH = saying("{count} cards each", "{count} each")
PILE_SIZE = saying("{count}", "{count} cards")
FIRST_TO = saying("first to {count}", "play to {count}")
ORIGINAL_RULES = saying("original rules")
LATER_RULES = saying("twelve rounds", "2013 rules")
CATEGORIES = {
    "title": saying("titles", "title"),
    "character": saying("characters", "character"),
    "anything": saying("anything goes", "anything"),
}

PLAY = saying("play", "let's play")
TEACH = saying("teach me")
SKIP_RULES = saying("skip", "ready")
RULES_AGAIN = saying("again")
